// The words of a place that reach out from some cells to others.
import type { Coordinates } from '../../core/cell-name.ts'
import type { Cell } from '../../core/mechanic.ts'
import { MAX_SIDE } from '../../core/text/values.ts'
import type { Board } from '../rules/board.ts'
import type { CellSet } from './cell-set.ts'

/** Adds the cells that it reaches from one, in reading order. Returns how many it looked at. */
export type Area = (board: Board, from: Cell, set: CellSet) => number

function rectangle(across: number, along: number): Area {
  return (board, from, set) => {
    const column = board.columnOf(from)
    const row = board.rowOf(from)
    let looked = 0
    const left = Math.max(0, column - across)
    const width = Math.min(board.width - 1, column + across) - left + 1
    for (let y = Math.max(0, row - along); y <= Math.min(board.height - 1, row + along); y++, looked += width) {
      for (let x = 0, first = board.cellAt(left, y); x < width; x++) set.add(first + x)
    }
    return looked
  }
}

/** One step that way, unless a wall is between. */
function step(columns: number, rows: number): Area {
  return (board, from, set) => {
    const next = board.cellAt(board.columnOf(from) + columns, board.rowOf(from) + rows)
    if (next && !board.shape.hasWall(from, next)) set.add(next)
    return 1
  }
}

/** All the way to the edge. */
function ray(columns: number, rows: number): Area {
  return (board, from, set) => {
    const column = board.columnOf(from)
    const row = board.rowOf(from)
    const length = Math.max(board.width, board.height)
    for (let index = 1; index <= length; index++) {
      const apart = columns + rows < 0 ? length + 1 - index : index
      set.add(board.cellAt(column + columns * apart, row + rows * apart))
    }
    return length
  }
}

export const RAYS: Readonly<Record<string, Area>> = {
  above: ray(0, -1),
  below: ray(0, 1),
  left: ray(-1, 0),
  right: ray(1, 0),
}

export function drawn(offsets: readonly Coordinates[]): Area {
  return (board, from, set) => {
    for (const { column, row } of offsets) set.add(board.cellAt(board.columnOf(from) + column, board.rowOf(from) + row))
    return offsets.length
  }
}

const beside: Area = (board, from, set) => {
  const neighbors = board.neighborsOf(from)
  for (let side = 0; side < neighbors.length; side++) set.add(neighbors[side])
  return 4
}

const diagonals: Area = (board, from, set) => {
  for (let row = 0; row < board.height; row++) {
    const apart = Math.abs(row - board.rowOf(from))
    set.add(board.cellAt(board.columnOf(from) - apart, row))
    set.add(board.cellAt(board.columnOf(from) + apart, row))
  }
  return 2 * board.height
}

export const AREAS: Readonly<Record<string, Area>> = {
  beside,
  around: rectangle(1, 1),
  row: rectangle(MAX_SIDE, 0),
  column: rectangle(0, MAX_SIDE),
  diagonals,
  above: step(0, -1),
  below: step(0, 1),
  left: step(-1, 0),
  right: step(1, 0),
}
