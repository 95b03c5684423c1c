import type { Point } from '../../../engine/geometry.ts'
import type { Direction, Pointer } from '../../../engine/ui/widget.ts'
import type { Cell } from '../../core/mechanic.ts'
import type { Move } from '../rules/move.ts'
import type { BoardPainter } from './board-painter.ts'
import type { BoardInput } from './hand.ts'
import type { Aim } from './props.ts'
import type { Selection } from './selection.ts'

/** A drag of this share of a cell is a swap. */
const DRAG_DISTANCE = 0.4

interface PickerListener {
  move(move: Move): void
  picked(): void
}

/** Picks the two cells of a swap, or those of the prop that is being aimed. */
export class Picker implements BoardInput {
  aiming: Aim | undefined
  private grab: { cell: Cell; from: Point; wasPicked: boolean } | undefined

  constructor(
    private readonly selection: Selection,
    private readonly painter: BoardPainter,
    private readonly isManual: boolean,
    private readonly listener: PickerListener,
  ) {}

  get isComplete(): boolean {
    return !this.aiming && this.selection.picks.length === 2
  }

  /** In manual mode any two pieces may be picked, and nothing happens until the swap is confirmed. */
  private get picksFreely(): boolean {
    return this.isManual && !this.aiming
  }

  steer(direction: Direction): void {
    const { selection } = this
    selection.isCursorShown = true
    const [first] = selection.picks
    if (first === undefined || this.picksFreely) return selection.moveCursor(direction)
    const neighbor = selection.neighborOf(first, direction)
    if (neighbor) selection.picks = [first, neighbor]
  }

  confirm(): void {
    const { selection } = this
    selection.isCursorShown = true
    if (selection.picks.length === 2) this.submit()
    else this.pick(selection.picks.length === 0 || this.picksFreely ? selection.cursor : selection.picks[0])
  }

  backOut(): boolean {
    const hadAny = this.selection.take().length > 0 || this.aiming !== undefined
    this.aiming = this.grab = undefined
    return hadAny
  }

  submit(): void {
    const name = this.aiming?.name
    this.aiming = this.grab = undefined
    this.listener.move({ name, cells: this.selection.take() })
  }

  point(pointer: Pointer): void {
    const { selection, painter, grab } = this
    const cell = painter.cellUnder(pointer)
    const isOnBoard = painter.board.shape.isFloor(cell)
    if (pointer.phase === 'down' && isOnBoard) {
      selection.cursor = cell
      selection.isCursorShown = false
      this.press(cell, pointer)
    } else if (pointer.phase === 'move' && grab && selection.picks.includes(grab.cell)) {
      this.drag(grab.cell, grab.from, pointer)
    } else if (pointer.phase === 'up' && grab?.wasPicked && selection.picks.includes(grab.cell)) {
      selection.toggle(grab.cell)
    }
    if (pointer.phase === 'up' || pointer.phase === 'leave') this.grab = undefined
  }

  private press(cell: Cell, from: Point): void {
    const { selection, painter } = this
    const wasPicked = selection.picks.includes(cell)
    this.grab = { cell, from, wasPicked }
    if (wasPicked) return
    const [first] = selection.picks
    if (!this.picksFreely) selection.picks = first && painter.board.shape.areAdjacent(first, cell) ? [first] : []
    this.pick(cell)
  }

  private drag(cell: Cell, from: Point, to: Point): void {
    const [x, y] = [(to.x - from.x) * this.painter.grid.rightward, to.y - from.y]
    if (Math.max(Math.abs(x), Math.abs(y)) < DRAG_DISTANCE * this.painter.grid.cell) return
    const direction = Math.abs(x) > Math.abs(y) ? (x > 0 ? 'right' : 'left') : y > 0 ? 'down' : 'up'
    const neighbor = this.selection.neighborOf(cell, direction)
    if (!neighbor) return
    this.grab = undefined
    this.selection.picks = [cell]
    this.pick(neighbor)
  }

  private pick(cell: Cell): void {
    this.selection.toggle(cell)
    if (!this.picksFreely && this.selection.picks.length === (this.aiming?.cells ?? 2)) this.submit()
    else this.listener.picked()
  }
}
