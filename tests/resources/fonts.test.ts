import { readdirSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { convert } from 'fontverter'
import { afterEach, expect, test, vi } from 'vitest'
import { Font } from '../../engine/graphics/font.ts'
import { nodeFiles } from '../../engine/hosts/node/files.ts'
import { importFont } from '../../engine/hosts/node/fonts/import.ts'
import { packageRoot } from '../../engine/hosts/node/package-root.ts'
import { ContentFolders } from '../../engine/resources/content-folders.ts'
import { fontNames } from '../../engine/resources/fonts.ts'
import { fontAdvice, fontFault, openFonts } from '../../game/tools/fonts.ts'
import { NUNITO, nunitoWith, tablesOf } from '../graphics/font-bytes.ts'
import { THAI, VARIABLE } from '../graphics/packaged-fonts.ts'
import { folderWith } from './scratch.ts'

const USUAL = { font: 'Fredoka-SemiBold', fontWeight: 600 }
const foldersWith = (files) => new ContentFolders(nodeFiles, [folderWith(files), packageRoot])

afterEach(() => vi.unstubAllEnvs())

test.each(['woff', 'woff2'])('a .%s is used like the font in it', async (format) => {
  const folders = foldersWith({ [`fonts/Mine.${format}`]: await convert(THAI, format) })
  const glyph = openFonts(folders, { ...USUAL, font: 'Mine' }).glyph('A')
  expect(glyph.contours.flat(2)).toEqual(new Font(THAI, '').glyph('A').contours.flat(2))
})

test('a variable font takes the weight that is chosen, or its nearest, and each is made once', () => {
  const cache = folderWith({})
  vi.stubEnv('M3ENGINE_CACHE_DIR', cache)
  const stemAt = (weight) => {
    const corners = new Font(importFont(VARIABLE, 'v.woff2', weight), '').glyph('I').contours.flat(2)
    return Math.max(...corners.map(({ x }) => x)) - Math.min(...corners.map(({ x }) => x))
  }
  const [thin, usual, black, beyond, again] = [100, 600, 900, 1000, 600].map(stemAt)
  expect([thin < 0.03, usual > 0.1, black > usual, beyond, again]).toEqual([true, true, true, black, usual])
  expect(readdirSync(join(cache, 'fonts'))).toHaveLength(5)
})

test('a font that the disk has damaged in the cache is made anew', () => {
  const cache = folderWith({})
  vi.stubEnv('M3ENGINE_CACHE_DIR', cache)
  const whole = Buffer.from(importFont(VARIABLE, 'v.woff2', 600))
  for (const name of readdirSync(join(cache, 'fonts'))) truncateSync(join(cache, 'fonts', name), 5000)
  expect(whole.equals(importFont(VARIABLE, 'v.woff2', 600))).toBe(true)
})

test.each([
  ['cut.woff2', VARIABLE.subarray(0, 900), 'the font is damaged (it cannot be unpacked)'],
  ['page.ttf', '<!doctype html>', 'it is not a TrueType or OpenType font'],
  ['outlines.ttf', nunitoWith({ glyf: Buffer.alloc(tablesOf(NUNITO).glyf.length, 0x7f) }), 'the font is damaged'],
])('%s is refused, with how to save it instead', (name, bytes, cause) => {
  const path = join(folderWith({ [name]: bytes }), name)
  expect(fontFault(path, USUAL)).toContain(`${path}: ${cause}`)
  expect(fontFault(path, USUAL)).toContain('save it as TTF or OTF')
})

test("a language's own fonts come first in it and last in others, and the sample's are not inherited", () => {
  const folders = foldersWith({ 'fonts/ja/a.ttf': '', 'fonts/zh/a.ttf': '', 'fonts/extra/b.ttf': '' })
  const loose = ['extra/b', 'fredoka-semibold', 'nunito-extrabold']
  expect(fontNames(folders, 'Mine', 'zh-Hans')).toEqual(['Mine', 'zh/a', ...loose, 'ja/a'])
  expect(fontNames(folders, 'Mine', 'ar')).toEqual(['Mine', ...loose, 'ja/a', 'zh/a'])
  expect(fontAdvice(new ContentFolders(nodeFiles, [packageRoot, packageRoot]), USUAL, 'ar')).toBeUndefined()
})

test('the letters that no font has are named once, without spaces or marks of direction', () => {
  expect(openFonts(foldersWith({}), USUAL).missingIn('Жук\u200f\nกา กา')).toEqual(['ก', 'า'])
})

test.each([
  ['ar', 'Arabic needs a font', 'Noto Sans Arabic'],
  ['hi', 'Hindi needs a font', 'Noto Sans Devanagari'],
  ['zh-TW', 'needs a font', 'Noto Sans TC'],
  ['el', 'Greek needs a font', 'Noto Sans is'],
])('a designer who starts %s is told which font to add', (code, start, family) => {
  expect(fontAdvice(foldersWith({}), USUAL, code)).toMatch(new RegExp(`${start}.*${family}.*fonts/${code}/`))
})

test.each(['de', 'uk', 'vi', 'th'])('no font is asked for where there is one: %s', (code) => {
  expect(fontAdvice(foldersWith({ 'fonts/thai.ttf': THAI }), USUAL, code)).toBeUndefined()
})
