import { expect, test } from 'vitest'
import { MODE_NAMES } from '../../game/modes/levels.ts'
import { memoryBox } from './driver.ts'
import { HANDS } from './hands.ts'
import { EASY } from './moves.ts'

async function open(source, constants = '{ goalCard: true }', box = memoryBox()) {
  box.write('constants.ts', `export const constants = ${constants}`)
  box.write('levels/a.lvl', source)
  const game = await box.start()
  await game.click('play')
  await game.click('level:a')
  return game
}

/** Puts each card away, and returns them. */
async function cardsOf(game) {
  const cards = []
  for (;;) {
    const isNext = ({ name, card }) => name === 'play' || (name === 'card' && card !== cards.at(-1)?.card)
    const screen = await game.until(() => isNext(game.screen) && game.screen)
    if (screen.name === 'play') return cards
    cards.push(screen)
    game.press('Return')
  }
}

test.each(MODE_NAMES)('a level of %s opens with its goals, and two cards at most', async (mode) => {
  const source = HANDS[mode].source.replace('target: 99999', 'specials: yes')
  const cards = await cardsOf(await open(`${source}\ngoals: score 1500\nmoves: 12`))
  expect(cards).toHaveLength(2)
  expect(cards[0]).toMatchObject({ card: 'goals', limits: ['in 12 moves'] })
  expect(cards[0].goals).toContain('score 1,500')
})

test('the goal is taught first, lessons that are left over come next time, and a retry has no card', async () => {
  const source = 'size: 4x4\nspecials: line, bomb\ngoals: clear jelly\n[jelly]\n1 1 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0'
  const box = memoryBox()
  const game = await open(source, undefined, box)
  expect(await cardsOf(game)).toMatchObject([{ goals: ['jelly 2'], lesson: 'line' }, { card: 'jelly' }])
  game.press('p')
  await game.click('restart')
  await game.until(() => game.screen.name !== 'pause')
  expect(game.screen.name).toBe('play')
  await game.kill()
  const again = await cardsOf(await open(source, undefined, box))
  expect(again.map(({ card, lesson }) => lesson ?? card)).toEqual(['goals', 'bomb'])
})

test('a guided level has its one lesson on the goal card', async () => {
  const cards = await cardsOf(await open(`guide: d3-c3 Like so.\nspecials: line\n${EASY}`))
  expect(cards).toMatchObject([{ card: 'goals', lesson: 'line' }])
})

test('a game that does not ask for the goal card has none, and neither has --level', async () => {
  expect(await cardsOf(await open(EASY, '{}'))).toEqual([])
  const box = memoryBox()
  box.write('constants.ts', 'export const constants = { goalCard: true }')
  expect((await box.start({ level: box.write('levels/a.lvl', EASY) })).screen.name).toBe('play')
})
