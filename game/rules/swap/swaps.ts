import { COLORLESS, EMPTY, isColor, type Board } from './board.ts'
import type { Cell } from './mechanic.ts'

/** Whether a piece of this kind, in this cell, would be part of a run or, where those count, of a 2x2 square. */
export function matchesAt(board: Board, cell: Cell, kind: number, squares: boolean): boolean {
  if (!isColor(kind)) return false
  const { piece } = board
  const { stride } = board.shape
  const left = piece[cell - 1] === kind
  const right = piece[cell + 1] === kind
  if (left ? right || piece[cell - 2] === kind : right && piece[cell + 2] === kind) return true
  const up = piece[cell - stride] === kind
  const down = piece[cell + stride] === kind
  if (up ? down || piece[cell - 2 * stride] === kind : down && piece[cell + 2 * stride] === kind) return true
  return squares && (left || right) && (up || down) && piece[cell + (left ? -1 : 1) + (up ? -stride : stride)] === kind
}

export function hasMatch(board: Board, squares: boolean): boolean {
  return board.cells.some((cell) => matchesAt(board, cell, board.piece[cell], squares))
}

/** Why two cells' pieces cannot trade places, match or no match. */
export function obstructionBetween(board: Board, a: Cell, b: Cell): string | undefined {
  if (board.piece[a] === EMPTY || board.piece[b] === EMPTY) return 'no-piece'
  if (!board.shape.areAdjacent(a, b)) return 'not-neighbors'
  if (board.fixed[a] || board.fixed[b]) return 'locked'
  return board.shape.hasWall(a, b) ? 'wall' : undefined
}

/** Whether the two go off by being swapped: two specials, or a colourless special and a coloured piece. */
export function isCombo({ piece, special }: Board, a: Cell, b: Cell): boolean {
  if (special[a]) return special[b] !== 0 || (piece[a] === COLORLESS && isColor(piece[b]))
  return special[b] !== 0 && piece[b] === COLORLESS && isColor(piece[a])
}

/** For two free neighbours on a board at rest. */
export function swapClears(board: Board, a: Cell, b: Cell, squares: boolean): boolean {
  if (isCombo(board, a, b)) return true
  const { piece } = board
  const kindA = piece[a]
  const kindB = piece[b]
  if (kindA === kindB) return false
  piece[a] = kindB
  piece[b] = kindA
  const clears = matchesAt(board, a, kindB, squares) || matchesAt(board, b, kindA, squares)
  piece[a] = kindA
  piece[b] = kindB
  return clears
}

/** Writes legal swaps into `pairs`, two cells each, the upper or left one first, until it is full. Returns how many. */
export function findSwaps(board: Board, squares: boolean, pairs: Int16Array): number {
  const { cells, fixed, shape } = board
  let length = 0
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index]
    if (fixed[cell]) continue
    for (let side = 0; side < 2; side++) {
      const other = side === 0 ? cell + 1 : cell + shape.stride
      if (fixed[other] || !swapClears(board, cell, other, squares) || shape.hasWall(cell, other)) continue
      pairs[length++] = cell
      pairs[length++] = other
      if (length === pairs.length) return length / 2
    }
  }
  return length / 2
}

const ONE_SWAP = new Int16Array(2)

export function hasSwap(board: Board, squares: boolean): boolean {
  return findSwaps(board, squares, ONE_SWAP) > 0
}
