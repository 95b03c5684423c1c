// Blockers over several cells. Those of one name are all of one size, so their counts alone tell where each begins.
import type { CatalogBlocker } from '../../core/catalog.ts'
import type { Cell } from '../../core/mechanic.ts'
import type { Board } from './board.ts'
import type { Layer } from './layer.ts'

export function areaOf({ size }: CatalogBlocker): number {
  return size ? size.width * size.height : 1
}

/** The top left cell of the blocker that covers `cell`. */
export function cornerOf({ shape }: Board, { blocker: { size }, counts }: Layer, cell: Cell): Cell {
  if (!size) return cell
  let left = 0
  while (counts[cell - left - 1]) left++
  let above = 0
  while (counts[cell - (above + 1) * shape.stride]) above++
  return cell - (left % size.width) - (above % size.height) * shape.stride
}

/** The cells that one would cover from this corner, row by row. */
export function blockFrom(board: Board, blocker: CatalogBlocker, corner: Cell): Cell[] {
  if (!blocker.size) return [corner]
  const { width } = blocker.size
  return Array.from({ length: areaOf(blocker) }, (_, index) =>
    board.cellAt(board.columnOf(corner) + (index % width), board.rowOf(corner) + Math.floor(index / width)),
  )
}

/** The cells of the blocker that covers `cell`, top left first. */
export function blockAt(board: Board, layer: Layer, cell: Cell): Cell[] {
  return blockFrom(board, layer.blocker, cornerOf(board, layer, cell))
}
