import { accessSync, constants as access, existsSync, readdirSync } from 'node:fs'
import { join, resolve, sep } from 'node:path'
import { UserError } from '../../../engine/errors.ts'
import { explainFailure, makeFolder } from '../../../engine/hosts/node/file-system.ts'
import { isFolder, nodeFiles } from '../../../engine/hosts/node/files.ts'
import { findFiles } from '../../../engine/resources/files.ts'
import { levelsFolderOf } from '../../content/game-folder.ts'
import { LEVEL_EXTENSIONS, tryLevelFile } from '../../content/level-file.ts'
import { peekLevelId } from '../../content/level-ids.ts'
import type { Catalog } from '../../core/catalog.ts'
import type { Level } from '../../core/mode.ts'
import { LevelError } from '../../core/problems.ts'
import { Random } from '../../core/random.ts'
import { headerOf } from '../../modes/edits.ts'
import { gamesAround } from '../game-files.ts'
import { writeIfMissing } from '../output.ts'
import { stopsAlong, type Curve } from '../playtest/curve.ts'
import type { TrialOptions } from '../playtest/trials.ts'
import { Composer } from './composer.ts'
import { FIXTURES } from './fixtures.ts'
import { slugOf } from './names.ts'
import { gameStyle, GRID_MODES, styleLike } from './style.ts'
import { lessonsAlong, Syllabus } from './syllabus.ts'

/** For each setting, unless the games are exact. */
const MOST_GAMES = 500

export interface Generated {
  file: string
  level: Level
  /** From 0 to 1. */
  wanted: number
  winRate: number
}

export interface GenerateOptions extends Pick<TrialOptions, 'method' | 'workers' | 'signal' | 'onProgress'> {
  count: number
  curve: Curve
  breathers?: boolean
  /** Left out, it is that of most levels in the folder, or else in its game. */
  mode?: string
  /** Levels to follow, each in turn. They say the mode. */
  like?: readonly Level[]
  /** Plays just so many games of each setting. */
  exactGames?: number
  onLevel?(made: Generated): void
  /** Hears of a mechanic of which no level could be made. */
  onGiveUp?(mechanic: string): void
}

/** A game's levels, and those of them that the new ones follow. */
interface Others {
  ids: string[]
  levels: Level[]
  inFolder: Level[]
}

function levelsAround(folder: string, catalog: Catalog): Others {
  const roots = gamesAround(folder).slice(0, 1).flatMap((game) => levelsFolderOf(nodeFiles, game) ?? [])
  const files = [...new Set([...roots, folder].flatMap((root) => findFiles(nodeFiles, root, LEVEL_EXTENSIONS)))]
  const read = files.flatMap((file) => {
    const level = tryLevelFile(nodeFiles, file, catalog)
    return level instanceof LevelError ? [] : [{ file, level }]
  })
  return {
    ids: files.map((file) => peekLevelId(nodeFiles, file)),
    levels: read.map(({ level }) => level),
    inFolder: read.filter(({ file }) => file.startsWith(folder + sep)).map(({ level }) => level),
  }
}

function commonestMode(levels: readonly Level[]): string | undefined {
  const countOf = (mode: string): number => levels.filter((level) => level.mode === mode).length
  return GRID_MODES.filter(countOf).sort((a, b) => countOf(b) - countOf(a))[0]
}

function shownBy(level: Level): string[] {
  const header = headerOf(level)
  return [...level.mechanics, ...FIXTURES.map(({ name }) => name).filter((key) => header.find(key))]
}

/** Gives the next number after those that the folder's names begin with, as long as theirs or as the last needs. */
function numbering(folder: string, count: number): { first: number; digits: number } {
  const numbers = readdirSync(folder).flatMap((name) => /^\d{1,9}(?!\d)/.exec(name) ?? [])
  const first = numbers.reduce((highest, number) => Math.max(highest, Number(number)), 0) + 1
  return { first, digits: Math.max(2, String(first + count - 1).length) }
}

function openFolder(folder: string): void {
  if (folder.trim() === '') throw new UserError('name a folder for the levels, such as "levels/2 Meadow"')
  if (existsSync(folder) && !isFolder(folder)) throw new UserError(`${folder}: this is a file; name a folder for the levels`)
  explainFailure(folder, 'written to', () => {
    makeFolder(folder)
    accessSync(folder, access.W_OK)
  })
}

/** Makes new levels one by one, and touches no file. `method.seed` and the first one's number decide which. */
export async function* generateLevels(options: GenerateOptions, others: Others, first = 1): AsyncGenerator<Omit<Generated, 'file'>> {
  const { method, workers, signal, count, like = [], exactGames } = options
  const { catalog } = method.definition
  const mode = options.mode ?? commonestMode(others.inFolder) ?? commonestMode(others.levels) ?? GRID_MODES[0]
  const styles = like.length > 0 ? like.map((level) => styleLike(level, catalog)) : [gameStyle(mode, catalog)]
  const syllabus = new Syllabus(new Set(others.inFolder.flatMap(shownBy)))
  const random = new Random(new Random(method.seed).below(2 ** 31) + first)
  const composer = new Composer(syllabus, random, others, (mechanic) => options.onGiveUp?.(mechanic))
  const stops = stopsAlong(options.curve, count, options.breathers)
  const lessons = lessonsAlong(stops, syllabus.unmet(styles[0]).length)
  const trials = { method, workers, signal, games: exactGames ?? MOST_GAMES, stopsEarly: !exactGames }

  for (const [index, { winRate: wanted, isBreather }] of stops.entries()) {
    options.onProgress?.(index / count, `${index + 1}/${count}`)
    const brief = { style: styles[index % styles.length], along: index / count, isLesson: lessons.includes(index), isBreather }
    const { level, winRate } = await composer.compose(brief, { ...trials, winRate: wanted })
    yield { level, wanted, winRate }
  }
}

/** Writes new levels after those in a folder, each as soon as it is done. */
export async function generateInto(folder: string, options: GenerateOptions): Promise<Generated[]> {
  const { catalog } = options.method.definition
  // A level that cannot be followed is refused before the folder is made.
  for (const level of options.like ?? []) styleLike(level, catalog)
  openFolder(folder)
  const { first, digits } = numbering(folder, options.count)
  const made: Generated[] = []
  let number = first
  for await (const { level, wanted, winRate } of generateLevels(options, levelsAround(resolve(folder), catalog), first)) {
    let file: string
    do file = join(folder, `${String(number++).padStart(digits, '0')}-${slugOf(level.name)}.lvl`)
    while (!writeIfMissing(file, level.source))
    made.push({ file, level, wanted, winRate })
    options.onLevel?.(made[made.length - 1])
  }
  return made
}
