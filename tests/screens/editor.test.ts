import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { MemoryBox } from './driver.ts'
import { answer, showing } from './moves.ts'

const BOARD = '? ? ? ? ? ?\n'.repeat(6)

let box: MemoryBox
beforeEach(() => void (box = new MemoryBox()))
afterEach(() => box.remove().finally(() => vi.unstubAllEnvs()))

const read = (name) => readFileSync(join(box.root, name), 'utf8')
const edit = (name?) => box.start({ edit: { path: name && join(box.root, name) } })

test('a broken level is mended with the keys, test-played and tuned, and no progress is kept', async () => {
  box.write('levels/one.lvl', `mvoes: 3\ntarget: 600\n${BOARD.replace('? ?', '? 9')}`)
  const game = await edit('levels/one.lvl')
  game.press('t')
  await game.click('problem:1')
  await answer(game, 'moves: 3')
  const { problems } = await showing(game, 'moves: 3')
  expect(problems).toEqual([{ message: expect.stringContaining('"9" is not a cell'), cells: ['b1'] }])
  await game.click('problem:1')
  await game.reach('editor', ({ focus }) => focus === 'board')
  game.press('9', 'Return', 'Down', '0', 'shift+Right')
  await showing(game, '? ? ? ? ? ?\n? . . ? ? ?')
  const before = await game.reach('editor', ({ winRate }) => winRate !== undefined)

  game.press('t')
  expect((await game.reach('test-play')).title).toBe('one')
  game.press('h')
  const { hint } = await game.reach('test-play', (screen) => screen.hint)
  game.clickCells(...hint.split('-'))
  await game.until(() => game.turns.at(0)?.accepted)
  game.press('t')
  expect((await game.reach('editor')).text).toBe(before.text)
  expect(box.stored().filter((path) => !path.includes('recovery'))).toEqual([])

  await game.click('tune')
  await game.click('start')
  await game.click('apply')
  const after = await game.reach('editor', ({ text, winRate }) => text.includes('stars:') && winRate !== undefined)
  expect(before.winRate).toBeLessThan(0.4)
  expect(Math.abs(after.winRate - 0.6)).toBeLessThan(0.15)
})

test('a drop puzzle is painted with a gamepad, and closing the window asks first', async () => {
  box.write('levels/well.lvl', 'mode: drop\ngoals: clear\nqueue: 11\n\n. . 1 . . .\n')
  const game = await edit('levels/well.lvl')
  game.plug()
  await game.reach('editor')
  game.moveTo(game.middleOf('c13'))
  await game.reach('editor', ({ cursor }) => cursor === 'c13')
  game.tap(0, 'right', 'a')
  await showing(game, '. . 1 1 . .')
  game.tap(0, 'start')
  await game.reach('test-play')
  game.hold('Down')
  await game.reach('test-won').finally(() => game.hold('Down', false))

  game.send({ type: 'close' })
  await game.reach('unsaved')
  await game.click('cancel')
  await game.reach('editor')
  game.send({ type: 'close' })
  await game.reach('unsaved')
  await game.click('save')
  expect(await game.exit()).toBe(0)
  expect(read('levels/well.lvl')).toContain('. . 1 1 . .')
})

test('work begun in the sample game is saved into a new one, which can be reported on', async () => {
  // A new game is made in the home folder.
  for (const name of ['HOME', 'USERPROFILE']) vi.stubEnv(name, box.root)
  const game = await edit()
  game.clickCells('a1')
  await showing(game, '1 ? ?')
  await game.click('save')
  await game.click('new-game')
  await answer(game, 'Mine')
  await game.reach('editor', ({ path }) => path?.endsWith(join('Mine', 'levels', 'new-level.lvl')))
  expect(read('Mine/levels/new-level.lvl')).toContain('1 ? ?')

  await game.click('file')
  await game.click('save-as')
  await answer(game, 'Woods/copy')
  await game.reach('editor', ({ path }) => path.endsWith('copy.lvl'))
  await game.click('file')
  await game.click('save-as')
  await answer(game, 'new-level')
  await game.reach('replace')
  await game.click('cancel')
  await game.click('file')
  await game.click('report')
  await game.reach('done')
  expect(read('Mine/playtest-report.html')).toContain('New level')
})

