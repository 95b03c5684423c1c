import { cellName, type Coordinates } from '../../core/cell-name.ts'
import type { Cell } from '../../core/mechanic.ts'
import { FLOOR, NOWHERE } from './cell.ts'
import { Patches } from './patches.ts'

/** Two cells of margin on every side let runs and swaps be tested with no check for the edge. */
const MARGIN = 2
const WALL_RIGHT = 1
const WALL_BELOW = 2

/** What never changes during a level: where its cells, obstacles and walls are. */
export class Shape {
  /** The difference between a cell and the one below it. One row's right margin is the next row's left. */
  readonly stride: number
  /** The length of an array with an entry for every cell. */
  readonly length: number
  /** The top left and the bottom right cell. */
  readonly firstCell: Cell
  readonly lastCell: Cell
  readonly patches: Patches
  readonly ground: Uint8Array
  readonly cells: Cell[] = []
  private readonly walls: Uint8Array
  private neighbors: Cell[][] = []

  constructor(
    readonly width: number,
    readonly height: number,
    groundAt: (column: number, row: number) => number,
  ) {
    this.stride = width + MARGIN
    this.length = this.stride * (height + 2 * MARGIN)
    this.firstCell = MARGIN * this.stride
    this.lastCell = this.firstCell + (height - 1) * this.stride + width - 1
    this.patches = new Patches(this.firstCell, this.lastCell, this.stride, this.length)
    this.ground = new Uint8Array(this.length)
    this.walls = new Uint8Array(this.length)
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        const cell = this.cellAt(column, row)
        this.ground[cell] = groundAt(column, row)
        if (this.isFloor(cell)) this.cells.push(cell)
      }
    }
  }

  cellAt(column: number, row: number): Cell {
    const isInside = column >= 0 && column < this.width && row >= 0 && row < this.height
    return isInside ? (row + MARGIN) * this.stride + column : NOWHERE
  }

  columnOf(cell: Cell): number {
    return cell % this.stride
  }

  rowOf(cell: Cell): number {
    return ((cell / this.stride) | 0) - MARGIN
  }

  coordinatesOf(cell: Cell): Coordinates {
    return { column: this.columnOf(cell), row: this.rowOf(cell) }
  }

  nameOf(cell: Cell): string {
    return cellName(this.coordinatesOf(cell))
  }

  isFloor(cell: Cell): boolean {
    return this.ground[cell] === FLOOR
  }

  areAdjacent(a: Cell, b: Cell): boolean {
    const apart = Math.abs(a - b)
    return apart === 1 || apart === this.stride
  }

  addWall(a: Cell, b: Cell): void {
    this.walls[Math.min(a, b)] |= Math.abs(a - b) === 1 ? WALL_RIGHT : WALL_BELOW
    this.neighbors = []
  }

  /** For two adjacent cells. */
  hasWall(a: Cell, b: Cell): boolean {
    return (this.walls[a < b ? a : b] & (a - b === 1 || b - a === 1 ? WALL_RIGHT : WALL_BELOW)) !== 0
  }

  neighborsOf(cell: Cell): readonly Cell[] {
    return (this.neighbors[cell] ??= [cell - this.stride, cell - 1, cell + 1, cell + this.stride].filter(
      (other) => this.isFloor(other) && !this.hasWall(cell, other),
    ))
  }
}
