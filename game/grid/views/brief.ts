import { kindNamed } from '../../core/catalog.ts'
import { fillNumbers, formatClock, formatNumber } from '../../core/words.ts'
import type { Brief } from '../../views/brief.ts'
import type { ViewContext } from '../../views/context.ts'
import { drawIcon } from '../../views/icons.ts'
import { titleOf } from '../../views/looks.ts'
import type { GridGame } from '../rules/game.ts'
import { emptyBoardGoal, remainingAtStart, SCORE } from '../rules/goals.ts'
import { ratedScore, starScores } from '../rules/rating.ts'

export function gridBrief(context: ViewContext, game: GridGame): Brief {
  const { definition } = context
  const { text } = definition
  const { level, moveLimit, movesLeft } = game
  const titleFor = (subject: string): string => {
    if (subject === SCORE) return text.panel.score
    if (subject === emptyBoardGoal.subject) return text.goals.emptyBoard
    return kindNamed(level.catalog, subject) > 0 ? text.goals.collect : titleOf(definition, subject)
  }
  const points = ratedScore(game) - game.score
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
    starScores: starScores(game),
    bonus: points > 0 ? { points, moves: movesLeft } : undefined,
  }
}
