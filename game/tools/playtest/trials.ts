import type { Knob } from '../../core/knobs.ts'
import type { Level } from '../../core/mode.ts'
import { LevelError } from '../../core/problems.ts'
import { withEdits, type Edits } from '../../modes/edits.ts'
import { nearestNotch } from './search.ts'
import { playSeries, type Series } from './series.ts'
import { confidenceInterval, isSureWithin, winRateOf } from './statistics.ts'
import { emptyTally, type Tally } from './tally.ts'

/** How near to the wanted win rate a setting must land, on games that had no part in choosing it. */
export const TOLERANCE = 0.05
const ROUGH_GAMES = 60
/** How well a trial that may stop early must know its rate. */
export const isSure = isSureWithin(0.035)

export interface TrialOptions extends Pick<Series, 'method' | 'workers' | 'games' | 'signal'> {
  /** From 0 to 1. */
  winRate: number
  /** Makes `games` the most, and stops each trial once it has told enough. */
  stopsEarly?: boolean
  /** How far the trial named by `stage`, such as `moves: 18`, has come. */
  onProgress?(share: number, stage: string): void
}

export interface Setting {
  value: number
  edits: Edits
  tally: Tally
}

export async function trial(
  level: Level,
  stage: string,
  options: TrialOptions & Pick<Series, 'first' | 'isEnough'>,
): Promise<Tally> {
  const onBatch = ([{ scores }]: readonly Tally[]): void => options.onProgress?.(scores.length / options.games, stage)
  const isEnough = options.stopsEarly ? options.isEnough : undefined
  return (await playSeries([level], { ...options, isEnough, onBatch }))[0]
}

function isSurelyOff({ wins, scores }: Tally, winRate: number): boolean {
  const [low, high] = confidenceInterval(wins.length, scores.length)
  return low > winRate + TOLERANCE || high < winRate - TOLERANCE
}

/** A goal may come to ask for more than its level holds. */
function editedIfValid(level: Level, edits: Edits): Level | undefined {
  try {
    return withEdits(level, edits)
  } catch (error) {
    if (error instanceof LevelError) return undefined
    throw error
  }
}

/** The notch that comes nearest to the win rate. A rough search with few games says where a close one should start. */
export async function bestSetting(level: Level, knob: Knob, options: TrialOptions): Promise<Setting> {
  const { key, notches } = knob
  const { winRate, stopsEarly } = options
  const distances = notches.map((value) => (Number.isFinite(knob.current) ? Math.abs(value - knob.current) : value))
  const isEnough = (tally: Tally): boolean => isSure(tally) || isSurelyOff(tally, winRate)
  const settings: Setting[] = []
  let notch = distances.indexOf(Math.min(...distances))
  for (const games of new Set([Math.min(ROUGH_GAMES, options.games), options.games])) {
    const rateAt = async (index: number): Promise<number> => {
      const value = notches[index]
      const edits = { [key]: knob.write?.(value) ?? String(value) }
      const edited = editedIfValid(level, edits)
      const tally = edited && (await trial(edited, `${key}: ${edits[key]}`, { ...options, games, isEnough }))
      settings[index] = { value, edits, tally: tally ?? emptyTally() }
      return tally ? winRateOf(tally) : -Infinity
    }
    notch = await nearestNotch(notches.length, notch, winRate, rateAt, stopsEarly ? TOLERANCE / 4 : 0)
  }
  return settings[notch]
}
