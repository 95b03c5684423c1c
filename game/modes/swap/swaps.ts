import type { Cell } from '../../core/mechanic.ts'
import type { Board } from '../../grid/rules/board.ts'
import { COLORLESS, isColor, NOWHERE } from '../../grid/rules/cell.ts'
import { colored, counted, empty, filled, indexOf, QUAD, quadAt } from '../../grid/rules/quads.ts'

/**
 * Whether a piece of this kind, in this cell, would be part of a run or, where those count, of a 2x2 square.
 * `from` is the neighbour that it has left, if any.
 */
export function matchesAt(board: Board, cell: Cell, kind: number, squares: boolean, from = NOWHERE): boolean {
  if (!isColor(kind)) return false
  const { piece } = board
  const { stride } = board.shape
  const left = piece[cell - 1] === kind && cell - 1 !== from
  const right = piece[cell + 1] === kind && cell + 1 !== from
  if (left ? right || piece[cell - 2] === kind : right && piece[cell + 2] === kind) return true
  const up = piece[cell - stride] === kind && cell - stride !== from
  const down = piece[cell + stride] === kind && cell + stride !== from
  if (up ? down || piece[cell - 2 * stride] === kind : down && piece[cell + 2 * stride] === kind) return true
  return squares && (left || right) && (up || down) && piece[cell + (left ? -1 : 1) + (up ? -stride : stride)] === kind
}

export function hasMatch(board: Board, squares: boolean): boolean {
  return board.cells.some((cell) => matchesAt(board, cell, board.piece[cell], squares))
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
  return kindA !== kindB && (matchesAt(board, a, kindB, squares, b) || matchesAt(board, b, kindA, squares, a))
}

/** Of four pieces that step `ahead` onto the cells from `first` on, those that would lie with two or three of their own. */
function matching(quads: DataView, kinds: number, first: Cell, ahead: number, aside: number, squares: boolean): number {
  // Each is 0 where that cell has the same kind.
  const front = kinds ^ quadAt(quads, first + ahead)
  const left = kinds ^ quadAt(quads, first - aside)
  const right = kinds ^ quadAt(quads, first + aside)
  const inRun =
    empty(front | (kinds ^ quadAt(quads, first + 2 * ahead))) |
    empty(left | (kinds ^ quadAt(quads, first - 2 * aside))) |
    empty(left | right) |
    empty(right | (kinds ^ quadAt(quads, first + 2 * aside)))
  if (!squares) return inRun
  return (
    inRun |
    empty(front | left | (kinds ^ quadAt(quads, first + ahead - aside))) |
    empty(front | right | (kinds ^ quadAt(quads, first + ahead + aside)))
  )
}

/** As `swapClears`, for the four cells from `first` on, each with the cell `step` further. It knows of no wall. */
function clearingSwaps(board: Board, first: Cell, step: number, aside: number, squares: boolean): number {
  const { quads, specialQuads, fixedQuads } = board
  const own = quadAt(quads, first)
  const other = quadAt(quads, first + step)
  const free = filled(own) & filled(other) & empty(quadAt(fixedQuads, first) | quadAt(fixedQuads, first + step))
  if (free === 0) return 0
  const ownColored = colored(own)
  const otherColored = colored(other)
  const matches =
    (ownColored & matching(quads, own, first + step, step, aside, squares)) |
    (otherColored & matching(quads, other, first, -step, aside, squares))
  const ownSpecial = counted(quadAt(specialQuads, first))
  const otherSpecial = counted(quadAt(specialQuads, first + step))
  const combos =
    (ownSpecial & (otherSpecial | (otherColored & ~ownColored))) | (otherSpecial & ownColored & ~otherColored)
  return free & (combos | (matches & filled(own ^ other)))
}

/** Writes legal swaps into `pairs`, two cells each, the upper or left one first, until it is full. Returns how many. */
export function findSwaps(board: Board, squares: boolean, pairs: Int16Array): number {
  const { stride, firstCell, lastCell } = board.shape
  let length = 0
  for (let first = firstCell; first <= lastCell; first += QUAD) {
    // Each cell's bit for the swap below it stands just after its bit for the swap to its right.
    const rightward = clearingSwaps(board, first, 1, stride, squares)
    for (let found = rightward | (clearingSwaps(board, first, stride, 1, squares) << 1); found; found &= found - 1) {
      const lowest = found & -found
      const cell = first + indexOf(lowest)
      const other = cell + (rightward & lowest ? 1 : stride)
      if (board.shape.hasWall(cell, other)) continue
      pairs[length++] = cell
      pairs[length++] = other
      if (length === pairs.length) return length / 2
    }
  }
  return length / 2
}

export function hasSwap(board: Board, squares: boolean): boolean {
  return findSwaps(board, squares, new Int16Array(2)) > 0
}
