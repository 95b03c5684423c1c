import { MOVE_CAP } from '../../core/balancing.ts'
import { MODES } from '../../modes/table.ts'
import { conditionsOf, type Method } from './method.ts'
import type { LevelResult } from './playtest.ts'
import { EXPERT_GAMES, type Skill } from './skill.ts'
import type { Statistics } from './statistics.ts'

/** Only all and none read as 100% and 0%. */
export function percent(rate: number): string {
  const rounded = Math.round(100 * rate)
  if (rounded === 0 && rate > 0) return '<1%'
  return rounded === 100 && rate < 1 ? '>99%' : `${rounded}%`
}

export function describeInterval({ interval }: Pick<Statistics, 'interval'>): string {
  return `${Math.floor(100 * interval[0])}-${Math.ceil(100 * interval[1])}%`
}

/** The figures that the terminal's table and the report both show, by heading. */
export function figuresOf(statistics: Statistics): Record<string, string> {
  const { games, winRate, movesToSpare, score, stars, deadEndRate, hardestGoal } = statistics
  return {
    Won: percent(winRate),
    '95% sure': describeInterval(statistics),
    'Spare moves': movesToSpare?.mean.toFixed(1) ?? '-',
    'Score low/mid/high': [score.p10, score.median, score.p90].join('/'),
    '3 stars': percent(stars[2] / games),
    'Dead ends': percent(deadEndRate),
    'Fails most': hardestGoal ? `${hardestGoal.goal} ${percent(hardestGoal.games / games)}` : '-',
  }
}

/** What a reader must know to trust the figures. */
export function describeMethod(results: readonly LevelResult[], method: Method): string[] {
  const { bot, seed } = method
  const notes = [
    `The ${bot} bot, seed ${seed}, games a level: ${results[0].statistics.games}. These are a bot's rates, not people's.`,
    'Spare moves is the mean of the wins. Low and high are the scores that one game in ten falls below and above.',
  ]
  const byMode = Object.keys(MODES).flatMap((mode) => results.filter(({ level }) => level.mode === mode))
  notes.push(...new Set(byMode.flatMap(({ level, balancing }) => balancing.note(level, conditionsOf(method)) ?? [])))
  if (results.some(({ statistics }) => statistics.losses.cap)) {
    notes.push(`Games with no limit were stopped after ${MOVE_CAP} moves, and count as not won.`)
  }
  return notes
}

export const SKILL_NOTE =
  'Where the expert wins much more often than the casual bot, skill decides a level; where both lose alike, luck does. ' +
  `The expert plays ${EXPERT_GAMES} games at most.`

export function skillFigures({ casual, expert }: Skill): Record<string, string> {
  const gap = Math.round(100 * expert.winRate) - Math.round(100 * casual.winRate)
  return {
    Casual: `${percent(casual.winRate)} (${describeInterval(casual)})`,
    Expert: `${percent(expert.winRate)} (${describeInterval(expert)})`,
    'Skill adds': `${gap} points`,
  }
}
