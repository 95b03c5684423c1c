import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { answer, showing } from '../screens/moves.ts'
import { Sandbox } from './driver.ts'

const BOARD = '? ? ? ? ? ?\n'.repeat(6)

let box: Sandbox
beforeEach(() => void (box = new Sandbox()))
afterEach(() => box.remove())

const read = (name) => readFileSync(join(box.root, name), 'utf8')
const edit = (...args) => box.start(['edit', ...args, '--mute'], { HOME: box.root })

async function pick(game, brush) {
  await game.click(`brush:${brush}`)
  await game.reach('editor', (screen) => screen.brush === brush)
}

test('the right button erases, the wheel zooms, the middle button pans, and Ctrl with a click picks', async () => {
  box.write('levels/one.lvl', `${'1 2 3 4 1 2 3 4 1\n3 4 1 2 3 4 1 2 3\n'.repeat(4)}`)
  const game = await edit('levels/one.lvl')
  const fitted = (await game.reach('editor')).board
  game.moveTo(game.middleOf('a1'), 'mousedown', 3)
  game.moveTo(game.middleOf('c1'), 'mouseup', 3)
  await game.reach('editor', ({ text }) => text.startsWith('? ? ? 4'))
  game.hold('ctrl')
  game.clickCells('d1')
  game.hold('ctrl', false)
  await game.reach('editor', ({ brush }) => brush === 'hexagon')

  const middle = game.middleOf('e4')
  game.wheel(middle, -2)
  const { board } = await game.reach('editor', ({ board }) => board.width > 1.5 * fitted.width)
  expect(Math.hypot(game.middleOf('e4').x - middle.x, game.middleOf('e4').y - middle.y)).toBeLessThan(6)
  game.moveTo(middle, 'mousedown', 2)
  game.moveTo({ ...middle, x: middle.x + 60 }, 'mouseup', 2)
  await game.reach('editor', (screen) => Math.abs(screen.board.x - board.x - 60) < 2)
  game.press('ctrl+0')
  await game.reach('editor', ({ board }) => board.width === fitted.width)
})

test('a level is painted, given its rules, and saved with its comments', async () => {
  box.write('levels/one.lvl', `# Mine\nname: One\nmoves: 9  # tight\n\n${BOARD}`)
  const game = await edit('levels/one.lvl')
  await pick(game, 'gap')
  await game.click('mirror')
  game.clickCells('a1')
  await showing(game, '. ? ? ? ? .')
  await pick(game, 'jelly-2')
  game.drag(game.middleOf('a6'), game.middleOf('b6'))
  await showing(game, '2 2 . . 2 2')
  game.press('m', 'm', 'm', 'f', '1')
  game.clickCells('c3')
  await showing(game, '1 1 1 1 1 1')
  game.press('f', 'ctrl+z')
  await pick(game, 'conveyor')
  game.drag(game.middleOf('a3'), game.middleOf('f3'))
  await pick(game, 'portal')
  game.clickCells('b6', 'e1')
  await showing(game, 'portals: b6>e1')

  await game.click('tab:goals')
  await game.click('add-goal')
  await game.click('goal:jelly')
  await game.reach('editor')
  const { x, y, width, height } = game.widget('moves')
  game.clickAt({ x: x + width * 0.7, y: y + height / 2 })
  await answer(game, '14')
  await showing(game, 'moves: 14')
  game.press('ctrl+s')
  await game.reach('editor', ({ isChanged }) => !isChanged)
  const [header, grid, jelly] = read('levels/one.lvl').split('\n\n')
  expect(header).toBe('# Mine\nname: One\nmoves: 14  # tight\nconveyors: a3>f3\nportals: b6>e1\ngoals: clear jelly')
  expect(`${grid}\n`).toBe(BOARD.replace('? ? ? ? ? ?', '. ? ? ? ? .'))
  expect(jelly).toBe(`[jelly]\n${'. . . . . .\n'.repeat(5)}2 2 . . 2 2\n`)
  await game.click('back')
  await game.click('quit')
  expect([await game.exit(), game.stderr]).toEqual([0, ''])
})
