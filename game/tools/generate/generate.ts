import type { Level } from '../../core/mode.ts'
import { Random } from '../../core/random.ts'
import { headerOf } from '../../modes/edits.ts'
import { stopsAlong, type Curve } from '../playtest/curve.ts'
import type { TrialOptions } from '../playtest/trials.ts'
import { Composer } from './composer.ts'
import { FIXTURES } from './fixtures.ts'
import { LevelFolder, neighborsIn, type Neighbors } from './folder.ts'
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

function commonestMode(levels: readonly Level[]): string | undefined {
  const countOf = (mode: string): number => levels.filter((level) => level.mode === mode).length
  return GRID_MODES.filter(countOf).sort((a, b) => countOf(b) - countOf(a))[0]
}

function shownBy(level: Level): string[] {
  const header = headerOf(level)
  return [...level.mechanics, ...FIXTURES.map(({ name }) => name).filter((key) => header.find(key))]
}

/** Makes new levels one by one, and touches no file. `method.seed` and the first one's number decide which. */
export async function* generateLevels(
  options: GenerateOptions,
  others: Neighbors,
  first = 1,
): AsyncGenerator<Omit<Generated, 'file'>> {
  const { method, workers, signal, count, like = [], exactGames } = options
  const { catalog } = method.definition
  const mode = options.mode ?? commonestMode(others.levels) ?? GRID_MODES[0]
  const styles = like.length > 0 ? like.map((level) => styleLike(level, catalog)) : [gameStyle(mode, catalog)]
  const syllabus = new Syllabus(new Set(others.earlier.flatMap(shownBy)))
  const random = new Random(new Random(method.seed).next() + first)
  const composer = new Composer(syllabus, random, others, (mechanic) => options.onGiveUp?.(mechanic))
  const stops = stopsAlong(options.curve, count, options.breathers)
  const lessons = lessonsAlong(stops, syllabus.unmet(styles[0]).length)
  const trials = { method, workers, signal, games: exactGames ?? MOST_GAMES, stopsEarly: !exactGames }

  for (const [index, { winRate: wanted, isBreather }] of stops.entries()) {
    options.onProgress?.(index / count, `${index + 1}/${count}`)
    const brief = {
      style: styles[index % styles.length],
      along: index / count,
      isLesson: lessons.includes(index),
      isBreather,
    }
    const { level, winRate } = await composer.compose(brief, { ...trials, winRate: wanted })
    yield { level, wanted, winRate }
  }
}

/** Writes new levels after those in a folder, each as soon as it is done. */
export async function generateInto(path: string, options: GenerateOptions): Promise<Generated[]> {
  const { catalog } = options.method.definition
  // A level that cannot be followed is refused before the folder is made.
  for (const level of options.like ?? []) styleLike(level, catalog)
  const folder = new LevelFolder(path, options.count)
  const made: Generated[] = []
  const others = neighborsIn(path, catalog)
  const mode = options.mode ?? commonestMode(others.inFolder)
  for await (const one of generateLevels({ ...options, mode }, others, folder.next)) {
    made.push({ file: folder.add(one.level), ...one })
    options.onLevel?.(made[made.length - 1])
  }
  return made
}
