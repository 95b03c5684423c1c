import type { Cell } from '../../core/mechanic.ts'
import type { Board } from './board.ts'
import { NOWHERE } from './cell.ts'
import type { GridState } from './state.ts'

/** Trading each cell in turn with the first one moves every piece on by one, with nothing to allocate. */
function advance(board: Board, belt: readonly Cell[]): void {
  let first = NOWHERE
  for (let index = 0; index < belt.length; index++) {
    const cell = belt[index]
    if (board.fixed[cell]) continue
    if (first === NOWHERE) first = cell
    else board.exchange(first, cell)
  }
}

function movesAlong(board: Board, belt: readonly Cell[]): { from: Cell; to: Cell }[] {
  const free = belt.filter((cell) => !board.fixed[cell])
  return free.map((from, index) => ({ from, to: free[(index + 1) % free.length] }))
}

function reportMoves(game: GridState): void {
  const moves = game.level.conveyors.flatMap((belt) => movesAlong(game.board, belt))
  game.emit({ type: 'moved', cause: 'conveyor', moves })
}

/** A belt passes over whatever is fixed on it, and its last piece goes round to its start. */
export function runConveyors(game: GridState): void {
  for (const belt of game.level.conveyors) advance(game.board, belt)
  if (game.steps) reportMoves(game)
}
