// `m3engine check`: the levels, then the constants of their games, then all else of each game that was named whole.
import { existsSync } from 'node:fs'
import { basename, dirname, join, resolve, sep } from 'node:path'
import { isFolder, nodeFiles } from '../../../engine/hosts/node/files.ts'
import { extensionOf, withoutExtension } from '../../../engine/resources/paths.ts'
import { isChapterFile, readChapterFile } from '../../content/chapter-file.ts'
import { CONSTANTS_FILE } from '../../content/constants/file.ts'
import type { Reading } from '../../content/constants/read.ts'
import { isContentFolder, levelsFolderOf } from '../../content/game-folder.ts'
import { LEVEL_EXTENSIONS, readSourceFile, tryLevelFile } from '../../content/level-file.ts'
import { LevelIds } from '../../content/level-ids.ts'
import { MECHANIC_EXTENSIONS, mechanicPaths } from '../../content/mechanics.ts'
import { FILE_START, LevelError, type Problem } from '../../core/problems.ts'
import { BUILT_IN_CATALOG } from '../../grid/catalog.ts'
import { withMechanics } from '../../grid/mech/catalog.ts'
import type { OpenGame } from '../../shell/shell.ts'
import { checkGame, type GameCheck } from '../check/game.ts'
import { guideProblems } from '../check/guides.ts'
import { missingLetters } from '../check/letters.ts'
import { doubleEnding } from '../check/unused.ts'
import { gameAt, openGameFolder } from '../find-game.ts'
import { gamesAround, isGame } from '../game-files.ts'
import { count, Findings } from './findings.ts'
import { gamesOf, readGame } from './game-constants.ts'
import { findLevelFiles, shortened } from './level-files.ts'
import { expandWildcards } from './wildcards.ts'

const isWithin = (path: string, folder: string): boolean =>
  join(resolve(path), sep).startsWith(join(resolve(folder), sep))
const isLevel = (path: string): boolean => LEVEL_EXTENSIONS.includes(extensionOf(path))
const isMechanic = (path: string): boolean => MECHANIC_EXTENSIONS.includes(extensionOf(path))

function hasOnlyMechanics(path: string): boolean {
  const root = /^levels$/i.test(basename(path)) ? dirname(path) : path
  return isFolder(path) && mechanicPaths(nodeFiles, root).length > 0 && !nodeFiles.list(path).some(isLevel)
}

/** The game of which this is a picture, a mechanic, a folder of sounds or the like. */
function ownerOfPart(path: string): string | undefined {
  const [game] = gamesAround(resolve(path))
  if (!game || !existsSync(path) || [path, ...nodeFiles.list(path)].some(isLevel)) return undefined
  const [top] = resolve(path).slice(join(game, sep).length).split(sep)
  const isPart = /^levels$/i.test(top) ? isChapterFile(path) : isContentFolder(top) || top === CONSTANTS_FILE
  return isPart ? game : undefined
}

/** The games that a folder holds, or whose levels it holds all of. */
function wholeGamesIn(folder: string, levels: readonly string[]): string[] {
  const nearest = [folder, ...levels.map(dirname)].flatMap((place) => gamesAround(resolve(place)).slice(0, 1))
  return nearest.filter((game) => isWithin(levelsFolderOf(nodeFiles, game) ?? game, folder))
}

export async function check(patterns: readonly string[], { json }: { json?: boolean }): Promise<void> {
  const given = patterns.length > 0 ? await expandWildcards(patterns) : [shortened(currentGame())]
  const parts = given.filter((path) => ownerOfPart(path) ?? isMechanic(path))
  const paths = given.filter((path) => !parts.includes(path))
  const run = new Run(new Findings(json))
  if (paths.length > 0) await run.checkPaths(paths)
  if (parts.length > 0) await run.checkParts(parts)
  run.findings.end()
}

function currentGame(): string {
  const root = isGame('.') ? resolve() : openGameFolder().root
  return levelsFolderOf(nodeFiles, root) ?? root
}

class Run {
  private readonly readings = new Map<string | undefined, Promise<Reading>>()

  constructor(readonly findings: Findings) {}

