import { around, centerOf, clamp, contains, type Point, type Rect } from '../../../../engine/geometry.ts'
import { HEADINGS, type Direction, type Pointer, type Widget } from '../../../../engine/ui/widget.ts'
import type { Coordinates } from '../../../core/cell-name.ts'
import { heightOf, isOnBoard, isSame, widthOf } from '../../../views/editing/draft.ts'
import type { Gesture } from '../model/gestures.ts'
import { flipsOf } from '../model/paint.ts'
import { Stroke } from '../model/stroke.ts'
import { judge } from '../model/verdict.ts'
import { isPainting, type Workbench } from '../workbench.ts'
import { drawFindings, drawSelection } from './marks.ts'
import { BoardPicture } from './picture.ts'
import { pick, startGesture } from './tools.ts'

/** The board under the tool: one cursor, which the pointer, the keys and the gamepad all move. */
export class BoardPane {
  gesture: Gesture | undefined
  private place: Coordinates = { column: 0, row: 0 }
  private isPointedAt = false
  private isErasing = false
  /** Where the pointer last was, while it drags the board itself. */
  private grip: Point | undefined
  private picked: Coordinates | undefined
  private area: Rect = { x: 0, y: 0, width: 0, height: 0 }
  private shown: BoardPicture | undefined

  constructor(private readonly bench: Workbench) {}

  get cursor(): Coordinates {
    return this.clamped(this.place)
  }

  set cursor(cell: Coordinates) {
    this.aimAt(cell)
    const { grid, window } = this.picture
    this.bench.viewport.reveal(grid, window, centerOf(this.picture.rectOf(this.place)))
  }

  get picture(): BoardPicture {
    const { context, hidden, viewport } = this.bench
    const draft = this.gesture?.result ?? this.bench.draft
    if (this.shown?.draft !== draft || this.shown.hidden !== hidden)
      this.shown = new BoardPicture(context, draft, hidden)
    return this.shown.fit(this.area, viewport)
  }

  widget(area: Rect): Widget {
    this.area = area
    return { id: 'board', rect: area, draw: ({ focused }) => this.picture.draw(() => this.drawMarks(focused)) }
  }

  /** Returns whether the board took the event. With `picks`, any tool is the picker. */
  point(pointer: Pointer, picks: boolean): boolean {
    const { bench } = this
    const { phase } = pointer
    if (phase === 'down' && bench.tool === 'pan' && !picks && contains(this.area, pointer)) this.grip = pointer
    if (this.grip) return this.pan(this.grip, pointer)
    const wasDragging = this.gesture !== undefined
    if (phase === 'leave') this.isPointedAt = false
    else this.follow(pointer)
    if (phase === 'down' && !this.isPointedAt) {
      this.cancel()
      if (contains(this.area, pointer)) bench.selection = undefined
    } else if (phase === 'down' && !wasDragging) this.begin(picks)
    else if (phase === 'up' && !this.gesture?.awaitsEnd) this.finish()
    return this.gesture !== undefined || (this.isPointedAt && (wasDragging || phase === 'down'))
  }

  /** The right button erases, and the middle one pans. */
  press(button: 'middle' | 'right', isDown: boolean, point: Point): void {
    if (button === 'middle') return void (this.grip = isDown && contains(this.area, point) ? point : undefined)
    this.follow(point)
    if (!isDown) return this.isErasing ? this.finish() : undefined
    if (this.gesture) return this.cancel()
    if (!this.isPointedAt) return
    this.isErasing = true
    this.follow(point)
    this.gesture = startGesture(this.bench, this.cursor, true)
  }

  /** Returns whether the wheel was turned over the board. */
  wheel(notches: number, point: Point): boolean {
    if (!contains(this.area, point)) return false
    this.zoom(-notches, point)
    this.follow(point)
    return true
  }

  zoom(steps: number, pivot = centerOf(this.picture.rectOf(this.cursor))): void {
    this.bench.viewport.zoomBy(steps, this.picture.grid, this.picture.window, pivot)
  }

