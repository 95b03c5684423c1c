import { describe, expect, test, vi } from 'vitest'
import type { BotKind } from '../../game/core/bots.ts'
import { Random } from '../../game/core/random.ts'
import { gridBot } from '../../game/grid/bots/grid-bot.ts'
import { playOut } from '../../game/grid/bots/play-out.ts'
import { GridGame } from '../../game/grid/rules/game.ts'
import { writeMove } from '../../game/grid/rules/move.ts'
import type { Step } from '../../game/grid/rules/steps.ts'
import { startSession } from '../../game/modes/levels.ts'
import { MODES } from '../../game/modes/table.ts'
import { catalogOf, GALLERY, galleryFile } from '../mechanics/mech.ts'
import { constants, load } from '../rules/play.ts'

const catalog = catalogOf(GALLERY)
const start = (text: string, seed = 1) => startSession(load(text, catalog), constants, seed).game as GridGame
const SEEDS = [...new Array(100).keys()]

/** How often in a hundred it makes this move. */
function timesChosen(move: string, text: string, kind: BotKind = 'casual') {
  const game = start(text)
  return SEEDS.filter((seed) => MODES[game.level.mode].rules.botMove(game, kind, new Random(seed), 0) === move).length
}

async function winsOf(bot: BotKind, text: string) {
  const level = load(text, catalog)
  const { play } = await MODES[level.mode].balancing()
  const luckOf = (seed: number) => ({ seed, random: new Random(1000 + seed) })
  return SEEDS.filter((seed) => play(level, { constants, bot, pace: 3 }, luckOf(seed)).won).length
}

test('it goes for the goal, but sometimes overlooks it', () => {
  const grid = '\n1 1 3 1 1\n4 5 1 4 5\n5 3 2 5 3\n2 2 4 3 4'
  expect(timesChosen('c1-c2', `goals: collect 20 star${grid}`)).toBeGreaterThan(65)
  expect(timesChosen('c3-c4', `goals: collect 20 triangle${grid}`)).toBeGreaterThan(65)
  expect(timesChosen('c3-c4', `goals: collect 20 triangle${grid}`)).toBeLessThan(95)
})

test('it does not see the cascade that greedy goes for', () => {
  const level = `target: 9999
    5 2 6 4
    1 1 3 1
    4 2 5 6
    6 2 4 5
    5 6 1 4
    3 3 6 3`
  expect(timesChosen('c2-d2', level, 'greedy')).toBe(100)
  expect(timesChosen('c2-d2', level)).toBeLessThan(25)
})

test('of two like matches it prefers the lower, whichever way pieces fall', () => {
  const grid = '\n1 1 3\n4 5 1\n5 6 4\n6 4 5\n3 5 2\n2 2 6'
  expect(timesChosen('c5-c6', `target: 9999${grid}`)).toBeGreaterThan(65)
  expect(timesChosen('c1-c2', `target: 9999\ngravity: up${grid}`)).toBeGreaterThan(65)
})

test.each([
  ['swap', 'c3-d3'],
  ['tap', expect.stringMatching(/^[cd]3$/)],
])('in %s mode it seldom misses a pair of specials', (mode, move) => {
  const game = start(
    `mode: ${mode}\ncolors: 6\n${['??????', '??????', '? ? 1h 2b ? ?', '??????', '??????'].join('\n')}`,
  )
  const moves = SEEDS.map((seed) => MODES[mode].rules.botMove(game, 'casual', new Random(seed), 0))
  expect(moves.sort().slice(20, 80)).toEqual(new Array(60).fill(move))
})

test('it is shown what each swap clears at once', () => {
  for (const seed of SEEDS.slice(0, 10)) {
    const text = 'size: 7x7\ncolors: 4\nspecials: line, bomb'
    const game = start(text, seed)
    const shown: Record<string, number[]> = {}
    let cells: number[] = []
    const weigh = (move: readonly number[]) => {
      shown[writeMove({ cells: [...move] }, game.board)] = cells.sort()
      cells = []
    }
    const seeMatch = (group) => cells.push(...group.list())
    game.move.show({ notices: () => true, seeBlast: vi.fn(), seeMatch, weigh }, new Random(1))
    const cleared = game.legalMoves().map((move) => {
      const steps: Step[] = []
      start(text, seed).play(move, steps)
      return [move, steps.find((step) => step.type === 'cleared')?.removed.toSorted()]
    })
    expect(shown).toEqual(Object.fromEntries(cleared))
  }
})

describe.each(['swap', 'tap', 'link'])('in %s mode', (mode) => {
  test('it plays only legal moves, and tries none out', () => {
    const play = vi.spyOn(GridGame.prototype, 'playCells')
    const level = `mode: ${mode}\nsize: 7x7\ncolors: 4\nspecials: yes\nmoves: 200\ntarget: 9999999\nauto-shuffle: yes`
    const { moves } = playOut(start(level), 'casual', new Random(1), 200)
    const refusals = play.mock.results.map(({ value }) => value)
    play.mockRestore()
    expect([moves, refusals]).toEqual([200, new Array(200).fill(undefined)])
  })

  test('it cannot tell the pieces to come', () => {
    const [game, twin] = [1, 2].map(() => start(`mode: ${mode}\nsize: 7x7\nspecials: yes`))
    twin.random.state = 12345
    const before = game.position()
    expect(gridBot('casual', game, new Random(1)).choose()).toEqual(gridBot('casual', twin, new Random(1)).choose())
    expect(game.position()).toEqual(before)
  })
})

test.each(['stone', 'statue', 'egg', 'balloon', 'ice'])('it works for the goal of a .mech file: %s', async (name) => {
  const level = galleryFile(`${name}.lvl`)
    .replace(/moves: \d+/, 'moves: 6')
    .replace('colors: 4', 'colors: 5')
  expect(await winsOf('casual', level)).toBeGreaterThan((await winsOf('random', level)) + 15)
})

test.each([
  'mode: drop\nmoves: 30\ngoals: score 600',
  'mode: columns\nmoves: 30\ngoals: score 600',
  'mode: capsules\nsize: 6x12\nmoves: 25\n1 . 2 . 3 .\n. 2 . 3 . 1',
  'mode: drop\ngoals: chain 3\nqueue: 23 14\n. 1 2 3 . .\n. 1 2 3 . .\n. 1 2 3 . .',
  'mode: tap\nrefill: no\nprops: shuffle 0\n1 1 1 2 2 1',
])('it mostly wins what chance seldom does: %j', async (level) => {
  const [casual, random] = [await winsOf('casual', level), await winsOf('random', level)]
  expect(casual).toBeGreaterThan(random + 25)
})

test('it aims a hammer at its goal before the last move', () => {
  const game = start('goals: crate\nmoves: 2\nprops: hammer 1\n?.????\n..????\n..????\n[crate]\n100000\n000000\n000000')
  playOut(game, 'casual', new Random(1), 2)
  expect([game.status, game.props.hammer]).toEqual(['won', 0])
})