test('the editor follows a changed constants.ts', async () => {
  box.write('levels/one.lvl', BOARD)
  const game = await edit('levels/one.lvl')
  await game.reach('editor', ({ winRate }) => winRate < 1)
  const help = "export const editor = { text: { brushHelp: { token: 'Dab {name}' } } }"
  box.write('constants.ts', `export const constants = { swap: { target: 10 } }\n${help}`)
  await game.reach('editor', ({ status, winRate }) => status === 'Dab Star' && winRate === 1)
})

test('cells are selected, moved, flipped and pasted into the next level, with the pointer and with keys', async () => {
  box.write('levels/1 Dawn/1.lvl', BOARD)
  box.write('levels/2 Dusk/2.lvl', BOARD)
  const game = await edit('levels/1 Dawn/1.lvl')
  const rowsAre = (...rows) =>
    game.reach('editor', ({ board }) => String(board.rows.slice(0, rows.length)) === String(rows))
  game.press('l', '1')
  game.drag(game.middleOf('a1'), game.middleOf('b2'))
  await rowsAre('1 ? ? ? ? ?', '? 1 ? ? ? ?')
  await game.click('select')
  game.drag(game.middleOf('a1'), game.middleOf('b2'))
  game.drag(game.middleOf('a1'), game.middleOf('d1'))
  await game.click('flip-sides')
  await rowsAre('? ? ? ? 1 ?', '? ? ? 1 ? ?')
  game.press('ctrl+z', 'ctrl+z')
  expect((await rowsAre('1 ? ? ? ? ?')).selection).toEqual({ column: 0, row: 0, width: 2, height: 2 })

  game.press('ctrl+x', 'Next')
  await game.reach('editor', ({ path }) => path.endsWith('2.lvl'))
  expect(game.widget('next-level').enabled).toBe(false)
  game.press('ctrl+v', 'Return', 'Down', 'Return', 'Escape', 'ctrl+Left')
  await rowsAre('? ? ? ? ? ? ?', '? ? ? ? 1 ? ?', '? ? ? ? ? 1 ?')
  await game.click('previous-level')
  await game.reach('unsaved')
  await game.click('save')
  await game.reach('editor', ({ path }) => path.endsWith('1.lvl'))
  expect(read('levels/2 Dusk/2.lvl')).toContain('? ? ? ? 1 ? ?')
})

test('a hidden layer is spared by the eraser and passed over by the picker, and shows again when it is painted', async () => {
  box.write('levels/one.lvl', `conveyors: a1>f1\n${BOARD}[jelly]\n${'1 1 1 1 1 1\n'.repeat(6)}`)
  const game = await edit('levels/one.lvl')
  await game.click('layer:jelly')
  game.press('i', 'Return')
  await game.reach('editor', ({ brush, tool }) => brush === 'conveyor' && tool === 'brush')
  game.press('e', 'Return')
  expect((await showing(game, 'conveyors: b1>f1')).text).toContain('[jelly]\n1 1 1 1 1 1')
  await game.click('brush:jelly-2')
  game.clickCells('c3')
  await game.reach('editor', ({ hidden }) => hidden.length === 0)
})

test('the cursor stays in sight on a zoomed board', async () => {
  box.write('levels/one.lvl', 'size: 30x30')
  const game = await edit('levels/one.lvl')
  game.press(...'========', ...Array(20).fill('Right'))
  const { board } = await game.reach('editor', ({ cursor }) => cursor === 'u1')
  const window = game.widget('board')
  expect(board.width).toBeGreaterThan(4 * window.width)
  expect(game.middleOf('u1').x).toBeLessThan(window.x + window.width)
  expect(game.middleOf('u1').x).toBeGreaterThan(window.x + window.width / 2)
})

test("the meter gives the game's own bot, with the expert beside it", async () => {
  box.write('constants.ts', "export const constants = { balancing: { bot: 'casual' } }")
  box.write('levels/one.lvl', `moves: 3\ntarget: 500\n${BOARD}`)
  const game = await edit('levels/one.lvl')
  const { winRate, expertWinRate } = await game.reach('editor', (screen) => screen.expertWinRate !== undefined)
  expect(expertWinRate).toBeGreaterThan(winRate + 0.15)
})
