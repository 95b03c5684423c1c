import { readdirSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import solutions from '../fixtures/drop/solutions.json'
import { Random } from '../../game/core/random.ts'
import { BUILT_IN_CATALOG } from '../../game/grid/catalog.ts'
import { wellBot } from '../../game/well/bots/index.ts'
import { rules } from '../../game/modes/drop/rules.ts'
import { readLevel } from '../../game/modes/levels.ts'
import type { WellLevel } from '../../game/well/rules/level.ts'
import { pairOf } from '../../game/well/rules/pieces.ts'
import { level, rows, start } from './drop-play.ts'
import { constants } from './play.ts'

test('"mode: drop" alone is an endless game of four colours in a 6x12 well', () => {
  expect(level('')).toMatchObject({
    well: { width: 6, height: 12 },
    colors: 4,
    moves: Infinity,
    goals: [],
    lose: 'top',
  })
})

test('the grid sits on the floor, and the position reads back as a level', () => {
  const { board } = start('size: 3x2\nlose: spawn\n6 0 .\nx . .\n1 2 .').game.position()
  expect(board).toEqual(['6 . .', 'X . .', '1 2 .'])
  expect(start(`size: 3x2\n${board.join('\n')}`).game.position().board).toEqual(board)
})

test('colours default to the highest in the grid or the queue', () => {
  expect(['1 6', 'queue: 15', 'colors: 3\n1 6'].map((text) => level(text).colors)).toEqual([6, 5, 3])
})

test('random cells differ by seed and do not pop', () => {
  const games = [1, 2, 3, 4, 5].map((seed) => start(rows('? ? ? ? ? ?', 8), seed).game)
  expect(games.flatMap(({ opening }) => opening)).toEqual([])
  expect(new Set(games.map((game) => game.position().board.join())).size).toBe(5)
})

test.each(['12 34', '1-2, 3-4', '1 2, 3 4', 'Red-Blue green/yellow', 'red blue; green yellow', '12\nqueue: 34'])(
  'queue: %s',
  (queue) => {
    expect(level(`queue: ${queue}`)).toMatchObject({ queue: [pairOf(1, 2), pairOf(3, 4)], moves: 2 })
  },
)

test('a player sees no pair past the move limit, and random ones follow a short queue', () => {
  expect(start('queue: 12').game.players[0].blocks).toEqual([pairOf(1, 2)])
  expect(start('queue: 12\nmoves: none').game.players[0].blocks).toHaveLength(3)
})

test.each(['goals: chain 3, clear, score 5,000', 'goals: 3-chain; clear everything\ntarget: 5000'])('%s', (text) => {
  expect(level(text).goals.map(({ type, count }) => `${type} ${count}`)).toEqual(['chain 3', 'clear 1', 'score 5000'])
})

test.each([
  ['1 2h', '2:3: error: "2h" is not a cell in drop mode'],
  ['size: 6x12\n1 2', '2:7: error: the size says 6 columns, but the grid has 2'],
  ['size: 2x1\n1 2\n1 2\n1 2', '3:1: error: the grid has 3 rows, but the well has 1 and a hidden one'],
  ['size: 65x12', '2:7: error: "65x12" is out of range'],
  ['1 2\n[jelly]\n1 1', '3:2: error: drop mode has no layers'],
  ['queue: 12 345', '2:11: error: "345" is not a pair'],
  ['queue: 19', '2:9: error: "9" is out of range'],
  ['queue: red-bleu', '2:12: error: "bleu" is not a colour; did you mean "blue"?'],
  ['goals: jelly', '2:8: error: "jelly" is not a goal in drop mode'],
  ['goals: chain', '2:13: error: this goal needs a number'],
  ['goals: clear 5', '2:14: error: this is no part of the goal'],
  ['goals: chain 2 clear', '2:16: error: this is no part of the goal'],
  ['goals: score 5\ntarget: 6', '3:9: error: there is already a goal for score'],
  ['lose: never', '2:7: error: "never" is not a way to lose; use one of: top, spawn'],
  ['players: 3', '2:10: error: "3" is out of range'],
  ['players: 2\nmoves: 5', '3:8: error: "moves" does nothing with two players'],
  ['specials: yes', '2:1: error: "specials" does nothing in drop mode'],
])('%j is refused', (text, message) => {
  expect(() => level(text)).toThrow(`test.lvl:${message}`)
})

describe('the puzzles', () => {
  const folder = new URL('../../levels/9 Drop Puzzles/', import.meta.url)

  test('all have a recorded game', () => {
    expect(
      readdirSync(folder)
        .filter((file) => file.endsWith('.lvl'))
        .sort(),
    ).toEqual(Object.keys(solutions))
  })

  test.each(Object.entries(solutions))('%s is won by %s, and seldom by chance', (file, moves) => {
    const puzzle = readLevel(readFileSync(new URL(file, folder)), file, BUILT_IN_CATALOG) as WellLevel
    const game = rules.start(puzzle, constants.drop, 1)
    expect(puzzle).toMatchObject({ warnings: [], tip: expect.any(String) })
    expect(game.openingSteps).toEqual([])
    for (const move of moves.split(' ')) expect(game.play(move)).toBeUndefined()
    expect(game.status).toBe('won')

    const isWonBy = (kind: 'random' | 'expert', seed: number) => {
      const attempt = rules.start(puzzle, constants.drop, seed)
      const bot = wellBot(kind, attempt, new Random(seed))
      for (let move = bot.choose(); move; move = bot.choose()) attempt.play(move)
      return attempt.status === 'won'
    }
    expect([...new Array(200).keys()].filter((seed) => isWonBy('random', seed)).length).toBeLessThan(60)
    expect(isWonBy('expert', 1)).toBe(true)
  })
})

test.each([...",. '’‘ʼ_·٬"])('a goal takes %s as a group separator', (mark) => {
  expect(readLevel(`mode: drop\ngoals: score 5${mark}000`, 'a.lvl', BUILT_IN_CATALOG).goals).toEqual([
    { type: 'score', count: 5000 },
  ])
})
