import { expect, test } from 'vitest'
import { Font } from '../../engine/graphics/font.ts'
import { cmapOf, collectionOf, extensionKerning, mapOf, NUNITO, nunitoWith, tablesOf, words } from './font-bytes.ts'

const nunito = new Font(NUNITO, 'nunito.ttf')
const [A, V] = [...'AV'].map((letter) => nunito.glyph(letter))
const fontWith = (changes) => new Font(nunitoWith(changes), 'mine.ttf')
const kerningIn = (font) => font.kerning(font.glyph('A'), font.glyph('V'))
const GARBAGE = Buffer.alloc(40, 0xff)

test.each([0, 6])('a Unicode map beats a Mac Roman one of format %i', (format) => {
  const cmap = cmapOf([0, 3, mapOf[4](0x416, A.index)], [1, 0, mapOf[format](65, V.index)])
  expect(fontWith({ cmap }).glyph('Ж').contours).toEqual(A.contours)
})

test('a Mac Roman map serves when no other can be read', () => {
  const cmap = cmapOf([0, 3, mapOf[6](65, V.index)], [1, 0, mapOf[0](0x80, A.index)])
  expect(fontWith({ cmap }).glyph('Ä').index).toBe(A.index)
})

test('only a symbol font has its letters at U+F000', () => {
  const fontFor = (encoding) => fontWith({ cmap: cmapOf([3, encoding, mapOf[4](0xf041, A.index)]) })
  expect([...'A\uf041B'].map((letter) => fontFor(0).glyph(letter)?.index)).toEqual([A.index, A.index, undefined])
  expect(fontFor(1).glyph('A')).toBeUndefined()
})

test('a collection gives its first font', () => {
  const [first, second] = [A, V].map(({ index }) => ({ cmap: cmapOf([3, 1, mapOf[4](0x6f22, index)]) }))
  expect(new Font(collectionOf(first, second), 'both.ttc').glyph('漢').contours).toEqual(A.contours)
})

test('kerning is found behind an extension lookup', () => {
  expect(kerningIn(fontWith({ GPOS: extensionKerning(A.index, V.index, -80) }))).toBe(-0.08)
})

test('the kern table is read only if GPOS has no kerning', () => {
  const kern = words(0, 1, 0, 20, 1, 1, 6, 0, 0, A.index, V.index, -50)
  expect(kerningIn(fontWith({ kern, GPOS: undefined }))).toBe(-0.05)
  expect(kerningIn(fontWith({ kern, GPOS: extensionKerning(A.index, V.index, -80, 'mark') }))).toBe(-0.05)
  expect(kerningIn(fontWith({ kern: GARBAGE }))).toBe(kerningIn(nunito))
})

test.each(['post', 'name'])('a font needs no %s table', (tag) => {
  expect(fontWith({ [tag]: undefined }).glyph('A').contours).toEqual(A.contours)
})

test.each(['GSUB', 'GDEF', 'gvar', 'COLR', 'SVG ', 'STAT', 'meta', 'name'])('a fault in %s does no harm', (tag) => {
  expect(fontWith({ [tag]: GARBAGE }).glyph('A').contours).toEqual(A.contours)
})

test('a letter with no outline is missing, but a space is not', () => {
  const bitmapsOnly = fontWith({ loca: Buffer.alloc(tablesOf(NUNITO).loca.length) })
  expect(bitmapsOnly.glyph('A')).toBeUndefined()
  expect(bitmapsOnly.glyph(' ').advance).toBe(nunito.glyph(' ').advance)
})

test('the cap height is measured on H if the font does not state it', () => {
  expect([nunito.capHeight, fontWith({ 'OS/2': undefined }).capHeight]).toEqual([0.705, 0.714])
})

test.each([
  ['it is not a TrueType or OpenType font', Buffer.from('wOF2 and so on')],
  ['it is not a TrueType or OpenType font', Buffer.alloc(0)],
  ['the font is damaged (it is cut short)', NUNITO.subarray(0, 5000)],
  ['the font is damaged (it is cut short)', Buffer.from('ttcf')],
  ['the font is damaged (it has no hmtx table)', nunitoWith({ hmtx: undefined })],
  ['the font is damaged (it has no character map that can be read)', nunitoWith({ cmap: cmapOf() })],
  ["the font is damaged (Font doesn't contain TrueType, CFF or CFF2 outlines.)", nunitoWith({ glyf: undefined })],
])('a refusal says that %s', (cause, bytes) => {
  expect(() => new Font(bytes, 'mine.ttf')).toThrow(`mine.ttf: ${cause}`)
})
