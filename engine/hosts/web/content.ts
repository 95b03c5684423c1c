import { messageOf, UserError } from '../../errors.ts'
import type { Halvings, Image } from '../../graphics/image.ts'
import type { Picture } from '../../graphics/picture.ts'
import type { Files } from '../../host.ts'
import { tooLarge } from '../../resources/files.ts'
import { withoutExtension } from '../../resources/paths.ts'
import { gunzip, orDamaged, runCode } from './content-unpacking.ts'
import { BUILT_IN_FOLDER, type Download, type Inventory } from './content-format.ts'
import { LateLetters } from './content-letters.ts'
import { hideCover, showCover, showNotice } from './content-page.ts'
import { cutOut, decodeAtlas, shelveAtlas, type Atlas } from './content-pictures.ts'
import { decodeSound } from './content-sounds.ts'
import type { WebSound } from './speaker.ts'

/** A web export's files. All are listed from the start, though sounds and some pictures come later. */
export interface WebContent {
  readonly files: Files
  readonly letters: LateLetters
  /** It holds what the game uses of the built-in files too. */
  readonly root: string
  /** What stands in for a shader of the game's that this device refuses. */
  readonly builtInRoot: string
  readonly name: string
  /** Where the game's definition differs from the defaults. */
  readonly overrides: Inventory['overrides']
  /** The path of the level that was wished for. */
  readonly level: string | undefined
  /** Whether a picture that was asked for is still on its way. The page's bar covers the game meanwhile. */
  readonly isWaiting: boolean
  readPicture(path: string): Picture<Image | Halvings>
  /** Waits for the sound to arrive. Rejects with a `UserError` that names the file. */
  loadSound(path: string, decoder: BaseAudioContext): Promise<WebSound>
  /** Resolves once a language can be shown, with its translation. */
  loadLanguage(code: string): Promise<unknown>
  /** Waits for a download of gzipped JSON. */
  loadJson(download: Download): Promise<unknown>
  /** Call it after the first frame. `onArrived` gets the fonts, and the pictures that were given out blank, to be read again. */
  loadRest(onArrived: (paths: string[]) => void): Promise<void>
}

const ROOT = '/game'
const NEWLINE = 10
/** So many later atlases load at once. One that a screen waits for need not share the line with all the others. */
const LANES = 3
const RETRY_MILLISECONDS = { first: 1000, most: 30_000 }

/** `level` is an id, or a path under `levels/`. Resolves with all that the first screen needs. */
export async function loadContent({ level }: { level?: string }): Promise<WebContent> {
  const { code, game, firstAtlases, menuAtlases } = m3engine.release
  const bytes = await gunzip(game, await m3engine.load(game))
  const { content, atlases } = await orDamaged(game, () => {
    const lineEnd = bytes.indexOf(NEWLINE)
    const inventory: Inventory = JSON.parse(new TextDecoder().decode(bytes.subarray(0, lineEnd)))
    const wanted = level === undefined ? undefined : findLevel(inventory, level)
    const own = wanted ? otherAtlases().filter(({ name }) => wanted.atlases.includes(name)) : menuAtlases
    return {
      content: new Content(inventory, bytes.subarray(lineEnd + 1), wanted && `${ROOT}/${wanted.path}`),
      atlases: [...firstAtlases, ...own],
    }
  })
  m3engine.import = content.importScript
  m3engine.showProgress([code, game, ...atlases])
  await Promise.all(atlases.map(async (atlas) => content.addAtlas(atlas, await m3engine.load(atlas))))
  return content
}

/** All but those that every start waits for, in the order of loading. */
function otherAtlases(): Download[] {
  return [...m3engine.release.laterAtlases, ...m3engine.release.menuAtlases]
}

function findLevel({ levels }: Inventory, wish: string): Inventory['levels'][number] {
  const plain = (name: string): string => name.normalize().toLowerCase().replaceAll('\\', '/')
  const isAt = (path: string): boolean => [wish, `levels/${wish}`].some((name) => plain(name) === plain(path))
  const found =
    levels.find(({ id }) => id === wish) ??
    levels.find(({ id, path }) => plain(id) === plain(wish) || isAt(path) || isAt(withoutExtension(path)))
  if (!found) throw new UserError(`This game has no level "${wish}".`)
  return found
}

