import { createRequire } from 'node:module'
import { messageOf, UserError } from '../errors.ts'
import type { Point } from '../geometry.ts'

/** A closed shape as a chain of straight (2 points), quadratic (3) and cubic (4) Bézier curves. */
export type Contour = Point[][]

/** Measured in ems from the pen's place on the baseline, with y pointing down. */
export interface Glyph {
  advance: number
  contours: Contour[]
  font?: Font
  index: number
}

/** The parts of opentype.js in use here; it ships no types. */
interface OpenTypeFont {
  unitsPerEm: number
  tables: { os2?: { sCapHeight?: number } }
  glyphs: { get(index: number): { advanceWidth?: number; path: { commands: PathCommand[] } } }
  position: {
    getKerningTables(script: string): unknown[] | undefined
    getKerningValue(tables: unknown[], left: number, right: number): number
    getScriptNames(): string[]
  }
  kerningPairs?: Record<string, number>
  charToGlyphIndex(character: string): number
}

type PathCommand = { type: 'M' | 'L' | 'Q' | 'C' | 'Z' } & Record<'x' | 'y' | 'x1' | 'y1' | 'x2' | 'y2', number>

export const USUAL_CAP_HEIGHT = 0.7
const SIGNATURES = ['\0\x01\0\0', 'true', 'OTTO']

/** One TrueType or OpenType file. */
export class Font {
  /** In ems. */
  readonly capHeight: number
  private readonly source: OpenTypeFont
  private readonly kerningTables: unknown[]

  constructor(
    bytes: Uint8Array,
    readonly path: string,
  ) {
    if (!SIGNATURES.includes(String.fromCharCode(...bytes.subarray(0, 4)))) {
      throw new UserError(`${path}: it is not a TrueType or OpenType font`)
    }
    const opentype = createRequire(import.meta.url)('opentype.js')
    try {
      this.source = opentype.parse(new Uint8Array(bytes).buffer, { lowMemory: true })
      const { position, tables, unitsPerEm } = this.source
      this.capHeight = (tables.os2?.sCapHeight ?? 0) / unitsPerEm || USUAL_CAP_HEIGHT
      // opentype.js would look under the default script alone, where many fonts list no kerning.
      const scripts = position.getScriptNames()
      this.kerningTables = [...new Set(scripts.flatMap((script) => position.getKerningTables(script) ?? []))]
    } catch (error) {
      throw new UserError(`${path}: the font is damaged (${messageOf(error)})`)
    }
  }

  glyph(character: string): Glyph | undefined {
    const { source } = this
    const index = source.charToGlyphIndex(character)
    if (!(index > 0)) return undefined
    const { advanceWidth = 0, path } = source.glyphs.get(index)
    const advance = advanceWidth / source.unitsPerEm
    return { font: this, index, advance, contours: toContours(path.commands, source.unitsPerEm) }
  }

  /** In ems. */
  kerning(left: Glyph, right: Glyph): number {
    const { position, kerningPairs, unitsPerEm } = this.source
    const tables = this.kerningTables
    // The tables add up, but given several opentype.js stops at the first that knows the left glyph.
    const units =
      tables.length > 0
        ? tables.reduce((sum: number, table) => sum + position.getKerningValue([table], left.index, right.index), 0)
        : (kerningPairs?.[`${left.index},${right.index}`] ?? 0)
    return units / unitsPerEm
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
