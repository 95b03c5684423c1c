import { expect, test } from 'vitest'
import { centerOf } from '../../engine/geometry.ts'
import { memoryBox, playLevel } from './driver.ts'
import { pairAt, pointIn, TWO_STEP } from './moves.ts'

const ARABIC = { language: 'ar' }
const BOARD = '2 3 1 4 5\n3 4 1 5 2\n1 1 2 1 3\n4 5 1 2 4'

test('a right-to-left language mirrors the menu, and the arrow keys go where they point', async () => {
  const [english, arabic] = [await memoryBox().start(), await memoryBox().start(ARABIC)]
  const { width } = arabic.host.surface.size
  const mirrored = english.screen.widgets.map((widget) => ({
    ...widget,
    x: expect.closeTo(width - widget.x - widget.width),
  }))
  expect(arabic.screen.widgets).toEqual(mirrored)
  arabic.press('Tab')
  await arabic.reach('menu', ({ focus }) => focus === 'daily')
  arabic.press('Left')
  await arabic.reach('menu', ({ focus }) => focus === 'modes')
})

test('a mirrored slider grows toward the left, by key and by pointer', async () => {
  const box = memoryBox()
  const game = await box.start(ARABIC)
  await game.click('settings')
  const [slider] = (await game.reach('settings')).widgets.filter(({ id }) => id !== 'back')
  game.clickAt({ x: slider.x + 5, y: centerOf(slider).y })
  expect(box.storage.settings.values.effectsVolume).toBe(1)
  game.press('Right')
  expect(box.storage.settings.values.effectsVolume).toBe(0.9)
})

test.each([
  ['a drag', (game) => game.drag(game.middleOf('d3'), game.middleOf('c3'))],
  ['clicks', (game) => game.clickCells('d3', 'c3')],
  ['keys', (game) => game.press('Right', 'Right', 'Right', 'Down', 'Down', 'Return', 'Left', 'Return')],
])('the board changes sides with its panel, but is not mirrored: %s', async (_, move) => {
  const game = await playLevel(BOARD, ARABIC)
  expect(game.widget('pause').x).toBeGreaterThan(game.screen.board.x + game.screen.board.width)
  move(game)
  expect(await game.until(() => game.turns[0])).toMatchObject({ move: 'd3-c3', accepted: true })
})

test('a pair follows the pointer, and of two wells the first stays on the left', async () => {
  const game = await playLevel(TWO_STEP, ARABIC)
  const [well] = game.screen.wells
  game.drag(pointIn(well, 2, 4), pointIn(well, 4, 7))
  await pairAt(game, 1)
  expect(game.turns).toMatchObject([{ move: 'e:up' }])
  const [first, second] = (await playLevel('mode: drop\nplayers: 2', ARABIC)).screen.wells
  expect(first.x).toBeLessThan(second.x)
})

test('a click puts the caret where it lands, in right-to-left text', async () => {
  const game = await playLevel(`name: نجم\n${BOARD}`, ARABIC)
  await game.click('pause')
  await game.click('save')
  await game.reach('save')
  const field = game.widget('name')
  for (const [x, text] of [
    [field.x + 2, '1'],
    [field.x + field.width - 2, '2'],
  ]) {
    game.clickAt({ x, y: centerOf(field).y })
    game.send({ type: 'text', text })
  }
  await game.reach('save', ({ text }) => text === '2نجم1')
})
