import { setTimeout as sleep } from 'node:timers/promises'
import { expect, onTestFinished, test } from 'vitest'
import { centerOf } from '../../engine/geometry.ts'
import { Random } from '../../game/core/random.ts'
import { MODE_NAMES } from '../../game/modes/levels.ts'
import { Proxy } from '../online/proxy.ts'
import { hosting, Rig, until } from '../online/rig.ts'
import { GRID } from '../screens/moves.ts'
import { SEED as TEST_SEED } from '../seed.ts'
import { cutLink } from '../window/monkey/pranks.ts'
import { LIMITS, playOn } from '../window/monkey/rivals.ts'
import { DESKTOP, PHONE, useChromium, type PageGame } from './driver.ts'
import { useGames } from './export-game.ts'

// A run that must take every route, by finger and by mouse: MONKEY_SECONDS=300 MONKEY_SEED=7 npm test -- web/monkey
const SECONDS = Number(process.env.MONKEY_SECONDS ?? 0)
const SEED = Number(process.env.MONKEY_SEED ?? TEST_SEED)
const PRANKS_A_VISIT = 20

const gameOn = (server: string) => ({
  'constants.ts': `export const constants = {
      companion: 'rival-easy',
      settings: { animationSpeed: 3 },
      menu: { map: true, bigPlay: true, daily: true, records: true, badges: true, modes: ${JSON.stringify(MODE_NAMES)} },
    }
    export const text = { credits: { lines: ['# Pranks', 'The monkey'] } }
    export const online = { server: '${server}' }`,
  'levels/1 One/chapter.txt': 'about: Begin here.',
  'levels/1 One/01-plain.lvl': `moves: 2\ntarget: 30\nundo: yes\nprops: extra-moves 1\nguide: d3-c3 Swap these.\n${GRID}`,
  'levels/2 Two/chapter.txt': 'opens: after',
  'languages/es.po': 'msgctxt "text.play"\nmsgid "Play"\nmsgstr "Jugar"\n',
  'story/before-plain.ink': '- (top) Rival Easy (sad): Well?\n+ [Go on.] -> top\n+ [Enough.] -> END',
})

/** A bot opens a room, and the page joins or watches it. */
const visit = (kind: string, button: string) => [
  'online',
  async (game: PageGame, { sendBot }) => {
    const host = sendBot(hosting(kind))
    await until(host, () => host.room)
    if (button === 'watch') sendBot({ type: 'join', code: host.line.code })
    await tabTo(game, 'code')
    game.type(host.line.code)
  },
  button,
  (game: PageGame) => game.reach('room', ({ round }) => round),
]

/** From the menu. A string is a widget to press. */
const ROUTES = [
  ['play', 'play'],
  ['modes', 'link-endless'],
  visit('race', 'join'),
  ['play'],
  ['play', 'chapters'],
  ...['endless', 'tap-endless', 'two', 'columns', 'capsules', 'custom'].map((game) => ['modes', game]),
  ...['daily', 'records', 'credits', 'saves', 'settings'].map((entry) => [entry]),
  ['settings', 'language'],
  ['online'],
  ['online', 'host'],
  ['online', 'host', 'start'],
  ['online', 'quick'],
  ...['duel', 'drop'].map((kind) => visit(kind, 'join')),
  visit('race', 'watch'),
  [...visit('duel', 'join'), (game: PageGame) => game.press('Escape'), 'resign', 'yes'],
]
const QUICK_ROUTES = 3
const KEYS = 'Up Down Left Right Return Return Escape Tab space BackSpace PageUp PageDown h f u r p z x 1'.split(' ')
const SIZES = [
  [360, 640],
  [640, 360],
  [320, 320],
  [700, 500],
] as const
const WAYS_OUT = ['yes', 'menu', 'leave', 'skip', 'cancel']
/** The browser's own notes on a line that is cut, or an address that is barred. */
const NETWORK_NOTE = /^WebSocket connection to .*$/gm

const games = useGames()
const chromium = useChromium()

/** Serves the game, and starts its server. Whatever the monkey types, the browser lets the page call no other. */
async function startVenue() {
  const rig = new Rig()
  const server = await rig.serve(LIMITS)
  const proxy = await Proxy.before(server.url)
  onTestFinished(() => (proxy.close(), rig.end()))
  const site = await games.host(await games.build(gameOn(proxy.url)))
  const policy = `connect-src 'self' ${proxy.url} ${proxy.url.replace('ws', 'http')}`
  const head = `<head><meta http-equiv="Content-Security-Policy" content="${policy}">`
  site.alter = (name, bytes) => (name === 'index.html' ? String(bytes).replace('<head>', head) : bytes)
  const faults = []
  const sendBot = (wish) => playOn(rig.call(server.url, wish, 'Bot'), faults)
  return { url: site.url, server, proxy, faults, sendBot, dismissBots: () => rig.hangUp() }
}

