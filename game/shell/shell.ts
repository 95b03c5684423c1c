import { Audio } from '../../engine/audio/audio.ts'
import type { Size } from '../../engine/geometry.ts'
import { Graphics } from '../../engine/graphics/graphics.ts'
import type { Host, Surface } from '../../engine/host.ts'
import { runLoop, type App, type Loop } from '../../engine/loop.ts'
import { SOUND_EXTENSIONS } from '../../engine/resources/files.ts'
import { ResourceManager } from '../../engine/resources/resource-manager.ts'
import { Canvas } from '../../engine/ui/canvas.ts'
import { Kit } from '../../engine/ui/kit.ts'
import { Typing } from '../../engine/ui/typing.ts'
import { Campaign } from '../content/campaign.ts'
import { gameIdOf, type GameFolder } from '../content/game-folder.ts'
import { NO_STORIES, type Stories } from '../content/story/script.ts'
import type { Definition, Words } from '../core/definition.ts'
import { MAX_SEED } from '../core/random.ts'
import { Game } from '../game.ts'
import { MODE_NAMES } from '../modes/levels.ts'
import { MODES } from '../modes/table.ts'
import type { SettingValues } from '../storage/settings.ts'
import { Storage } from '../storage/storage.ts'
import type { Input, SettingsInForce } from '../views/context.ts'
import type { ModeInterfaces } from '../views/mode-interface.ts'
import { stylingOf } from '../views/styling.ts'
import type { Context, Loader } from './context.ts'
import { Languages, NO_TRANSLATIONS, type Translations } from './languages.ts'
import { Navigation } from './navigation.ts'
import { Notices } from './notices.ts'
import type { Reporter } from './reporter.ts'
import type { Screen } from './screen.ts'
import { Surroundings } from './surroundings.ts'
import { Trace } from './trace.ts'

export interface ShellOptions {
  seed?: number
  manual?: boolean
  mute?: boolean
  /** The code of one of the game's languages. */
  language?: string
  trace?: boolean
  traceUi?: boolean
  windowSize?: Size
  /** False where the system closes the game, as in a browser. */
  canQuit?: boolean
  /** Only where the game is made, not in a player's copy. */
  loadEditor?: Loader
  /** The modes that a player's copy came with. */
  modes?: readonly string[]
}

/** A game's files, and what they define. */
export interface OpenGame {
  readonly folder: GameFolder
  readonly definition: Definition
  readonly translations?: Translations
  readonly stories?: Stories
}

const ICON_SIDE = 64

/** One game, running on one host. It holds all that the screens share, and they see it as a `Context`. */
export class Shell implements Context {
  readonly game = new Game<Screen>()
  readonly typing = new Typing()
  readonly surroundings: Surroundings = new Surroundings(this, () => this.game.screens)
  readonly audio: Context['audio'] = {
    play: (name, options) => this.sound?.play(name, options),
    has: (name) => this.sound?.has(name) ?? false,
  }
  readonly notices: Notices = new Notices(this, (notice) => this.trace.notice(notice))
  readonly navigator: Navigation
  readonly trace: Trace
  folder: GameFolder
  languages: Languages
  stories: Stories
  storage: Storage
  input: Input = 'keys'
  isPointing = false
  modes: ModeInterfaces = {}
  // These four are there once `open` has resolved.
  surface!: Surface
  canvas!: Canvas
  kit!: Kit
  sound: Audio | undefined
  private loop: Loop | undefined
  private lastCampaign: Campaign | undefined
  /** What the options chose, until the player chooses. */
  private isManualForced: boolean
  private forcedLanguage: string | undefined
  /** The words that the surface was last dressed in. */
  private worn: Words | undefined

  constructor(
    readonly host: Host,
    { folder, definition, translations = NO_TRANSLATIONS, stories = NO_STORIES }: OpenGame,
    readonly reporter: Reporter,
    private readonly options: ShellOptions,
  ) {
    this.folder = folder
    this.stories = stories
    this.languages = new Languages(definition, translations)
    this.storage = this.openStorage()
    this.navigator = new Navigation(this, this.game, options.loadEditor)
    this.trace = new Trace(host, options)
    this.isManualForced = options.manual === true
    this.forcedLanguage = options.language
    if (options.language !== undefined) this.languages.demand(options.language)
    reporter.wake = this.wake
  }

  /** In the player's language, and in the colours of the place. The editor has no translation, and shows a game as it is written. */
  get definition(): Definition {
    const { source, definition } = this.languages
    const isEditing = definition !== source && this.game.screens.some(({ name }) => name === 'editor')
    return this.surroundings.dress(isEditing ? source : definition)
  }

  set definition(source: Definition) {
    this.languages.source = source
  }

  /** A browser leaves full screen without asking, so for that the surface is believed. */
  get settings(): SettingsInForce {
    const { values } = this.storage.settings
    const { fullscreen } = this.surface
    const manual = this.isManualForced || values.manual
    return manual === values.manual && fullscreen === values.fullscreen ? values : { ...values, manual, fullscreen }
  }

  get canQuit(): boolean {
    return this.options.canQuit ?? true
  }

