import type { Point } from '../geometry.ts'
import type { Memo } from '../memo.ts'
import { damagedFont, prepareFont } from './font-file.ts'
import { kerningLookups, parseFont, type Lookup, type OpenTypeFont, type PathCommand } from './opentype.ts'

/** A closed shape as a chain of straight (2 points), quadratic (3) and cubic (4) Bézier curves. */
export type Contour = Point[][]

/** Measured in ems from the pen's place on the baseline, with y pointing down. */
export interface Glyph {
  advance: number
  hasInk: boolean
  /** The lowest point on which a curve starts. */
  bottom: number
  readonly contours: Contour[]
  font?: Font
  index: number
}

interface Parsed {
  source: OpenTypeFont
  isSymbolic: boolean
  lookups: Lookup[]
}

export const USUAL_CAP_HEIGHT = 0.7
const SYMBOL_PAGE = 0xf000
const INKLESS = /[\s\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]/u

/** One TrueType or OpenType font. It is not parsed for as long as a memo has every answer. */
export class Font {
  /** In ems. */
  readonly capHeight: number
  private parsed: Parsed | undefined
  private readonly glyphs = new Map<number, Glyph>()

  /** No font with other bytes has this `version`. */
  constructor(
    readonly bytes: Uint8Array,
    readonly path: string,
    readonly version?: string,
    private readonly memo?: Memo,
  ) {
    try {
      this.capHeight = this.recall('cap height', ({ source }) => {
        return (source.tables.os2?.sCapHeight ?? 0) / source.unitsPerEm || this.heightOf('H') || USUAL_CAP_HEIGHT
      })
    } catch (error) {
      throw damagedFont(path, error)
    }
  }

  get unitsPerEm(): number {
    return this.parse().source.unitsPerEm
  }

  /** Throws if any outline is damaged, which would else show only when it is first drawn. */
  readAll(): void {
    const { glyphs, numGlyphs } = this.parse().source
    for (let index = 0; index < numGlyphs; index++) void glyphs.get(index).path
  }

  /** Whether it claims to, which takes no reading of an outline. */
  has(character: string): boolean {
    return this.indexOf(character) > 0
  }

  glyph(character: string): Glyph | undefined {
    const index = this.indexOf(character)
    if (!(index > 0)) return undefined
    const glyph = this.glyphAt(index)
    // A bitmap font has an empty outline for each of its letters.
    return glyph.hasInk || character === ' ' || INKLESS.test(character) ? glyph : undefined
  }

  glyphAt(index: number): Glyph {
    let glyph = this.glyphs.get(index)
    if (!glyph) this.glyphs.set(index, (glyph = this.readGlyph(index)))
    return glyph
  }

  /** In ems. */
  kerning(left: Glyph, right: Glyph): number {
    const pair = `${left.index},${right.index}`
    return this.recall(pair, ({ source: { position, kerningPairs, unitsPerEm }, lookups }) => {
      // The lookups add up, but given several opentype.js stops at the first that knows the left glyph.
      const units = lookups.reduce(
        (sum, lookup) => sum + position.getKerningValue([lookup], left.index, right.index),
        kerningPairs?.[pair] ?? 0,
      )
      return units / unitsPerEm
    })
  }

  private readGlyph(index: number): Glyph {
    let contours: Contour[] | undefined
    const outline = (): Contour[] =>
      (contours ??= toContours(this.parse().source.glyphs.get(index).path.commands, this.unitsPerEm))
    const { advance, hasInk, bottom } = this.recall(`glyph ${index}`, ({ source }) => ({
      advance: (source.glyphs.get(index).advanceWidth ?? 0) / source.unitsPerEm,
      hasInk: outline().length > 0,
      bottom: outline()
        .flat()
        .reduce((lowest, [start]) => Math.max(lowest, start.y), -Number.MAX_VALUE),
    }))
    return {
      ...{ font: this, index, advance, hasInk, bottom },
      get contours() {
        return outline()
      },
    }
  }

  private indexOf(character: string): number {
    return this.recall(`index of ${character}`, ({ source, isSymbolic }) => {
      const index = source.charToGlyphIndex(character)
      const code = character.charCodeAt(0)
      if (index > 0 || !isSymbolic || code > 0xff) return index
      return source.charToGlyphIndex(String.fromCharCode(SYMBOL_PAGE + code))
    })
  }

  private heightOf(character: string): number {
    const curves = this.glyph(character)?.contours.flat() ?? []
    return curves.reduce((height, [start]) => Math.max(height, -start.y), 0)
  }

  private recall<T>(question: string, answer: (parsed: Parsed) => T): T {
    const { memo, version } = this
    return memo && version ? memo.recall(`${version} ${question}`, () => answer(this.parse())) : answer(this.parse())
  }

  private parse(): Parsed {
    if (this.parsed) return this.parsed
    const { buffer, isSymbolic } = prepareFont(this.bytes, this.path)
    const source = parseFont(buffer)
    return (this.parsed = { source, isSymbolic, lookups: kerningLookups(source) })
  }
}

function toContours(commands: PathCommand[], unitsPerEm: number): Contour[] {
  const point = (x: number, y: number): Point => ({ x: x / unitsPerEm, y: -y / unitsPerEm })
  const contours: Contour[] = []
  let pen = point(0, 0)
  for (const { type, x, y, x1, y1, x2, y2 } of commands) {
    if (type === 'Z') continue
    const controls = type === 'C' ? [point(x1, y1), point(x2, y2)] : type === 'Q' ? [point(x1, y1)] : []
    const end = point(x, y)
    if (type === 'M') contours.push([])
    else contours.at(-1)?.push([pen, ...controls, end])
    pen = end
  }
  return contours
}
