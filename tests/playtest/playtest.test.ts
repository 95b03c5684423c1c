import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { definitionOf } from '../../game/content/constants/defaults.ts'
import { MOVE_CAP } from '../../game/core/balancing.ts'
import { BUILT_IN_CATALOG } from '../../game/grid/catalog.ts'
import { readLevel } from '../../game/modes/levels.ts'
import { withSpecial } from '../../game/modes/register.ts'
import { playtest } from '../../game/tools/playtest/playtest.ts'
import { renderReport } from '../../game/tools/playtest/report/report.ts'
import { confidenceInterval } from '../../game/tools/playtest/statistics.ts'
import { describeMethod } from '../../game/tools/playtest/wording.ts'
import { startWorkers } from '../../game/tools/playtest/workers.ts'
import { level, statistics, using } from './setup.ts'

const SWAP = 'size: 7x7\nmoves: 10\ntarget: 900'
const DROP = 'mode: drop\nmoves: 20\ntarget: 200'

const figuresIn = (results) => results.map(({ level, statistics, heat }) => ({ level, statistics, heat }))

test('results follow the seed, and neither the threads nor the heat map', async () => {
  const levels = [SWAP, DROP].map(level)
  const workers = await startWorkers(3)
  const threaded = await playtest(levels, { ...using(), workers, heat: true }).finally(() => workers.close())
  expect(figuresIn(threaded)).toEqual(figuresIn(await playtest(levels, { ...using(), heat: true })))
  expect(threaded[0].statistics).toEqual(await statistics(SWAP))
  expect(threaded[0].statistics).not.toEqual(await statistics(SWAP, { seed: 2 }))
})

test("a thread's rules are not at the top of its module, where they run slower", () => {
  const code = readFileSync(new URL('../../dist/playtest.worker.js', import.meta.url), 'utf8')
  expect(code.match(/^(var|let|const|class|function) \w+/gm)).toEqual(['var thread'])
})

test('a level that cannot be won names the goal that fails', async () => {
  expect(await statistics('size: 8x8\nmoves: 5\ngoals: collect 3 star, collect 900 circle')).toMatchObject({
    ...{ games: 40, wins: 0, moves: 200, movesToSpare: null, losses: { moves: 40 } },
    hardestGoal: { goal: 'circle', games: 40 },
  })
})

test('a level that any match wins has all its other moves to spare', async () => {
  const result = await statistics('size: 8x8\nmoves: 5\ntarget: 30')
  expect(result).toMatchObject({ wins: 40, moves: 40, movesToSpare: { mean: 4 }, hardestGoal: null, deadEndRate: 0 })
})

test('dead ends are counted', async () => {
  const result = await statistics('size: 4x4\ncolors: 8\nmoves: 200\ntarget: 99999')
  expect(result).toMatchObject({ deadEndRate: 1, losses: { 'dead-end': 40 } })
})

test('a clock allows the moves that fit on it', async () => {
  const result = await statistics('size: 8x8\ntime: 60\ntarget: 999999', { pace: 5 }, 2)
  expect(result).toMatchObject({ moves: 24, losses: { time: 2 } })
})

test('a game with no limit stops at the cap', async () => {
  const result = await statistics('size: 8x8\nmoves: none\ntarget: none\nauto-shuffle: yes', {}, 2)
  expect(result).toMatchObject({ moves: 2 * MOVE_CAP, losses: { cap: 2 } })
})

test('drop levels are played, alone and for two', async () => {
  const greedy = await statistics(DROP, { bot: 'greedy' })
  expect(greedy.wins).toBeGreaterThan((await statistics(DROP)).wins)
  const versus = await statistics('mode: drop\nplayers: 2')
  expect(versus.wins).toBeGreaterThan(0)
  expect(versus.losses).toEqual({ overflow: 40 - versus.wins })
})

test("the interval is Wilson's", () => {
  expect(confidenceInterval(50, 100)).toEqual([expect.closeTo(0.4038, 3), expect.closeTo(0.5962, 3)])
  expect(confidenceInterval(0, 10)).toEqual([0, expect.closeTo(0.2775, 3)])
})

test('progress rises to 1, and an abort stops the games', async () => {
  const shares: number[] = []
  await playtest([level(SWAP)], { ...using(), onProgress: (share) => shares.push(share) })
  expect(shares).toEqual(shares.toSorted((a, b) => a - b))
  expect(shares.at(-1)).toBe(1)

  const stop = new AbortController()
  const run = playtest([level(SWAP)], { ...using({}, 1e6), signal: stop.signal, onProgress: () => stop.abort() })
  await expect(run).rejects.toMatchObject({ name: 'AbortError' })
})

test('the heat map is cold where nothing can clear', async () => {
  const [{ heat }] = await playtest([level('?.????\n..????\n..????\n..????')], { ...using(), heat: true })
  expect(heat.slice(0, 6).map((clears) => clears > 0)).toEqual([false, false, true, true, true, true])
})

test("the report draws a piece in the game's colour for it", async () => {
  const results = await playtest([level('4 ? ? ?\n? ? ? ?\n? ? ? ?\n? ? ? ?')], { ...using(), heat: true })
  const definition = definitionOf({ constants: { colors: { pieces: ['#111', '#222', '#333', '#444'] } } })
  expect(renderReport(results, using({ definition }).method)).toContain('fill="#444"')
})

test("threads play by the game's own rule numbers, and leave a mechanic that was added in code to this one", async () => {
  let blasts = 0
  const catalog = withSpecial(BUILT_IN_CATALOG, { name: 'dud', token: 'd', blast: () => void blasts++ })
  const definition = definitionOf({ constants: { swap: { moves: 3, target: 900_000 } } }, catalog)
  const levels = ['size: 8x8', `1d 1d 2 1d ? ?\n${'? ? ? ? ? ?\n'.repeat(5)}`].map((text) =>
    readLevel(text, 'a.lvl', catalog),
  )
  const workers = await startWorkers(2)
  const results = await playtest(levels, { ...using({ definition }), workers }).finally(() => workers.close())
  expect(blasts).toBeGreaterThan(0)
  expect(results[0].statistics.moves).toBe(120)
  expect(figuresIn(results)).toEqual(figuresIn(await playtest(levels, using({ definition }))))
})

test('each mode adds its own note, once and in the order of the modes', async () => {
  const timed = 'size: 6x6\ntime: 6'
  const results = await playtest(['mode: drop\nplayers: 2', timed, timed].map(level), using({}, 1))
  expect(describeMethod(results, using().method).slice(2)).toEqual([
    'Against a clock, a move takes 3 s.',
    expect.stringContaining('In a level for two'),
  ])
})

test('the report stands alone, and names in it stay text', async () => {
  const levels = [`name: <script>alert("&")</script>\n${SWAP}`, DROP].map(level)
  const page = renderReport(await playtest(levels, { ...using(), heat: true }), using().method)
  expect(page).toContain('&#60;script&#62;alert(&#34;&#38;&#34;)')
  expect(page).not.toMatch(/<script|src=|href="[^#]|url\(|NaN|undefined/)
  expect(page.match(/<svg/g)).toHaveLength(5)
})
