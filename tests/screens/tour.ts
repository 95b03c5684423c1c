// Ways to every screen that a player can reach with a finger. Each calls `look` wherever the game comes to rest.
import { hosting, until } from '../online/rig.ts'
import { GRID } from './moves.ts'

export const BUSY_LEVEL = `name: Everything at Once
size: 9x9
moves: 20
time: 600
undo: yes
specials: yes
goals: collect 20 star, collect 9 circle, score 9000
props: hammer 2, row-clear 1, free-swap 1, extra-moves 1
tip: Match beside a crate to break it, and mind the clock.`

/** Scrolls a widget into sight first, as a player would. */
export async function tap(game, id, { width, height }) {
  await game.until(() => game.widget(id), `the widget ${id}`)
  const bottom = () => game.widget(id).y + game.widget(id).height
  for (
    let tries = 0;
    tries < 20 && game.widget('back') && game.screen.name !== 'map' && bottom() > height - 16;
    tries++
  ) {
    const [before, { x }] = [bottom(), game.widget(id)]
    game.drag({ x: x + 20, y: height * 0.8 }, { x: x + 20, y: height * 0.45 })
    await game.until(() => bottom() !== before, `scrolling to ${id} in ${width}x${height}`)
  }
  await game.click(id)
}

export const TOURS = {
  async menus({ start, go }) {
    await start({}, 'menu')
    for (const [id, name] of [
      ['saves', 'saves'],
      ['daily', 'daily'],
      ['records', 'records'],
      ['credits', 'credits'],
    ]) {
      await go(id, name)
      await go('back', 'menu', false)
    }
    await go('modes', 'modes')
    await go('custom', 'custom')
    await go('back', 'modes', false)
    await go('computer', 'strength')
    await go('cancel', 'modes', false)
    await go('back', 'menu', false)
    await go('settings', 'settings')
    await go('keys', 'keys')
  },

  async story({ start, go }) {
    await start({}, 'menu', false)
    await go('play', 'map', false)
    await go('play', 'scene')
    await go('skip', 'card', false)
    await go('ok', 'play', true, ({ guide }) => guide)
    await go('pause', 'pause', false)
    await go('menu', 'menu', false)
    await go('play', 'map', false)
    await go('story', 'storybook')
  },

  async journey({ start, go }) {
    await start({}, 'menu', false)
    await go('play', 'map')
    await go('list', 'levels')
    await go('map', 'map', false)
    await go('chapters', 'chapters')
    await go('chapter:1', 'map', true, ({ chapter }) => chapter !== 'First Light')
    await go('play', 'chapter')
  },

  async swap({ start, go, level }) {
    await start({ level: level(BUSY_LEVEL) }, 'play')
    await go('shuffle', 'play', false, ({ moves }) => moves === 1)
    await go('pause', 'pause')
    await go('help', 'card')
    await go('ok', 'card', true, ({ card }) => card !== 'swap')
    await go(['Escape'], 'pause', false)
    await go('save', 'save')
    await go('save', 'play', false)
    await go('pause', 'pause', false)
    await go('give-up', 'lost')
    await go('replay', 'replay')
    await go('back', 'lost', false)
    await go('leave', 'menu', false)
    await go('saves', 'saves')
    await go('remove:0', 'message')
  },

  async manual({ start, go, level }) {
    await start({ level: level(BUSY_LEVEL), manual: true }, 'play')
    await go('shuffle', 'play', false, ({ moves }) => moves === 1)
    await go('pause', 'pause', false)
    await go('menu', 'menu')
  },

  async win({ start, look, level }) {
    const game = await start(
      { level: level('target: 70\ntutorial: yes\n2 3 1 4 5\n3 4 1 5 2\n1 1 2 1 3\n4 5 1 2 4') },
      'play',
    )
    game.clickCells('d3', 'c3')
    await look('won')
  },

  async loss({ start, look, go, level }) {
    const goals = 'goals: collect 20 star, collect 9 circle, score 9000'
    const game = await start({ level: level(`moves: 1\nprops: extra-moves 1\n${goals}\n${GRID}`) }, 'play', false)
    game.clickCells('d3', 'c3')
    await look('offer')
    await go('give-up', 'lost')
  },

  async drop({ start, go, level }) {
    await start(
      { level: level('name: Two Steps\nmode: drop\ngoals: chain 2\nundo: yes\nqueue: 12 21\n\n. 2 1 . . .') },
      'play',
    )
    await go('pause', 'pause', false)
    await go('menu', 'menu', false)
    await go('modes', 'modes', false)
    await go('two', 'card')
    await go(['Escape'], 'play')
    await go('pause', 'pause', false)
    await go('give-up', 'lost')
    await go('replay', 'replay')
  },

  async modes({ start, go, scores }) {
    scores('link-timed', [123_450])
    await start({}, 'menu', false)
    await go('modes', 'modes')
    await go('tap-custom', 'custom')
    await go('back', 'modes', false)
    await go('link-timed', 'card')
    await go(['Escape'], 'play')
    await go('pause', 'pause', false)
    await go('menu', 'menu', false)
    await go('modes', 'modes', false)
    await go('capsules-two', 'card')
    await go(['Escape'], 'play')
  },

  async scores({ start, go, scores }) {
    scores('drop', [100, 2000, 30_000, 400, 50])
    await start({}, 'menu', false)
    await go('modes', 'modes', false)
    await go('drop', 'card')
    await go(['Escape'], 'play')
    await go('pause', 'pause', false)
    await go('give-up', 'lost')
  },

  async hosting({ start, go, serve }) {
    await serve()
    await start({}, 'menu', false)
    await go('online', 'online')
    await go('host', 'host')
    await go('start', 'room', true, ({ code }) => code)
  },

  ...Object.fromEntries(
    ['race', 'duel', 'drop'].map((kind) => [
      `online ${kind}`,
      async ({ start, go, serve, rig }) => {
        const rival = rig.call(await serve(), hosting(kind))
        await until(rival, () => rival.room)
        await start(
          { join: { address: '', wish: { type: 'join', code: rival.line.code } } },
          'room',
          true,
          ({ round }) => round,
        )
        await go('menu', 'room-menu', kind === 'race')
        if (kind !== 'race') return
        await go('resign', 'message', false)
        await go('yes', 'outcome')
      },
    ]),
  ),
}
