import type { Direction, Pointer } from '../../../../engine/ui/widget.ts'
import type { Cell } from '../../../core/mechanic.ts'
import type { BoardInput, Table } from '../../../grid/views/hand.ts'

/** A press shows a group and its release clears it, so a finger can slide off a wrong one. */
export class TapInput implements BoardInput {
  /** In manual mode, the tap that waits to be confirmed. */
  picked: Cell | undefined
  private hovered: Cell | undefined
  private pressed: Cell | undefined

  constructor(
    private readonly table: Table,
    private readonly groupOf: (cell: Cell) => readonly Cell[],
  ) {}

  get isComplete(): boolean {
    return this.picked !== undefined
  }

  /** The cell whose group shows. */
  get focus(): Cell | undefined {
    const { cursor, isCursorShown } = this.table.board.selection
    return this.pressed ?? this.picked ?? (isCursorShown ? cursor : this.hovered)
  }

  steer(direction: Direction): void {
    const { selection } = this.table.board
    this.picked = undefined
    selection.isCursorShown = true
    selection.moveCursor(direction)
  }

  confirm(): void {
    const { selection } = this.table.board
    selection.isCursorShown = true
    this.tap(selection.cursor)
  }

  point(pointer: Pointer): void {
    const { painter, selection } = this.table.board
    const { pressed } = this
    const cell = painter.cellUnder(pointer)
    const isOnBoard = pointer.phase !== 'leave' && painter.board.shape.isFloor(cell)
    this.hovered = isOnBoard && !pointer.touch ? cell : undefined
    if (isOnBoard) selection.isCursorShown = false
    if (pointer.phase === 'move') return
    this.pressed = isOnBoard && pointer.phase === 'down' ? cell : undefined
    if (!isOnBoard || pointer.phase !== 'up' || pressed === undefined) return
    selection.cursor = cell
    if (cell === pressed || this.groupOf(pressed).includes(cell)) this.tap(cell)
  }

  submit(): void {
    if (this.picked !== undefined) this.table.play([this.picked])
    this.picked = undefined
  }

  backOut(): boolean {
    const hadAny = this.picked !== undefined
    this.picked = this.pressed = undefined
    return hadAny
  }

  letGo(): void {
    this.pressed = this.hovered = undefined
  }

  /** A group with a piece that is about to go or to fall is let be, so that a double click is one move. */
  private tap(cell: Cell): void {
    const { board, context, level } = this.table
    if (![cell, ...this.groupOf(cell)].every((member) => board.isSettledAt(member))) return
    const waits = level.venue.isManual && cell !== this.picked && this.groupOf(cell).length > 0
    this.picked = cell
    if (waits) context.audio.play('select')
    else this.submit()
  }
}
