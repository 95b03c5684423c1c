import { expect, test } from 'vitest'
import { defaultDefinition } from '../../game/content/constants/defaults.ts'
import { BUILT_IN_CATALOG } from '../../game/grid/catalog.ts'
import { withEdits } from '../../game/modes/edits.ts'
import { startSession } from '../../game/modes/levels.ts'
import { stopsAlong } from '../../game/tools/playtest/curve.ts'
import { editBytes } from '../../game/tools/playtest/rewrite.ts'
import { tune } from '../../game/tools/playtest/tune.ts'
import { thisThread } from '../../game/tools/playtest/workers.ts'
import { level, statistics, using } from './setup.ts'

test.each([
  ['moves', 'size: 8x8\nmoves: 3\ntarget: 3000'],
  ['moves', 'size: 8x8\nmoves: none\ngoals: collect 40 star'],
  ['time', 'size: 8x8\ntime: 20\ntarget: 3000'],
  ['target', 'size: 8x8\nmoves: 15\ntarget: 50'],
] as const)('tuning %s gives the rate on other seeds, and makes three stars rare', async (by, text) => {
  const { isMet, edits } = await tune(level(text), { ...using({}, 1000), winRate: 0.6, by })
  expect(isMet).toBe(true)
  expect(Object.keys(edits)).toEqual([by, 'stars'])
  const { winRate, stars, wins } = await statistics(withEdits(level(text), edits).source, { seed: 99 }, 2000)
  expect(Math.abs(winRate - 0.6)).toBeLessThan(0.05)
  expect(Math.abs(stars[2] / wins - 0.22)).toBeLessThan(0.08)
})

test('where one move is too large a step, the target is tuned', async () => {
  const tuning = await tune(level('size: 8x8\nmoves: 10\ntarget: 30'), { ...using({}, 500), winRate: 0.6 })
  expect(tuning).toMatchObject({ isMet: true, key: 'target', before: 30 })
})

const early = (winRate: number) => ({ ...using({}, 1000), stopsEarly: true, winRate })

test.each([
  ['too few', 'goals: collect 4 star, collect 2 circle', /^collect \d\d star, collect \d+ circle$/],
  ['too many', 'goals: collect 110 star', /^collect \d\d star$/],
  ['a score', 'goals: score 9,000', /^score \d{4}$/],
])('where no sensible limit gives the rate, goal counts change and the moves stay: %s', async (_, goals, edited) => {
  const { isMet, key, edits } = await tune(level(`size: 8x8\nmoves: 20\n${goals}`), early(0.6))
  expect({ isMet, key, moves: edits.moves }).toEqual({ isMet: true, key: 'goals', moves: undefined })
  expect(edits.goals).toMatch(edited)
})

test("with no score to reach, the first star is a low win's score", async () => {
  const { edits, check } = await tune(level('size: 8x8\nmoves: 20\ngoals: collect 25 star'), early(0.6))
  const [first, second] = edits.stars.split(', ').map(Number)
  expect(first).toBeGreaterThan(check.score.min)
  expect(first).toBeLessThan(second)
})

test('a goal never comes to ask for more than the level holds', async () => {
  const text = 'moves: 90\ngoals: clear 1 jelly\n?????\n?????\n?????\n?????\n[jelly]\n00000\n00000\n01110\n00000'
  expect((await tune(level(text), { ...early(0.3), games: 50, by: 'goals' })).edits.goals).toBe('clear 3 jelly')
})

test('a tutorial is only ever made easier, unless it is asked for', async () => {
  const lesson = (moves: number) => level(`size: 8x8\ntutorial: yes\nmoves: ${moves}\ntarget: 900`)
  expect(await tune(lesson(40), early(0.6))).toMatchObject({ isMet: true, isTutorial: true, after: 40 })
  expect((await tune(lesson(3), early(0.6))).check.winRate).toBeGreaterThan(0.92)
  expect((await tune(lesson(40), { ...early(0.6), tutorials: true })).check.winRate).toBeLessThan(0.66)
})

test('a search that may stop early plays fewer games, and the same ones however they are batched', async () => {
  const text = 'size: 8x8\nmoves: 20\ntarget: 2000'
  const tuning = await tune(level(text), early(0.9))
  expect(tuning.check.games).toBeLessThan(600)
  const workers = { ...thisThread, size: 3, batchMilliseconds: 1 }
  expect(await tune(level(text), { ...early(0.9), workers })).toEqual(tuning)
})

test('a curve runs from its first rate to its last, with a breather after every five levels', () => {
  const rates = (...given: Parameters<typeof stopsAlong>) => stopsAlong(...given).map(({ winRate }) => winRate)
  expect(rates({ first: 0.9, last: 0.3 }, 7)).toEqual([0.9, 0.8, 0.7, 0.6, 0.5, 0.6, 0.3])
  expect(rates({ first: 0.9, last: 0.3 }, 7, false)).toEqual([0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3])
  expect(rates({ first: 0.9, last: 0.4 }, 6).at(-1)).toBe(0.4)
  expect(rates({ first: 0.6, last: 0.6 }, 7)).toEqual(Array(7).fill(0.6))
})

