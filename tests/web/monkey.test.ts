import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { centerOf } from '../../engine/geometry.ts'
import { Random } from '../../game/core/random.ts'
import { MODE_NAMES } from '../../game/modes/levels.ts'
import { GRID } from '../screens/moves.ts'
import { SEED as TEST_SEED } from '../seed.ts'
import { DESKTOP, PHONE, useChromium, type PageGame } from './driver.ts'
import { useGames } from './export-game.ts'

// A run that must take every route, by finger and by mouse: MONKEY_SECONDS=300 MONKEY_SEED=7 npm test -- web/monkey
const SECONDS = Number(process.env.MONKEY_SECONDS ?? 0)
const SEED = Number(process.env.MONKEY_SEED ?? TEST_SEED)
const PRANKS_A_VISIT = 20

const GAME = {
  // With no online screen, nothing that the monkey types can be taken for an address.
  'constants.ts': `export const constants = {
      companion: 'rival-easy',
      settings: { animationSpeed: 3 },
      menu: { map: true, bigPlay: true, online: false, daily: true, records: true, badges: true, modes: ${JSON.stringify(MODE_NAMES)} },
    }
    export const text = { credits: { lines: ['# Pranks', 'The monkey'] } }`,
  'levels/1 One/chapter.txt': 'about: Begin here.',
  'levels/1 One/01-plain.lvl': `moves: 2\ntarget: 30\nundo: yes\nprops: extra-moves 1\nguide: d3-c3 Swap these.\n${GRID}`,
  'levels/2 Two/chapter.txt': 'opens: after',
  'languages/es.po': 'msgctxt "text.play"\nmsgid "Play"\nmsgstr "Jugar"\n',
  'story/before-plain.ink': '- (top) Rival Easy (sad): Well?\n+ [Go on.] -> top\n+ [Enough.] -> END',
}

/** The widgets to press from the menu. */
const ROUTES = [
  ['play', 'play'],
  ['modes', 'link-endless'],
  ['play'],
  ['play', 'chapters'],
  ...['endless', 'tap-endless', 'two', 'columns', 'capsules', 'custom'].map((game) => ['modes', game]),
  ...['daily', 'records', 'credits', 'saves', 'settings'].map((entry) => [entry]),
  ['settings', 'language'],
]
const QUICK_ROUTES = 2
const KEYS = 'Up Down Left Right Return Return Escape Tab space BackSpace PageUp PageDown h f u r p z x 1'.split(' ')
const SIZES = [
  [360, 640],
  [640, 360],
  [320, 320],
  [700, 500],
] as const
const WAYS_OUT = ['yes', 'menu', 'skip', 'cancel']

const games = useGames()
const chromium = useChromium()

function playPrank(game: PageGame, random: Random) {
  const { widgets, board, guide } = game.screen
  const { width, height, deviceScaleFactor = 1 } = game.page.viewport()
  const anywhere = () => ({ x: random.below(width * deviceScaleFactor), y: random.below(height * deviceScaleFactor) })
  const anyCell = () => game.middleOf(`${'abcde'[random.below(5)]}${1 + random.below(4)}`)
  const choices = widgets.filter(({ id, y }) => y > 0 && id !== 'fullscreen')
  const pranks = [
    ...Array(choices.length > 0 ? 4 : 0).fill(() => game.clickAt(centerOf(random.pick(choices)))),
    ...Array(3).fill(() => game.press(random.pick(KEYS))),
    ...Array(board?.rows ? 5 : 0).fill(() => game.drag(anyCell(), anyCell())),
    ...Array(guide ? 5 : 0).fill(() => game.clickCells(...guide.split('-'))),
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
    // The routes need the usual keys.
    for (const [key, item] of Object.entries(localStorage)) if (item.includes('"keys"')) localStorage.removeItem(key)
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
async function follow(game: PageGame, route: string[]) {
  for (const id of route) {
    await game.until(() => game.widget(id), `the widget ${id}`)
    // A press is lost while a picture is on its way.
    await game.page.waitForSelector('#cover', { hidden: true })
    for (const end = Date.now() + game.patience; game.screen.focus !== id;) {
      const { screen } = game
      if (Date.now() > end) throw new Error(`Tab never reaches ${id} on ${JSON.stringify(screen)}`)
      // One press may only end the map's show.
      game.press('Tab')
      await glance(game, () => game.screen !== screen)
    }
    const { name } = game.screen
    game.press('Return')
    await game.until(() => game.screen.name !== name, `what ${id} leads to`)
  }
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
  { timeout: (SECONDS + 600) * 1000 },
  async (_, viewport) => {
    const { url } = await games.host(await games.build(GAME))
    const game = await chromium.open(`${url}?seed=${SEED}`, { viewport })
    const random = new Random(SEED)
    const pranks: Record<string, number> = {}
    const [end, trips] = [Date.now() + SECONDS * 500, SECONDS > 0 ? ROUTES.length : QUICK_ROUTES]
    for (let trip = 0; trip < trips || Date.now() < end; trip++) {
      await follow(game, ROUTES[trip % ROUTES.length])
      for (let count = 0; count < PRANKS_A_VISIT; count++, await sleep(50)) {
        pranks[game.screen.name] = (pranks[game.screen.name] ?? 0) + 1
        await playPrank(game, random)
      }
      expect(await game.evaluate(() => document.querySelector('#cover.failed')?.textContent)).toBeUndefined()
      if (trip % 2 === 0) await returnToMenu(game)
      await damageStorage(game, random)
      await game.reload()
      await returnToMenu(game)
    }
    console.log(pranks)
    expect(game.stderr).not.toMatch(/Error\b|WebGL|GL_/)
  },
)
