// Chance alone would seldom find the deeper screens, so the monkey is led to each and let loose there.
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { text } from '../../../defaults.ts'
import { writeCopy } from '../../../game/tools/editor/recovery-copies.ts'
import { hosting, until } from '../../online/rig.ts'
import { OWN_GAME, SAMPLE_GAME } from './cage.ts'
import { clickOn, cutLink, resize } from './pranks.ts'

const sees = (check) => (game) => game.until(() => check(game.screen))
const reach = (state) => sees((screen) => statesOf(screen).includes(state))
const press = (key) => (game) => game.press(key)

const fillIn = (field, words) => async (game, cage) => {
  await game.click(field)
  const { text, [field]: shown = text } = await sees((screen) => screen.focus === field && screen)(game)
  game.press('End', ...Array(shown.length).fill('BackSpace'))
  game.type(words ?? cage.address)
}

/** A step for a screen that may or may not come first. */
const passing = (name, step, ...goals) =>
  async function pass(game, cage) {
    await sees((screen) => [name, ...goals].includes(screen.name))(game)
    if (game.screen.name !== name) return
    const { screen } = game
    await follow([step], game, cage)
    await game.until(() => game.screen.name !== name || game.screen.card !== screen.card)
    await pass(game, cage)
  }

const STEPPING = ['confirm-swap', 'next-step']

/** In manual mode, which the monkey may have chosen, the swap and each step after it wait for a key. */
async function lastMove(game) {
  const { name } = await sees((screen) => screen.board && /play$/.test(screen.name) && screen)(game)
  game.clickCells('d3', 'c3')
  // One press for each state: the last stays the latest until the result has slid in, whose buttons take Return too.
  for (let answered; ; game.press('Return')) {
    const waits = () => game.screen !== answered && STEPPING.some((id) => game.widget(id)?.enabled)
    await game.until(() => game.screen.name !== name || waits())
    if (game.screen.name !== name) return
    answered = game.screen
  }
}

/** Bots open the room, and the game joins or watches it. */
const visit = (kind, button) => [
  'online',
  fillIn('address'),
  async (game, cage) => {
    const host = cage.sendBot(hosting(kind))
    await until(host, () => host.room)
    if (button === 'watch') cage.sendBot({ type: 'join', code: host.line.code })
    await fillIn('code', host.line.code)(game)
  },
  button,
]

async function botJoins(game, cage) {
  const { code, addresses } = await sees((screen) => screen.name === 'room' && screen.code && screen)(game)
  cage.sendBot({ type: 'join', code }, addresses[0])
}

/** The copy goes once it is offered, or it would stand in the way of every later route to the editor. */
async function findsUnsavedWork(game, cage) {
  const file = join(cage.box.dataDir, OWN_GAME, 'recovery', `${game.pid}-left.json`)
  writeCopy(cage.box.store, file, { text: 'size: 6x6\n' })
  await follow(['editor', reach('recovery')], game, cage).finally(() => rmSync(file, { force: true }))
}

/** A game of each of the younger modes, by the state that it counts as. */
const MODE_GAMES = {
  'tap-play': 'tap-endless',
  'link-play': 'link-endless',
  'columns-play': 'columns',
  'capsules-play': 'capsules',
}

/** By keys, which scroll a small window to it. */
const extraGame = (id) => [
  'modes',
  reach('modes'),
  async (game) => {
    while (game.screen.focus !== id) {
      const { focus } = game.screen
      game.press('Tab')
      await game.until(() => game.screen.focus !== focus)
    }
    game.press('Return')
  },
  passing('card', 'ok', 'play'),
]

const level = (name) => ['play', `level:${name}`, passing('card', 'ok', 'play')]
const paused = [...level('plain'), press('p')]
const guided = ['play', 'level:guided', passing('scene', 'skip', 'card', 'play'), passing('card', 'ok', 'play')]
const storybook = [...guided, returnToMenu, 'play', 'story']
const editing = (name) => ['editor', 'file', 'open', `level:${name}.lvl`, reach('editor')]
const changed = [...editing('plain'), 'tab:rules', 'width', sees(({ isChanged }) => isChanged)]
const lobby = ['online', 'host', 'start']
const match = (kind) => [...visit(kind, 'join'), reach(kind === 'drop' ? 'drop-match' : kind)]
const resigned = [...match('duel'), press('Escape'), 'resign', 'yes']

export const switchTo = (folder) => [
  ...['editor', 'file', 'new-game', fillIn('answer', folder)],
  ...['ok', reach('editor')],
]

/** The sample's, whichever view of its levels the monkey last chose. */
const map = [...switchTo(SAMPLE_GAME), returnToMenu, 'play', passing('levels', 'map', 'map'), reach('map')]

/** The sign of the chapter that is always open lies at the very bottom. */
async function scrollToStart(game) {
  game.wheel({ x: 400, y: 300 }, 30)
  await game.until(() => game.widget('sign:0')?.y < game.size[1] * 0.7)
}

/** Those that leave the monkey in the sample. */
export const IN_SAMPLE = ['sample', 'map', 'chapters', 'chapter']

