import { createHash } from 'node:crypto'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import library from 'opentype.js/dist/opentype.min.js'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { LaunchMemo } from '../../engine/hosts/node/memo.ts'
import { folderWith } from '../resources/scratch.ts'
import { PROJECT, stage } from './stage.ts'

const builtIn = (path) => readFileSync(join(PROJECT, path))
let cache, game, clock

beforeEach(() => {
  vi.stubEnv('M3ENGINE_CACHE_DIR', (cache = folderWith({})))
  game = folderWith({
    'textures/gem.png': builtIn('textures/piece-star.png'),
    'fonts/own.ttf': builtIn('fonts/Fredoka-SemiBold.ttf'),
  })
  clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 3_600_000)
})

afterEach(() => {
  vi.restoreAllMocks()
  vi.unstubAllEnvs()
})

/** One first frame, and the work that it took. */
function launch(words = 'AVATAR gy', memo = new LaunchMemo('menu')) {
  const { gl, sprites, text, resources, render, finishOpening } = stage([game], 'own', memo ?? undefined)
  const [uploads, parses] = [vi.spyOn(gl, 'texSubImage2D').mockClear(), vi.spyOn(library, 'parse').mockClear()]
  const { data } = render(() => {
    sprites.drawFitted(resources.texture('gem'), 40, 50, 60)
    text.drawIn(words, { x: 70, y: 30, width: 130, height: 24 }, { size: 20, outline: '#f00' })
  })
  finishOpening()
  return {
    pixels: createHash('sha256').update(data).digest('hex'),
    uploads: uploads.mock.calls.length,
    parses: parses.mock.calls.length,
  }
}

const withNoMemo = (words) => launch(words, null).pixels

test('a second launch draws the same frame from one sheet, and parses no font', () => {
  const first = launch()
  expect([first.uploads > 10, first.parses]).toEqual([true, 1])
  expect(launch()).toEqual({ pixels: first.pixels, uploads: 0, parses: 0 })
})

test('what the sheet lacks is drawn as ever, and is on it the next time', () => {
  launch()
  const pixels = withNoMemo('AVATAR Z')
  expect(launch('AVATAR Z')).toEqual({ pixels, uploads: 2, parses: 1 })
  expect(launch('AVATAR Z')).toEqual({ pixels, uploads: 0, parses: 0 })
})

test.each([
  ['textures/gem.png', 'textures/piece-heart.png'],
  ['fonts/own.ttf', 'fonts/Nunito-ExtraBold.ttf'],
])('a new %s shows at the next launch', (path, other) => {
  const before = launch().pixels
  writeFileSync(join(game, path), builtIn(other))
  const after = launch().pixels
  expect([after === before, after === withNoMemo()]).toEqual([false, true])
})

test('a file that has only just been saved is not known by its times', () => {
  clock.mockReturnValue(0)
  launch()
  expect(launch().parses).toBe(1)
})

test.each([
  ['emptied', () => ''],
  ['cut at its start', (bytes) => bytes.subarray(8)],
  ['changed in its middle', (bytes) => bytes.fill(7, 100, 200)],
  ['cut at its end', (bytes) => bytes.subarray(0, -9)],
])('a memo that was %s is made anew', (_, damage) => {
  const { pixels } = launch()
  const path = join(cache, 'launches', readdirSync(join(cache, 'launches'))[0])
  writeFileSync(path, damage(readFileSync(path)))
  expect(launch()).toMatchObject({ pixels, parses: 1 })
  expect(launch()).toMatchObject({ pixels, parses: 0 })
})
