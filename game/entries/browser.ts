import { messageOf, UserError } from '../../engine/errors.ts'
import { showFailure } from '../../engine/hosts/web/content-page.ts'
import { loadContent, type WebContent } from '../../engine/hosts/web/content.ts'
import { webHost } from '../../engine/hosts/web/host.ts'
import type { DeviceEvent } from '../../engine/input/events.ts'
import { definitionOf } from '../content/constants/defaults.ts'
import type { Table } from '../content/constants/values.ts'
import { gameFolder } from '../content/game-folder.ts'
import { loadCatalog } from '../content/mechanics.ts'
import { NO_STORIES, type Script, type Stories } from '../content/story/script.ts'
import type { Words } from '../core/definition.ts'
import { quote } from '../core/problems.ts'
import { MAX_SEED } from '../core/random.ts'
import type { Translation } from '../core/translation.ts'
import { fill } from '../core/words.ts'
import { MODE_NAMES } from '../modes/levels.ts'
import { parseCode } from '../online/client/address.ts'
import { GameApp } from '../shell/app.ts'
import { prepareFirstScreen, type Start } from '../shell/first-screen.ts'
import type { Translations } from '../shell/languages.ts'
import { Reporter } from '../shell/reporter.ts'
import { Shell, type ShellOptions } from '../shell/shell.ts'

/** These only move a focus, so they need not wait for the player to see it. */
const BROWSING = /^(up|down|left|right|pageup|pagedown|home|tab)$/

function isChoice(event: DeviceEvent): boolean {
  if (event.type === 'pointer') return event.phase === 'down'
  return 'down' in event && event.down && !BROWSING.test('key' in event ? event.key : event.button)
}

/** Has the rest of the game loaded behind its first frame, and stands still while a picture that it needs is on its way. */
class LoadingApp extends GameApp {
  private isLoading = false

  constructor(
    shell: Shell,
    private readonly content: WebContent,
    private readonly onArrived: (paths: string[]) => void,
  ) {
    super(shell)
  }

  override handle(event: DeviceEvent): void {
    if (!isChoice(event) || !this.content.isWaiting) super.handle(event)
  }

  override update(dt: number): void {
    if (!this.content.isWaiting) super.update(dt)
  }

  override presented(): void {
    super.presented()
    m3engine.speak(this.shell.definition.text.page.language)
    if (this.isLoading) return
    this.isLoading = true
    void this.content.loadRest(this.onArrived)
    void this.shell.loadModes()
  }

  override nextFrameIn(): number {
    return this.content.isWaiting ? Infinity : super.nextFrameIn()
  }
}

/** The window's options, as in `index.html?level=first-steps&seed=5&mute&trace`. */
function readOptions(query: URLSearchParams): ShellOptions & Start {
  const isOn = (name: string): boolean => query.has(name) && !/^(0|no|false)$/i.test(query.get(name) ?? '')
  const [level, seed, code, address = ''] = ['level', 'seed', 'join', 'server'].map(
    (name) => query.get(name) ?? undefined,
  )
  if (seed !== undefined && !(/^\d+$/.test(seed) && Number(seed) <= MAX_SEED)) {
    throw new UserError(`${quote(seed)} is not a seed; a seed is a whole number from 0 to ${MAX_SEED}`)
  }
  return {
    level,
    language: query.get('language') || undefined,
    seed: seed === undefined ? undefined : Number(seed),
    mute: isOn('mute'),
    manual: isOn('manual'),
    trace: isOn('trace') || isOn('trace-ui'),
    traceUi: isOn('trace-ui'),
    join: code === undefined ? undefined : { address, wish: { type: 'join', code: parseCode(code) } },
  }
}

function translationsIn(content: WebContent): Translations {
  const { languages } = m3engine.release
  return {
    codes: () => languages.flatMap(({ code, download }) => (download ? [code] : [])),
    nameOf: (code) => languages.find((language) => language.code === code)?.name ?? code,
    load: async (code) => (await content.loadLanguage(code)) as Translation,
  }
}

function storiesIn(content: WebContent): Stories {
  const { story } = m3engine.release
  if (!story) return NO_STORIES
  let loading: Promise<unknown> | undefined
  return {
    has: (scene) => story.scenes.includes(scene),
    load: () => (loading ??= content.loadJson(story.download)) as Promise<Script>,
  }
}

/** The page also hears of the browser's faults, and of those in the scripts that extensions put into it. */
function isOurs(fault: unknown): boolean {
  return fault instanceof Error && !fault.stack?.includes('-extension://')
}

async function play(): Promise<void> {
  const options = readOptions(new URLSearchParams(location.search))
  const content = await loadContent({ level: options.level })
  const plain = definitionOf(content.overrides as Table)
  let words = (): Words => plain.text
  const host = await webHost(content, () => reporter.report(words().browser.unkept))
  const { catalog } = loadCatalog(host.files, content.root, plain.catalog, plain.constants.pieces)
  const definition = Object.freeze({ ...plain, catalog })
  const reporter: Reporter = new Reporter(host)
  const folder = gameFolder(host.files, content.root, content.builtInRoot, content.name)
  const first = await prepareFirstScreen(host, definition, { ...options, level: content.level }, reporter.warn)
  const game = { folder, definition, translations: translationsIn(content), stories: storiesIn(content) }
  const modes = MODE_NAMES.filter((name) => `mode-${name}` in m3engine.release.lateScripts)
  const shell = new Shell(host, game, reporter, { ...options, canQuit: false, modes })
  words = () => shell.definition.text
  // A fault thrown from a timer or a promise is shown too.
  const stray = new Promise<never>((_, reject) => {
    addEventListener('error', ({ error }) => isOurs(error) && reject(error))
    addEventListener('unhandledrejection', ({ reason }) => isOurs(reason) && reject(reason))
  })
  try {
    await content.letters.prepare(definition.text.page.language)
    await shell.open(first.modes)
    first.show(shell)
    const app = new LoadingApp(shell, content, (paths) => {
      shell.canvas.resources.refresh(paths)
      shell.dress()
      shell.wake()
    })
    await Promise.race([shell.run(app), stray])
  } catch (error) {
    if (error instanceof UserError) throw error
    throw new UserError(fill(words().browser.crashed, { error: messageOf(error) }), { cause: error })
  } finally {
    shell.close()
  }
}

play().catch((error: unknown) => {
  console.error(error instanceof UserError ? (error.cause ?? error.message) : error)
  showFailure(messageOf(error))
})
