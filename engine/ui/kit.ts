import { around, centerOf, clamp, inset, type Point, type Rect } from '../geometry.ts'
import type { BoxedTextStyle } from '../graphics/text-renderer.ts'
import type { Canvas } from './canvas.ts'
import { Cutter } from './layout.ts'
import type { Widget, WidgetState } from './widget.ts'

export interface Theme {
  textures: Record<
    'panel' | 'card' | 'inset' | 'button' | 'primaryButton' | 'pill' | 'focus' | 'banner' | 'arrow',
    string
  > & { icons: Record<'back' | 'next', string> }
  colors: Record<'text' | 'dimText' | 'accent' | 'good' | 'ink' | 'shadow', string>
  textSizes: Record<'heading' | 'button' | 'body' | 'small', number>
}

export interface ButtonSpec {
  id: string
  label?: string
  /** A picture's name, or what draws one. */
  icon?: string | ((center: Point, size: number) => void)
  primary?: boolean
  disabled?: boolean
  /** A small count in the corner. */
  badge?: string
  press(): void
}

const CORNER = 24
const DISABLED_ALPHA = 0.5
const DISABLED_TINT = '#8c8c8c'
/** The share of a row that its control takes, beside its label. */
const CONTROL_SHARE = 0.46
/** The shares of its room that a paragraph tries to fit in. */
const PARAGRAPH_WIDTHS = [0.6, 0.7, 0.8, 0.9]

/** Makes the widgets that screens are built from, in one theme. */
export class Kit {
  constructor(
    readonly canvas: Canvas,
    /** Asked at each use, so that a new theme shows in the next frame. */
    private readonly themeNow: () => Theme,
  ) {}

  get theme(): Theme {
    return this.themeNow()
  }

  /** Text in the theme's usual style. */
  write(text: string, rect: Rect, style: Partial<BoxedTextStyle> = {}): void {
    const { colors, textSizes } = this.theme
    this.canvas.text(text, rect, { size: textSizes.body, color: colors.text, align: 'center', ...style })
  }

  label(rect: Rect, text: string, style?: Partial<BoxedTextStyle>): Widget {
    return { rect, draw: () => this.write(text, rect, style) }
  }

  /** Centred text whose lines are about equally long, so that no word is left alone on the last. */
  paragraph(rect: Rect, text: string): Widget {
    const heightAt = (width: number): number => this.canvas.measure(text, this.theme.textSizes.body, width).height
    const draw = (): void => {
      const height = heightAt(rect.width)
      const fits = (share: number): boolean => height <= rect.height && heightAt(share * rect.width) === height
      const width = rect.width * (PARAGRAPH_WIDTHS.find(fits) ?? 1)
      this.write(text, around(centerOf(rect), width, rect.height), { lines: Infinity })
    }
    return { rect, draw }
  }

  panel(rect: Rect): Widget {
    return { rect, draw: () => this.canvas.frame(this.theme.textures.panel, rect, CORNER + 6) }
  }

  banner(rect: Rect, title: string): Widget {
    const { textures, textSizes, colors } = this.theme
    const draw = (): void => {
      this.canvas.frame(textures.banner, rect, CORNER + 4)
      const size = Math.min(textSizes.heading, rect.height * 0.5)
      this.write(title, { ...inset(rect, 18, 6), y: rect.y + 4 }, { size, shadow: colors.shadow, lines: 2 })
    }
    return { rect, draw }
  }

  button(rect: Rect, spec: ButtonSpec): Widget {
    const { textures } = this.theme
    const texture = spec.primary && !spec.disabled ? textures.primaryButton : textures.button
    const draw = (state: WidgetState): void => {
      // Darkened, not faded, so that the backdrop does not show through it.
      if (spec.disabled) this.canvas.frame(texture, rect, CORNER, { color: DISABLED_TINT })
      this.canvas.group({ y: state.pressed ? 3 : -2 * state.hover, alpha: spec.disabled ? DISABLED_ALPHA : 1 }, () => {
        if (!spec.disabled) this.drawSurface(texture, rect, state)
        this.drawFace({ ...rect, height: rect.height * 0.92 }, spec)
        if (spec.badge) this.drawBadge(rect, spec.badge)
      })
    }
    return { id: spec.id, rect, disabled: spec.disabled, press: () => spec.press(), draw }
  }

  /** A pressable surface with content of the caller's. */
  card(rect: Rect, behavior: Omit<Widget, 'rect' | 'draw'>, drawContent: () => void): Widget {
    const draw = (state: WidgetState): void => {
      this.drawSurface(this.theme.textures.card, rect, state)
      drawContent()
    }
    return { ...behavior, rect, draw }
  }

