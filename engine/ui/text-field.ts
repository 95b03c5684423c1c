import { inset, type Point, type Rect } from '../geometry.ts'
import type { DeviceEvent } from '../platform/events.ts'
import type { Kit } from './kit.ts'
import type { Widget } from './widget.ts'

const PASSED_ON_KEYS = ['enter', 'escape', 'tab', 'up', 'down', 'f11']
const REPEATING_KEYS = ['left', 'right', 'backspace', 'delete']
const REPEAT_DELAY = 0.4
const REPEAT_INTERVAL = 0.04
/** A slow frame may hide a release that has already happened, so it counts for no more than this. */
const LONGEST_STEP = 0.05

/** A line of text being typed. It starts selected, so typing replaces the suggestion. */
export class TextField {
  private letters: string[]
  private caret: number
  private isSelected = true
  private held: { key: string; wait: number } | undefined

  constructor(
    suggestion: string,
    private readonly maxLength: number,
  ) {
    this.letters = [...suggestion].slice(0, maxLength)
    this.caret = this.letters.length
  }

  get text(): string {
    return this.letters.join('')
  }

  /** Whether a key is held, whose repeat needs frames. */
  get active(): boolean {
    return this.held !== undefined
  }

  /** Returns whether the event was typing, and so must not act as a shortcut too. */
  handle(event: DeviceEvent): boolean {
    if (event.type === 'text') this.replace(0, 0, [...event.text.replace(/\p{Cc}/gu, '')])
    if (event.type === 'key' || (event.type === 'pointer' && event.phase === 'down')) this.held = undefined
    if (event.type !== 'key' || !event.down || PASSED_ON_KEYS.includes(event.key)) return event.type === 'text'
    if (REPEATING_KEYS.includes(event.key)) this.held = { key: event.key, wait: REPEAT_DELAY }
    this.pressKey(event.key)
    return true
  }

  update(dt: number): void {
    if (!this.held || (this.held.wait -= Math.min(dt, LONGEST_STEP)) > 0) return
    this.held.wait = REPEAT_INTERVAL
    this.pressKey(this.held.key)
  }

  widget(kit: Kit, rect: Rect, id: string, submit: () => void): Widget {
    const { canvas, theme } = kit
    const area = inset(rect, 18, 12)
    const size = theme.textSizes.button
    const widthOf = (count: number): number => canvas.measure(this.letters.slice(0, count).join(''), size).width
    const caretX = widthOf(this.caret)
    const x = area.x - Math.max(0, caretX + 4 - area.width)
    const click = (point: Point): void => {
      const next = this.letters.findIndex((_, index) => x + (widthOf(index) + widthOf(index + 1)) / 2 > point.x)
      this.moveCaret(next < 0 ? Infinity : next)
    }
    const draw: Widget['draw'] = ({ focused }) => {
      canvas.frame(theme.textures.inset, rect, 22)
      if (focused) kit.drawFocus(rect)
      canvas.clipped(inset(rect, 14, 0), () => {
        if (focused && this.isSelected) canvas.fill({ ...area, x, width: caretX }, theme.colors.accent, 0.35)
        else if (focused) canvas.fill({ ...area, x: x + caretX, width: 2 }, theme.colors.accent)
        canvas.caption(this.text, { x, y: area.y + area.height / 2 }, { size, align: 'left', color: theme.colors.text })
      })
    }
    return { id, rect, draw, press: (point) => (point ? click(point) : submit()) }
  }

  private pressKey(key: string): void {
    if (key === 'backspace') this.replace(Math.min(1, this.caret), 0, [])
    if (key === 'delete') this.replace(0, 1, [])
    if (key === 'left' || key === 'right') this.moveCaret(this.caret + (key === 'left' ? -1 : 1))
    if (key === 'home' || key === 'end') this.moveCaret(key === 'home' ? 0 : Infinity)
  }

  private moveCaret(place: number): void {
    this.caret = Math.max(0, Math.min(place, this.letters.length))
    this.isSelected = false
  }

  private replace(before: number, after: number, typed: string[]): void {
    if (this.isSelected) [this.letters, this.caret, before] = [[], 0, 0]
    this.isSelected = false
    const added = typed.slice(0, this.maxLength - this.letters.length)
    this.letters.splice(this.caret - before, before + after, ...added)
    this.caret += added.length - before
  }
}
