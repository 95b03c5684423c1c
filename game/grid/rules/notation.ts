import type { Cell } from '../../core/mechanic.ts'
import type { Board } from './board.ts'
import { COLORLESS, EMPTY, GAP, OBSTACLE, UNDEALT } from './cell.ts'

function tokenOf(board: Board, cell: Cell): string {
  const ground = board.shape.ground[cell]
  if (ground === GAP) return '0'
  if (ground === OBSTACLE) return 'X'
  const piece = board.piece[cell]
  let token = piece === EMPTY || piece === UNDEALT ? '?' : piece === COLORLESS ? '' : String(piece)
  if (board.special[cell]) token += board.specials[board.special[cell] - 1].token
  for (const { blocker, counts } of board.layers) {
    if (!blocker.token || !counts[cell]) continue
    if (blocker.place !== 'piece') token += blocker.token + counts[cell]
    else token += blocker.token.toUpperCase() + (blocker.outcomes && counts[cell] > 1 ? counts[cell] : '')
  }
  return token
}

function rowsOf(board: Board, write: (cell: Cell) => string | number): string[] {
  return Array.from({ length: board.height }, (_, row) =>
    Array.from({ length: board.width }, (_, column) => write(board.cellAt(column, row))).join(' '),
  )
}

/** The grid in level notation, top row first. A cell filled by a solid blocker reads `?`, and one that `staysEmpty` reads `.`. */
export function writeGrid(board: Board, staysEmpty = false): string[] {
  const isVacant = (cell: Cell): boolean => staysEmpty && board.piece[cell] === EMPTY && !board.fixed[cell]
  return rowsOf(board, (cell) => (isVacant(cell) ? '.' : tokenOf(board, cell)))
}

export function writeLayers(board: Board): Record<string, string[]> {
  const layers = board.layers.filter(({ blocker }) => !blocker.token)
  return Object.fromEntries(layers.map(({ blocker, counts }) => [blocker.name, rowsOf(board, (cell) => counts[cell])]))
}
