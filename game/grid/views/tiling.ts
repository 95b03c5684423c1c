import type { Size } from '../../../engine/geometry.ts'
import { cellName, type Coordinates } from '../../core/cell-name.ts'
import { cellsOf } from '../../views/editing/area.ts'

/** The cells of a block, row by row. */
export const blockFrom = (corner: Coordinates, size: Size): Coordinates[] => cellsOf({ ...corner, ...size })

/** Parts a written layer into its blockers, each as its cells. In a layer with errors, a block may lack some. */
export function blocksIn(rows: readonly (readonly boolean[])[], size: Size): Coordinates[][] {
  const cells = rows.flatMap((line, row) => line.flatMap((isHeld, column) => (isHeld ? [{ column, row }] : [])))
  const left = new Set(cells.map(cellName))
  return cells.flatMap((cell) =>
    left.has(cellName(cell)) ? [blockFrom(cell, size).filter((part) => left.delete(cellName(part)))] : [],
  )
}
