import type { Rect } from '../../../engine/geometry.ts'
import { formatNumber } from '../../core/words.ts'
import type { ViewContext } from '../../views/context.ts'
import { drawGoals } from '../../views/panel.ts'
import type { GridGame } from '../rules/game.ts'
import type { BoardView } from './board-view.ts'

/** The moves and goals as a panel shows them: a number waits for whatever is on its way to it. */
export class ShownTally {
  movesLeft: number
  private goals: readonly number[]

  constructor(
    private readonly context: ViewContext,
    private readonly game: Pick<GridGame, 'goals'>,
    private readonly board: BoardView,
  ) {
    this.movesLeft = board.playback.tally.movesLeft
    this.goals = board.playback.tally.goals
  }

  update(): void {
    const { effects, flights, playback } = this.board
    const { tally } = playback
    const before = this.goals
    if (flights.owedTo('moves') === 0) this.movesLeft = tally.movesLeft
    this.goals = this.game.goals.map(({ subject }, index) => {
      const left = tally.goals[index]
      return Math.max(left, Math.min(before[index], left + flights.owedTo(subject)))
    })
    if (this.goals.some((left, index) => left === 0 && before[index] > 0)) effects.sound('goal')
  }

  drawGoals(rect: Rect): void {
    const { context, goals } = this
    const chips = this.game.goals.map(({ subject }, index) => ({
      subject,
      label: formatNumber(context.definition.text, goals[index]),
      isMet: goals[index] === 0,
      scale: this.board.flights.scaleOf(subject),
    }))
    drawGoals(context, rect, chips).forEach((center, index) =>
      this.board.flights.counters.set(chips[index].subject, center),
    )
  }
}
