import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { Random } from '../../game/rules/random.ts'
import { GRID, sandbox } from './moves.ts'

// A longer or different run: MONKEY_SECONDS=1200 MONKEY_SEED=7 npm test -- monkey
const SECONDS = Number(process.env.MONKEY_SECONDS ?? 25)
const SEED = Number(process.env.MONKEY_SEED ?? 1)

const KEYS = 'Up Down Left Right Return Return Escape Tab space BackSpace Delete h f u r p z x q e 1 5'.split(' ')
const SIZES = [
  [480, 480],
  [1280, 720],
  [720, 1280],
  [500, 900],
  [900, 490],
]
/** No online play, which would dial whatever the monkey typed. */
const CONSTANTS = 'export const constants = { menu: { online: false } }'

/** Buffers, shaders, atlas pages and render targets together. A leak on each resize would soon pass it. */
const MOST_GL_OBJECTS = 32

const LEVELS = {
  'plain.lvl': `moves: 4\ntarget: 300\nundo: yes\n${GRID}`,
  'timed.lvl': 'size: 6x6\ntime: 8\nspecials: yes\nauto-shuffle: yes',
  'mixed.lvl': [
    'moves: 9\nspecials: yes\ngoals: jelly, deliver 2\nprops: hammer 9, row clear 9, free swap 9, extra moves 1\nundo: yes',
    'portals: a5>e1\nconveyors: b3>d3\nwalls: c4|d4',
    '? ? I ? ?\n? 1h 2b * ?\n? ? ? ? ?\n? X ? 3t7 4s\n? ? ? ? ?',
    '[jelly]\n00000\n00000\n00000\n20000\n00011\n[growth]\n00000\n00000\n00000\n00000\n01000',
  ].join('\n'),
  'well.lvl': 'mode: drop\nsize: 5x7',
  'broken.lvl': 'movs: 3',
}

const residentMegabytes = (pid) => Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024

/** Whatever it makes stays in the sandbox, and with no PATH it can start no other program. */
function startCaged(box) {
  const probe = new URL('platform/gl-probe.mjs', import.meta.url)
  const env = {
    HOME: box.root,
    TMPDIR: box.root,
    PATH: '',
    NODE_OPTIONS: `--import ${probe}`,
  }
  return box.start(['--seed', String(SEED)], env)
}

function playPrank(game, random, size) {
  const { widgets, board, hint, name } = game.screen
  const anywhere = () => ({ x: random.below(size[0]), y: random.below(size[1]) })
  const anyCell = () => game.middleOf(`${'abcde'[random.below(5)]}${1 + random.below(4)}`)
  const choices = widgets.filter(({ id, y }) => y > 0 && !['quit', 'fullscreen'].includes(id))
  const clickWidget = () => {
    const { x = 0, y = 0, width = 0, height = 0 } = random.pick(choices) ?? {}
    game.moveTo({ x: x + width / 2, y: y + height / 2 }, 'click', 1)
  }
  const pranks = [
    ...Array(6).fill(clickWidget),
    ...Array(3).fill(() => game.press(random.pick(KEYS))),
    ...Array(2).fill(() => board?.rows && game.drag(anyCell(), anyCell())),
    ...Array(2).fill(() => (hint ? game.clickCells(...hint.split('-')) : game.press('h'))),
    () => game.drag(anywhere(), anywhere()),
    () => game.moveTo(anywhere(), 'click', random.pick([1, 3, 4, 5])),
    () => random.below(3) || game.resize(...Object.assign(size, random.pick(SIZES))),
  ]
  // On the menu, a stray key or click would soon find Quit.
  ;(name === 'menu' ? clickWidget : random.pick(pranks))()
}

const peakOf = (values) => values.reduce((most, value) => Math.max(most, value), 0)

test(
  'random keys, clicks, drags and resizes never crash or jam the game',
  { timeout: (SECONDS + 180) * 1000 },
  async () => {
    const box = sandbox()
    box.write('constants.ts', CONSTANTS)
    for (const [name, source] of Object.entries(LEVELS)) box.write(`levels/${name}`, source)
    const random = new Random(SEED)
    const [runs, memory] = [[], []]
    const end = Date.now() + SECONDS * 1000
    while (Date.now() < end) {
      const game = await startCaged(box)
      const size = [1120, 720]
      runs.push(game)
      for (; Date.now() < end && game.exitCode === undefined; await sleep(50)) {
        try {
          playPrank(game, random, size)
          memory.push(residentMegabytes(game.pid))
        } catch {
          // The window has gone, which is fine if the monkey found Quit.
          await game.exit()
        }
      }
      expect(game.exitCode ?? 0, game.stderr).toBe(0)
      expect(game.events.filter(({ event, message }) => event === 'gl-error' || /met an error/.test(message))).toEqual(
        [],
      )
      if (game.exitCode !== undefined) continue
      // Still alive: a resize makes it lay itself out and say so.
      const seen = game.events.length
      game.resize(777, 555)
      await game.until(() => game.events.slice(seen).some(({ event }) => event === 'screen'), 'an answer to a resize')
    }

    const events = runs.flatMap((game) => game.events)
    const screens = new Set(events.filter(({ event }) => event === 'screen').map(({ name }) => name))
    const glObjects = peakOf(events.map(({ count }) => count ?? 0))
    const quarters = [0, 1, 2, 3].map((part) =>
      Math.round(peakOf(memory.slice((part * memory.length) / 4, ((part + 1) * memory.length) / 4))),
    )
    console.log({
      pranks: memory.length,
      launches: runs.length,
      screens: [...screens].join(' '),
      glObjects,
      peakMegabytesByQuarter: quarters,
    })
    expect(screens.size).toBeGreaterThan(2)
    expect(glObjects).toBeGreaterThan(0)
    expect(glObjects).toBeLessThan(MOST_GL_OBJECTS)
  },
)