test('goals that go on over several lines are each changed in their own line', () => {
  const text = (a: number, b: number) => `size: 5x5\ngoals: ${a} star, 2 circle # first\ngoals: ${b} hexagon`
  expect(withEdits(level(text(1, 3)), { goals: '7 star, 2 circle, 9 hexagon' }).source).toBe(text(7, 9))
})

test.each([
  ['moves: 20', 11, 3],
  ['moves: 20', 14, 2],
  ['moves: 20', 17, 1],
  ['time: 60', 14, 2],
  ['moves: none', 50, 3],
])(
  'an untuned level with goals and "%s", won in %i moves, gives %i stars whatever its score',
  (limit, moves, stars) => {
    const { game } = startSession(level(`size: 8x8\n${limit}\ngoals: collect 9 star`), defaultDefinition.constants, 1)
    Object.assign(game, { status: 'won', movesMade: moves, score: 99_000 })
    expect(game.stars).toBe(stars)
  },
)

test('the wins of an untuned level with goals get one, two and three stars', async () => {
  const { stars } = await statistics('size: 8x8\nmoves: 20\ngoals: collect 22 star', {}, 100)
  expect(Math.min(...stars)).toBeGreaterThan(5)
})

test('a drop level is tuned', async () => {
  const text = 'mode: drop\nmoves: 5\ntarget: 600'
  const tuning = await tune(level(text), { ...using({ bot: 'greedy' }, 300), winRate: 0.6 })
  expect(tuning).toMatchObject({ isMet: true, key: 'moves' })
})

test('it says so when no setting gives the rate', async () => {
  const unreachable = 'goals: jelly\n?.????\n..????\n..????\n[jelly]\n100000\n000000\n000000'
  expect(await tune(level(unreachable), { ...using(), winRate: 0.6 })).toMatchObject({ isMet: false })
  await expect(tune(level('size: 8x8\ntarget: none'), { ...using(), winRate: 0.6 })).rejects.toThrow('has no goal')
  await expect(tune(level('size: 8x8'), { ...using(), winRate: 0.6, by: 'time' })).rejects.toThrow('moves or target')
})

const EDITS = { moves: '7', stars: '1, 2, 3' }
const GRID = '????\n????\n????'

test.each([
  ['comments', `# 20\nMoves = 20  # was 20\n\n${GRID}`, `# 20\nMoves = 7  # was 20\nstars: 1, 2, 3\n\n${GRID}`],
  ['a bare grid', GRID, `moves: 7\nstars: 1, 2, 3\n${GRID}`],
  ['a title', `My Level\n${GRID}`, `My Level\nmoves: 7\nstars: 1, 2, 3\n${GRID}`],
  ['no last line end', 'size: 5x5', 'size: 5x5\nmoves: 7\nstars: 1, 2, 3'],
  ['a spreadsheet', 'moves,"1,200",\nstars,4,5,6\nsize,5x5,', 'moves,"7",\nstars,1, 2, 3\nsize,5x5,'],
  [
    'doubled quotes',
    'size,5x5\nmoves,9\n"stars: ""1,000"" ""2,000"" ""3,000"""\n',
    'size,5x5\nmoves,7\nstars: 1, 2, 3\n',
  ],
  [
    'an invisible space',
    'size: 5x5\nstars: 4,\u200b5, 6 # hard\nmoves: 9',
    'size: 5x5\nstars: 1, 2, 3 # hard\nmoves: 7',
  ],
  ['keys below the grid', `${GRID}\nmoves: 9`, `stars: 1, 2, 3\n${GRID}\nmoves: 7`],
])('editing keeps the rest of a file with %s', (_, before, after) => {
  expect(Buffer.from(editBytes(Buffer.from(before), 'a.lvl', EDITS, BUILT_IN_CATALOG)).toString()).toBe(after)
})

test.each([
  ['UTF-8 with a mark', (text: string) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16', (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['big-endian UTF-16', (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['Windows-1252', (text: string) => Buffer.from(text.replace('…', '\x85'), 'latin1')],
])('editing keeps %s, and its line ends', (_, encode) => {
  for (const end of ['\r\n', '\r']) {
    const file = (...lines: string[]) => encode(lines.join(end) + end)
    expect(editBytes(file('# Café…', 'moves: 20', 'size: 5x5'), 'a.lvl', EDITS, BUILT_IN_CATALOG)).toEqual(
      file('# Café…', 'moves: 7', 'size: 5x5', 'stars: 1, 2, 3'),
    )
  }
})
