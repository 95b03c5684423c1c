import { resolve } from 'node:path'
import { inspect } from 'node:util'
import { messageOf, UserError } from '../../engine/errors.ts'
import type { Host } from '../../engine/host.ts'
import { keepCode } from '../../engine/hosts/node/compiled.ts'
import { preloadDriver } from '../../engine/hosts/node/driver.ts'
import { nodeHost } from '../../engine/hosts/node/host.ts'
import { LaunchMemo } from '../../engine/hosts/node/memo.ts'
import { beforeStopSignal } from '../../engine/hosts/node/signals.ts'
import type { Catalog } from '../core/catalog.ts'
import { GameApp } from '../shell/app.ts'
import type { Context } from '../shell/context.ts'
import { showCrash } from '../shell/crash.ts'
import { prepareFirstScreen } from '../shell/first-screen.ts'
import { Reporter } from '../shell/reporter.ts'
import { Shell } from '../shell/shell.ts'
import { packageVersion } from '../tools/cli/options.ts'
import type { WindowOptions } from '../tools/cli/window-options.ts'
import type { Studio } from '../tools/editor/workbench.ts'
import { exportedModes, isExported } from '../tools/export/exported.ts'
import { openGameFolder } from '../tools/find-game.ts'
import { FolderTranslations } from '../tools/languages/folder.ts'
import { checkOutput, type Output } from '../tools/output.ts'
import { writeScreenshot } from '../tools/screenshot.ts'
import { FolderStories } from '../tools/story/folder.ts'
import { gameNeededBy, readGame } from '../tools/workshop/open-game.ts'
import { Workshop } from '../tools/workshop/workshop.ts'

/** Launches that start on one kind of screen in one game draw much the same, so they share a memo. */
function hostFor(options: WindowOptions): Host {
  preloadDriver()
  const screen = options.edit ? 'editor' : (options.level ?? options.replay) ? 'level' : 'menu'
  return nodeHost(options, new LaunchMemo(`${resolve(options.folder ?? '.')} ${screen}`))
}

/** Opens the window, with the designer's tools beside the game, and resolves once the player has closed it. */
export async function openWindow(options: WindowOptions, catalog?: Catalog, host = hostFor(options)): Promise<void> {
  const reporter = new Reporter(host)
  let workshop: Workshop | undefined

  const loadEditor = async (): Promise<(context: Context, path?: string) => void> => {
    const open = await (await import('../tools/editor/open.ts')).loadEditor()
    const studio: Studio = {
      switchGame: (folder, level) =>
        void workshop
          ?.switchTo(openGameFolder(folder))
          .then(
            () => open(shell, studio, level),
            (error) => shell.report(messageOf(error)),
          )
          .then(shell.wake),
    }
    return (context, path) => open(context, studio, path)
  }

  // Bad input is refused before any window appears.
  const inputs = [options.folder, options.level, options.replay, options.edit?.path]
  const screenshot: Output | undefined =
    options.screenshot === undefined ? undefined : { path: options.screenshot, kind: 'screenshot', inputs }
  if (screenshot) checkOutput(screenshot)
  const folder = openGameFolder(options.folder ?? gameNeededBy(options.level, catalog, host.memo))
  const read = readGame(host, folder, catalog, reporter.notice)
  const translations = new FolderTranslations(read.folder.root, reporter.notice)
  const stories = new FolderStories(host.files, read.folder.root, reporter.notice)
  const first = await prepareFirstScreen(host, read.definition, options, reporter.warn)
  const showEditor = options.edit && (await loadEditor())

  const mute = options.mute || screenshot !== undefined
  const shell = new Shell(host, { ...read, translations, stories }, reporter, {
    ...options,
    mute,
    loadEditor: isExported ? undefined : loadEditor,
    modes: exportedModes(),
  })
  try {
    await shell.open()
    first.show(shell)
    showEditor?.(shell, options.edit?.path)
    workshop = new Workshop(shell, read, translations, stories, options.level)
    const app = new GameApp(shell, workshop)
    if (screenshot) writeScreenshot(app, shell, screenshot)
    else await runToEnd(shell, app)
  } finally {
    workshop?.close()
    shell.close()
  }
}

/** A fault of the program is shown to the player, even one thrown from a timer or a promise. */
async function runToEnd(shell: Shell, app: GameApp): Promise<void> {
  let onStray!: (error: unknown) => void
  const stray = new Promise<never>((_, reject) => process.on('uncaughtException', (onStray = reject)))
  const stopListening = beforeStopSignal(keepCode)
  try {
    await Promise.race([shell.run(app), stray])
  } catch (error) {
    if (error instanceof UserError) throw error
    const system = `m3engine ${packageVersion()}, Node ${process.version}, ${process.platform} ${process.arch}`
    const message = showCrash(shell, `${system}\n${inspect(error)}`)
    await shell.run(app).catch(() => undefined)
    throw new UserError(message, { cause: error })
  } finally {
    stopListening()
    process.off('uncaughtException', onStray)
  }
}
