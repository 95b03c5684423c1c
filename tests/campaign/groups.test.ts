import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { packageRoot } from '../../engine/hosts/node/package-root.ts'
import { solve } from '../../game/grid/bots/solver.ts'
import { BUILT_IN_CATALOG } from '../../game/grid/catalog.ts'
import { readLevel, startSession } from '../../game/modes/levels.ts'
import { definition, figuresOf, levelsIn, STALE } from './sample.ts'

const { constants } = definition
const all = levelsIn()

describe.each(['tap', 'link'])('%s', (mode) => {
  const levels = all.filter((level) => level.mode === mode)
  const puzzles = levels.filter(({ refills }) => !refills)
  const wins = JSON.parse(readFileSync(join(packageRoot, `tests/fixtures/${mode}-wins.json`), 'utf8'))

  test('has eight levels or more, of which the first teaches and some are puzzles', () => {
    expect(Object.keys(wins), STALE).toEqual(levels.map(({ id }) => id))
    expect(levels.flatMap(({ warnings }) => warnings)).toEqual([])
    expect([levels.length >= 8, levels[0].tutorial, puzzles.length]).toEqual([true, true, 3])
  })

  test.each(levels)('the recorded game wins $name with three stars', (level) => {
    const { seed, score, moves } = wins[level.id]
    const session = startSession(level, constants, seed)
    for (const move of moves.split(' ')) expect(session.play(move).refusal, STALE).toBeUndefined()
    expect(session.game, STALE).toMatchObject({ status: 'won', stars: 3, score })
  })

  test.each(puzzles)('following the hints empties the board of $name', (level) => {
    const { game } = startSession(level, constants, 1)
    while (game.status === 'playing') expect(game.playCells(solve(game)[0])).toBeUndefined()
    expect([game.status, game.position().board.join('')]).toEqual(['won', expect.stringMatching(/^[. ]+$/)])
  })

  test.each(levels.slice(-3))('random play mostly loses $name', async (level) => {
    expect((await figuresOf(level, 'random', 40)).winRate).toBeLessThan(0.45)
  })
})

test('the solver passes over the largest group where that would strand a piece, and finds no way where there is none', () => {
  const gameOf = (grid) =>
    startSession(readLevel(`mode: tap\nrefill: no\n${grid}`, 'a', BUILT_IN_CATALOG), constants, 1).game
  const game = gameOf('1 1 1 2 2 1')
  expect(solve(game).map(([cell]) => game.board.nameOf(cell))).toEqual(['d1', 'a1'])
  expect(solve(gameOf('1 1 2 2 3'))).toBeUndefined()
})

test('every level on the page of these modes reads with no warning, and its puzzle can be solved', () => {
  const page = readFileSync(join(packageRoot, 'docs/tap-and-link.md'), 'utf8')
  const levels = [...page.matchAll(/```lvl\n(.*?)```/gs)].map(([, text]) => readLevel(text, 'page', BUILT_IN_CATALOG))
  expect(levels.map(({ warnings }) => warnings)).toEqual([[], [], []])
  expect(solve(startSession(levels[2], constants, 1).game)).toBeDefined()
})
