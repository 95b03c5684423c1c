import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import decodeVorbis from '@audio/decode-vorbis'
import { build as bundle } from 'esbuild'
import { unzipSync } from 'fflate'
import sharp from 'sharp'
import { beforeAll, describe, expect, test } from 'vitest'
import { Font } from '../../engine/graphics/font.ts'
import { packageRoot } from '../../engine/hosts/node/package-root.ts'
import type { Inventory } from '../../engine/hosts/web/content-format.ts'
import type { Site } from '../../game/tools/export/web/build.ts'
import { checkGrammar } from '../../game/tools/check/shader-grammar.ts'
import { soundToSend } from '../../game/tools/export/web/sounds.ts'
import { fontReaderOnly } from '../../scripts/font-reader.mjs'
import { cmapOf, extensionKerning, mapOf, NUNITO, nunitoWith, words } from '../graphics/font-bytes.ts'
import { beep, inventoryOf, releaseOf, useGames } from './export-game.ts'
import { exportWeb } from './site.ts'

const games = useGames()
const builtIn = (path: string) => readFileSync(join(packageRoot, path))
const svg = (inside: string, width = 100, height = 100) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${inside}</svg>`
const png = (drawing: string) => sharp(Buffer.from(drawing)).png().toBuffer()
const stripes = (side: number, ...colors: string[]) =>
  svg(
    colors.map((fill, at) => `<rect x="${at * side}" width="${side}" height="${side}" fill="${fill}"/>`).join(''),
    colors.length * side,
    side,
  )

describe("a designer's game", () => {
  let site: Site
  let inventory: Inventory
  const warnings: string[] = []
  const data = (name: string) => Buffer.from(site.get(`data/${name}`))
  async function framesOf(path: string) {
    const { atlas, width, height, frames } = inventory.pictures[`textures/${path}`]
    const cut = ({ x, y }) =>
      sharp(data(atlas)).ensureAlpha().extract({ left: x, top: y, width, height }).raw().toBuffer()
    return Promise.all(frames.map(cut))
  }

  beforeAll(async () => {
    const files = {
      'constants.ts': `export const constants = { swap: { moves: 7 } }
        export const textures = { pieces: ['Gems/Ruby'] }
        export const looks = { crate: { texture: 'box', sound: 'thud' } }
        export const effects = { pieceShader: 'shimmer' }`,
      'textures/gems/ruby@4x1.png': await png(stripes(40, 'red', 'lime', 'blue', 'none')),
      'textures/piece-circle.svg': svg('<text x="10" y="90" font-size="110" font-family="Nunito">H</text>'),
      'textures/piece-heart.png': await png(stripes(1500, 'red', 'blue')),
      'textures/box-1.png': builtIn('textures/crate-1.png'),
      'textures/box-7.png': builtIn('textures/crate-2.png'),
      'textures/sketch.png': 'not even a picture',
      'sounds/thud.wav': beep(),
      'sounds/draft.wav': 'not even a sound',
      'shaders/sprite.frag': builtIn('shaders/sprite.frag'),
      'fonts/OFL.txt': "The terms of the designer's font",
    }
    site = await games.build(files, (warning) => warnings.push(warning))
    inventory = inventoryOf(site)
  })

  test('has its definition as data, and only what differs', () => {
    expect(Object.keys(inventory.overrides).sort()).toEqual(['constants', 'effects', 'looks', 'textures'])
    expect(inventory.overrides.constants).toEqual({ swap: { moves: 7 } })
  })

  test('carries what it uses, and leaves out the rest', () => {
    const paths = Object.keys({ ...inventory.files, ...inventory.pictures, ...inventory.sounds })
    const used = ['textures/box-7.png', 'sounds/thud.wav', 'shaders/shimmer.frag', 'built-in/shaders/sprite.frag']
    expect(paths).toEqual(expect.arrayContaining(used))
    expect(paths.filter((path) => /sketch|draft|crate-\d|piece-star|icon-eraser|old-tv/.test(path))).toEqual([])
    expect(warnings).toEqual([])
  })

  test("keeps a later chapter's pictures for later", () => {
    const later = releaseOf(site).laterAtlases.map(({ name }) => name)
    expect(later).toContain(inventory.pictures['textures/box-1.png'].atlas)
    expect(later).not.toContain(inventory.pictures['textures/piece-circle.svg'].atlas)
    expect(later).not.toContain(inventory.pictures['textures/prop-shuffle.png'].atlas)
  })

  test("keeps a sheet's frames apart", async () => {
    const colors = (await framesOf('gems/ruby@4x1.png')).map((frame) => [
      ...new Set(frame.toString('hex').match(/.{8}/g)),
    ])
    expect(colors).toEqual([['ff0000ff'], ['00ff00ff'], ['0000ffff']])
  })

  test("renders an SVG's text", async () => {
    const [frame] = await framesOf('piece-circle.svg')
    expect(frame.filter((level, at) => at % 4 === 3 && level === 255).length / (frame.length / 4)).toBeGreaterThan(0.2)
  })

  test('shrinks a huge picture, and keeps its shape', () => {
    expect(inventory.pictures['textures/piece-heart.png']).toMatchObject({ width: 566, height: 283 })
  })

  test.each([
    ['panel.png', 0.1],
    ['frame-edge.png', 0.1],
    ['piece-drop.png', 2.5],
    ['link-red.png', 2.5],
    ['backdrop.png', 2.5],
  ])('shows %s within %d of 255, and with its own edges', async (name, most) => {
    const [[sent], own] = [
      await framesOf(name),
      await sharp(builtIn(`textures/${name}`))
        .ensureAlpha()
        .raw()
        .toBuffer(),
    ]
    const alphaOf = (pixels: Buffer) => Buffer.from(pixels.filter((_, at) => at % 4 === 3))
    const error = own.reduce((sum, level, at) => sum + (Math.abs(level - sent[at]) * own[at | 3]) / 255, 0)
    expect(alphaOf(sent).equals(alphaOf(own))).toBe(true)
    expect(error / own.length).toBeLessThan(most)
  })

  test('has the licences of its fonts and of the packages in its code', () => {
    for (const words of ["designer's font", 'Fredoka', 'opentype.js', 'valibot', 'codec-parser', 'm3engine']) {
      expect(site.get('licences.txt')).toContain(words)
    }
  })

  test('has no code of Node or of the tools', () => {
    const code = data(releaseOf(site).code.name).toString()
    expect(code.match(/["']node:\w+|ecmaVersion|resvg|chokidar|Mend these errors/)).toBeNull()
  })
})

test('the shaders that come with the engine pass the check, and so does one with macros', async () => {
  const folders = ['shaders', 'themes/tidepool/shaders', 'templates/game/shaders']
  const shaders = folders.flatMap((folder) =>
    readdirSync(join(packageRoot, folder)).map((name) => builtIn(`${folder}/${name}`)),
  )
  shaders.push(Buffer.from('#define END ;}\nvoid main() { gl_FragColor = vec4(1.) END'))
  for (const bytes of shaders) await expect(checkGrammar(bytes, 'shader')).resolves.toBeUndefined()
})

test.each([4000, 8000, 44_100, 96_000, 192_000])(
  'a WAV of %i Hz becomes an Ogg of the same length and loudness',
  async (rate) => {
    const path = games.box.write(`beep-${rate}.wav`, beep(rate))
    const { channelData, sampleRate } = await decodeVorbis((await soundToSend(beep(rate), path)).bytes)
    expect(channelData[0].length / sampleRate).toBeCloseTo(0.25, 2)
    expect(channelData[0].reduce((most, sample) => Math.max(most, sample))).toBeCloseTo(0.5, 1)
  },
)

test('the command gives a zip with the page at its top, and the same bytes as any other build', async () => {
  const { folder, file } = await exportWeb(games.write({}), join(games.box.root, 'out'))
  const zipped = unzipSync(readFileSync(file))
  // Its hundreds of pictures and sounds go in packs, each of which is there twice: as data, and as a script.
  expect(Object.keys(zipped).length).toBeLessThan(80)
  for (const [name, contents] of await games.build()) {
    expect(Buffer.from(contents).equals(zipped[name]), name).toBe(true)
    expect(readFileSync(join(folder, name)).equals(zipped[name]), name).toBe(true)
  }
})

test('the font reader that is sent reads fonts as the whole library does', async () => {
  const entryPoints = [join(packageRoot, 'engine/graphics/font.ts')]
  const { outputFiles } = await bundle({
    entryPoints,
    bundle: true,
    globalName: 'sent',
    plugins: [fontReaderOnly],
    write: false,
  })
  const SentFont = new Function(`${outputFiles[0].text}; return sent.Font`)()
  const [A, V] = [...'AV'].map((letter) => new Font(NUNITO, '').glyph(letter).index)
  const fonts = [
    NUNITO,
    builtIn('fonts/Fredoka-SemiBold.ttf'),
    nunitoWith({ GPOS: extensionKerning(A, V, -80) }),
    nunitoWith({ GPOS: undefined, kern: words(0, 1, 0, 20, 1, 1, 6, 0, 0, A, V, -50) }),
    nunitoWith({ cmap: cmapOf([1, 0, mapOf[0](0x80, A)]) }),
    await cffFont(),
  ]
  const read = (font: Font) => {
    const glyphs = Array.from({ length: 0x500 }, (_, code) => font.glyph(String.fromCharCode(code))).filter(Boolean)
    expect(glyphs.length).toBeGreaterThan(0)
    return JSON.stringify(
      glyphs.map((glyph) => [
        glyph.advance,
        glyph.contours,
        font.kerning(glyphs.find(({ index }) => index === A) ?? glyph, glyph),
      ]),
    )
  }
  for (const bytes of fonts) expect(read(new SentFont(bytes, '')) === read(new Font(bytes, ''))).toBe(true)
})

/** opentype.js writes PostScript outlines. */
async function cffFont() {
  const { Font: Writer, Glyph, Path } = await import('opentype.js/dist/opentype.mjs')
  const path = new Path()
  path.moveTo(0, 0)
  path.curveTo(100, 700, 400, 700, 500, 0)
  const glyphs = [
    new Glyph({ name: '.notdef', advanceWidth: 500, path: new Path() }),
    new Glyph({ name: 'A', unicode: 65, advanceWidth: 500, path }),
  ]
  const font = new Writer({
    familyName: 'Arch',
    styleName: 'Plain',
    unitsPerEm: 1000,
    ascender: 800,
    descender: -200,
    glyphs,
  })
  return new Uint8Array(font.toArrayBuffer())
}
