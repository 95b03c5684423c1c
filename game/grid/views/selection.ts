import type { Rect } from '../../../engine/geometry.ts'
import { nearestToward } from '../../../engine/ui/layout.ts'
import { HEADINGS, type Direction } from '../../../engine/ui/widget.ts'
import type { Cell } from '../../core/mechanic.ts'
import type { Shape } from '../rules/shape.ts'

/** The highlight on a board, and the one or two cells that the player has picked. */
export class Selection {
  cursor: Cell
  picks: Cell[] = []
  /** It is for keys and gamepads: a mouse or a finger leaves no highlight behind. */
  isCursorShown = true

  constructor(private readonly shape: Shape) {
    this.cursor = shape.cells[0]
  }

  /** Goes past gaps and obstacles, and off the line where it must, so that every island can be reached. */
  moveCursor(direction: Direction): void {
    const { shape } = this
    const squareOf = (cell: Cell): Rect => ({ x: shape.columnOf(cell), y: shape.rowOf(cell), width: 1, height: 1 })
    this.cursor = nearestToward(squareOf(this.cursor), direction, shape.cells, squareOf) ?? this.cursor
  }

  neighborOf(cell: Cell, direction: Direction): Cell | undefined {
    const { shape } = this
    const { x, y } = HEADINGS[direction]
    const neighbor = shape.cellAt(shape.columnOf(cell) + x, shape.rowOf(cell) + y)
    return shape.isFloor(neighbor) ? neighbor : undefined
  }

  /** Picks a cell, or lets go of one that is picked. A third pick starts again. */
  toggle(cell: Cell): void {
    if (this.picks.includes(cell)) this.picks = this.picks.filter((pick) => pick !== cell)
    else this.picks = this.picks.length < 2 ? [...this.picks, cell] : [cell]
  }

  /** Returns the picks, and lets go of them. */
  take(): Cell[] {
    return this.picks.splice(0)
  }
}