  async checkPaths(paths: readonly string[]): Promise<void> {
    const { findings } = this
    // A designer may start with a mechanic.
    const withLevels = paths.filter((path) => !hasOnlyMechanics(path))
    const files =
      withLevels.length > 0
        ? findLevelFiles(withLevels, (message) => findings.fail(message))
        : new Map<string, string>()
    const levels = [...files.keys()]
    const folders = paths.filter(isFolder)
    const wholes = [...new Set(folders.flatMap((folder) => wholeGamesIn(folder, levels)))]
    const checks = new Map<string, GameCheck>()
    for (const root of wholes) checks.set(root, await checkGame(await this.open(root)))
    const owners = gamesOf(levels).flatMap((game) => (game === undefined ? [] : [resolve(game)]))
    const games = [...new Set([...(levels.length > 0 || wholes.length === 0 ? owners : []), ...wholes])]

    findings.add(await this.levelProblems(files, wholes))
    const others = folders.flatMap((folder) => nodeFiles.list(folder).sort())
    findings.add(others.flatMap((file) => doubleEnding(file, LEVEL_EXTENSIONS) ?? []))
    findings.add(others.filter(isChapterFile).flatMap((file) => readChapterFile(nodeFiles, file).problems))
    for (const { problems } of checks.values()) findings.add(problems, shortened)
    const isAmongLevels = (file: string): boolean =>
      files.has(file) ||
      isChapterFile(file) ||
      isLevel(withoutExtension(file)) ||
      wholes.some((root) => isWithin(file, levelsFolderOf(nodeFiles, root) ?? join(root, 'levels')))
    findings.sumUp(count(files.size, 'level'), isAmongLevels)

    for (const root of games) {
      const constants = shortened(join(root, CONSTANTS_FILE))
      findings.add((await this.read(root)).problems)
      if (existsSync(constants)) findings.sumUp(constants, (file) => resolve(file) === resolve(constants))
      findings.sumUpGame(root, checks.get(root), (file) => isWithin(file, root))
    }
  }

  /** Files and folders other than levels. Each is checked as a part of its game, of which nothing else is reported. */
  async checkParts(parts: readonly string[]): Promise<void> {
    const isAsked = ({ file }: Problem): boolean => parts.some((part) => isWithin(file, part))
    for (const root of new Set(parts.flatMap((part) => ownerOfPart(part) ?? []))) {
      const { problems, areShadersCompiled } = await checkGame(await this.open(root))
      this.findings.add([...(await this.read(root)).problems, ...problems].filter(isAsked), shortened)
      const shaders = join(root, 'shaders')
      if (!areShadersCompiled && parts.some((part) => isWithin(part, shaders))) this.findings.noteUncompiled()
    }
    this.findings.add(looseMechanicProblems(parts.filter((part) => !ownerOfPart(part))))
    this.findings.sumUp(parts.length === 1 ? parts[0] : count(parts.length, 'file'), () => true)
  }

  private async levelProblems(files: Map<string, string>, wholes: readonly string[]): Promise<Problem[]> {
    const problems: Problem[] = []
    const idsByGame = new Map<string, LevelIds>()
    const ownerByFolder = new Map<string, string | undefined>()
    for (const [file, path] of files) {
      // Ids clash only within one game: the nearest `levels` folder, else the folder that was asked for.
      const game = /^.*[\\/]levels(?=[\\/])/i.exec(resolve(file))?.[0] ?? resolve(path)
      const ids = idsByGame.get(game) ?? new LevelIds()
      idsByGame.set(game, ids)
      if (!ownerByFolder.has(dirname(file))) ownerByFolder.set(dirname(file), gamesOf([file])[0])
      const { definition } = await this.read(ownerByFolder.get(dirname(file)))
      const level = tryLevelFile(nodeFiles, file, definition.catalog)
      if (level instanceof LevelError) {
        problems.push(...level.problems)
        continue
      }
      const clash = ids.claim(level.id, file)
      problems.push(...(clash ? [clash] : []), ...level.warnings, ...guideProblems(level, file, definition.constants))
      // A whole game has its letters checked in every language. The built-in fonts have all of ASCII.
      const text = level.name + (level.tip ?? '')
      if (wholes.includes(dirname(game)) || /^[ -~]*$/.test(text)) continue
      const folder = gameAt(gamesAround(resolve(file))[0] ?? openGameFolder().root)
      const texts = [{ text, file, ...FILE_START }]
      problems.push(...missingLetters({ folder, definition }, { code: definition.text.page.language, texts }))
    }
    return problems
  }

  private read(root: string | undefined): Promise<Reading> {
    const game = root && shortened(resolve(root))
    const reading = this.readings.get(game) ?? readGame(game)
    this.readings.set(game, reading)
    return reading
  }

  private async open(root: string): Promise<OpenGame> {
    return { folder: gameAt(root), definition: (await this.read(root)).definition }
  }
}

/** Those that lie in no game may still name one another. */
function looseMechanicProblems(paths: readonly string[]): Problem[] {
  const unread: Problem[] = []
  const files = paths.flatMap((file) => {
    try {
      return [{ name: withoutExtension(basename(file)), file, content: readSourceFile(nodeFiles, file) }]
    } catch (error) {
      if (!(error instanceof LevelError)) throw error
      unread.push(...error.problems)
      return []
    }
  })
  return [...unread, ...withMechanics(BUILT_IN_CATALOG, files).problems]
}
