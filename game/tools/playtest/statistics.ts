import type { Tally } from './tally.ts'

export interface Spread {
  min: number
  p10: number
  median: number
  p90: number
  max: number
  mean: number
}

/** Rates run from 0 to 1. */
export interface Statistics {
  games: number
  wins: number
  /** All the moves played, in all games. */
  moves: number
  winRate: number
  /** The 95% confidence interval of the win rate. */
  interval: [number, number]
  /** Among wins; `null` with no win or no limit. */
  movesToSpare: Spread | null
  score: Spread
  /** How many games earned one, two and three stars. */
  stars: number[]
  /** The share of games that had no legal swap at some point. */
  deadEndRate: number
  /** The games not won, by ending: `moves`, `time`, `dead-end`, `cap`, ... */
  losses: Record<string, number>
  /** The goal left unmet in most games. */
  hardestGoal: { goal: string; games: number } | null
}

const Z_95 = 1.96

/** Wilson's interval, which holds near 0% and 100% too. */
export function confidenceInterval(wins: number, games: number): [number, number] {
  const center = wins + Z_95 ** 2 / 2
  const reach = Z_95 * Math.sqrt((wins * (games - wins)) / games + Z_95 ** 2 / 4)
  const total = games + Z_95 ** 2
  return [wins === 0 ? 0 : (center - reach) / total, wins === games ? 1 : (center + reach) / total]
}

export const winRateOf = ({ wins, scores }: Tally): number => wins.length / scores.length

/** Tells when the win rate is known to within `reach`, either way. */
export function isSureWithin(reach: number): (tally: Tally) => boolean {
  return ({ wins, scores }) => {
    const [low, high] = confidenceInterval(wins.length, scores.length)
    return high - low <= 2 * reach
  }
}

/** Gives the value that a share of `values` lie below. */
export function quantilesOf(values: readonly number[]): (share: number) => number {
  const sorted = Float64Array.from(values).sort()
  return (share) => sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))]
}

function spreadOf(values: readonly number[]): Spread {
  const at = quantilesOf(values)
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length
  return { min: at(0), p10: at(0.1), median: at(0.5), p90: at(0.9), max: at(1), mean }
}

function commonestFirst(counts: Map<string, number>): [string, number][] {
  return [...counts].sort(([a, timesA], [b, timesB]) => timesB - timesA || (a < b ? -1 : 1))
}

export function statisticsOf({ moves, deadEnds, scores, wins, losses, unmetGoals }: Tally): Statistics {
  const games = scores.length
  const spare = wins.map((win) => win.spare).filter(Number.isFinite)
  const hardest = commonestFirst(unmetGoals).at(0)
  return {
    games,
    wins: wins.length,
    moves,
    winRate: wins.length / games,
    interval: confidenceInterval(wins.length, games),
    movesToSpare: spare.length > 0 ? spreadOf(spare) : null,
    score: spreadOf(scores),
    stars: [1, 2, 3].map((stars) => wins.filter((win) => win.stars === stars).length),
    deadEndRate: deadEnds / games,
    losses: Object.fromEntries(commonestFirst(losses)),
    hardestGoal: hardest ? { goal: hardest[0], games: hardest[1] } : null,
  }
}
