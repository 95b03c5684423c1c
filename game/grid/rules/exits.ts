import type { Blocker } from '../../core/mechanic.ts'
import type { GridState } from './state.ts'
import type { GridTurn } from './turn.ts'

/** While a goal needs more, they come in until this many are on the board. */
const AT_ONCE = 2

function deliver(turn: GridTurn, name: string): void {
  const { game, board } = turn
  const { counts } = turn.layerOf(name)
  for (const exit of game.level.exits) {
    if (!counts[exit] || board.fixed[exit]) continue
    game.score += game.numbers.pointsPerDelivery
    turn.collect(name, exit)
  }
}

function isShortOf(game: GridState, name: string): boolean {
  return game.board.cellsHolding(name) < Math.min(AT_ONCE, game.stillNeeds(name))
}

function bringIn(turn: GridTurn, name: string): void {
  const { game, board } = turn
  const entries = game.level.entries.filter((cell) => board.isPlain(cell))
  if (entries.length > 0) turn.setLayers(name, game.random.pick(entries), 1)
}

/** The blocker with the hooks that make it leave by an exit, besides its own. */
export function leavingByExit(blocker: Blocker): Blocker<GridTurn> {
  const { name, afterFall, endTurn } = blocker
  return {
    ...blocker,
    leavesByExit: true,
    afterFall(turn) {
      deliver(turn, name)
      afterFall?.(turn)
    },
    endTurn(turn) {
      endTurn?.(turn)
      if (isShortOf(turn.game, name)) bringIn(turn, name)
    },
  }
}
