import { Tween } from '../animation/tween.ts'
import { contains, inset, type Point } from '../geometry.ts'
import type { Canvas } from './canvas.ts'
import { nearestToward } from './layout.ts'
import { Scroller } from './scroller.ts'
import type { Direction, Pointer, Widget } from './widget.ts'

const HOVER_SECONDS = 0.12
/** A press that moves further than this, in points, scrolls instead. */
const DRAG_START = 12
const WHEEL_NOTCH = 110
const MIRRORED = { up: 'up', down: 'down', left: 'right', right: 'left' } as const

const takesInput = (widget: Widget): boolean => widget.id !== undefined && !widget.disabled

/** Focus, hover, press and scrolling for one screen's widgets. */
export class Controls {
  readonly scroller = new Scroller()
  focusedId: string | undefined
  private hoveredId: string | undefined
  private readonly hover = new Tween(0, HOVER_SECONDS)
  private grip: { id: string | undefined; last: Point; mode: 'press' | 'content' | 'thumb' } | undefined

  constructor(
    private readonly widgets: () => Widget[],
    private readonly feedback: (what: 'focus' | 'click') => void,
    private readonly isMirrored: () => boolean = () => false,
  ) {}

  get active(): boolean {
    return this.hover.active || this.isScrolling
  }

  get isScrolling(): boolean {
    return this.scroller.offset.active || (this.grip !== undefined && this.grip.mode !== 'press')
  }

  get focused(): Widget | undefined {
    return this.focusedId === undefined ? undefined : this.widgets().find(({ id }) => id === this.focusedId)
  }

  /** Focuses this widget or, if it takes no input now, the first that does. */
  focus(id?: string): void {
    const widgets = this.widgets().filter(takesInput)
    const widget = widgets.find((candidate) => candidate.id === id) ?? widgets[0]
    this.focusedId = widget?.id
    if (widget?.scrolls) this.scroller.reveal(widget.rect)
  }

  move(pressed: Direction): void {
    const direction = this.isMirrored() ? MIRRORED[pressed] : pressed
    const widgets = this.widgets().filter(takesInput)
    const current = widgets.find(({ id }) => id === this.focusedId)
    if (!current) return this.focus()
    const isSideways = direction === 'left' || direction === 'right'
    if (isSideways && current.adjust) return this.operate(() => current.adjust?.(direction === 'left' ? -1 : 1))
    // What is scrolled out of sight lies behind the fixed widgets, so a list is finished before it is left.
    const nearestOf = (group: Widget[]): Widget | undefined =>
      nearestToward(current.rect, direction, group, ({ rect }) => rect)
    const next = nearestOf(widgets.filter(({ scrolls }) => scrolls === current.scrolls)) ?? nearestOf(widgets)
    if (next) this.shiftFocus(next)
    else if (!isSideways && !widgets.some(({ scrolls }) => scrolls)) this.cycle(direction === 'up' ? -1 : 1)
  }

  /** Focuses the next widget, or the one before, in the order that the screen lists them. */
  cycle(step: -1 | 1): void {
    const widgets = this.widgets().filter(takesInput)
    const next = widgets.at((widgets.findIndex(({ id }) => id === this.focusedId) + step) % widgets.length)
    if (next) this.shiftFocus(next)
  }

  confirm(): void {
    const widget = this.focused
    if (widget?.press && takesInput(widget)) this.operate(() => widget.press?.())
  }

  /** Returns whether a widget took the event. */
  point(pointer: Pointer): boolean {
    const widgets = this.widgets().filter(takesInput)
    const under = pointer.phase === 'leave' ? undefined : widgets.findLast((widget) => this.isUnder(widget, pointer))
    if (under?.id !== this.hoveredId) this.hover.jumpTo(0).easeTo(1)
    this.hoveredId = under?.id
    if (pointer.phase === 'down') this.grab(pointer, under)
    const { grip } = this
    if (!grip) return false
    const held = widgets.find(({ id }) => id === grip.id)
    if (pointer.phase === 'up' || pointer.phase === 'leave') {
      this.grip = undefined
      if (grip.mode === 'content') this.scroller.fling()
      if (grip.mode === 'press' && held && held === under) this.operate(() => held.press?.(pointer))
    } else if (held?.drag) {
      held.drag(pointer)
    } else if (grip.mode === 'thumb') {
      this.scroller.dragThumbTo(pointer.y)
    } else if (grip.mode === 'content' || (held?.scrolls && Math.abs(pointer.y - grip.last.y) > DRAG_START)) {
      this.scroller.dragBy(grip.last.y - pointer.y)
      this.grip = { id: undefined, last: pointer, mode: 'content' }
    }
    return true
  }

  wheel(notches: number): void {
    this.scroller.glideBy(notches * WHEEL_NOTCH)
  }

  /** Forgets the pointer, as when another screen comes on top. */
  release(): void {
    this.grip = this.hoveredId = undefined
  }

  update(dt: number): void {
    this.hover.update(dt)
    this.scroller.update(dt)
  }

  draw(canvas: Canvas, showsFocus: boolean): void {
    for (const widget of this.widgets()) {
      const isHovered = takesInput(widget) && widget.id === this.hoveredId
      const draw = (): void =>
        widget.draw({
          hover: isHovered ? this.hover.value : 0,
          pressed: isHovered && widget.id === this.grip?.id,
          focused: showsFocus && takesInput(widget) && widget.id === this.focusedId,
        })
      const { viewport } = this.scroller
      const { y, height } = widget.rect
      if (!widget.scrolls || !viewport) draw()
      else if (y + height > viewport.y && y < viewport.y + viewport.height) canvas.clipped(viewport, draw)
    }
  }

  private grab(point: Point, under: Widget | undefined): void {
    const { viewport, thumb } = this.scroller
    const onBar = viewport && thumb && contains(inset({ ...thumb, y: viewport.y, height: viewport.height }, -10), point)
    // A touch that stops a coasting list presses nothing in it.
    const widget = this.scroller.stopCoasting() && under?.scrolls ? undefined : under
    const mode = widget ? 'press' : onBar ? 'thumb' : viewport && contains(viewport, point) ? 'content' : undefined
    this.grip = mode && { id: widget?.id, last: point, mode }
    if (widget && this.focusedId !== undefined) this.focusedId = widget.id
  }

  private isUnder({ rect, scrolls }: Widget, point: Point): boolean {
    const { viewport } = this.scroller
    return contains(rect, point) && (!scrolls || !viewport || contains(viewport, point))
  }

  private shiftFocus(widget: Widget): void {
    this.focus(widget.id)
    this.feedback('focus')
  }

  private operate(action: () => void): void {
    this.feedback('click')
    action()
  }
}
