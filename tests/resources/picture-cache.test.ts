import { readdirSync, readFileSync, rmSync, statSync, truncateSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import sharp from 'sharp'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { nodeFiles } from '../../engine/hosts/node/files.ts'
import { packageRoot, sampleRoot } from '../../engine/hosts/node/package-root.ts'
import { pictureCache } from '../../engine/hosts/node/pictures/source.ts'
import { importAll, importNow } from '../../engine/hosts/node/pictures/importer.ts'
import { importBackdrops, preparePictures, readPicture } from '../../engine/hosts/node/pictures/pictures.ts'
import { ContentFolders } from '../../engine/resources/content-folders.ts'
import { PICTURE_EXTENSIONS } from '../../engine/resources/files.ts'
import { BLUE, GREEN, inkOf, pixel, RED } from '../graphics/paint.ts'
import { strip } from './decoding.ts'
import { folderWith } from './scratch.ts'

vi.mock('../../engine/hosts/node/pictures/importer.ts', { spy: true })

let cache: string
const cached = () => readdirSync(join(cache, 'pictures')).map((name) => join(cache, 'pictures', name))
const importerRuns = () => vi.mocked(importAll).mock.calls.length + vi.mocked(importNow).mock.calls.length

beforeEach(() => void vi.stubEnv('M3ENGINE_CACHE_DIR', (cache = folderWith({}))))
afterEach(() => void (vi.unstubAllEnvs(), vi.clearAllMocks()))

function game(files) {
  const root = folderWith(files)
  const folders = new ContentFolders(nodeFiles, [root, packageRoot])
  const pathOf = (name: string) => folders.find('textures', name, PICTURE_EXTENSIONS)
  const prepare = () => preparePictures(folders.files('textures', PICTURE_EXTENSIONS), folders)
  return { root, pathOf, prepare, frame: (name: string) => readPicture(pathOf(name), folders).frames[0] }
}

const large = (background: string) =>
  sharp({ create: { width: 2048, height: 1024, channels: 3, background } })
    .png({ compressionLevel: 0 })
    .toBuffer()

test('no built-in picture needs the importer', async () => {
  const { prepare, frame } = game({})
  await prepare()
  const names = new ContentFolders(nodeFiles, [packageRoot]).names('textures', PICTURE_EXTENSIONS)
  expect(names.filter((name) => frame(name).width > 0).length).toBeGreaterThan(100)
  expect(importerRuns()).toBe(0)
})

test("the sample's backdrops are imported when they are drawn, in one run each, and its other pictures never", async () => {
  const folders = new ContentFolders(nodeFiles, [sampleRoot])
  const whole = (name) => readPicture(folders.find('textures', name, PICTURE_EXTENSIONS), folders).frames[0].at(0)
  await preparePictures(folders.files('textures', PICTURE_EXTENSIONS), folders)
  expect([whole('face-pip').width, whole('logo').width, importerRuns()]).toEqual([384, 1120, 0])
  expect([whole('backdrop-title').width, importerRuns()]).toEqual([1280, 1])
})

test('a backdrop that was imported in the background holds up no frame', async () => {
  const folders = new ContentFolders(nodeFiles, [sampleRoot])
  const paths = ['face-pip', 'backdrop-classic'].map((name) => folders.find('textures', name, PICTURE_EXTENSIONS))
  await importBackdrops(paths, folders)
  expect(readPicture(paths[1], folders).frames[0].at(0).width).toBe(1280)
  expect([importAll, importNow].map((run) => vi.mocked(run).mock.calls.length)).toEqual([1, 0])
})

test('pictures are imported together and once, and again when a file changes or an entry is damaged', async () => {
  const { prepare, frame, pathOf } = game({
    'textures/a.png': strip(RED),
    'textures/b.png': strip(GREEN),
    'textures/c.png': '',
  })
  const load = (name) => [pixel(frame(name).at(0), 0, 0), importerRuns()]
  await prepare()
  await prepare()
  expect(() => frame('c')).toThrow(`${pathOf('c')}: the file is empty`)
  expect([load('a'), load('b')]).toEqual([
    [RED, 1],
    [GREEN, 1],
  ])
  for (const entry of cached()) truncateSync(entry, 12)
  expect([load('a'), load('a')]).toEqual([
    [RED, 2],
    [RED, 2],
  ])
  writeFileSync(pathOf('a'), strip(BLUE))
  expect(load('a')).toEqual([BLUE, 3])
})

test('a large picture is kept at the size that is drawn, and its file is not read again', async () => {
  const { prepare, frame, pathOf } = game({ 'textures/big.png': await large('red') })
  await prepare()
  expect(cached().reduce((sum, entry) => sum + statSync(entry).size, 0)).toBeLessThan(700_000)
  const read = vi.spyOn(nodeFiles, 'read')
  await prepare()
  expect([frame('big').width, frame('big').at(2).width, importerRuns(), read.mock.calls]).toEqual([2048, 512, 1, []])
  read.mockRestore()
  expect([frame('big').at(1).width, frame('big').at(1).width, importerRuns()]).toEqual([1024, 1024, 2])

  // A picture in use stays what it was, though its file is now another of the same length and date.
  const inUse = frame('big')
  const { atime, mtime } = statSync(pathOf('big'))
  writeFileSync(pathOf('big'), await large('blue'))
  utimesSync(pathOf('big'), atime, mtime)
  expect([inUse.at(0), frame('big').at(0)].map((image) => [image.width, pixel(image, 0, 0)])).toEqual([
    [1024, RED],
    [2048, BLUE],
  ])
})

test('a halving that is lent is freed afterwards, and a damaged one is left to be imported again', async () => {
  const backdrop = game({ 'textures/a.png': await large('#f00') }).frame('a')
  expect(pixel(backdrop.at(1), 5, 5)).toEqual(RED)
  const [seen, lent] = backdrop.lend(1, (image) => [pixel(image, 5, 5), image])
  expect([seen, lent.data.length]).toEqual([RED, 0])
  truncateSync(
    cached().find((path) => path.endsWith('-1')),
    1000,
  )
  expect(backdrop.lend(1, () => 'used')).toBeUndefined()
})

test('pictures load with a cache that cannot be written', () => {
  rmSync(join(cache, 'pictures'), { force: true })
  writeFileSync(join(cache, 'pictures'), '')
  expect(
    pixel(
      game({ 'textures/a.png': strip(RED) })
        .frame('a')
        .at(0),
      0,
      0,
    ),
  ).toEqual(RED)
})

test('the oldest entries go when the cache is full', () => {
  const { frame } = game({})
  frame('piece-star')
  const [old] = cached()
  utimesSync(old, 1, 1)
  frame('piece-heart')
  const kept = cached().filter((entry) => entry !== old)
  pictureCache.trim({ mostBytes: statSync(kept[0]).size + 1 })
  expect(cached()).toEqual(kept)
})

test("an SVG's text has the fonts of its own game, whatever was imported before", () => {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 20"><text y="15" font-family="Montserrat" fill="red">Wide</text></svg>`
  const font = readFileSync(
    join(packageRoot, 'node_modules/@fontsource-variable/montserrat/files/montserrat-latin-wght-normal.woff2'),
  )
  const widthWith = (fonts) =>
    inkOf(
      game({ 'textures/a.svg': svg, ...fonts })
        .frame('a')
        .at(3),
    ).right
  const usual = widthWith({})
  expect(usual).toBeGreaterThan(100)
  expect(widthWith({ 'fonts/own.woff2': font })).toBeGreaterThan(usual + 5)
})

test.each([
  [['a.avif', 'a.gif', 'a.png', 'a.webp'], 'a.png'],
  [['a.jfif', 'a@2x1.gif', 'a.svg'], 'a.svg'],
  [['a.png', 'a.jpg', 'a.bmp'], 'a.bmp'],
  [['a.avif', 'a@2x1.webp'], 'a@2x1.webp'],
])('of %j, %s is used', (names, used) => {
  const { root, pathOf } = game(Object.fromEntries(names.map((name) => [`textures/${name}`, ''])))
  expect(pathOf('a')).toBe(join(root, 'textures', used))
})
