import { resolve } from 'node:path'

import { messageOf } from '../../../engine/errors.ts'
import { importBackdrops } from '../../../engine/hosts/node/pictures/pictures.ts'
import { Watcher } from '../../../engine/hosts/node/watcher.ts'
import { PICTURE_EXTENSIONS, SOUND_EXTENSIONS } from '../../../engine/resources/files.ts'
import { extensionOf, fileName } from '../../../engine/resources/paths.ts'
import { isChapterFile } from '../../content/chapter-file.ts'
import { CONSTANTS_FILE, hasBrokenConstants } from '../../content/constants/file.ts'
import type { GameFolder } from '../../content/game-folder.ts'
import { LEVEL_EXTENSIONS } from '../../content/level-file.ts'
import { baseOf } from '../../core/carried.ts'
import { formatProblem } from '../../core/problems.ts'
import type { Overseer } from '../../shell/app.ts'
import { MessageDialog } from '../../shell/message.ts'
import type { Shell } from '../../shell/shell.ts'
import { isExported } from '../export/exported.ts'
import { isSampleGame } from '../find-game.ts'
import { LANGUAGES_FOLDER } from '../languages/files.ts'
import { FolderTranslations } from '../languages/folder.ts'
import { FolderStories } from '../story/folder.ts'
import { LiveLevels } from './live-levels.ts'
import { readGame, type ReadGame } from './open-game.ts'
import { makeRoomForProblems } from './problem-strip.ts'
import { oneFile, partOf, wholeGame } from './watched.ts'

const hasExtension = (extensions: readonly string[]) => (path: string) => extensions.includes(extensionOf(path))

/** Hot reload: makes the running game follow its files, and shows what is wrong with them. */
export class Workshop implements Overseer {
  private levels: LiveLevels
  private watcher = this.newWatcher()
  private readonly watchedFiles = new Set<string>()
  /** Batches of changes take turns, since some of the work is not done at once. */
  private work = Promise.resolve()
  private isClosed = false
  /** The warnings about files that the game does not use. */
  private unused: string[] = []

  constructor(
    private readonly shell: Shell,
    private read: ReadGame,
    private translations: FolderTranslations,
    private stories: FolderStories,
    private levelPath?: string,
  ) {
    this.levels = new LiveLevels(shell, levelPath)
  }

  makeRoom(): () => void {
    const { canvas, sound, surface } = this.shell
    const own = [...this.read.problems.map(formatProblem), ...this.levels.problems, ...this.translations.problems]
    return makeRoomForProblems(
      this.shell,
      [...own, ...this.stories.problems, ...canvas.resources.problems, ...(sound?.problems ?? []), ...this.unused],
      surface.size,
    )
  }

  /** An export and the sample game are left unwatched, so that a player pays nothing for this. */
  watch(): void {
    if (isExported) return
    const { folder, readAt } = this.read
    if (isSampleGame(folder.root)) {
      void importBackdrops(folder.folders.files('textures', PICTURE_EXTENSIONS), folder.folders)
    } else {
      this.levels.readCampaign()
      this.watcher.add(wholeGame(folder.root, readAt))
      this.queue(() => this.findUnused())
    }
    if (this.levelPath !== undefined) this.watchFile(resolve(this.levelPath), readAt)
  }

  /** Plays a level that was dropped on the window, and follows its file from then on. */
  playFile(path: string): void {
    const { shell } = this

    if (!hasExtension(LEVEL_EXTENSIONS)(path)) {
      return shell.game.push(
        new MessageDialog(shell, shell.definition.text.levels.broken, `${path}: a level's name ends in .lvl`),
      )
    }
    this.watchFile(resolve(path), Date.now())
    this.levels.readCampaign()
    this.levels.play(resolve(path))
  }

