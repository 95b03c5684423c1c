import { roundScore } from '../../core/knobs.ts'
import { quantilesOf } from './statistics.ts'
import type { Tally } from './tally.ts'

/** The shares of wins that get at least two stars, and three. */
export const STARRED = { usual: [0.6, 0.2], generous: [0.85, 0.5] }
/** Rounding a score down may give its star to this many more of the wins. */
const ROUNDING_GIVES = 0.04

export function lowestWin({ wins }: Tally): number {
  return wins.length > 0 ? roundScore(Math.max(10, quantilesOf(wins.map(({ rated }) => rated))(0)), 2) : 0
}

/** Three rising scores from `first` on, as round as they can be and still part the wins by these shares. */
export function starScores(first: number, { wins }: Tally, shares: readonly number[]): number[] {
  const at = quantilesOf(wins.map(({ rated }) => rated))
  const scores = [first]
  for (const share of shares) {
    const [rough, fine] = [2, 3].map((digits) => roundScore(at(1 - share), digits))
    scores.push(Math.max(rough >= at(1 - share - ROUNDING_GIVES) ? rough : fine, scores[scores.length - 1] + 10))
  }
  return scores
}
