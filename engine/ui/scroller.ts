import { Tween } from '../animation/tween.ts'
import { clamp, mix, type Rect } from '../geometry.ts'
import type { Widget } from './widget.ts'

const GLIDE_SECONDS = 0.2
/** What is let go of at this speed, in points a second, coasts for this long. The speed is that of the last moments. */
const FLING = { leastSpeed: 250, seconds: 0.9, moments: 0.06 }
/** How much shows beyond a focused widget, so that the player sees that there is more. */
const LOOKAHEAD = 56

/** The part of a screen that scrolls up and down. */
export class Scroller {
  readonly offset = new Tween(0, GLIDE_SECONDS)
  viewport: Rect | undefined
  private range = 0
  private speed = 0
  private flungTo: number | undefined
  /** Since the last update. */
  private dragged = 0

  /** Where the scroll bar's thumb is, if there is anything to scroll. */
  get thumb(): Rect | undefined {
    if (!this.viewport || this.range <= 0) return undefined
    const { x, y, width, height } = this.viewport
    const length = Math.max(40, (height * height) / (height + this.range))
    return { x: x + width + 2, y: y + ((height - length) * this.offset.value) / this.range, width: 8, height: length }
  }

  /** `lay` gets the top left of the content, and returns its widgets. */
  hold(viewport: Rect, lay: (area: Rect) => Widget[]): Widget[] {
    this.viewport = viewport
    const top = viewport.y - this.offset.value
    const widgets = lay({ x: viewport.x + 10, y: top + 10, width: viewport.width - 20, height: Infinity })
    const bottom = widgets.reduce((lowest, { rect }) => Math.max(lowest, rect.y + rect.height + 10), top)
    this.range = Math.max(0, bottom - top - viewport.height)
    if (this.offset.target > this.range) this.offset.easeTo(this.range)
    return widgets.map((widget) => ({ ...widget, scrolls: true }))
  }

  glideBy(distance: number): void {
    this.offset.easeTo(clamp(this.offset.target + distance, 0, this.range))
  }

  dragBy(distance: number): void {
    this.dragged += distance
    this.offset.jumpTo(clamp(this.offset.value + distance, 0, this.range))
  }

  /** Coasts on from a drag. The ease starts at three times its mean speed. */
  fling(): void {
    if (Math.abs(this.speed) < FLING.leastSpeed) return
    this.flungTo = clamp(this.offset.value + (this.speed * FLING.seconds) / 3, 0, this.range)
    this.offset.easeTo(this.flungTo, (3 * (this.flungTo - this.offset.value)) / this.speed)
  }

  /** Returns whether it was coasting. */
  stopCoasting(): boolean {
    const isCoasting = this.offset.active && this.offset.target === this.flungTo
    if (isCoasting) this.offset.jumpTo(this.offset.value)
    this.flungTo = undefined
    this.speed = 0
    return isCoasting
  }

  update(dt: number): void {
    this.offset.update(dt)
    if (dt <= 0) return
    this.speed = mix(this.dragged / dt, this.speed, Math.exp(-dt / FLING.moments))
    this.dragged = 0
  }

  /** Puts the middle of the scroll bar's thumb at this height. */
  dragThumbTo(y: number): void {
    const { thumb, viewport } = this
    if (thumb && viewport)
      this.dragBy(((y - thumb.y - thumb.height / 2) * this.range) / (viewport.height - thumb.height))
  }

  reveal({ y, height }: Rect): void {
    if (!this.viewport) return
    const top = y - this.viewport.y + this.offset.value
    const wanted = clamp(this.offset.target, top + height + LOOKAHEAD - this.viewport.height, top - LOOKAHEAD)
    this.glideBy(wanted - this.offset.target)
  }
}
