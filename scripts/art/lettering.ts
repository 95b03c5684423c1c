import { readFileSync } from 'node:fs'
import { parseFont, type PathCommand } from '../../engine/graphics/opentype.ts'
import { transformed, type Drawing } from './svg.ts'

export interface Line {
  /** A file in fonts/, without its ending. */
  font: string
  size: number
  /** Where the middle of the baseline lies. */
  y: number
  /** The radius of the arch that the line follows. */
  arch: number
  spacing: number
}

function pathOf(commands: PathCommand[], scale: number, left: number): string {
  const point = (x: number, y: number): string => `${left + x * scale} ${-y * scale} `
  const steps = commands.map(({ type, x, y, x1, y1, x2, y2 }) => {
    const [end, first, second] = [point(x, y), point(x1, y1), point(x2, y2)]
    return type + { M: end, L: end, Q: first + end, C: first + second + end, Z: '' }[type]
  })
  return steps.join('')
}

/** Sets a word on an arch. What it gives draws the word, with each letter's outline treated as it is told. */
export function arched(word: string, { font, size, y, arch, spacing }: Line) {
  const file = readFileSync(new URL(`../../fonts/${font}.ttf`, import.meta.url))
  const face = parseFont(Uint8Array.from(file).buffer)
  const scale = size / face.unitsPerEm
  let end = 0
  const letters = [...word].map((letter) => {
    const glyph = face.glyphs.get(face.charToGlyphIndex(letter))
    const { commands } = glyph.path
    const width = (glyph.advanceWidth ?? 0) * scale + spacing
    end += width
    return { outline: pathOf(commands, scale, (spacing - width) / 2), middle: end - width / 2 }
  })
  return (draw: (outline: string, index: number) => Drawing): Drawing =>
    letters.map(({ outline, middle }, index) => {
      const angle = (((middle - end / 2) / arch) * 180) / Math.PI
      return transformed(`translate(50 ${y}) rotate(${angle} 0 ${arch})`, draw(outline, index))
    })
}
