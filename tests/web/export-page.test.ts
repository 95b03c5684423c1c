import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { colorAt, showsBoard } from '../window/moves.ts'
import { useChromium, type PageGame } from './driver.ts'
import { inventoryOf, releaseOf, useGames } from './export-game.ts'

const chromium = useChromium()
const games = useGames()
const NASTY = `</script></title><!--<script>"'$& $' <img src=x onerror=alert(1)> \\ é`
const square = (color: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="9" height="9" fill="${color}"/></svg>`
const MARKED = {
  'constants.ts': `export const constants = { settings: { unlockAll: true } }`,
  'textures/crate-1.svg': square('#00ffff'),
}
const showsCrate = (game: PageGame) => game.shows((image) => colorAt(image, game.middleOf('c5')), [0, 255, 255])
const isCovered = (game: PageGame, is: boolean) =>
  game.page.waitForFunction((is) => document.querySelector<HTMLElement>('#cover').hidden !== is, { polling: 50 }, is)

test("a game's words stay text, in one page that plays from disk and asks for nothing", async () => {
  const words = JSON.stringify(NASTY)
  const files = {
    'constants.ts': `export const text = { title: ${words}, problem: ${words}, page: { notLoaded: ${words}, language: ${words} } }`,
    LICENSE: `</pre></template>${NASTY}`,
  }
  expect(JSON.parse(String((await games.build(files)).get('manifest.json'))).name).toBe(NASTY)
  const page = await games.page(files)
  const url = pathToFileURL(games.box.write('one.html', page)).href
  const asked = []
  const game = await chromium.open(`${url}?level=plain&seed=1`, {
    prepare: (page) => page.on('request', (request) => asked.push(request.url())),
  })
  await showsBoard(game, game.screen.board.rows)
  const seen = await game.page.evaluate(() => [
    ...['title', 'h1', 'h2'].map((tag) => document.querySelector(tag).textContent),
    document.documentElement.lang,
    document.querySelector('template').content.textContent,
    document.images.length,
  ])
  expect(seen).toEqual([NASTY, NASTY, NASTY, NASTY, expect.stringContaining(NASTY), 1])
  // The game's code is gzipped in it.
  expect(page).not.toContain('getContext')
  expect(asked.filter((address) => !address.startsWith('data:'))).toHaveLength(1)
  expect(game.stderr).toBe('')
})

test('the folder plays from disk, and in a sandboxed frame', async () => {
  const site = await games.host(await games.build(MARKED))
  await showsCrate(await chromium.open(`${pathToFileURL(join(site.folder, 'index.html'))}?level=crates&mute`))

  const frame = `<iframe sandbox="allow-scripts" src="index.html?level=2 Two/01-crates.lvl&mute&trace-ui" style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>`
  site.alter = (name, bytes) => (name === 'outer.html' ? frame : bytes)
  await showsCrate(await chromium.open(`${site.url}outer.html`))
})

test('a screen that is reached before its pictures waits behind the bar, and outlasts a failed download', async () => {
  const built = await games.build(MARKED)
  const site = await games.host(built)
  const later = releaseOf(built).laterAtlases.map(({ name }) => `data/${name}`)
  let release: (value?: unknown) => void
  const held = new Promise((resolve) => (release = resolve))
  site.alter = (name, bytes) => (later.includes(name) ? held : bytes)

  const game = await chromium.open(`${site.url}?mute`)
  await isCovered(game, false)
  await game.click('play')
  await game.sent()
  await isCovered(game, true)
  expect(await game.page.$('#progress:not([hidden])')).not.toBeNull()

  release()
  expect(await game.failure()).toMatch(/could not be loaded \(data\/pictures-\w+\.webp\)/)
  site.alter = (_, bytes) => bytes
  await isCovered(game, false)
  await game.click('level:crates')
  await game.reach('card')
  game.press('Return')
  await game.reach('play')
  await showsCrate(game)
})

test("a level opens with its own pictures alone, and the menu's follow", async () => {
  const logo = `export const textures = { logo: 'logo' }`
  const built = await games.build({ ...MARKED, 'constants.ts': logo, 'textures/logo.svg': square('#ff00ff') })
  const site = await games.host(built)
  const { menuAtlases, laterAtlases } = releaseOf(built)
  const { levels, pictures } = inventoryOf(built)
  const own = levels.find(({ id }) => id === 'crates').atlases
  const others = [...menuAtlases, ...laterAtlases].flatMap(({ name }) => (own.includes(name) ? [] : `data/${name}`))
  expect(others).toEqual(
    expect.arrayContaining(['logo.svg', 'jelly-1.png'].map((name) => `data/${pictures[`textures/${name}`].atlas}`)),
  )
  let release: (value?: unknown) => void
  const held = new Promise((resolve) => (release = resolve))
  site.alter = (name, bytes) => (others.includes(name) ? held.then(() => bytes) : bytes)

  const game = await chromium.open(`${site.url}?level=crates&mute`)
  await isCovered(game, false)
  await showsCrate(game)
  release()
  await expect.poll(() => site.requests, { timeout: 60_000 }).toEqual(expect.arrayContaining(others))
})

test.each([
  ['code', undefined],
  ['code', '<!doctype html>'],
  ['game', 'cut short'],
])('the page names its %s file if the host gives %s for it', async (part, answer) => {
  const built = await games.build()
  const site = await games.host(built)
  const { name } = releaseOf(built)[part]
  site.alter = (path, bytes) => (path.endsWith(name) ? answer : bytes)
  expect(await (await chromium.visit(site.url)).failure()).toContain(name)
})

test('online play comes after the first frame, outlasts a failed download, and opens from disk too', async () => {
  const built = await games.build()
  const site = await games.host(built)
  site.alter = (path, bytes) => (path.includes('script-') ? undefined : bytes)
  const game = await chromium.open(`${site.url}?mute`)
  await game.click('online')
  await game.page.waitForSelector('#notice:not([hidden])')
  expect(await (await chromium.visit(`${site.url}?join=ABCDE`)).failure()).toMatch(/loaded \(data\/script-/)
  site.alter = (_, bytes) => bytes
  await game.reach('online')

  const onDisk = await chromium.open(`${pathToFileURL(join(site.folder, 'index.html'))}?mute`)
  await onDisk.click('online')
  await onDisk.reach('online')
})

test('missing music is told of, and the game plays on', async () => {
  const built = await games.build()
  const site = await games.host(built)
  const { name } = releaseOf(built).sounds.at(-1)
  site.alter = (path, bytes) => (path.endsWith(name) ? undefined : bytes)
  const game = await chromium.open(site.url)
  expect(
    await (await game.page.waitForSelector('#notice:not([hidden])')).evaluate((notice) => notice.textContent),
  ).toContain(name)
  await isCovered(game, false)
  await game.click('play')
  await game.reach('levels')
})

test('a browser with no Vorbis decoder gets the same music', async () => {
  const site = await games.host(await games.build())
  const musicSeconds = async (hasVorbis: boolean) => {
    const script = `
      if (${!hasVorbis}) BaseAudioContext.prototype.decodeAudioData = () => Promise.reject(null)
      const { start } = AudioBufferSourceNode.prototype
      AudioBufferSourceNode.prototype.start = function (...parts) {
        if (this.loop && this.buffer.getChannelData(0).some((sample) => sample > 0.05)) window.music = this.buffer.duration
        start.apply(this, parts)
      }`
    const game = await chromium.open(site.url, { prepare: (page) => page.evaluateOnNewDocument(script) })
    return (await game.page.waitForFunction('window.music', { polling: 50, timeout: game.patience })).jsonValue()
  }
  expect(await musicSeconds(false)).toBeCloseTo((await musicSeconds(true)) as number, 1)
})
