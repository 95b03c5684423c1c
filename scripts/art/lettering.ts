import { readFileSync } from 'node:fs'
import opentype from 'opentype.js'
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

/** Sets a word on an arch. What it gives draws the word, with each letter's outline treated as it is told. */
export function arched(word: string, { font, size, y, arch, spacing }: Line) {
  const file = readFileSync(new URL(`../../fonts/${font}.ttf`, import.meta.url))
  const face = opentype.parse(Uint8Array.from(file).buffer)
  let end = 0
  const letters = [...word].map((letter) => {
    const glyph = face.charToGlyph(letter)
    const width = ((glyph.advanceWidth ?? 0) * size) / face.unitsPerEm + spacing
    end += width
    return { outline: glyph.getPath((spacing - width) / 2, 0, size).toPathData(2), middle: end - width / 2 }
  })
  return (draw: (outline: string, index: number) => Drawing): Drawing =>
    letters.map(({ outline, middle }, index) => {
      const angle = (((middle - end / 2) / arch) * 180) / Math.PI
      return transformed(`translate(50 ${y}) rotate(${angle} 0 ${arch})`, draw(outline, index))
    })
}
