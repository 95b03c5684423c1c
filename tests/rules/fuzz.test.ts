import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { InputError, LevelError } from '../../game/core/problems.ts'
import { BUILT_IN_CATALOG } from '../../game/grid/catalog.ts'
import { readLevel } from '../../game/modes/levels.ts'
import { swapGame } from '../../game/modes/swap/game.ts'
import { load, NUMBERS } from './play.ts'
import { mixedLevels } from './random-levels.ts'

const RUNS = Number(process.env.PROPERTY_RUNS ?? 150) * 4
const CLEAN = readFileSync(new URL('../fixtures/levels/clean.lvl', import.meta.url), 'utf8')
const SCRAPS = [
  ...'0189?*XIhbt#[]:=,;|"\'>-. \t\n',
  ...['constructor', '__proto__', 'none', '1e9', 'a1', 'a1>b1', 'zz99', '\x1b[31m', 'é', '😀', '\ud800', 'a b c'],
  ...['\n[lock]\n', '\nsize: 3x3\n', '\nspawns: ', '\nweights: ', '\ngoals: ', '\nexits: ', '\nprops: ', '\nstars: '],
]
const scrap = fc.constantFrom(...SCRAPS)
const edits = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(6), scrap), { minLength: 1, maxLength: 4 })
const damaged = fc
  .tuple(fc.oneof(fc.constant(CLEAN), mixedLevels), edits)
  .map(([text, changes]) =>
    changes.reduce((so, [at, cut, put]) => so.slice(0, at % so.length) + put + so.slice((at % so.length) + cut), text),
  )

function expectLevelOrMessage(content: string | Uint8Array) {
  try {
    const level = readLevel(content, 'f.lvl', BUILT_IN_CATALOG)
    if (level.mode !== 'swap') return
    const game = swapGame(level, NUMBERS, 1)
    for (const move of game.legalMoves().slice(0, 1)) expect(game.play(move)).toBeUndefined()
  } catch (error) {
    if (!(error instanceof LevelError)) throw error
    for (const line of error.message.split('\n')) {
      expect(line).toMatch(/^f\.lvl:[1-9]\d*:[1-9]\d*: (error|warning): \P{Cc}{10,500}$/u)
      expect(line).not.toMatch(/undefined|NaN|\[object|native code/)
    }
  }
}

test.each([
  ['a damaged level', damaged],
  ['a heap of scraps', fc.array(scrap, { maxLength: 40, size: 'max' }).map((scraps) => scraps.join(''))],
  ['any run of bytes', fc.uint8Array({ maxLength: 60 })],
])('%s gives a level that plays, or a clear message', (_, contents: fc.Arbitrary<string | Uint8Array>) => {
  fc.assert(fc.property(contents, expectLevelOrMessage), { numRuns: RUNS, endOnFailure: true })
})

// Work that grows with the square of the size would run into the test's time limit here.
test.each([
  ...[',', '"', ' ', '\n', '1', '1\n', '1,', '#', '# 1\n', '[jelly]\n', 'a', 'a b c\n', '""",'],
  ...['walls: a1|b1\n', 'exits: a1>bl1\n', 'spawns: a1-bl1\n', 'goals: score 5\n', 'specials: yes\n', 'moves: 1\n'],
  `${','.repeat(16_000)}1\n`,
  `1${','.repeat(16_000)}\n`,
  `stars: 1${' '.repeat(3900)}2\n`,
  `portals: a1${' '.repeat(3900)}b1\n`,
  `goals: ${'1 '.repeat(1900)}\n`,
])('1 MB of pattern %# gives a level or a clear message', (pattern) => {
  expectLevelOrMessage(`size: 64x64\n${pattern.repeat(Math.floor(1_048_000 / pattern.length))}`)
})

test('any text is a move that is played or refused, or else gets a short message', () => {
  const level = load(CLEAN)
  const pieces = fc.constantFrom(
    'a1',
    'b1',
    'B2',
    'a0',
    'zzz9999',
    '-',
    '-',
    ':',
    'hammer',
    'free-swap',
    'shuffle',
    ...SCRAPS,
  )
  const texts = fc.array(pieces, { maxLength: 5 }).map((parts) => parts.join(''))
  const check = (text: string) => {
    const game = swapGame(level, NUMBERS, 1)
    const before = game.position()
    try {
      if (!game.play(text)) return
    } catch (error) {
      expect(error).toBeInstanceOf(InputError)
      expect(error.message).toMatch(/^"\P{Cc}{0,43}" is not a move/u)
    }
    expect(game.position()).toEqual(before)
  }
  fc.assert(fc.property(texts, check), { numRuns: RUNS, examples: [['a1-'.repeat(350_000)]] })
})
