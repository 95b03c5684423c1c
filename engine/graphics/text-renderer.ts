import { clamp, type Rect, type Size } from '../geometry.ts'
import type { Atlas } from './atlas.ts'
import type { FontStack } from './font-stack.ts'
import { GlyphCache, OUTLINE, PHASES } from './glyph-cache.ts'
import type { Painter } from './painter.ts'
import { layOut, layOutToFit, LINE_HEIGHT, widthOf, type Layout } from './text-layout.ts'
import { caretIn } from './text-letters.ts'

export interface TextStyle {
  /** Pixels to the em. */
  size: number
  /** White unless given. */
  color?: string
  alpha?: number
  /** Left unless given. */
  align?: 'left' | 'center' | 'right'
  /** The colour of a shadow just below the letters. */
  shadow?: string
  /** The colour of a line round the letters. */
  outline?: string
  /** Stretches the letters from their anchor without rasterising them again, for animation. */
  scale?: number
}

export interface BoxedTextStyle extends TextStyle {
  /** The most lines to use; one unless given. */
  lines?: number
  /** Middle unless given. */
  valign?: 'top' | 'middle'
}

const ALIGNMENTS = { left: 0, center: 0.5, right: 1 }
/** In ems. */
const SHADOW_DROP = 0.07
const MOST_LIFT = 0.2
/** From this size up, whole pixels space letters evenly enough. */
const WHOLE_PIXEL_SIZE = 32
const MAX_LAYOUTS = 1024

export class TextRenderer {
  private readonly glyphs: GlyphCache
  private readonly layouts = new Map<string, Layout>()

  constructor(
    private fonts: FontStack,
    atlas: Atlas,
    private readonly painter: Painter,
  ) {
    this.glyphs = new GlyphCache(atlas)
  }

  setFonts(fonts: FontStack): void {
    this.fonts = fonts
    this.layouts.clear()
  }

  /** `y` is the middle of the first line's capital letters. */
  draw(text: string, x: number, y: number, style: TextStyle): void {
    this.paint(this.wrapped(text, style.size, Infinity), x, y, 0, style)
  }

  /** Rasterises one letter of a text, so that the frame which first shows it need not. False if there is no such letter. */
  prepare(text: string, index: number, style: TextStyle): boolean {
    const { size, lines } = this.wrapped(text, style.size, Infinity)
    const letter = lines.flat().at(index)
    for (const { glyph } of letter?.parts ?? []) {
      for (let phase = 0; glyph.hasInk && phase < phasesAt(size); phase++) {
        if (style.outline) this.glyphs.stamp(glyph, size, phase, true)
        this.glyphs.stamp(glyph, size, phase, false)
      }
    }
    return letter !== undefined
  }

  /** Keeps the text inside the rectangle: it wraps, then shrinks to 60%, and only then ends in an ellipsis. */
  drawIn(text: string, rect: Rect, style: BoxedTextStyle): void {
    if (!(rect.width > 0 && rect.height > 0)) return
    const { lines = 1, align = 'left', valign = 'middle' } = style
    const size = wholeSize(style.size)
    const layout = this.remembered(`${size} ${rect.width}x${rect.height}x${lines} ${text}`, () =>
      layOutToFit(this.fonts, text, size, rect, lines),
    )
    const lineHeight = layout.size * LINE_HEIGHT
    const blockHeight = layout.lines.length * lineHeight
    const height = valign === 'top' ? Math.min(blockHeight, rect.height) : rect.height
    const x = rect.x + rect.width * ALIGNMENTS[align]
    // Capitals are centred, which would leave the tails of Arabic letters hanging out of a low rectangle.
    const lastBaseline = (height + blockHeight - lineHeight + this.fonts.capHeight * layout.size) / 2
    const rim = (style.outline ? OUTLINE : 0) + (style.shadow ? SHADOW_DROP : 0)
    const overhang = layout.depth ? lastBaseline + (layout.depth + rim) * layout.size - rect.height : 0
    const lift = clamp(overhang, 0, MOST_LIFT * layout.size)
    this.paint(layout, x, rect.y + height / 2 - lift, (lineHeight - blockHeight) / 2, style)
  }

  /** The size of a rectangle that holds the text without shrinking it. */
  measure(text: string, size: number, wrapWidth = Infinity): Size {
    const layout = this.wrapped(text, size, wrapWidth)
    return {
      width: Math.ceil(Math.max(...layout.lines.map(widthOf)) * layout.size),
      height: Math.ceil(layout.lines.length * layout.size * LINE_HEIGHT),
    }
  }

  /** How far from the left of one line of text the caret stands, after so many of its UTF-16 units. */
  caretIn(text: string, size: number, offset: number): number {
    return caretIn(this.fonts, text, offset) * wholeSize(size)
  }

  private wrapped(text: string, wantedSize: number, width: number): Layout {
    const size = wholeSize(wantedSize)
    return this.remembered(`${size} ${width} ${text}`, () => layOut(this.fonts, text, size, width))
  }

  private remembered(key: string, make: () => Layout): Layout {
    let layout = this.layouts.get(key)
    if (!layout) {
      if (this.layouts.size >= MAX_LAYOUTS) this.layouts.clear()
      this.layouts.set(key, (layout = make()))
    }
    return layout
  }

  /** `firstLine` is how far the first line's middle lies below the anchor. */
  private paint(layout: Layout, x: number, y: number, firstLine: number, style: TextStyle): void {
    const { painter } = this
    const { color, alpha, shadow, outline, align = 'left' } = style
    const baseline = y - Math.round(y) + firstLine + (this.fonts.capHeight * layout.size) / 2
    const drop = Math.max(1, Math.round(layout.size * SHADOW_DROP))
    const share = ALIGNMENTS[align]
    painter.place(Math.round(x), Math.round(y), style.scale)
    if (shadow && painter.tint(shadow, alpha)) this.paintLayer(layout, baseline + drop, share, Boolean(outline))
    if (outline && painter.tint(outline, alpha)) this.paintLayer(layout, baseline, share, true)
    if (painter.tint(color, alpha)) this.paintLayer(layout, baseline, share, false)
  }

  /** Every glyph lands on whole pixels, so it appears exactly as it was rasterised. */
  private paintLayer({ size, lines }: Layout, baseline: number, alignment: number, outlined: boolean): void {
    const steps = phasesAt(size)
    lines.forEach((line, row) => {
      const y = Math.round(baseline + row * size * LINE_HEIGHT)
      const start = -Math.round(widthOf(line) * size * alignment)
      for (const letter of line) {
        for (const part of letter.parts) {
          if (!part.glyph.hasInk) continue
          const exactX = start + Math.round((letter.x + part.x - line[0].x) * size * steps) / steps
          const x = Math.floor(exactX)
          const stamp = this.glyphs.stamp(part.glyph, size, (exactX - x) * PHASES, outlined)
          this.painter.quad(
            stamp.region,
            x + stamp.x,
            y + Math.round(part.y * size) + stamp.y,
            stamp.width,
            stamp.height,
          )
        }
      }
    })
  }
}

function phasesAt(size: number): number {
  return size < WHOLE_PIXEL_SIZE ? PHASES : 1
}

function wholeSize(size: number): number {
  return Math.max(1, Math.round(size) || 1)
}
