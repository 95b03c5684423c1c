import { kindNamed } from '../../core/catalog.ts'
import type { Words } from '../../core/definition.ts'
import { fillNumbers, formatClock, formatNumber } from '../../core/words.ts'
import { nextStarAt, type Brief } from '../../views/brief.ts'
import type { ViewContext } from '../../views/context.ts'
import { drawIcon } from '../../views/icons.ts'
import { titleOf } from '../../views/looks.ts'
import type { GridGame } from '../rules/game.ts'
import { emptyBoardGoal, remainingAtStart, SCORE } from '../rules/goals.ts'
import { isRatedByMoves, movesFor, ratedScore, starScores } from '../rules/rating.ts'

function starNotes(text: Words, game: GridGame): Pick<Brief, 'bonus' | 'nextStar'> {
  const { result } = text
  const { stars, score, movesLeft, movesMade } = game
  const ratings = starScores(game)
  if (isRatedByMoves(game)) {
    const count = stars < ratings.length ? movesFor(game, ratings[stars]) : 0
    return {
      bonus: fillNumbers(text, result.wonIn, { count: movesMade }),
      nextStar: count > 0 ? fillNumbers(text, result.nextStarIn, { count }) : undefined,
    }
  }
  const total = ratedScore(game)
  const moves = (): string => fillNumbers(text, result.spareMoves, { count: movesLeft })
  return {
    bonus:
      total > score ? fillNumbers(text, result.bonus, { points: total - score, moves: moves(), total }) : undefined,
    nextStar: nextStarAt(text, ratings, stars),
  }
}

export function gridBrief(context: ViewContext, game: GridGame): Brief {
  const { definition } = context
  const { text } = definition
  const { level, moveLimit } = game
  const titleFor = (subject: string): string => {
    if (subject === SCORE) return text.panel.score
    if (subject === emptyBoardGoal.subject) return text.goals.emptyBoard
    return kindNamed(level.catalog, subject) > 0 ? text.goals.collect : titleOf(definition, subject)
  }
  return {
    goals: game.goals.map((goal) => {
      const { subject } = goal
      const count = Math.max(0, goal.remaining(game))
      const needed = Math.max(1, count, remainingAtStart(goal, level.board))
      const shortfall = subject === SCORE ? text.goals.short : text.goals.left
      return {
        subject,
        title: titleFor(subject),
        amount: formatNumber(text, count),
        shortfall: count > 0 ? fillNumbers(text, shortfall, { count }) : undefined,
        share: 1 - count / needed,
        drawIcon: (center, size) => drawIcon(context, subject, center, size),
      }
    }),
    limits: [
      ...(Number.isFinite(moveLimit) ? [fillNumbers(text, text.goals.moves, { count: moveLimit })] : []),
      ...(level.seconds ? [fillNumbers(text, text.goals.time, { time: formatClock(level.seconds, text) })] : []),
    ],
    ...starNotes(text, game),
  }
}