const within = (path: string): string => path.slice(ROOT.length + 1)

function filesOf(
  { files, pictures, sounds }: Inventory,
  bytes: Uint8Array,
  late: ReadonlyMap<string, Uint8Array>,
): Files {
  const paths = new Set(Object.keys({ ...files, ...pictures, ...sounds }).map((path) => `${ROOT}/${path}`))
  const list = (folder: string): string[] =>
    [...new Set([...paths, ...late.keys()])].filter((path) => path.startsWith(`${folder}/`))
  return {
    list,
    identify: (path) => path,
    kindOf: (path) => (paths.has(path) || late.has(path) ? 'file' : list(path).length > 0 ? 'folder' : undefined),
    read(path, maxBytes) {
      const arrived = late.get(path)
      if (arrived) return arrived
      if (!paths.has(path)) throw new UserError(`${path}: there is no such file`)
      // Pictures and sounds are found by their paths, and read as empty.
      const [start, end] = files[within(path)] ?? [0, 0]
      if (end - start > maxBytes) throw new UserError(`${path}: ${tooLarge(maxBytes)}`)
      return bytes.subarray(start, end)
    },
  }
}

class Content implements WebContent {
  readonly root = ROOT
  readonly builtInRoot = `${ROOT}/${BUILT_IN_FOLDER}`
  readonly name: string
  readonly overrides: Inventory['overrides']
  readonly files: Files
  readonly letters: LateLetters
  private readonly atlases = new Map<string, Atlas>()
  private readonly blanks = new Set<string>()
  /** Why the latest download failed, until one succeeds. */
  private trouble: string | undefined
  private readonly told = new Set<string>()
  /** Sounds wait for this, so as not to hold up what is seen. */
  private readonly picturesArrived: Promise<void>
  private letSoundsLoad = (): void => undefined
  private isShown = false

  constructor(
    private readonly inventory: Inventory,
    bytes: Uint8Array,
    readonly level: string | undefined,
  ) {
    this.name = inventory.name
    this.overrides = inventory.overrides
    this.letters = new LateLetters(ROOT, inventory, this.unpack)
    this.files = filesOf(inventory, bytes, this.letters.fonts)
    this.picturesArrived = new Promise((resolve) => (this.letSoundsLoad = resolve))
  }

  get isWaiting(): boolean {
    return this.blanks.size > 0
  }

  readonly readPicture = (path: string): Picture<Image | Halvings> => {
    const picture = this.inventory.pictures[within(path)]
    const atlas = this.atlases.get(picture.atlas)
    if (!atlas) {
      this.blanks.add(path)
      m3engine.showProgress(otherAtlases().filter(this.isAwaited))
      showCover(this.trouble)
    }
    return cutOut(picture, atlas)
  }

  readonly loadSound = async (path: string, decoder: BaseAudioContext): Promise<WebSound> => {
    const { download, span, loop } = this.inventory.sounds[within(path)]
    await this.picturesArrived
    const [file] = m3engine.release.sounds.filter(({ name }) => name === download)
    const bytes = await this.loadPatiently(file)
    return decodeSound(bytes.subarray(...span), decoder, loop).catch((error: unknown) => {
      throw new UserError(`${within(path)}: this browser cannot play this sound (${messageOf(error)})`)
    })
  }

  /** Before the first frame, a download that does not come stops the game, as any other file does. */
  private readonly unpack = async (download: Download): Promise<Uint8Array<ArrayBuffer>> =>
    gunzip(download, await (this.isShown ? this.loadPatiently(download) : m3engine.load(download)))

  readonly importScript = async (list: string): Promise<unknown> => {
    const { modules, release } = m3engine
    const names = list.split(' ')
    const due = names.filter((name) => !(name in modules))
    const scripts = await Promise.all(due.map((name) => this.unpack(release.lateScripts[name])))
    for (const [index, name] of due.entries()) if (!(name in modules)) runCode(scripts[index])
    return modules[names[names.length - 1]]
  }