  /** Returns false at the edge, where the focus may leave the board. */
  step(direction: Direction, drags: boolean): boolean {
    const { x, y } = HEADINGS[direction]
    const next = { column: this.cursor.column + x, row: this.cursor.row + y }
    if (drags && !this.gesture) this.begin()
    this.cursor = next
    return isOnBoard(this.bench.draft, next) || this.gesture !== undefined
  }

  /** Paints the cursor's cell, or starts or ends there whatever has two ends. */
  confirm(): void {
    if (this.gesture) return this.finish()
    const gesture = this.begin()
    if (gesture instanceof Stroke && !gesture.awaitsEnd) this.finish()
  }

  finish(): void {
    const { bench, gesture } = this
    this.cancel()
    if (!gesture) return
    bench.edit(gesture.result)
    bench.selection = gesture.selection
    bench.context.audio.play('select')
  }

  cancel(): void {
    this.gesture = this.grip = undefined
    this.isErasing = false
  }

  private begin(picks = false): Gesture | undefined {
    const { bench, cursor, picked } = this
    this.picked = picks || bench.tool === 'picker' ? cursor : undefined
    if (this.picked) pick(bench, cursor, picked !== undefined && isSame(picked, cursor))
    else if (bench.tool !== 'pan') this.gesture = startGesture(bench, cursor, false)
    return this.gesture
  }

  private pan(from: Point, pointer: Pointer): boolean {
    this.bench.viewport.panBy(this.picture.grid, { x: pointer.x - from.x, y: pointer.y - from.y })
    this.grip = pointer.phase === 'up' || pointer.phase === 'leave' ? undefined : pointer
    return true
  }

  /** A drag that leaves the window of a zoomed board pulls the board along. */
  private follow(point: Point): void {
    const { grid, window } = this.picture
    const { x, y } = grid.toPlace(point)
    const cell = { column: Math.round(x - this.aim.x), row: Math.round(y - this.aim.y) }
    this.isPointedAt = contains(grid.rect, point) && contains(window, point)
    if (this.isPointedAt) this.aimAt(cell)
    else if (this.gesture) this.cursor = cell
  }

  private aimAt(cell: Coordinates): void {
    const before = this.cursor
    this.place = this.clamped(cell)
    if (!isSame(before, this.place)) this.gesture?.extendTo(this.place)
  }

  private clamped({ column, row }: Coordinates): Coordinates {
    const { draft } = this.bench
    return { column: clamp(column, 0, widthOf(draft) - 1), row: clamp(row, 0, heightOf(draft) - 1) }
  }

  private get paints(): boolean {
    return isPainting(this.bench.tool)
  }

  /** A wall's brush aims at the edge after its cell, so it works half a cell off. */
  private get aim(): Point {
    const { brush } = this.bench
    const isWall = brush.type === 'wall' && this.paints && !this.isErasing
    return isWall ? { x: brush.column / 2, y: brush.row / 2 } : { x: 0, y: 0 }
  }

  private drawMarks(isFocused: boolean): void {
    const { picture, bench, gesture, aim } = this
    const { canvas, definition } = bench.context
    const { editor, textures } = definition
    const { cell: side } = picture.grid
    const selection = gesture?.selection ?? bench.selection
    drawFindings(bench.context, picture, judge(bench.draft).findings)
    if (selection) drawSelection(bench.context, picture, selection.area)
    if (gesture?.awaitsEnd) canvas.picture(textures.selected, centerOf(picture.rectOf(gesture.start)), side)
    if (!isFocused && !this.isPointedAt) return
    const flips = flipsOf(bench.draft, this.paints ? bench.mirror : 'none')
    for (const flip of flips) {
      const { column, row } = flip({ column: this.cursor.column + aim.x, row: this.cursor.row + aim.y })
      const center = picture.grid.toScreen({ x: column, y: row })
      const alpha = flip === flips.at(-1) ? 1 : 0.45
      if (aim.x || aim.y) canvas.fill(around(center, aim.x ? 6 : side, aim.y ? 6 : side), editor.colors.warning, alpha)
      else canvas.picture(textures.cursor, center, side, { alpha })
    }
  }
}
