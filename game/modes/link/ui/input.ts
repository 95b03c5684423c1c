import { mix, type Point } from '../../../../engine/geometry.ts'
import { HEADINGS, type Direction, type Pointer } from '../../../../engine/ui/widget.ts'
import type { Cell } from '../../../core/mechanic.ts'
import type { GridGame } from '../../../grid/rules/game.ts'
import { NOWHERE } from '../../../grid/rules/cell.ts'
import type { BoardInput, Table } from '../../../grid/views/hand.ts'
import type { LinkLevel } from '../level.ts'
import { Path } from './path.ts'

/** How near its middle a drag must come to take a piece, in cells. A diagonal has to pass between two. */
const REACH = { straight: 0.47, diagonal: 0.4 }
/** A fast drag comes as few points, so the way between them is walked in steps of this many cells. */
const STRIDE = 0.1

/** Draws a path by a drag, by a click on each piece, or by directions. */
export class LinkInput implements BoardInput {
  readonly path: Path
  /** Places are in cells. `isOnHead` is whether it began on the end of a path that was there. */
  drag: { place: Point; hasDrawn: boolean; isOnHead: boolean } | undefined

  constructor(private readonly table: Table<GridGame<LinkLevel>>) {
    this.path = new Path(table)
  }

  get isComplete(): boolean {
    return this.path.cells.length > 0 && !this.table.level.game.move.refusal(this.path.cells)
  }

  /** Where diagonals count, the cursor may go round the end of the path, so that two directions make one. */
  steer(direction: Direction): void {
    const { selection, painter } = this.table.board
    const { head } = this.path
    selection.isCursorShown = true
    if (head === undefined) return selection.moveCursor(direction)
    const [from, { x, y }] = [painter.placeOf(selection.cursor), HEADINGS[direction]]
    const cell = painter.board.cellAt(from.x + x, from.y + y)
    const mayWander = this.table.level.game.level.diagonals && this.isBeside(head, cell)
    if (this.path.stepTo(cell) || mayWander) selection.cursor = cell
  }

  confirm(): void {
    const { selection } = this.table.board
    selection.isCursorShown = true
    if (this.path.head === undefined) this.path.stepTo(selection.cursor)
    else this.submit()
  }

  point(pointer: Pointer): void {
    const { drag } = this
    const place = this.table.board.painter.grid.toPlace(pointer)
    if (pointer.phase === 'down') return this.press(place)
    if (!drag) return
    if (pointer.phase === 'leave') return this.letGo()
    const steps = Math.ceil(Math.hypot(place.x - drag.place.x, place.y - drag.place.y) / STRIDE)
    for (let step = 1; step <= steps; step++) {
      const on = { x: mix(drag.place.x, place.x, step / steps), y: mix(drag.place.y, place.y, step / steps) }
      if (this.pass(on)) drag.hasDrawn = true
    }
    drag.place = place
    if (pointer.phase !== 'up') return
    this.drag = undefined
    if (drag.hasDrawn ? !this.table.level.venue.isManual : drag.isOnHead) this.submit()
  }

  /** One piece alone is only let go of. */
  submit(): void {
    const { cells } = this.path
    if (cells.length > 1) this.table.play([...cells])
    this.backOut()
  }

  backOut(): boolean {
    const { head } = this.path
    if (head !== undefined) this.table.board.selection.cursor = head
    this.drag = undefined
    return this.path.take().length > 0
  }

  letGo(): void {
    if (this.drag) this.backOut()
  }

  private press(place: Point): void {
    const { path } = this
    const { painter, selection } = this.table.board
    const cell = painter.board.cellAt(Math.round(place.x), Math.round(place.y))
    const isOnHead = cell === path.head
    if (!isOnHead && !path.stepTo(cell)) {
      this.backOut()
      if (!path.stepTo(cell)) return
    }
    selection.cursor = cell
    selection.isCursorShown = false
    this.drag = { place, hasDrawn: false, isOnHead }
  }

  /** The drag comes by this place. Returns whether that changes the path. */
  private pass({ x, y }: Point): boolean {
    const { path } = this
    const { board, level } = this.table
    const { shape } = board.painter.board
    const { head } = path
    const cell = shape.cellAt(Math.round(x), Math.round(y))
    const reach = level.game.level.diagonals ? REACH.diagonal : REACH.straight
    if (head === undefined || cell === head || Math.hypot(x - Math.round(x), y - Math.round(y)) > reach) return false
    if (!path.stepTo(cell)) {
      // A finger cuts corners, onward and back.
      const leadsThere = (via: Cell): boolean =>
        via === path.cells.at(-2) ? cell === path.cells.at(-3) : path.allows(via, cell)
      const corner = this.isBeside(head, cell) ? shape.neighborsOf(head).find(leadsThere) : undefined
      if (corner === undefined) return false
      path.stepTo(corner)
      path.stepTo(cell)
    }
    board.selection.cursor = cell
    return true
  }

  /** By a side or by a corner. */
  private isBeside(cell: Cell, other: Cell): boolean {
    const { painter } = this.table.board
    const [a, b] = [painter.placeOf(cell), painter.placeOf(other)]
    return other !== NOWHERE && Math.abs(a.x - b.x) <= 1 && Math.abs(a.y - b.y) <= 1
  }
}
