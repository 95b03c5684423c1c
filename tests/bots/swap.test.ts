import { expect, test, vi } from 'vitest'
import { BOT_KINDS, type BotKind } from '../../game/core/bots.ts'
import { Random } from '../../game/core/random.ts'
import { BUILT_IN_CATALOG } from '../../game/grid/catalog.ts'
import { readLevel } from '../../game/modes/levels.ts'
import { GreedyBot } from '../../game/grid/bots/greedy.ts'
import { playOut } from '../../game/grid/bots/play-out.ts'
import { gridBot } from '../../game/grid/bots/grid-bot.ts'
import { GridGame } from '../../game/grid/rules/game.ts'
import { swapGame, type SwapGame } from '../../game/modes/swap/game.ts'
import type { SwapLevel } from '../../game/modes/swap/level.ts'
import { constants } from '../rules/play.ts'

const start = (text: string, seed = 1) =>
  swapGame(readLevel(text, 'test.lvl', BUILT_IN_CATALOG) as SwapLevel, constants.swap, seed)

function movesOf(game: SwapGame, kind: BotKind, seed = 1) {
  const moves: string[] = []
  playOut(game, kind, new Random(seed), 100, (move) => moves.push(move))
  return moves
}

function meanScore(kind: BotKind, games: number) {
  let total = 0
  for (let seed = 0; seed < games; seed++) {
    const game = start('size: 7x7\nmoves: 10\ntarget: 99999', seed)
    playOut(game, kind, new Random(seed + 1000), Infinity)
    total += game.score
  }
  return total / games
}

test.each(BOT_KINDS)('%s neither reads nor disturbs the pieces to come', (kind) => {
  for (let seed = 0; seed < 10; seed++) {
    const [game, twin] = [1, 2].map(() => start('size: 7x7\nspecials: yes', seed))
    twin.random.state = 12345
    const before = game.position()
    expect(gridBot(kind, game, new Random(1)).choose()).toEqual(gridBot(kind, twin, new Random(1)).choose())
    expect(game.position()).toEqual(before)
  }
})

test('random picks every legal swap, and no other', () => {
  const game = start('size: 6x6')
  const bot = gridBot('random', game, new Random(1))
  const picked = new Set(Array.from({ length: 400 }, () => String(bot.choose())))
  expect(picked).toEqual(new Set(game.legalCells().map(String)))
})

test('greedy goes for the goal, not for the longer match', () => {
  const grid = '\n1 1 3 1 1\n4 5 1 4 5\n5 3 2 5 3\n2 2 4 3 4'
  const choice = (goals: string) => {
    const game = start(`goals: ${goals}${grid}`)
    return new GreedyBot(game, new Random(1)).choose()?.map((cell) => game.board.nameOf(cell))
  }
  expect(choice('collect 20 triangle')).toEqual(['c3', 'c4'])
  expect(choice('collect 20 star')).toEqual(['c1', 'c2'])
})

test('each bot clearly outscores the one before', () => {
  const [random, casual, greedy, expert] = BOT_KINDS.map((kind) => meanScore(kind, kind === 'expert' ? 40 : 200))
  expect(casual).toBeGreaterThan(1.1 * random)
  expect(greedy).toBeGreaterThan(1.2 * casual)
  expect(greedy).toBeGreaterThan(1.5 * random)
  expect(expert).toBeGreaterThan(1.15 * greedy)
})

test('expert tries fewer than 200 swaps for each that greedy tries', () => {
  const swap = vi.spyOn(GridGame.prototype, 'playLegal')
  const [greedy, expert] = (['greedy', 'expert'] as const).map((kind) => {
    swap.mockClear()
    for (let seed = 0; seed < 5; seed++) gridBot(kind, start('size: 8x8', seed), new Random(1)).choose()
    return swap.mock.calls.length
  })
  swap.mockRestore()
  expect(expert / greedy).toBeLessThan(200)
})

test.each(BOT_KINDS)('%s meets dead ends with its shuffles, then with other props', (kind) => {
  const game = start('size: 4x4\ncolors: 8\nmoves: 90\ntarget: 99999\nprops: shuffle 2, hammer 1')
  const props = movesOf(game, kind).filter((move) => !/^\w\d-/.test(move))
  expect(props).toEqual(['shuffle', 'shuffle', expect.stringMatching(/^hammer:/)])
  expect(game.ending).toBe('dead-end')
})

test('a bot that runs out of moves takes its extra ones', () => {
  const moves = movesOf(start('size: 8x8\nmoves: 2\ntarget: 99999\nprops: extra-moves 1'), 'random')
  expect(moves.indexOf('extra-moves')).toBe(2)
  expect(moves).toHaveLength(3 + constants.swap.extraMoves)
})

test('greedy spends a hammer before its last move', () => {
  const game = start('goals: crate\nmoves: 2\nprops: hammer 1\n?.????\n..????\n..????\n[crate]\n100000\n000000\n000000')
  expect(movesOf(game, 'greedy').at(-1)).toBe('hammer:a1')
  expect(game.status).toBe('won')
})
