import { expect, test } from 'vitest'
import { playLevel } from './driver.ts'
import { GRID, saveAs, twinOf } from './moves.ts'

const LEVEL = `target: 99999\n${GRID}`

test('a damaged save gets a pop-up with the cause, and the game in progress is untouched', async () => {
  const game = await playLevel(LEVEL)
  const path = await saveAs(game, game.box, 'Early')
  game.box.store.write(path, game.box.store.read(path, Infinity).subarray(0, 300))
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
  const game = await playLevel(LEVEL)
  game.clickCells('d3', 'c3')
  game.press('f')
  await game.reach('play', ({ moves }) => moves === 2)
  const path = await saveAs(game, game.box, 'Two moves')
  await game.kill()

  const replay = await game.box.start({ replay: path })
  await replay.click('speed')
  await replay.reach('replay', ({ played, speed }) => played === 2 && speed === 2)
  expect(replay.turns).toEqual(game.turns)
  replay.press('p', 'p')
  await replay.reach('replay', ({ played, paused }) => played === 0 && paused)
  await replay.click('step')
  await replay.reach('replay', ({ played, paused }) => played === 1 && paused)
  expect(replay.turns.at(-1)).toEqual(game.turns[0])
})

test('an autosave that keeps failing is told of once in each game', async () => {
  const game = await playLevel(LEVEL)
  game.host.store.failure = 'the disk is full'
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
    await game.click('yes')
    await game.reach('message', ({ message }) => message.includes('not removed'))
    await game.click('ok')
    await game.reach('play', ({ score }) => score === 0)
  }
})
