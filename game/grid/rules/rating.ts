import { remainingAtStart, SCORE } from './goals.ts'
import type { GridState } from './state.ts'
import type { Tally } from './steps.ts'

/** In a level that is rated by its spare moves, this is what meeting the goals is worth. */
const GOALS_MET = 100
/** The rules never read the clock, so it counts as one move for every so many seconds. */
const SECONDS_A_MOVE = 3

/** With goals, but neither a score among them nor `stars`, no score is known to be a good one. */
export function isRatedByMoves({ level, goals }: GridState): boolean {
  return !level.stars && goals.length > 0 && goals.every(({ subject }) => subject !== SCORE)
}

/** The three ratings that give stars: the level's own scores, or else shares of what wins it. */
export function starScores(game: GridState): readonly number[] {
  const { level, numbers, goals } = game
  if (level.stars) return level.stars
  const goal = goals.find(({ subject }) => subject === SCORE)
  const first = goal ? remainingAtStart(goal, level.board) : isRatedByMoves(game) ? GOALS_MET : numbers.target
  return [100, numbers.twoStarPercent, numbers.threeStarPercent].map((percent) => Math.ceil((first * percent) / 100))
}

function movesAllowed({ level, moveLimit }: GridState): number {
  return Math.min(moveLimit, (level.seconds ?? Infinity) / SECONDS_A_MOVE)
}

/** The most moves that a win may take for a rating, where the level is rated by them. */
export function movesFor(game: GridState, rating: number): number {
  return Math.floor((movesAllowed(game) * (2 * GOALS_MET - rating)) / GOALS_MET)
}

function ratingByMoves(game: GridState, left: readonly number[]): number {
  const { level, goals, movesMade } = game
  if (left.some((count) => count > 0)) {
    const shares = goals.map((goal, index) => Math.max(0, 1 - left[index] / remainingAtStart(goal, level.board)))
    return Math.floor((GOALS_MET * shares.reduce((sum, share) => sum + share)) / goals.length)
  }
  const allowed = movesAllowed(game)
  if (allowed === Infinity) return starScores(game)[2]
  return GOALS_MET + Math.floor((GOALS_MET * Math.max(0, allowed - movesMade)) / allowed)
}

/** How near the stars a game was at one of its steps. */
export function ratingAt(game: GridState, tally: Tally): number {
  return isRatedByMoves(game) ? ratingByMoves(game, tally.goals) : tally.score
}

/**
 * What stars are given for. A level with no finale ends the moment its target is reached, so there each spare move
 * counts for its share of the first star.
 */
export function ratedScore(game: GridState): number {
  // A finale may put back what a goal had cleared, and the win stands.
  if (isRatedByMoves(game)) return ratingByMoves(game, game.status === 'won' ? [] : game.tally.goals)
  if (game.status !== 'won' || !Number.isFinite(game.movesLeft)) return game.score
  return game.score + Math.floor((game.movesLeft * starScores(game)[0]) / game.moveLimit)
}

export function starsOf(game: GridState): number {
  if (game.status !== 'won') return 0
  const rated = ratedScore(game)
  return Math.max(1, starScores(game).filter((score) => rated >= score).length)
}
