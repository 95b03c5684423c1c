import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { boardSeen, GRID, startLevel, twinOf } from './moves.ts'

const LEVEL = `target: 99999\n${GRID}`

async function saveAs(game, name) {
  game.press('p')
  await game.click('save')
  await game.reach('save')
  game.type(name)
  game.press('Return')
  await game.reach('play', ({ message }) => message === 'Game saved')
  const files = readdirSync(game.box.dataDir, { recursive: true }).map((file) => join(game.box.dataDir, file))
  return files.find((file) => file.endsWith('.json') && JSON.parse(readFileSync(file, 'utf8')).name === name)
}

test('a game left between two manual steps continues there, though its level file is gone', async () => {
  const game = await startLevel(LEVEL, '--manual')
  const twin = twinOf(LEVEL)
  const { steps } = twin.play('d3-c3')
  game.clickCells('d3', 'c3')
  await game.click('confirm-swap')
  await game.click('next-step')
  const { board } = await game.reach('play', (screen) => screen.board.rows[0].startsWith('? ?'))
  await saveAs(game, 'Half way')
  game.press('p')
  await game.click('menu')
  await game.click('quit')
  expect(await game.exit()).toBe(0)
  rmSync(join(game.box.root, 'test.lvl'))

  const again = await game.box.start(['--mute'])
  await again.click('continue')
  expect((await again.reach('play')).board.rows).toEqual(board.rows)
  again.press(...Array(steps.length - 3).fill('Return'))
  await again.reach('play', () => !again.widget('next-step').enabled)
  expect(boardSeen(again)).toEqual(twin.game.position().board)

  again.press('p')
  await again.click('load')
  expect((await again.reach('saves')).saves).toEqual(['Half way'])
  again.press('Return')
  expect((await again.reach('play')).board.rows).toEqual(board.rows)
})

test('a game killed in mid-cascade continues with that move made', async () => {
  const game = await startLevel(LEVEL)
  const twin = twinOf(LEVEL)
  twin.play('d3-c3')
  game.clickCells('d3', 'c3')
  await game.until(() => game.turns.length > 0)
  await game.kill()
  const again = await game.box.start(['--mute'])
  again.press('Return')
  expect(await again.reach('play')).toMatchObject({
    score: twin.game.score,
    board: { rows: twin.game.position().board },
  })
})

test('a damaged save gets a pop-up with the cause, and the game in progress is untouched', async () => {
  const game = await startLevel(LEVEL)
  const path = await saveAs(game, 'Early')
  writeFileSync(path, readFileSync(path).subarray(0, 300))
  game.clickCells('d3', 'c3')
  const { board, score } = await game.reach('play', ({ moves }) => moves === 1)
  game.press('p')
  await game.click('load')
  await game.click('load:0')
  expect((await game.reach('message')).message).toMatch(/cut off/)
  game.press('Return', 'Escape', 'Escape')
  expect(await game.reach('play')).toMatchObject({ board, score, moves: 1 })
})

test('replay plays a save back, with pause, step and speed', async () => {
  const game = await startLevel(LEVEL)
  game.clickCells('d3', 'c3')
  game.press('f')
  await game.reach('play', ({ moves }) => moves === 2)
  const path = await saveAs(game, 'Two moves')
  await game.kill()

  const replay = await game.box.start(['replay', path, '--mute'])
  await replay.click('speed')
  await replay.reach('replay', ({ played, speed }) => played === 2 && speed === 2)
  expect(replay.turns).toEqual(game.turns)
  replay.press('p', 'p')
  await replay.reach('replay', ({ played, paused }) => played === 0 && paused)
  await replay.click('step')
  await replay.reach('replay', ({ played, paused }) => played === 1 && paused)
  expect(replay.turns.at(-1)).toEqual(game.turns[0])
})

test("a held Backspace repeats in a save's name", async () => {
  const game = await startLevel(LEVEL)
  game.press('p')
  await game.click('save')
  await game.reach('save')
  game.type('abcdef')
  await game.reach('save', ({ text }) => text === 'abcdef')
  game.hold('BackSpace')
  await game.reach('save', ({ text }) => text === '').finally(() => game.hold('BackSpace', false))
  expect(game.widget('save').enabled).toBe(false)
})

test('a name may start with a letter that no key has, and the key that opens the dialog is not typed', async () => {
  const game = await startLevel(LEVEL)
  game.press('p')
  await game.click('save')
  await game.reach('save')
  // xdotool lends the letter a spare key only while it is held, so it must be held until the game has read it.
  execFileSync('xdotool', ['key', '--delay', '2000', 'eacute'])
  await game.reach('save', ({ text }) => text.startsWith('é'))
  game.press('Escape')
  await game.reach('pause')
  game.press('space')
  expect((await game.reach('save')).text).toBe('test')
})

test('an autosave that keeps failing is told of once in each game', async () => {
  const game = await startLevel(LEVEL)
  rmSync(game.box.dataDir, { recursive: true, force: true })
  writeFileSync(game.box.dataDir, 'a file in the way')
  for (let round = 0; round < 2; round++) {
    const twin = twinOf(LEVEL)
    for (const isFirst of [true, false]) {
      const move = twin.bestMove()
      twin.play(move)
      game.clickCells(...move.split('-'))
      if (isFirst) {
        await game.reach('message', ({ message }) => message.includes('autosaves'))
        await game.click('ok')
      }
      await game.reach('play', ({ score }) => score === twin.game.score)
    }
    game.press('r')
    await game.reach('play', ({ score }) => score === 0)
  }
})