  toggle(rect: Rect, id: string, label: string, isOn: boolean, set: (isOn: boolean) => void): Widget {
    const { textures, colors } = this.theme
    return this.row(rect, label, { id, press: () => set(!isOn), adjust: (step) => set(step > 0) }, 76, (area) => {
      const track = around(centerOf(area), area.width, 36)
      this.canvas.frame(isOn ? textures.pill : textures.inset, track, 18, { color: isOn ? colors.good : undefined })
      const knob = around({ x: track.x + (isOn ? track.width - 18 : 18), y: centerOf(track).y }, 28)
      this.canvas.frame(textures.pill, knob, 14, { color: isOn ? colors.text : colors.dimText })
    })
  }

  /** For a value from 0 to 1. */
  slider(rect: Rect, id: string, label: string, value: number, set: (value: number) => void): Widget {
    const { textures, colors } = this.theme
    const width = rect.width * CONTROL_SHARE
    const track = inset(controlArea(rect, width), 14, rect.height / 2 - 7)
    const setRounded = (exact: number): void => set(clamp(Math.round(exact * 20) / 20, 0, 1))
    const behavior: Omit<Widget, 'rect' | 'draw'> = {
      id,
      adjust: (step) => setRounded(value + step / 10),
      drag: ({ x }) => x > track.x - 40 && setRounded((x - track.x) / track.width),
    }
    return this.row(rect, label, behavior, width, () => {
      this.canvas.frame(textures.inset, track, 7)
      this.canvas.frame(textures.pill, { ...track, width: track.width * value }, 7, { color: colors.accent })
      const knob = around({ x: track.x + track.width * value, y: centerOf(track).y }, 28)
      this.canvas.frame(textures.pill, knob, 14, { color: colors.text })
    })
  }

  /** A value between two arrows. */
  stepper(rect: Rect, id: string, label: string, value: string, adjust: (step: -1 | 1) => void): Widget {
    const { textures, colors } = this.theme
    const width = rect.width * (CONTROL_SHARE + 0.08)
    const middle = centerOf(controlArea(rect, width))
    return this.row(
      rect,
      label,
      { id, adjust, press: (point) => adjust(point && point.x < middle.x ? -1 : 1) },
      width,
      (area) => {
        this.canvas.signpost(textures.arrow, { x: area.x + 14, y: middle.y }, 32, { rotation: Math.PI })
        this.canvas.signpost(textures.arrow, { x: area.x + area.width - 14, y: middle.y }, 32)
        this.write(value, inset(area, 32, 0), { color: colors.accent })
      },
    )
  }

  /** A label on the left of a card, and a control of this width on its right. */
  row(
    rect: Rect,
    label: string,
    behavior: Omit<Widget, 'rect' | 'draw'>,
    width: number,
    drawControl: (area: Rect) => void,
  ): Widget {
    return this.card(rect, behavior, () => {
      this.write(label, { ...inset(rect, 20, 2), width: rect.width - width - 44 }, { align: 'left', lines: 2 })
      drawControl(controlArea(rect, width))
    })
  }

  drawFocus(rect: Rect): void {
    this.canvas.frame(this.theme.textures.focus, inset(rect, -5), CORNER + 3)
  }

  private drawSurface(texture: string, rect: Rect, { hover, pressed, focused }: WidgetState): void {
    this.canvas.frame(texture, rect, CORNER, pressed ? { color: '#ccc' } : undefined)
    if (hover > 0 && !pressed) this.canvas.frame(texture, rect, CORNER, { additive: true, alpha: 0.22 * hover })
    if (focused) this.drawFocus(rect)
  }

  private drawFace(face: Rect, { label, icon }: ButtonSpec): void {
    const { textSizes, colors } = this.theme
    const { back, next } = this.theme.textures.icons
    const method = icon === back || icon === next ? 'signpost' : 'picture'
    const drawIcon = (center: Point, size: number): void =>
      typeof icon === 'string' ? this.canvas[method](icon, center, size) : icon?.(center, size)
    if (icon && !label) return drawIcon(centerOf(face), Math.min(face.width, face.height) * 0.7)
    const cut = new Cutter(inset(face, 16, 2), 6)
    if (icon) {
      drawIcon(centerOf(cut.left(34)), 34)
      // Where there is room, the label stays in the middle of the whole button.
      if (face.width > 300) cut.right(34)
    }
    this.write(label ?? '', cut.rest, { size: textSizes.button, shadow: colors.shadow })
  }

  drawBadge({ x, y, width, height }: Rect, count: string): void {
    const { textures, colors, textSizes } = this.theme
    const badge = around({ x: x + width - 9, y: y + height - 11 }, 26)
    this.canvas.frame(textures.pill, badge, 13, { color: colors.accent })
    this.write(count, badge, { size: textSizes.small, color: colors.ink })
  }
}

function controlArea(row: Rect, width: number): Rect {
  return { ...row, x: row.x + row.width - width - 16, width }
}
