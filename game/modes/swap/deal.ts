import type { Cell } from '../../core/mechanic.ts'
import type { Random } from '../../core/random.ts'
import type { Board } from '../../grid/rules/board.ts'
import { EMPTY, isColor, UNDEALT } from '../../grid/rules/cell.ts'
import type { Mix } from './level.ts'
import { hasMatch, hasSwap, matchesAt } from './swaps.ts'

const REDRAWS = 8
const DEALS = 30

/** A kind that makes no match in this cell, unless every kind does. */
export function drawCalmKind(board: Board, mix: Mix, random: Random, cell: Cell, bag = mix.bag): number {
  for (let draw = 0; draw < REDRAWS; draw++) {
    const kind = random.pick(bag)
    if (!matchesAt(board, cell, kind, mix.squares)) return kind
  }
  for (const kind of bag) if (!matchesAt(board, cell, kind, mix.squares)) return kind
  for (let kind = 1; kind < mix.colors; kind++) if (!matchesAt(board, cell, kind, mix.squares)) return kind
  return mix.colors
}

/**
 * Re-rolls the piece that completes each match, in reading order. It cannot fail: the pieces before a cell rule out
 * two kinds at most, and a level has three or more.
 */
export function breakMatches(board: Board, mix: Mix, random: Random): void {
  const { piece } = board
  const { stride } = board.shape
  const completesMatch = (cell: Cell, kind: number): boolean =>
    (piece[cell - 1] === kind && piece[cell - 2] === kind) ||
    (piece[cell - stride] === kind && piece[cell - 2 * stride] === kind) ||
    (mix.squares && piece[cell - 1] === kind && piece[cell - stride] === kind && piece[cell - stride - 1] === kind)
  for (const cell of board.cells) {
    if (!isColor(piece[cell]) || !completesMatch(cell, piece[cell])) continue
    board.setPiece(cell, drawCalmKind(board, mix, random, cell))
    for (let kind = 1; completesMatch(cell, piece[cell]); kind++) board.setPiece(cell, kind)
  }
}

/** Every three cells which, in one kind, give a move: two of a match, and one that a swap brings into it. */
function* moveLayouts(board: Board, squares: boolean, targets: readonly Cell[]): Generator<Cell[]> {
  const { stride } = board.shape
  const runs = [1, stride].flatMap((step) => [
    [-2 * step, -step],
    [-step, step],
    [step, 2 * step],
  ])
  const corners = squares ? [-1, 1].flatMap((side) => [-stride, stride].map((end) => [side, end, side + end])) : []
  for (const target of targets) {
    if (board.fixed[target]) continue
    for (const offsets of [...runs, ...corners]) {
      const rest = offsets.map((offset) => target + offset)
      if (!rest.every((cell) => isColor(board.piece[cell]))) continue
      for (const source of board.neighborsOf(target)) {
        if (!rest.includes(source) && !board.fixed[source] && isColor(board.piece[source])) yield [source, ...rest]
      }
    }
  }
}

/** Gives a board that has no match a move, by changing as few of the `changeable` cells as it can. */
function plantMove(board: Board, mix: Mix, random: Random, changeable: ReadonlySet<Cell>): boolean {
  const { piece } = board
  const targets = random.shuffled(board.cells)
  for (let budget = 1; budget <= 4; budget++) {
    for (const layout of moveLayouts(board, mix.squares, targets)) {
      for (let kind = 1; kind <= mix.colors; kind++) {
        const cells = layout.filter((cell) => piece[cell] !== kind)
        if (cells.length !== budget || !cells.every((cell) => changeable.has(cell))) continue
        const before = cells.map((cell) => piece[cell])
        for (const cell of cells) board.setPiece(cell, kind)
        if (!cells.some((cell) => matchesAt(board, cell, kind, mix.squares)) && hasSwap(board, mix.squares)) return true
        cells.forEach((cell, index) => board.setPiece(cell, before[index]))
      }
    }
  }
  return false
}

/** Deals new kinds into `cells` so that the board has no match and a move. Returns whether it found a way. */
export function deal(board: Board, mix: Mix, random: Random, cells: readonly Cell[]): boolean {
  for (let attempt = 0; attempt < (cells.length > 0 ? DEALS : 1); attempt++) {
    for (const cell of cells) board.setPiece(cell, EMPTY)
    for (const cell of cells) board.setPiece(cell, drawCalmKind(board, mix, random, cell))
    if (hasMatch(board, mix.squares)) continue
    if (hasSwap(board, mix.squares) || plantMove(board, mix, random, new Set(cells))) return true
    // More deals help a few cramped cells. On a large board, a failure lies in its shape.
    if (cells.length > 100) break
  }
  return false
}

/** Deals a level's `?` cells, changing its other pieces only where it must. Returns whether there is a move. */
export function dealStart(board: Board, mix: Mix, random: Random): boolean {
  const undealt = board.cells.filter((cell) => board.piece[cell] === UNDEALT)
  if (deal(board, mix, random, undealt)) return true
  breakMatches(board, mix, random)
  const colored = board.cells.filter((cell) => isColor(board.piece[cell]))
  return (
    hasSwap(board, mix.squares) || plantMove(board, mix, random, new Set(colored)) || deal(board, mix, random, colored)
  )
}
