import { UserError } from '../../../engine/errors.ts'
import type { Balancing } from '../../core/balancing.ts'
import type { Knob, KnobKey } from '../../core/knobs.ts'
import type { Level } from '../../core/mode.ts'
import { readSwitch } from '../../core/text/values.ts'
import { headerOf, withEdits, type Edits } from '../../modes/edits.ts'
import { MODES } from '../../modes/table.ts'
import { conditionsOf, MAX_GAMES } from './method.ts'
import { lowestWin, STARRED, starScores } from './stars.ts'
import { statisticsOf, winRateOf, type Statistics } from './statistics.ts'
import type { Tally } from './tally.ts'
import { bestSetting, isSure, TOLERANCE, trial, type Setting, type TrialOptions } from './trials.ts'

/** A tutorial is won at least this often. */
export const TUTORIAL_RATE = 0.97
/** The moves of a level that is neither over at once nor a slog. */
export const SENSIBLE_MOVES = { least: 12, most: 40 }
/** Fewer wins than this say too little about the stars. */
const WINS_FOR_STARS = 150

export interface TuneOptions extends TrialOptions {
  /** Left out, it is the limit; or the target or the goals, where no sensible limit gives the rate. */
  by?: KnobKey
  /** Whether a tutorial is tuned like any other level. If not, it is only ever made easier. */
  tutorials?: boolean
}

export interface Tuning {
  /** Whether the fresh games came within the tolerance. If not, this is only the nearest setting. */
  isMet: boolean
  /** The rate that was aimed at. */
  wanted: number
  /** Whether it was left generous, for being a tutorial. */
  isTutorial: boolean
  key: KnobKey
  before: number
  after: number
  /** The new values and, if any game was won, `stars`. */
  edits: Edits
  /** The new setting on fresh seeds. Its `stars` says nothing, as the thresholds come from these games. */
  check: Omit<Statistics, 'stars'>
}

interface Task extends TuneOptions {
  level: Level
  balancing: Balancing
  isTutorial: boolean
}

/** Rounded, so that 55% against 60% is 0.05 and not a hair more. */
function missOf(winRate: number, task: Task): number {
  const miss = Number((task.winRate - winRate).toFixed(9))
  return task.isTutorial ? Math.max(0, miss) : Math.abs(miss)
}

/** Plays a setting on fresh seeds, which also give its stars. */
async function confirm(knob: Knob, { value, edits, tally }: Setting, task: Task): Promise<Tuning> {
  const { level, isTutorial } = task
  // The worth of a spare move follows the first star, so that must be in place before the other two are measured.
  const first = task.balancing.target(withEdits(level, edits), task.method.definition.constants) ?? lowestWin(tally)
  const tuned = withEdits(level, { ...edits, stars: [first, first, first].join(', ') })
  const isEnough = (games: Tally): boolean => isSure(games) && (games.wins.length >= WINS_FOR_STARS || !games.wins[0])
  const check = await trial(tuned, 'fresh games', { ...task, first: MAX_GAMES, isEnough })
  const shares = isTutorial ? STARRED.generous : STARRED.usual
  return {
    isMet: missOf(winRateOf(check), task) <= TOLERANCE,
    ...{ wanted: task.winRate, isTutorial, key: knob.key, before: knob.current, after: value },
    edits: check.wins.length > 0 ? { ...edits, stars: starScores(first, check, shares).join(', ') } : edits,
    check: statisticsOf(check),
  }
}

async function tuneBy(knob: Knob, task: Task, earlier: Edits = {}): Promise<Tuning> {
  const setting = await bestSetting(withEdits(task.level, earlier), knob, task)
  return confirm(knob, { ...setting, edits: { ...earlier, ...setting.edits } }, task)
}

async function tuneTutorial(knob: Knob, task: Task): Promise<Tuning> {
  const tally = await trial(task.level, 'as it is', { ...task, isEnough: isSure })
  if (winRateOf(tally) >= task.winRate) return confirm(knob, { value: knob.current, edits: {}, tally }, task)
  const isLimit = knob.key === 'moves' || knob.key === 'time'
  const notches = knob.notches.filter((value) => (isLimit ? value >= knob.current : value <= knob.current))
  // A few lucky games look like 97%, so the search aims higher.
  const setting = await bestSetting(task.level, notches.length > 0 ? { ...knob, notches } : knob, {
    ...task,
    winRate: 1,
  })
  return confirm(knob, setting, task)
}

/** A limit that the designer chose is sensible, however odd. */
function isSensible({ key, before, after }: Tuning, { method }: Task): boolean {
  const perMove = key === 'time' ? method.pace : 1
  const { least, most } = SENSIBLE_MOVES
  if (before === Infinity) return true
  return after >= Math.min(before, least * perMove) && after <= Math.max(before, most * perMove)
}

/** The limit first. Then what the level asks for; and if that moves in steps too large, the limit again on top of it. */
async function tuneByAny([limit, ...others]: Knob[], task: Task): Promise<Tuning> {
  let best = await tuneBy(limit, task)
  let isOdd = !isSensible(best, task)
  const consider = (next: Tuning, isNextOdd: boolean): void => {
    const isNearer = missOf(next.check.winRate, task) < missOf(best.check.winRate, task)
    if (next.isMet && best.isMet && isOdd !== isNextOdd ? isOdd : isNearer) [best, isOdd] = [next, isNextOdd]
  }
  const isDone = (): boolean => !isOdd && missOf(best.check.winRate, task) <= TOLERANCE * 0.7
  for (const knob of others) {
    if (isDone()) break
    const next = await tuneBy(knob, task)
    consider(next, false)
    if (next.isMet || knob.key !== 'goals' || next.after === next.before) continue
    const both = await tuneBy(limit, task, { goals: next.edits.goals })
    consider(both, !isSensible(both, task))
  }
  return best
}

/** What can be tuned in a level, the first choice first. */
export async function knobsOf(level: Level, { method }: Pick<TuneOptions, 'method'>): Promise<Knob[]> {
  return (await MODES[level.mode].balancing()).knobs(level, headerOf(level), conditionsOf(method))
}

/** Finds the setting that gives a win rate, and star thresholds to go with it. It changes no file. */
export async function tune(level: Level, options: TuneOptions): Promise<Tuning> {
  const all = await knobsOf(level, options)
  const knobs = all.filter(({ key }) => key === (options.by ?? key))
  if (all.length === 0)
    throw new UserError(`${level.name} has no goal, so there is no win rate to tune; give it a target or goals`)
  if (knobs.length === 0) {
    throw new UserError(`${level.name} has no "${options.by}" to tune; tune ${all.map(({ key }) => key).join(' or ')}`)
  }
  const isTutorial = !options.tutorials && headerOf(level).read('tutorial', readSwitch) === true
  const winRate = isTutorial ? Math.max(options.winRate, TUTORIAL_RATE) : options.winRate
  // With stars, of whatever height, its games are rated by their scores.
  const scored = withEdits(level, { stars: '1, 1, 1' })
  const task = { ...options, level: scored, balancing: await MODES[level.mode].balancing(), isTutorial, winRate }
  return isTutorial ? tuneTutorial(knobs[0], task) : tuneByAny(knobs, task)
}