  /** Any mode but `firstModes` loads when a screen asks for it. */
  async open(firstModes?: readonly string[]): Promise<void> {
    const { host, options, reporter } = this
    await this.speak()
    const { constants, text } = this.definition
    await this.loadModes(firstModes)
    const { fullscreen } = this.storage.settings.values
    const surface = (this.surface = await host.openSurface({
      ...constants.window,
      ...options.windowSize,
      title: text.title,
      fullscreen,
    }))
    if (!options.mute) {
      this.sound = await Audio.open(
        host,
        (name) => this.folder.folders.findAll('sounds', name, SOUND_EXTENSIONS),
        reporter.notice,
      )
    }
    this.isPointing = surface.touchSide > 0
    if (this.isPointing) this.input = 'touch'
    const resources = this.newResources()
    await resources.prepare()
    this.drawWith(resources)
  }

  loadModes(names: readonly string[] = MODE_NAMES): Promise<void> | undefined {
    const due = names.filter((name) => !(name in this.modes) && (this.options.modes?.includes(name) ?? true))
    const screens = names.length > 0 ? this.navigator.load() : undefined
    if (due.length === 0) return screens
    const loading = due.map(async (name) => [name, await MODES[name].interface()] as const)
    return Promise.all([Promise.all(loading), screens]).then(([loaded]) => {
      this.modes = { ...this.modes, ...Object.fromEntries(loaded) }
    })
  }

  /** After the GL context was lost. The game and its screens go on as they were. */
  restoreGraphics(): void {
    this.drawWith(this.newResources())
  }

  /** Resolves when the player quits, and rejects with any error that the app throws. */
  run(app: App): Promise<void> {
    this.loop?.stop()
    this.loop = runLoop(this.surface, app)
    this.applyVolumes()
    this.followMusic()
    return this.loop.done
  }

  close(): void {
    this.loop?.stop()
    this.sound?.close()
    this.surface?.close()
  }

  /** Goes on with another game on the same surface. Show a screen next. */
  switchTo({ folder, definition, translations = NO_TRANSLATIONS, stories = NO_STORIES }: OpenGame): void {
    this.game.leaveAll()
    this.game.forget()
    this.folder = folder
    this.stories = stories
    this.lastCampaign = undefined
    this.languages = new Languages(definition, translations)
    this.storage = this.openStorage()
    this.canvas.resources.switchTo(folder.folders)
    this.sound?.forget()
    this.applyVolumes()
    this.dress()
    void this.speak()
  }

  /** Reads the language that the options, the player or else the system asks for. The next frame is in it. */
  async speak(onFault = this.reporter.notice): Promise<void> {
    const chosen = [this.forcedLanguage ?? '', this.storage.settings.values.language]
    const fault = await this.languages.choose(() => [...chosen, ...this.host.languages()])
    if (fault) onFault(fault)
    this.wake()
  }

  /** Call it before each frame. */
  followLanguage(): void {
    if (this.definition.text !== this.worn) this.dress()
  }

  followMusic(): void {
    this.sound?.playMusic(this.surroundings.music)
  }

  /** Takes up the font, the title and the icon as the game now has them. */
  dress(): void {
    this.surroundings.forget()
    const { constants, text, textures, effects } = this.definition
    const { resources } = this.canvas
    this.canvas.setLanguage(text.page.language, constants)
    this.worn = text
    this.surface.setTitle(text.title)
    this.surface.setIcon(resources.texture(textures.windowIcon).atLeast(ICON_SIDE, ICON_SIDE))
    // Loaded now, so that a misspelt name is reported instead of never being asked for.
    for (const name of Object.keys({ ...effects.pictureShaders, ...effects.frameRates, ...effects.pixelArt }))
      resources.texture(name)
    for (const name of Object.values(effects.pictureShaders)) if (name) resources.effect(name)
  }

  readonly wake = (): void => this.loop?.wake()

  readonly report = (problem: string): void => this.reporter.report(problem)

  get campaign(): Campaign {
    return this.lastCampaign?.catalog === this.languages.source.catalog ? this.lastCampaign : this.readCampaign()
  }

  readCampaign(): Campaign {
    const { host, folder, languages, reporter } = this
    const { catalog } = languages.source
    return (this.lastCampaign = new Campaign(host.files, folder.root, catalog, reporter.warn, host.memo))
  }

  newSeed(): number {
    return this.options.seed ?? Math.floor(Math.random() * (MAX_SEED + 1))
  }

  changeSettings(changes: Partial<SettingValues>): void {
    if ('manual' in changes) this.isManualForced = false
    this.storage.settings.update(changes)
    if (changes.language !== undefined) {
      this.forcedLanguage = undefined
      void this.speak(this.report)
    }
    if (changes.fullscreen !== undefined) this.surface.fullscreen = changes.fullscreen
    this.applyVolumes()
  }

  quit(): void {
    this.game.leaveAll()
    this.loop?.stop()
  }

  private newResources(): ResourceManager {
    return new ResourceManager(this.host, this.surface.gl, this.folder.folders, this.reporter.notice)
  }

  private drawWith(resources: ResourceManager): void {
    const { gl, size, touchSide } = this.surface
    this.canvas = new Canvas(
      new Graphics(gl, resources, this.definition.constants),
      resources,
      stylingOf(() => this.definition),
    )
    this.canvas.resize(size, touchSide)
    this.kit = new Kit(this.canvas, () => {
      const { textures, constants } = this.definition
      return { textures, colors: constants.colors, textSizes: constants.textSizes }
    })
    this.dress()
  }

  private openStorage(): Storage {
    const id = gameIdOf(this.folder, this.definition.constants)
    return new Storage(this.host.store, id, () => this.definition, this.reporter.report)
  }

  applyVolumes(): void {
    const { effectsVolume, musicVolume } = this.settings
    this.sound?.setVolumes({ effects: effectsVolume, music: musicVolume })
  }
}
