import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { packageRoot } from '../../engine/hosts/node/package-root.ts'
import { familyOf } from '../../game/core/catalog.ts'
import { startSession } from '../../game/modes/levels.ts'
import { definition, figuresOf, levelsIn, STALE } from './sample.ts'

const { constants, catalog } = definition
const levels = levelsIn().filter((level) => level.mode === 'swap')
const wins = JSON.parse(readFileSync(join(packageRoot, 'tests/fixtures/wins.json'), 'utf8'))

test('every level has a recorded win, and reads with no warning', () => {
  expect(Object.keys(wins), STALE).toEqual(levels.map(({ id }) => id))
  expect(levels.flatMap(({ warnings }) => warnings)).toEqual([])
})

test.each(levels)('the recorded game wins $name with three stars', (level) => {
  const { seed, score, moves } = wins[level.id]
  const session = startSession(level, constants, seed)
  for (const move of moves.split(' ')) expect(session.play(move).refusal, STALE).toBeUndefined()
  const { status, stars } = session.game
  expect({ status, stars, score: session.game.score }, STALE).toEqual({ status: 'won', stars: 3, score })
})

test('the campaign uses every special, blocker, goal and prop', () => {
  const { specials, blockers, goals, props } = catalog
  // Only a game's own blocker can cover a board.
  const used = new Set(['score', 'shuffle', 'cover', ...levels.flatMap(({ mechanics }) => mechanics)])
  const all = [...specials.map(familyOf), ...[...blockers, ...goals, ...props].map(({ name }) => name)]
  expect(all.filter((name) => !used.has(name))).toEqual([])
})

test('the first level teaches, and even random swaps mostly win it', async () => {
  expect(levels[0]).toMatchObject({ tutorial: true, allowsUndo: true })
  expect((await figuresOf(levels[0], 'random', 500)).winRate).toBeGreaterThan(0.9)
})
