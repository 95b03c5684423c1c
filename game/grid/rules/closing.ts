import type { Cell } from '../../core/mechanic.ts'
import type { Board } from './board.ts'
import { EMPTY } from './cell.ts'
import type { GridState } from './state.ts'

/** The columns from the left or, where pieces fall sideways, the rows from the bottom. */
function lanesOf({ board, level }: GridState): Cell[][] {
  const { width, height } = board
  const isUpright = Math.abs(level.flow.down) > 1
  return Array.from({ length: isUpright ? width : height }, (_, lane) =>
    Array.from({ length: isUpright ? height : width }, (_, along) =>
      isUpright ? board.cellAt(lane, along) : board.cellAt(along, height - 1 - lane),
    ),
  )
}

function isEmpty({ piece, fixed, shape }: Board, lane: readonly Cell[]): boolean {
  for (const cell of lane) if (piece[cell] !== EMPTY || (fixed[cell] && shape.isFloor(cell))) return false
  return true
}

/** A lane moves whole, or not at all. */
function canShift(board: Board, from: readonly Cell[], to: readonly Cell[]): boolean {
  const { piece, fixed, shape } = board
  const hasRoom = (cell: Cell, along: number): boolean =>
    piece[cell] === EMPTY || (!fixed[cell] && !fixed[to[along]] && !shape.hasWall(cell, to[along]))
  return isEmpty(board, to) && from.some((cell) => piece[cell] !== EMPTY) && from.every(hasRoom)
}

/** Where no new pieces come, moves lanes over into those that have been emptied. */
export class Closing {
  private readonly lanes: Cell[][]

  constructor(private readonly game: GridState) {
    this.lanes = lanesOf(game)
  }

  /** Returns whether any piece moved. */
  closeUp(): boolean {
    const { game, lanes } = this
    const { board } = game
    const moves = game.steps && ([] as { from: Cell; to: Cell }[])
    let hasMoved = false
    for (let lane = 1; lane < lanes.length; lane++) {
      let last = lane
      for (; last > 0 && canShift(board, lanes[last], lanes[last - 1]); last--) {
        lanes[last].forEach(
          (cell, along) => board.piece[cell] !== EMPTY && board.exchange(cell, lanes[last - 1][along]),
        )
      }
      if (last === lane) continue
      hasMoved = true
      moves?.push(
        ...lanes[last].flatMap((to, along) => (board.piece[to] === EMPTY ? [] : { from: lanes[lane][along], to })),
      )
    }
    if (moves && hasMoved) game.emit({ type: 'moved', cause: 'closing', moves })
    return hasMoved
  }
}
