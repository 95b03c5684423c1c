import { PNG } from 'pngjs'
import { expect, test } from 'vitest'
import { useChromium } from './driver.ts'
import { inventoryOf, beep, releaseOf, useGames } from './export-game.ts'

const games = useGames()
const chromium = useChromium()
const [GREEN, RED] = [
  [0, 200, 0],
  [200, 0, 0],
]

function plain(color, width, height) {
  const image = new PNG({ width, height })
  for (let at = 0; at < image.data.length; at += 4) image.data.set([...color, 255], at)
  return PNG.sync.write(image)
}

function countLoops() {
  const { start } = AudioBufferSourceNode.prototype
  AudioBufferSourceNode.prototype.start = function () {
    if (this.loop) globalThis.musicSeconds = this.buffer.duration
    start.call(this)
  }
}

test("an export has its chapters' gates, pictures and music", async () => {
  const site = await games.build({
    'constants.ts': 'export const constants = { menu: { map: true } }',
    'levels/1 One/chapter.txt': 'about: Begin here.\nmap: island\npoints: 50 50\nbackdrop: dusk\nmusic: waltz',
    'levels/2 Two/chapter.txt': 'opens: after',
    'textures/island.png': plain(GREEN, 600, 600),
    'textures/dusk.png': plain(RED, 700, 700),
    'sounds/waltz.wav': beep(),
  })
  const { url } = await games.host(site)
  const game = await chromium.open(url, { prepare: (page) => page.evaluateOnNewDocument(countLoops) })
  const atLeftEdge = ({ data, width, height }) =>
    [...data.subarray(4 * width * Math.round(height * 0.2)).subarray(8, 11)].map((part) => 50 * Math.round(part / 50))
  await game.click('play')
  await game.reach('map')
  await game.shows(atLeftEdge, GREEN)
  await game.page.waitForFunction('globalThis.musicSeconds < 1', { polling: 20, timeout: game.patience })
  game.press('Up')
  await game.reach('map', ({ levels }) => levels.crates === 'locked')
  await game.click('play')
  await game.reach('chapter', ({ about }) => about === 'Begin here.')
  await game.reach('play')
  await game.shows(atLeftEdge, RED)
  await (await game.page.createCDPSession()).send('HeapProfiler.collectGarbage')
  game.resize(300, 200)
  await game.shows(({ width }) => width, 300)
  await game.shows(atLeftEdge, RED)
  expect(game.stderr).toBe('')
})

test("the map does not wait for a later chapter's backdrop", async () => {
  const built = await games.build({
    'constants.ts': 'export const constants = { menu: { map: true } }',
    'levels/2 Two/chapter.txt': 'backdrop: dusk',
    'textures/dusk.png': plain(RED, 64, 64),
  })
  const site = await games.host(built)
  const backdrop = inventoryOf(built).pictures['textures/dusk.png'].atlas
  site.alter = (name, bytes) => (name.endsWith(backdrop) ? new Promise(() => undefined) : bytes)
  const game = await chromium.open(`${site.url}?mute`)
  await game.click('play')
  await game.reach('map')
  await game.page.waitForSelector('#cover', { hidden: true })
  await game.click('play')
  await game.reach('play')
  await expect.poll(() => site.requests, { timeout: 60_000 }).toContain(`data/${backdrop}`)
})

test('keys walk on along the map while a picture is on its way, but choose nothing unseen', async () => {
  const built = await games.build({
    'constants.ts': 'export const constants = { menu: { map: true } }',
    'levels/3 Three/last.lvl': 'size: 5x5',
  })
  const site = await games.host(built)
  const later = releaseOf(built).laterAtlases.map(({ name }) => `data/${name}`)
  let release
  const held = new Promise((resolve) => (release = resolve))
  site.alter = (name, bytes) => (later.includes(name) ? held.then(() => bytes) : bytes)
  const game = await chromium.open(`${site.url}?mute`)
  await game.click('play')
  await game.page.waitForSelector('#cover:not([hidden])')
  game.press('PageUp', 'PageUp', 'Return')
  await game.sent()
  release()
  expect(await game.reach('map')).toMatchObject({ focus: 'level:last' })
})