  readonly loadLanguage = async (code: string): Promise<unknown> => {
    const [download] = m3engine.release.languages.flatMap((offer) => (offer.code === code && offer.download) || [])
    const [translation] = await Promise.all([this.loadJson(download), this.letters.prepare(code)])
    return translation
  }

  readonly loadJson = async (download: Download): Promise<unknown> =>
    JSON.parse(new TextDecoder().decode(await this.unpack(download)))

  readonly loadRest = async (onArrived: (paths: string[]) => void): Promise<void> => {
    const { sounds, lateScripts, harfBuzz, languages, story, worker } = m3engine.release
    this.isShown = true
    this.letters.onArrived = onArrived
    if (!this.isWaiting) hideCover()
    try {
      const due = otherAtlases()
      await Promise.all(Array.from({ length: LANES }, () => this.loadAtlases(due, onArrived)))
      await this.letters.loadFonts()
    } catch (error) {
      this.tell(messageOf(error))
    }
    this.letSoundsLoad()
    // An open game holds all of its version, which the host may stop serving at any time.
    const [effects, ...tunes] = sounds
    const rest = [
      story?.download,
      effects,
      ...Object.values(lateScripts),
      harfBuzz,
      ...languages.map(({ download }) => download),
    ]
    await Promise.all(rest.filter((download) => download !== undefined).map(this.loadPatiently))
    // One at a time, so that a tune which the game asks for meanwhile has most of the line.
    for (const tune of tunes) await this.loadPatiently(tune)
    if (worker) await keepOffline(worker)
  }

  async addAtlas({ name }: Download, bytes: Uint8Array<ArrayBuffer>): Promise<void> {
    if (this.atlases.has(name)) return
    const atlas = await (this.isShown ? shelveAtlas : decodeAtlas)(bytes).catch((error: unknown) => {
      throw new UserError(`${name}: these pictures cannot be shown (${messageOf(error)})`)
    })
    this.atlases.set(name, atlas)
  }

  private readonly isAwaited = ({ name }: Download): boolean =>
    [...this.blanks].some((path) => this.inventory.pictures[within(path)].atlas === name)

  /** Takes one after another from `due`, and first those that the game is waiting for. */
  private async loadAtlases(due: Download[], onArrived: (paths: string[]) => void): Promise<void> {
    while (due.length > 0) {
      const [atlas] = due.splice(Math.max(0, due.findIndex(this.isAwaited)), 1)
      await this.addAtlas(atlas, await this.loadPatiently(atlas))
      const blanks = [...this.blanks]
      if (blanks.length === 0 || blanks.some((path) => !this.atlases.has(this.inventory.pictures[within(path)].atlas)))
        continue
      this.blanks.clear()
      onArrived(blanks)
      hideCover()
    }
  }

  /** Tries until it succeeds, since a phone's connection comes and goes. */
  private readonly loadPatiently = async (download: Download): Promise<Uint8Array<ArrayBuffer>> => {
    for (let wait = RETRY_MILLISECONDS.first; ; wait = Math.min(2 * wait, RETRY_MILLISECONDS.most)) {
      try {
        const bytes = await m3engine.load(download)
        this.trouble = undefined
        return bytes
      } catch (error) {
        this.tell(messageOf(error))
      }
      await new Promise((resolve) => {
        setTimeout(resolve, wait)
        addEventListener('online', resolve, { once: true })
      })
    }
  }

  private tell(trouble: string): void {
    this.trouble = trouble
    if (this.isWaiting) showCover(trouble)
    else if (this.told.size === 0) showNotice(trouble)
    if (!this.told.has(trouble)) console.warn(trouble)
    this.told.add(trouble)
  }
}

async function keepOffline(worker: string): Promise<void> {
  try {
    await (await navigator.serviceWorker.register(worker, { updateViaCache: 'none' })).update()
  } catch {
    // There is none on plain HTTP, from disk or in a sandbox, and no update while offline. The game plays all the same.
  }
}
