import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Random } from '../../game/core/random.ts'
import { GreedyBot } from '../../game/grid/bots/greedy.ts'
import { swapGame, type SwapGame } from '../../game/modes/swap/game.ts'
import { load, NUMBERS, stage } from './play.ts'
import { mixedLevels } from './random-levels.ts'

function hint(game: SwapGame, seed = 1) {
  return new GreedyBot(game, new Random(seed))
    .choose()
    ?.map((cell) => game.board.nameOf(cell))
    .join('-')
}

const TWO_THREES = '7 7 8 7 1\n1 2 3 4 5\n6 6 1 6 2'

test.each([
  ['the longer run', '7 7 8 7 1\n1 2 3 4 5\n6 6 1 6 6\n2 3 6 1 4', 'c3-c4'],
  ['the kind that a goal asks for', `goals: collect 3 hearts\n${TWO_THREES}`, 'c1-d1'],
  ['the match on jelly', `goals: jelly\n${TWO_THREES}\n[jelly]\n00000\n00000\n10001`, 'c3-d3'],
  ['the countdown about to run out', TWO_THREES.replace('7', '7t1'), 'c1-d1'],
])('a hint picks %s', (_, level, move) => {
  const { game } = stage(level)
  expect(game.legalMoves().length).toBeGreaterThan(1)
  expect([1, 2, 3, 4].map((seed) => hint(game, seed))).toEqual(Array(4).fill(move))
})

test('there is no hint once the game is over', () => {
  expect(hint(stage(TWO_THREES, 'resign').game)).toBeUndefined()
})

test('a hint is legal, changes nothing, and is the same whatever pieces are to come', () => {
  const isFair = (text: string, seed: number, otherFuture: number) => {
    const game = swapGame(load(text), NUMBERS, seed)
    const before = game.position()
    const move = hint(game)
    expect(game.legalMoves()).toContain(move)
    expect(game.position()).toEqual(before)
    game.random.state = otherFuture
    expect(hint(game)).toBe(move)
  }
  fc.assert(fc.property(mixedLevels, fc.nat(), fc.nat(), isFair), { numRuns: 100, endOnFailure: true })
})
