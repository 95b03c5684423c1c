import { expect, test } from 'vitest'
import { memoryBox, playLevel } from './driver.ts'
import { showing } from './moves.ts'

const LEVEL = 'mode: tap\ntarget: 9999\nprops: hammer 1\n1 1 2 3\n2 1 3 3\n4 2h 4b 2'
const movesOf = (game) => game.turns.map(({ move, accepted }) => (accepted ? move : `${move} refused`))
const holding = (game, cells) => game.reach('play', ({ held }) => held.toSorted().join(' ') === cells)

test('the cursor and the mouse show a group, and specials that would combine', async () => {
  const game = await playLevel(LEVEL)
  await holding(game, 'a1 b1 b2')
  game.moveTo(game.middleOf('d2'))
  await holding(game, 'c2 d1 d2')
  game.moveTo(game.middleOf('b3'))
  await holding(game, 'b3 c3')
  game.moveTo(game.middleOf('c1'))
  await holding(game, '')
})

test('keys and a gamepad tap at the cursor, and a lone piece is refused in words of this mode', async () => {
  const game = await playLevel(LEVEL)
  game.press('Down', 'Return')
  await game.reach('play', ({ message }) => message === 'That piece touches none of its kind.')
  game.plug()
  game.tap(0, 'right', 'a')
  await game.reach('play', ({ moves }) => moves === 1)
  expect(movesOf(game)).toEqual(['a2 refused', 'b2'])
})

test('a finger that slides off its group taps nothing, and a double tap is one move', async () => {
  const game = await playLevel(LEVEL)
  game.isTouch = true
  game.drag(game.middleOf('a1'), game.middleOf('d1'))
  game.clickCells('d2', 'd2')
  await game.reach('play', ({ moves }) => moves === 1)
  expect(movesOf(game)).toEqual(['d2'])
})

test('the click that aims a prop is no tap', async () => {
  const game = await playLevel(LEVEL)
  await game.click('hammer')
  game.clickCells('a1')
  await game.reach('play', ({ moves }) => moves === 1)
  expect(movesOf(game)).toEqual(['hammer:a1'])
})

test('in manual mode a tap waits for its button, and a puzzle closes up step by step', async () => {
  const game = await playLevel('mode: tap\nrefill: no\n1 2 2 1', { manual: true })
  game.clickCells('b1')
  await game.until(() => game.widget('confirm-tap').enabled)
  expect(game.turns).toEqual([])
  await game.click('confirm-tap')
  await game.reach('play', ({ advice }) => advice.includes('Next Step'))
  const before = game.screen.board.rows[0]
  await game.click('next-step')
  const { board } = await game.reach('play', ({ board }) => board.rows[0] !== before)
  expect([before, board.rows[0]].map((row) => row.replace(/[^1 ]/g, '_'))).toEqual(['1 _ _ 1', '1 1 _ _'])
})

test('a hint in a puzzle leads to its solution, and a dead end points to the shuffle', async () => {
  const game = await playLevel('mode: tap\nrefill: no\n1 1 1 2 2 1')
  game.press('h')
  await game.reach('play', ({ hint }) => hint === 'd1')
  const stuck = await playLevel('mode: tap\nrefill: no\n3 3 1 2 1')
  stuck.press('Return')
  await stuck.reach('play', ({ advice }) => advice?.includes('Use a shuffle'))
})

test("the first level opens with this mode's cards, and none that speaks of swaps", async () => {
  const box = memoryBox()
  box.write('levels/a.lvl', `walls: a1|b1\nspecials: yes\n${LEVEL}`)
  const game = await box.start()
  await game.click('play')
  await game.click('level:a')
  for (const expected of ['tap-controls', 'tap-specials']) {
    await game.reach('card', ({ card }) => card === expected)
    game.press('Return')
  }
  await game.reach('play')
})

test('the editor turns a level into a puzzle, and gives it the goal to clear the board', async () => {
  const box = memoryBox()
  const game = await box.start({ edit: { path: box.write('levels/a.lvl', 'mode: tap\n1 1 2 2') } })
  await game.click('tab:rules')
  await game.click('refill')
  await showing(game, 'refill: no')
  await game.click('tab:goals')
  await game.click('add-goal')
  await game.click('goal:empty-board')
  await showing(game, 'goals: clear board')
})
