import { fillNumbers, formatNumber } from '../../core/words.ts'
import { nextStarAt, type Brief, type BriefGoal } from '../../views/brief.ts'
import { drawIcon } from '../../views/icons.ts'
import { titleOf } from '../../views/looks.ts'
import type { WellGame } from '../rules/game.ts'
import type { WellGoal } from '../rules/level.ts'
import type { Painter } from './look.ts'

export function wellBrief({ context, look }: Painter, game: WellGame): Brief {
  const { definition } = context
  const { text } = definition
  const { goals, moves, stars = [] } = game.level
  const [player] = game.players
  const tell = (goal: WellGoal): BriefGoal => {
    const { type, count } = goal
    const left = player.remaining(goal)
    const quarry = type === 'clear' ? look.quarry : undefined
    const subject = quarry ?? type
    const needed = type === 'clear' ? Math.max(1, left, game.popper.leftIn(game.startWell)) : count
    const shortfall = fillNumbers(text, type === 'clear' ? text.goals.left : text.goals.short, { count: left })
    return {
      subject,
      title: quarry ? titleOf(definition, quarry) : type === 'score' ? text.panel.score : text.goals[type],
      amount: quarry ? formatNumber(text, left) : fillNumbers(text, text.drop.goals[type], { count }),
      shortfall: left > 0 ? shortfall : undefined,
      share: 1 - left / needed,
      drawIcon: (center, size) => drawIcon(context, subject, center, size),
    }
  }
  return {
    goals: goals.map(tell),
    limits: Number.isFinite(moves) ? [fillNumbers(text, text.goals.moves, { count: moves })] : [],
    nextStar: nextStarAt(text, stars, game.stars),
  }
}