/** From the menu to each screen, and to each state of an online room. A string is a widget to click. */
export const ROUTES = {
  menu: [],
  levels: ['play'],
  map,
  chapters: [...map, 'chapters'],
  chapter: [...map, scrollToStart, 'sign:0'],
  modes: ['modes'],
  strength: ['modes', 'computer'],
  custom: ['modes', 'custom'],
  saves: ['saves'],
  daily: ['daily'],
  records: ['records'],
  credits: ['credits'],
  settings: ['settings'],
  keys: ['settings', 'keys'],
  languages: ['settings', 'language'],
  play: level('mixed'),
  'drop-play': ['modes', 'two', passing('card', 'ok', 'play')],
  ...Object.fromEntries(Object.entries(MODE_GAMES).map(([state, id]) => [state, extraGame(id)])),
  guided,
  storybook,
  scene: [...storybook, 'before_guided'],
  pause: paused,
  save: [...paused, 'save'],
  card: [...paused, 'help'],
  message: ['online', fillIn('code', 'x'), 'join'],
  won: [...level('win'), lastMove],
  offer: [...level('offer'), lastMove],
  lost: [...level('lose'), lastMove],
  replay: [...level('win'), lastMove, 'replay'],

  editor: editing('mixed'),
  file: ['editor', 'file'],
  list: ['editor', 'file', 'open'],
  // The editor behind the dialog has a button of that name too.
  gallery: ['editor', 'file', reach('file'), 'new-mechanic'],
  prompt: ['editor', 'file', 'save-as'],
  replace: ['editor', 'file', 'save-as', fillIn('answer', 'timed'), 'ok'],
  unsaved: [...changed, 'back'],
  recovery: [findsUnsavedWork],
  sample: [...switchTo(SAMPLE_GAME), 'save'],
  tune: [...editing('plain'), 'tune'],
  job: ['editor', 'tune', 'start'],
  tuned: [...editing('plain'), 'tune', 'start'],
  done: ['editor', 'file', 'report'],
  campaign: ['editor', 'campaign'],
  generate: ['editor', 'campaign', 'generate'],
  'tune-curve': ['editor', 'campaign', 'tune-curve'],
  'test-play': [...editing('mixed'), 'test'],
  'test-playing': [...editing('plain'), 'test', reach('test-play'), press('p')],
  'test-won': [...editing('win'), 'test', lastMove],
  'test-lost': [...editing('lose'), 'test', lastMove],

  online: ['online'],
  keypad: ['online', 'address', sees(({ focus }) => focus === 'address'), (game) => void game.tap(0, 'a')],
  host: ['online', 'host'],
  lobby: ['online', fillIn('address'), 'quick'],
  room: [...lobby, botJoins, reach('race')],
  race: match('race'),
  duel: match('duel'),
  'drop-match': match('drop'),
  watching: visit('race', 'watch'),
  reconnecting: [...match('race'), (_, cage) => cutLink(cage, 3000)],
  'rival-away': [...match('drop'), (_, cage) => cage.dismissBots()],
  'room-menu': [...match('race'), press('Escape')],
  outcome: resigned,
  rematch: [...resigned, 'rematch'],
}

/** Which keys of `ROUTES` a traced screen counts as. */
export function statesOf({ name, title, code, round, seat, board, otherBoard, wells, guide, message = '' }) {
  const [younger] = Object.entries(MODE_GAMES).find(([, id]) => text.modes[id].title === title) ?? []
  if (guide) return [name, 'guided']
  if (name === 'play' && younger) return [name, younger]
  if (name === 'play' && !board?.rows) return [name, 'drop-play']
  if (name !== 'room') return [name]
  const states = {
    room: true,
    lobby: code && !round,
    race: otherBoard,
    duel: board && !otherBoard,
    'drop-match': wells,
    watching: round && seat === undefined,
    reconnecting: /Reconnecting/.test(message),
    'rival-away': /to come back/.test(message),
    rematch: round > 1,
  }
  return Object.keys(states).filter((state) => states[state])
}

export async function follow(steps, game, cage) {
  for (const step of steps) await (typeof step === 'string' ? game.click(step) : step(game, cage))
}

export const routeTo = (state) => [...ROUTES[state], reach(state)]

const WAYS_OUT = ['discard', 'yes', 'editor', 'menu', 'leave', 'cancel']

/** Throws if some screen has no way out. */
export async function returnToMenu(game) {
  for (const end = Date.now() + 60_000; game.screen.name !== 'menu' && game.exitCode === undefined;) {
    const { screen } = game
    if (Date.now() > end) throw new Error(`stuck on ${JSON.stringify(screen)}`)
    const way = WAYS_OUT.map((id) => game.widget(id)).find((widget) => widget?.enabled)
    if (way) clickOn(game, way)
    else game.press('Escape')
    for (let waits = 0; waits < 60 && game.screen.name === screen.name; waits++) await sleep(25)
    // With no window manager, full screen lays the game out past its window's edges until the next resize.
    if (game.screen.name === screen.name) resize(game, [game.size[0] === 700 ? 720 : 700, 600])
  }
}
