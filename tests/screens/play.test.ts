import { expect, test } from 'vitest'
import { movesMade } from '../../game/grid/views/playback.ts'
import { memoryBox, playLevel } from './driver.ts'
import { GRID, twinOf } from './moves.ts'

test('restart cuts a cascade short', async () => {
  const source = 'size: 7x7\ntarget: 99999'
  const game = await playLevel(source)
  game.clickCells(...twinOf(source).bestMove().split('-'))
  game.press('r')
  await game.click('yes')
  expect((await game.reach('play', ({ moves }) => moves === 0)).board.rows).toEqual(
    twinOf(source).game.position().board,
  )
})

test('a manual turn is played button by button, and ends as an automatic one does', async () => {
  const source = `target: 99999\n${GRID}`
  const game = await playLevel(source, { manual: true })
  const twin = twinOf(source)
  const { steps } = twin.play('d3-c3')
  const enabled = () => ['confirm-swap', 'next-step'].filter((id) => game.widget(id).enabled)
  expect(enabled()).toEqual([])

  for (const [cells, reason] of [
    [['a1', 'e4'], /not neighbours/],
    [['a1', 'b1'], /no match/],
  ]) {
    game.clickCells(...cells)
    await game.click('confirm-swap')
    expect((await game.reach('play', ({ message }) => reason.test(message))).board.rows).toEqual(GRID.split('\n'))
  }
  game.clickCells('d3', 'c3')
  await game.reach('play', ({ picks }) => picks.length === 2)
  expect(enabled()).toEqual(['confirm-swap'])
  await game.click('confirm-swap')
  await game.reach('play', ({ moves }) => moves === 1)
  expect(game.screen.board.rows).toEqual(['2 3 ? 4 5', '3 4 ? 5 2', '? ? ? 2 3', '4 5 ? 2 4'])

  const boards = []
  for (let left = steps.length - 2; left > 0; left--) {
    const before = game.screen.board.rows.join()
    expect(enabled()).toEqual(['next-step'])
    await game.click('next-step')
    boards.push((await game.reach('play', ({ board }) => board.rows.join() !== before)).board.rows)
  }
  expect(boards[0]).toEqual(['? ? ? 4 5', '2 3 ? 5 2', '3 4 ? 2 3', '4 5 ? 2 4'])
  expect(boards[1].join()).not.toContain('?')
  expect(boards.at(-1)).toEqual(twin.game.position().board)
  expect(enabled()).toEqual([])
})

test('hint, shuffle, undo and an aimed prop work from the keyboard', async () => {
  const source = `target: 99999\nundo: yes\nprops: hammer 1\n${GRID}`
  const game = await playLevel(source)
  game.press('h')
  expect((await game.reach('play', ({ hint }) => hint)).hint).toMatch(/^c3-(d3|c4)$/)
  game.press('f')
  await game.reach('play', ({ moves }) => moves === 1)
  game.press('u')
  expect((await game.reach('play', ({ moves }) => moves === 0)).board.rows).toEqual(GRID.split('\n'))
  game.press('Tab', 'Right', 'Return', 'Down', 'Return')
  await game.reach('play', ({ moves }) => moves === 1)
  expect(game.turns.map(({ move }) => move)).toEqual(['shuffle', 'hammer:a2'])
  expect(game.widget('hammer').enabled).toBe(false)
})

test('a dead end points to the shuffle, and with none left it loses the level', async () => {
  const source = 'size: 4x4\ncolors: 8\nprops: shuffle 1\nmoves: 99\ntarget: 99999'
  const game = await playLevel(source)
  const twin = twinOf(source)
  while (twin.game.status === 'playing') {
    const { advice } = await game.reach('play', ({ moves }) => moves === twin.events.length)
    const move = twin.bestMove() ?? 'shuffle'
    expect(/Use a shuffle/.test(advice)).toBe(move === 'shuffle')
    if (move === 'shuffle') await game.click('shuffle')
    else game.clickCells(...move.split('-'))
    twin.play(move)
  }
  expect((await game.reach('lost')).message).toMatch(/No move was left/)
})

test('the clock ends a timed level', async () => {
  const game = await playLevel(`time: 2\ntarget: 99999\n${GRID}`)
  expect((await game.reach('lost')).message).toMatch(/Time is up/)
  expect(game.turns.map(({ move }) => move)).toEqual(['timeout'])
})

test('--manual lasts for its run only', async () => {
  const box = memoryBox()
  for (const manual of [true, undefined]) {
    const game = await box.start({ manual })
    await game.click('modes')
    await game.click('custom')
    await game.click('start')
    await game.until(() => ['card', 'play'].includes(game.screen.name))
    if (game.screen.name === 'card') await game.click('ok')
    await game.reach('play')
    expect(game.widget('confirm-swap') !== undefined).toBe(manual === true)
    await game.kill()
  }
})

test('Escape puts a whole pack of cards away', async () => {
  const game = await playLevel(`specials: yes\n${GRID}`)
  game.press('p')
  await game.click('help')
  await game.click('ok')
  await game.reach('card', ({ card }) => card !== 'swap')
  game.press('Escape')
  await game.reach('pause')
})

test('a finger swaps by dragging and by tapping, and presses buttons', async () => {
  const source = `target: 99999\n${GRID}`
  const game = Object.assign(await playLevel(source), { isTouch: true })
  const twin = twinOf(source)
  game.drag(game.middleOf('d3'), game.middleOf('c3'))
  twin.play('d3-c3')
  await game.reach('play', ({ moves }) => moves === 1)
  game.clickCells(...twin.play(twin.bestMove()).move.split('-'))
  expect((await game.reach('play', ({ moves }) => moves === 2)).board.rows).toEqual(twin.game.position().board)
  await game.click('pause')
  await game.reach('pause')
})

test.each(['resign', 'timeout'])('%s does not count as a move made', (ending) => {
  const session = twinOf('size: 6x6\ntime: 60')
  session.play(session.bestMove(), 0)
  expect(session.play(ending, 1).accepted).toBe(true)
  expect(movesMade(session)).toBe(1)
})
