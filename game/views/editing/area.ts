import type { Size } from '../../../engine/geometry.ts'
import type { Coordinates } from '../../core/cell-name.ts'

/** A rectangle of cells, from its top left one. */
export interface Area extends Coordinates, Size {}

export function areaBetween(a: Coordinates, b: Coordinates): Area {
  const [column, row] = [Math.min(a.column, b.column), Math.min(a.row, b.row)]
  return { column, row, width: Math.abs(a.column - b.column) + 1, height: Math.abs(a.row - b.row) + 1 }
}

export function isWithin({ column, row, width, height }: Area, cell: Coordinates): boolean {
  return cell.column >= column && cell.row >= row && cell.column < column + width && cell.row < row + height
}

/** Row by row. */
export function cellsOf({ column, row, width, height }: Area): Coordinates[] {
  return Array.from({ length: width * height }, (_, index) => ({
    column: column + (index % width),
    row: row + Math.floor(index / width),
  }))
}
