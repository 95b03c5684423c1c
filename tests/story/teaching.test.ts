import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { constants } from '../../defaults.ts'
import { formatProblem, LevelError } from '../../game/core/problems.ts'
import { BUILT_IN_CATALOG } from '../../game/grid/catalog.ts'
import { readLevel } from '../../game/modes/levels.ts'
import { guideProblems } from '../../game/tools/check/guides.ts'
import { watchApps } from '../languages/proofread.ts'
import { memoryBox, playLevel } from '../screens/driver.ts'
import { pairAt, TWO_STEP } from '../screens/moves.ts'
import { film, timeOf } from '../screens/watching.ts'

/** Both a1-b1 and e3-e4 can be played. */
const TWO_MOVES = 'target: 99999\nundo: yes\n1 2 1 1 4\n2 3 4 5 3\n4 5 2 3 5\n3 4 5 5 2'
const read = (keys, rest = TWO_MOVES) => readLevel(`${keys}\n${rest}`, 'a.lvl', BUILT_IN_CATALOG)
const faultsOf = (...parts) => guideProblems(read(...parts), 'a.lvl', constants).map(formatProblem)

describe('guide', () => {
  test.each([
    ['guide: a1-b1 Swap #1, then: go. # a note', 'a1-b1', 'Swap #1, then: go.'],
    ['Guide: A1 - B1: "Swap."', 'a1-b1', 'Swap.'],
    ['guide,a1-b1,,', 'a1-b1', ''],
  ])('is read from %s', (line, move, words) => expect(read(line).guide).toMatchObject([{ move, words }]))

  test('may still begin a title', () => expect(read('Guide Dogs')).toMatchObject({ name: 'Guide Dogs', guide: [] }))

  test('is refused with no move, or past its limits', () => {
    expect(() => read('guide: Swap these.')).toThrow(/a.lvl:1:8: .*does not start with a move/)
    expect(() => read('guide: a1-b1\n'.repeat(21))).toThrow(/a.lvl:21:8: .*20 moves at most/)
    expect(() => read(`guide: a1-b1 ${'x'.repeat(201)}`)).toThrow(/200 characters/)
  })

  test('is played by check', () => {
    expect(faultsOf('guide: a1-b1')).toEqual([])
    expect(faultsOf('guide: a3-b3')).toEqual(['a.lvl:1:8: error: the guided move "a3-b3" cannot be played (no-match)'])
    expect(faultsOf('guide: y9-z9')[0]).toMatch(/error: .*cannot be played/)
    expect(faultsOf('guide: c3-d3', 'size: 6x6')[0]).toMatch(/warning: .*depends on chance.*--seed \d/)
    expect(faultsOf('guide: d:up\nguide: e:down', TWO_STEP)).toEqual([])
  })

  test('of any text is read or refused, and checked', () => {
    const part = fc.constantFrom(...'a1 b1 z99 - – : c up " , # x 0'.split(' '), ' ')
    fc.assert(
      fc.property(fc.array(part, { minLength: 1 }), fc.constantFrom(TWO_MOVES, TWO_STEP), (parts, rest) => {
        try {
          for (const fault of faultsOf(`guide: ${parts.join('')}`, rest)) expect(fault).toMatch(/^a.lvl:1:\d+: /)
        } catch (error) {
          expect(error).toBeInstanceOf(LevelError)
        }
      }),
    )
  })

  test('takes its own move alone, from either end, and comes back with an undo', async () => {
    const game = await playLevel(`guide: a1-b1 Swap.\ntip: Later.\n${TWO_MOVES}`)
    await game.reach('play', ({ guide }) => guide === 'a1-b1')
    game.clickCells('e3', 'e4')
    game.press('s', 'h')
    game.clickCells('b1', 'a1')
    expect(await game.reach('play', ({ moves }) => moves === 1)).not.toHaveProperty('guide')
    expect(game.turns.map(({ move }) => move)).toEqual(['a1-b1'])
    expect(game.screen.advice).toBe('Later.')
    await game.click('undo')
    await game.reach('play', ({ guide }) => guide === 'a1-b1')
  })

  test('holds the clock, which runs once the player is alone', async () => {
    const game = await playLevel(`guide: a1-b1 Swap.\ntime: 10\n${TWO_MOVES}`)
    game.host.surface.advance(12)
    game.clickCells('a1', 'b1')
    await game.reach('play', ({ moves }) => moves === 1)
    expect(await timeOf(game, () => game.reach('lost'))).toBeGreaterThan(5)
  })

  test('keeps a notice off its words, and then off the board, until a dialog opens', async () => {
    const current = watchApps()
    const game = await playLevel(`guide: a1-b1 Swap.\n${TWO_MOVES}`)
    const showsNews = () =>
      film(game, 1)
        .flat()
        .some(({ what }) => what === 'News')
    current().shell.notices.show({ title: 'News', words: 'It can wait.' })
    expect(showsNews()).toBe(false)
    game.host.surface.advance(10)
    game.clickCells('a1', 'b1')
    expect(showsNews()).toBe(false)
    game.press('p')
    expect(showsNews()).toBe(true)
  })

  test('takes any piece of the group that it points to', async () => {
    const game = await playLevel('mode: tap\nguide: a1\ntarget: 9999\n1 1 1 1 1 1\n2 2 3 4 3 4\n3 4 2 3 4 2')
    game.clickCells('a2', 'e1')
    await game.reach('play', ({ moves }) => moves === 1)
    expect(game.turns.map(({ move }) => move)).toEqual(['a1'])
  })

  test('in a well, hands a block back that is dropped elsewhere', async () => {
    const game = await playLevel(`guide: d:up Here.\n${TWO_STEP}`)
    expect(await pairAt(game, 0)).toMatchObject({ guide: 'd:up', hint: 'd:up' })
    game.press('Left', 'space')
    game.host.surface.advance(1)
    await game.reach('play', ({ wells }) => wells[0].pair === 'c:up')
    game.press('Right', 'space')
    await pairAt(game, 1)
    expect(game.turns.map(({ move }) => move)).toEqual(['d:up'])
  })

  test.each(['drop', 'columns', 'capsules'])('in %s, holds the block up until it is dropped', async (mode) => {
    const move = { drop: 'd:up', columns: 'd:0', capsules: 'd:up' }[mode]
    const game = await playLevel(`mode: ${mode}\nguide: ${move} Here.`)
    expect(await pairAt(game, 0)).toMatchObject({ guide: move })
    await game.until(() => game.host.surface.isAtRest)
    game.press('Left')
    game.host.surface.advance(0.5)
    const { pair } = game.screen.wells[0]
    const seen = game.events.length
    game.host.surface.advance(40)
    expect(game.events.slice(seen).filter(({ wells }) => wells?.[0].pair !== pair)).toEqual([])
    game.hold('Down')
    await game.reach('play', ({ wells }) => wells[0].pair !== pair)
  })

  test('gives way where its move cannot be played', async () => {
    expect((await playLevel(`guide: a3-b3\n${TWO_MOVES}`)).screen).not.toHaveProperty('guide')
  })

  test('leaves a level alone that has been won', async () => {
    const box = memoryBox()
    box.write('constants.ts', "export const constants = { id: 'm3engine' }")
    box.write('levels/a.lvl', `guide: a1-b1\n${TWO_MOVES}`)
    box.storage.progress.recordWin('a', 1, 10)
    const game = await box.start()
    await game.click('play')
    await game.click('level:a')
    expect(await game.reach('play')).not.toHaveProperty('guide')
  })
})

describe('a tip', () => {
  async function pagesOf(source, last) {
    const game = await playLevel(source, { windowSize: { width: 480, height: 800 } })
    await game.reach('play', ({ page }) => page?.endsWith(last))
    return [...new Set(game.events.flatMap(({ page }) => page ?? []))]
  }

  test('takes turns with the tutorial', async () => {
    expect(await pagesOf(`tutorial: yes\ntip: Start low.\n${TWO_MOVES}`, 'low.')).toEqual([
      expect.stringContaining('line up three'),
      'Start low.',
    ])
  })

  test.each([TWO_MOVES, TWO_STEP])('that is long is shown whole, a page at a time', async (level) => {
    const tip = `${Array.from({ length: 60 }, (_, index) => `word${index}`).join(' ')} end.`
    const pages = await pagesOf(`tip: ${tip}\n${level}`, 'end.')
    expect(pages.length).toBeGreaterThan(2)
    expect(pages.join(' ').replaceAll(' …', '')).toBe(tip)
  })
})
