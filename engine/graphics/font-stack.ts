import { damagedFont } from './font-file.ts'
import { USUAL_CAP_HEIGHT, type Contour, type Font, type Glyph } from './font.ts'
import { withoutInvisibles, type Shaper } from './letter.ts'

const BLANK: Glyph = { index: 0, advance: 0.25, hasInk: false, bottom: 0, contours: [] }

/** A hollow box. Its inner contour runs the other way round, which makes the hole. */
const MISSING: Glyph = {
  index: 0,
  advance: 0.66,
  hasInk: true,
  bottom: 0,
  contours: [box(0.08, 0.58, -0.7, 0), box(0.5, 0.16, -0.62, -0.08)],
}

/** Fonts in order of preference, for one language. Each is loaded only when those before it lack a character. */
export class FontStack {
  private readonly glyphs = new Map<string, Glyph>()

  constructor(
    private readonly loaders: readonly (() => Font | undefined)[],
    private readonly onProblem: (message: string) => void,
    /** A BCP 47 tag. */
    readonly language = 'en',
    readonly shaper: () => Shaper | undefined = () => undefined,
  ) {}

  /** That of the first font that loads, in ems. */
  get capHeight(): number {
    return this.first((font) => font.capHeight) ?? USUAL_CAP_HEIGHT
  }

  has(character: string): boolean {
    return this.glyph(character) !== MISSING
  }

  /** The characters that would show as boxes, each once. */
  missingIn(text: string): string[] {
    return [...new Set(withoutInvisibles(text.normalize()))].filter((character) => !this.has(character))
  }

  /** The first that has them all, and `favorite` before any. */
  fontFor(characters: string, favorite?: Font): Font | undefined {
    const ifFit = (font: Font): Font | undefined =>
      this.guarded(font, () => [...characters].every((character) => font.glyph(character))) ? font : undefined
    return (favorite && ifFit(favorite)) ?? this.first(ifFit)
  }

  /** A font's glyph 0 stands for what it lacks. */
  glyphAt(font: Font, index: number): Glyph {
    return (index > 0 && this.guarded(font, () => font.glyphAt(index))) || MISSING
  }

  glyph(character: string): Glyph {
    let glyph = this.glyphs.get(character)
    if (!glyph) {
      glyph = this.first((font) => this.guarded(font, () => font.glyph(character)))
      glyph ??= /\s/.test(character) ? BLANK : MISSING
      this.glyphs.set(character, glyph)
    }
    return glyph
  }

  /** In ems. Glyphs of different fonts have none, nor have spaces, which some fonts all but close before a V. */
  kerning(left: Glyph, right: Glyph): number {
    const { font } = left
    if (!font || font !== right.font || !left.hasInk || !right.hasInk) return 0
    return this.guarded(font, () => font.kerning(left, right)) ?? 0
  }

  private first<T>(read: (font: Font) => T | undefined): T | undefined {
    for (const load of this.loaders) {
      const font = load()
      const value = font && read(font)
      if (value !== undefined) return value
    }
    return undefined
  }

  /** Fonts are parsed piece by piece, so damage can show long after loading. */
  private guarded<T>(font: Font, read: () => T): T | undefined {
    try {
      return read()
    } catch (error) {
      this.onProblem(damagedFont(font.path, error).message)
      return undefined
    }
  }
}

function box(fromX: number, toX: number, top: number, bottom: number): Contour {
  const corners = [
    { x: fromX, y: top },
    { x: toX, y: top },
    { x: toX, y: bottom },
    { x: fromX, y: bottom },
  ]
  return corners.map((corner, i) => [corner, corners[(i + 1) % 4]])
}
