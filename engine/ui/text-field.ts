import { inset, type Rect } from '../geometry.ts'
import type { DeviceEvent } from '../platform/events.ts'
import type { Kit } from './kit.ts'
import type { Widget } from './widget.ts'

const PASSED_ON_KEYS = ['enter', 'escape', 'tab', 'up', 'down', 'f11']

/** A line of text being typed. It starts selected, so typing replaces the suggestion. */
export class TextField {
  private letters: string[]
  private caret: number
  private isSelected = true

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

  /** Returns whether the event was typing, and so must not act as a shortcut too. */
  handle(event: DeviceEvent): boolean {
    if (event.type === 'text') this.replace(0, 0, [...event.text.replace(/\p{Cc}/gu, '')])
    if (event.type !== 'key' || !event.down || PASSED_ON_KEYS.includes(event.key)) return event.type === 'text'
    const places: Partial<Record<string, number>> = {
      left: this.caret - 1,
      right: this.caret + 1,
      home: 0,
      end: Infinity,
    }
    const place = places[event.key]
    if (event.key === 'backspace') this.replace(Math.min(1, this.caret), 0, [])
    if (event.key === 'delete') this.replace(0, 1, [])
    if (place !== undefined) {
      this.caret = Math.max(0, Math.min(place, this.letters.length))
      this.isSelected = false
    }
    return true
  }

  widget(kit: Kit, rect: Rect, id: string, submit: () => void): Widget {
    const { canvas, theme } = kit
    const area = inset(rect, 18, 12)
    const size = theme.textSizes.button
    const draw: Widget['draw'] = ({ focused }) => {
      const caretX = canvas.measure(this.letters.slice(0, this.caret).join(''), size).width
      const x = area.x - Math.max(0, caretX + 4 - area.width)
      canvas.frame(theme.textures.inset, rect, 22)
      if (focused) kit.drawFocus(rect)
      canvas.clipped(inset(rect, 14, 0), () => {
        if (focused && this.isSelected) canvas.fill({ ...area, x, width: caretX }, theme.colors.accent, 0.35)
        else if (focused) canvas.fill({ ...area, x: x + caretX, width: 2 }, theme.colors.accent)
        canvas.caption(this.text, { x, y: area.y + area.height / 2 }, { size, align: 'left', color: theme.colors.text })
      })
    }
    return { id, rect, draw, press: (point) => point ?? submit() }
  }

  private replace(before: number, after: number, typed: string[]): void {
    if (this.isSelected) [this.letters, this.caret, before] = [[], 0, 0]
    this.isSelected = false
    const added = typed.slice(0, this.maxLength - this.letters.length)
    this.letters.splice(this.caret - before, before + after, ...added)
    this.caret += added.length - before
  }
}