function playPrank(game: PageGame, venue, random: Random) {
  const { name, widgets, board, guide } = game.screen
  const { width, height, deviceScaleFactor = 1 } = game.page.viewport()
  const anywhere = () => ({ x: random.below(width * deviceScaleFactor), y: random.below(height * deviceScaleFactor) })
  const anyCell = () => game.middleOf(`${'abcde'[random.below(5)]}${1 + random.below(4)}`)
  const choices = widgets.filter(({ id, y }) => y > 0 && id !== 'fullscreen')
  const pranks = [
    ...Array(choices.length > 0 ? 4 : 0).fill(() => game.clickAt(centerOf(random.pick(choices)))),
    ...Array(3).fill(() => game.press(random.pick(KEYS))),
    ...Array(board?.rows ? 5 : 0).fill(() => game.drag(anyCell(), anyCell())),
    ...Array(guide ? 5 : 0).fill(() => game.clickCells(...guide.split('-'))),
    ...Array(name === 'room' ? 1 : 0).fill(() => cutLink(venue, random.below(1500))),
    () => game.clickAt(anywhere()),
    () => game.drag(anywhere(), anywhere()),
    () => game.wheel(anywhere(), random.below(9) - 4),
    () => game.resize(...random.pick(SIZES)),
  ]
  random.pick(pranks)()
  return game.sent()
}

/** Spoils one of the stored files, as another program on the site might. */
async function damageStorage(game: PageGame, random: Random) {
  const damage = (which, where, scrap) => {
    // The routes need the usual keys, and the game's own server.
    for (const [key, item] of Object.entries(localStorage))
      if (/"keys"|"address"/.test(item)) localStorage.removeItem(key)
    const keys = Object.keys(localStorage).filter((key) => key.startsWith('m3engine:/'))
    const key = keys.sort()[which % keys.length]
    const item = localStorage.getItem(key)
    if (item)
      localStorage.setItem(key, item.slice(0, where % item.length) + scrap + item.slice((where % item.length) + 3))
  }
  await game.evaluate(damage, random.below(1000), random.below(100_000), random.pick(['', '"', '9', '\ud800', '[']))
}

/** Waits a moment for what may not happen. */
async function glance(game: PageGame, hasHappened: () => boolean) {
  await game.sent()
  for (let waits = 0; waits < 120 && !hasHappened(); waits++) await sleep(25)
}

/** By keys, which scroll a small page to each widget. */
async function tabTo(game: PageGame, id: string) {
  await game.until(() => game.widget(id), `the widget ${id}`)
  // Return is not taken while a picture is on its way.
  await game.page.waitForSelector('#cover', { hidden: true })
  for (const end = Date.now() + game.patience; game.screen.focus !== id;) {
    const { screen } = game
    if (Date.now() > end) throw new Error(`Tab never reaches ${id} on ${JSON.stringify(screen)}`)
    // One press may only end the map's show.
    game.press('Tab')
    await glance(game, () => game.screen.focus !== screen.focus)
  }
}

async function choose(game: PageGame, id: string) {
  await tabTo(game, id)
  const { name } = game.screen
  game.press('Return')
  await game.until(() => game.screen.name !== name, `what ${id} leads to`)
}

async function returnToMenu(game: PageGame) {
  for (const end = Date.now() + 60_000; game.screen.name !== 'menu';) {
    const { screen } = game
    if (Date.now() > end) throw new Error(`stuck on ${JSON.stringify(screen)}\n${game.stderr}`)
    const way = WAYS_OUT.map((id) => game.widget(id)).find((widget) => widget?.enabled)
    if (way) game.clickAt(centerOf(way))
    else game.press('Escape')
    await glance(game, () => game.screen.name !== screen.name)
  }
}

test.each([['a finger', { ...PHONE, deviceScaleFactor: 1 }], ...(SECONDS > 0 ? [['a mouse', DESKTOP] as const] : [])])(
  'random input by %s, with resizes, damaged storage and reloads, never crashes or jams the page',
  { timeout: (SECONDS + 300 + 30 * ROUTES.length) * 1000 },
  async (_, viewport) => {
    const venue = await startVenue()
    const game = await chromium.open(`${venue.url}?seed=${SEED}`, { viewport })
    const random = new Random(SEED)
    const pranks: Record<string, number> = {}
    const [end, trips] = [Date.now() + SECONDS * 500, SECONDS > 0 ? ROUTES.length : QUICK_ROUTES]
    for (let trip = 0; trip < trips || Date.now() < end; trip++) {
      for (const step of ROUTES[trip % ROUTES.length])
        await (typeof step === 'string' ? choose(game, step) : step(game, venue))
      for (let count = 0; count < PRANKS_A_VISIT; count++, await sleep(50)) {
        pranks[game.screen.name] = (pranks[game.screen.name] ?? 0) + 1
        await playPrank(game, venue, random)
      }
      expect(await game.evaluate(() => document.querySelector('#cover.failed')?.textContent)).toBeUndefined()
      if (trip % 2 === 0) await returnToMenu(game)
      await damageStorage(game, random)
      await game.reload()
      await returnToMenu(game)
      venue.dismissBots()
    }
    console.log(pranks)
    expect(game.stderr.replace(NETWORK_NOTE, '')).not.toMatch(/Error\b|WebGL|GL_/)
    expect([venue.faults, venue.server.stderr]).toEqual([[], ''])
  },
)
