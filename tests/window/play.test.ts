import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { PNG } from 'pngjs'
import { expect, test } from 'vitest'
import { CLI } from './driver.ts'
import { boardSeen, colorAt, directionsBetween, GRID, sandbox, startLevel, twinOf } from './moves.ts'

const SHORT_LEVEL = 'size: 6x6\ntarget: 400\nmoves: 12'

test('a level is won with key presses', async () => {
  const game = await startLevel(SHORT_LEVEL)
  const twin = twinOf(SHORT_LEVEL)
  expect(game.events[0]).toEqual({ event: 'ready' })
  expect(game.screen.cursor).toBe('a1')
  while (twin.game.status === 'playing') {
    await game.reach('play', ({ moves }) => moves === twin.events.length)
    expect(boardSeen(game)).toEqual(twin.game.position().board)
    const move = twin.bestMove()
    const [from, to] = move.split('-')
    const { clears } = twin.play(move)
    game.press(...directionsBetween(game.screen.cursor, from), 'Return', ...directionsBetween(from, to), 'Return')
    const turn = await game.until(() => game.turns[twin.events.length - 1])
    expect(turn).toEqual({
      event: 'turn',
      move,
      accepted: true,
      clears,
      score: twin.game.score,
      status: twin.game.status,
    })
  }
  expect(await game.reach('won')).toMatchObject({ score: twin.game.score, stars: twin.game.stars })
  expect(game.stderr).toBe('')
})

test('a level is won with clicks and drags, in a window that was resized', async () => {
  const game = await startLevel(SHORT_LEVEL)
  const twin = twinOf(SHORT_LEVEL)
  const wideBoard = game.screen.board
  game.resize(600, 900)
  await game.reach('play', ({ board }) => board.x !== wideBoard.x)
  while (twin.game.status === 'playing') {
    await game.reach('play', ({ moves }) => moves === twin.events.length)
    expect(boardSeen(game)).toEqual(twin.game.position().board)
    const cells = twin.bestMove().split('-')
    if (twin.events.length % 2) game.drag(game.middleOf(cells[0]), game.middleOf(cells[1]))
    else game.clickCells(...cells)
    twin.play(cells.join('-'))
  }
  expect(twin.events.length).toBeGreaterThan(1)
  expect((await game.reach('won')).score).toBe(twin.game.score)
})

test('a swap with no match goes back for free, and the last move loses', async () => {
  const game = await startLevel(`moves: 1\ntarget: 99999\n${GRID}`)
  game.clickCells('a1', 'b1')
  const refused = await game.reach('play', ({ message }) => message)
  expect(refused.message).toMatch(/no match/)
  expect(boardSeen(game)).toEqual(GRID.split('\n'))
  game.clickCells('d3', 'c3')
  expect((await game.reach('lost')).message).toMatch(/out of moves/)
  expect(game.turns.map(({ accepted, status }) => [accepted, status])).toEqual([
    [false, 'playing'],
    [true, 'lost'],
  ])
})

test('highlight, selection and target look different, and Escape backs out of them', async () => {
  const game = await startLevel(GRID)
  const rimOfB1 = () => {
    const image = game.picture()
    const [{ x, y }, side] = [game.middleOf('b1'), game.screen.board.height / 4]
    return Array.from({ length: 9 }, (_, step) =>
      colorAt(image, { x: x + (step - 4) * side * 0.1, y: y - side * 0.46 }),
    ).join()
  }
  const looks = [rimOfB1()]
  for (const [keys, cursor, picks] of [
    ['d', 'b1', ''],
    ['Return', 'b1', 'b1'],
    ['Escape s Return w', 'b2', 'b2,b1'],
  ]) {
    game.press(...keys.split(' '))
    await game.reach('play', (screen) => screen.cursor === cursor && screen.picks.join() === picks)
    looks.push(rimOfB1())
  }
  expect(new Set(looks).size).toBe(4)
  game.press('Escape', 'Escape')
  await game.reach('pause')
  expect(game.turns).toEqual([])
})

test('moves made during a cascade wait their turn, and restart cuts it short', async () => {
  const source = 'size: 7x7\ntarget: 99999'
  const game = await startLevel(source)
  const twin = twinOf(source)
  const moves = [1, 2, 3].map(() => twin.play(twin.bestMove()).move)
  game.clickCells(...moves.flatMap((move) => move.split('-')))
  expect((await game.reach('play', ({ moves }) => moves === 3)).board.rows).toEqual(twin.game.position().board)
  game.clickCells(...twin.bestMove().split('-'))
  game.press('r')
  expect((await game.reach('play', ({ moves }) => moves === 0)).board.rows).toEqual(
    twinOf(source).game.position().board,
  )
})

test('a manual turn is played button by button, and ends as an automatic one does', async () => {
  const source = `target: 99999\n${GRID}`
  const game = await startLevel(source, '--manual')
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
  const game = await startLevel(source)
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
  const game = await startLevel(source)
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
  const game = await startLevel(`time: 2\ntarget: 99999\n${GRID}`)
  expect((await game.reach('lost')).message).toMatch(/Time is up/)
  expect(game.turns.map(({ move }) => move)).toEqual(['timeout'])
})

test('--screenshot writes the first settled frame and exits', () => {
  const box = sandbox()
  const file = join(box.root, 'shot.png')
  const args = ['--level', box.write('a.lvl', GRID), '--screenshot', file, '--data-dir', box.dataDir, '--trace-ui']
  const { status, stdout } = spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8' })
  expect(status).toBe(0)
  const { board } = JSON.parse(stdout.trim().split('\n').at(-1))
  const [red, green, blue] = colorAt(PNG.sync.read(readFileSync(file)), {
    x: board.x + board.width * 0.3,
    y: board.y + board.height / 8,
  })
  expect(red).toBeGreaterThan(2 * Math.max(green, blue))
})

test('--manual lasts for its run only', async () => {
  const box = sandbox()
  for (const flags of [['--manual'], []]) {
    const game = await box.start(['--mute', ...flags])
    await game.click('modes')
    await game.click('custom')
    await game.click('start')
    await game.until(() => ['card', 'play'].includes(game.screen.name))
    if (game.screen.name === 'card') await game.click('ok')
    await game.reach('play')
    expect(game.widget('confirm-swap') !== undefined).toBe(flags.length > 0)
    await game.kill()
  }
})

test('Escape puts a whole pack of cards away', async () => {
  const game = await startLevel(`specials: yes\n${GRID}`)
  game.press('p')
  await game.click('help')
  await game.click('ok')
  await game.reach('card', ({ card }) => card !== 'swap')
  game.press('Escape')
  await game.reach('pause')
})