  /** Goes on in this window with another game, on its menu. */
  async switchTo(folder: GameFolder): Promise<void> {
    const { shell } = this
    await shell.canvas.resources.prepare(folder.folders)
    void this.watcher.close()
    this.watcher = this.newWatcher()
    this.watchedFiles.clear()
    this.levelPath = undefined
    this.unused = []
    this.translations = new FolderTranslations(folder.root, shell.reporter.notice)
    this.stories = new FolderStories(shell.host.files, folder.root, shell.reporter.notice)
    shell.switchTo({ ...this.readAgain(folder), translations: this.translations, stories: this.stories })
    shell.navigator.to.menu()
    this.levels = new LiveLevels(shell)
    this.watch()
  }

  close(): void {
    this.isClosed = true
    void this.watcher.close()
  }

  private readAgain(folder: GameFolder): ReadGame {
    const { host, definition, reporter } = this.shell
    return (this.read = readGame(host, folder, baseOf(definition.catalog), reporter.notice))
  }

  private newWatcher(): Watcher {
    const onChange = (paths: string[]): void => this.queue(() => this.reload(paths).then(() => this.findUnused()))
    return new Watcher(onChange, (problem) => this.shell.reporter.notice(problem))
  }

  private queue(task: () => Promise<void>): void {
    this.work = this.work.then(task).catch((error) => this.shell.report(messageOf(error)))
  }

  private async findUnused(): Promise<void> {
    const { shell } = this
    if (isSampleGame(shell.folder.root)) return
    const { unusedFiles } = await import('../check/unused.ts')
    if (this.isClosed) return
    this.unused = unusedFiles(shell).map(formatProblem)
    this.unused.forEach(shell.reporter.warn)
    shell.wake()
  }

  private watchFile(path: string, since: number): void {
    if (!isExported && !this.watchedFiles.has(path)) this.watcher.add(oneFile(path, since))
    this.watchedFiles.add(path)
  }

  private async reload(paths: string[]): Promise<void> {
    const { shell } = this
    const { root } = shell.folder
    const within = (part: string): string[] => paths.filter((path) => partOf(root, path) === part)

    shell.folder.folders.rescan()
    await shell.canvas.resources.prepare()
    if (this.isClosed) return
    // A piece with a name of its own takes its picture as soon as there is one.
    const piecePictures = within('textures').filter((path) => /^piece-/i.test(fileName(path)))
    if ([...within(CONSTANTS_FILE), ...within('mechanics'), ...piecePictures].length > 0) this.reloadDefinition()
    if (within(LANGUAGES_FOLDER).length > 0) {
      this.translations.rescan()
      await shell.speak()
      if (this.isClosed) return
    }
    if (within('story').length > 0) {
      this.stories.rescan()
      // What is wrong with it goes into the strip.
      await this.stories.load().catch(() => undefined)
      if (this.isClosed) return
    }
    shell.canvas.resources.refresh(paths)
    shell.dress()
    const own = within('levels').filter(hasExtension(LEVEL_EXTENSIONS))
    const levels = paths.filter((path) => own.includes(path) || this.watchedFiles.has(path))
    if (levels.length > 0 || paths.some(isChapterFile)) this.levels.refresh(levels)
    shell.wake()
    void shell.sound?.refresh(within('sounds').filter(hasExtension(SOUND_EXTENSIONS))).then(shell.wake)
  }

  /** A file with errors changes nothing. A mechanic that has yet to work holds nothing else up. */
  private reloadDefinition(): void {
    const { shell } = this
    const { constants: before, catalog } = shell.definition
    const { definition, problems } = this.readAgain(shell.folder)
    const hasBroken = definition.catalog.broken.some(({ name }) => catalog.definitions.some((own) => own.name === name))
    if (hasBroken || hasBrokenConstants(problems)) return
    shell.definition = definition
    const { width, height } = definition.constants.window
    if (width !== before.window.width || height !== before.window.height) shell.surface.resize({ width, height })
    if (definition.constants.settings.fullscreen !== before.settings.fullscreen)
      shell.surface.fullscreen = shell.storage.settings.values.fullscreen
    shell.applyVolumes()
    this.levels.followRules(catalog)
  }
}
