import type { Balancing } from '../../core/balancing.ts'
import type { Level } from '../../core/mode.ts'
import { MODES } from '../../modes/table.ts'
import type { Friends } from './friends/friends.ts'
import { playSeries, type Series } from './series.ts'
import { skillIn, type Skill } from './skill.ts'
import { statisticsOf, type Statistics } from './statistics.ts'

/** Of a playtest that compares skill, about this share of the time goes to its own bot. */
const OWN_SHARE = 0.1

export interface PlaytestOptions extends Pick<Series, 'method' | 'workers' | 'games' | 'isEnough' | 'heat' | 'signal'> {
  /** Whether the casual bot and the expert play too. */
  skill?: boolean
  /** `share` runs from 0 to 1. `winRate` is that of all games so far, for a meter that settles as they come in. */
  onProgress?(share: number, winRate: number): void
}

export interface LevelResult {
  level: Level
  /** That of its mode. */
  balancing: Balancing
  statistics: Statistics
  /** Clears in each cell, row by row, over all games. Empty unless `heat` was set. */
  heat: number[]
  /** Only where their replays were read. */
  friends?: Friends
  skill?: Skill
}

/** Lets a bot play each level. Once `signal` aborts, it rejects with the signal's reason. */
export async function playtest(levels: readonly Level[], options: PlaytestOptions): Promise<LevelResult[]> {
  const ownShare = options.skill ? OWN_SHARE : 1
  let winRate = 0
  const tallies = await playSeries(levels, {
    ...options,
    onBatch(soFar) {
      const played = soFar.reduce((sum, { scores }) => sum + scores.length, 0)
      winRate = soFar.reduce((sum, { wins }) => sum + wins.length, 0) / played
      options.onProgress?.((ownShare * played) / (levels.length * options.games), winRate)
    },
  })
  const onProgress = (share: number): void => options.onProgress?.(ownShare + (1 - ownShare) * share, winRate)
  const skills = options.skill ? await skillIn(levels, options, onProgress) : []
  return Promise.all(
    levels.map(async (level, index) => ({
      level,
      balancing: await MODES[level.mode].balancing(),
      statistics: statisticsOf(tallies[index]),
      heat: tallies[index].heat,
      skill: skills.at(index),
    })),
  )
}
