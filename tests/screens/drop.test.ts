import { expect, test } from 'vitest'
import { memoryBox, playLevel } from './driver.ts'
import { FIELD, pairAt, pointIn, TWO_STEP } from './moves.ts'

const movesOf = (game, player) => game.turns.filter((turn) => turn.player === player).map(({ move }) => move)

async function readCards(game, ...cards) {
  for (const card of cards) {
    await game.reach('card', (screen) => screen.card === card)
    await game.click('ok')
  }
}

test('the pointer drags, turns and drops a pair, and undo takes it back', async () => {
  const game = await playLevel(TWO_STEP)
  const [well] = game.screen.wells
  game.clickAt(pointIn(well, 2, 4))
  game.drag(pointIn(well, 2, 4), pointIn(well, 4, 7))
  await pairAt(game, 1)
  expect(game.turns).toMatchObject([{ move: 'e:right' }])
  await game.click('undo')
  expect((await pairAt(game, 0)).wells[0].rows).toEqual(well.rows)
})

test('a versus game against the computer runs to its end, and replays to the same result', async () => {
  const box = memoryBox()
  // With time to think within one frame, the computer plays the same game on every machine.
  box.write('constants.ts', 'export const constants = { dropHandling: { thinkingSlice: 60 } }')
  const level = box.write('levels/versus.lvl', `mode: drop\nplayers: 2\nsize: 6x8\nqueue: 12 21\n\n${FIELD}`)
  const game = await box.start({ level })
  game.press('Right', 'space')
  await pairAt(game, 1)
  game.press('Right', 'Right', 'Up', 'Up', 'space')
  await game.until(() => movesOf(game, 0).includes('send'), 'the garbage being sent')
  game.hold('Down')
  const result = await game.reach('lost').finally(() => game.hold('Down', false))
  expect(result).toMatchObject({ title: 'The computer wins', message: 'Your well filled up.' })
  expect(movesOf(game, 1).length).toBeGreaterThan(1)

  const played = game.turns
  await game.click('replay')
  await game.reach('replay')
  await game.click('speed')
  await game.reach('replay', (screen) => screen.played === played.length)
  expect(game.turns.slice(played.length)).toEqual(played)
})

test('endless drop explains itself, continues after the program is killed, and keeps a high score', async () => {
  const box = memoryBox()
  const game = await box.start()
  await game.click('modes')
  await game.click('drop')
  await readCards(game, 'drop-keys', 'drop-chains')
  // With this seed, these four pairs join five reds.
  for (const [placed, keys] of [[], ['Right', 'Up', 'Up'], ['Left'], ['Left', 'Left']].entries()) {
    await pairAt(game, placed)
    game.press(...keys, 'space')
  }
  const { wells, score } = await pairAt(game, 4)
  expect(score).toBe(100)
  game.press('r', 'Left')
  const steered = await game.reach('play', (screen) => screen.wells[0].pair === 'b:up')
  expect(steered.score, 'a stray R restarts nothing').toBe(score)
  await game.kill()

  const again = await box.start()
  await again.click('continue')
  expect(await again.reach('play')).toMatchObject({ score, wells: [{ rows: wells[0].rows }] })
  again.press('p')
  await again.click('give-up')
  await again.reach('lost')
  expect(box.storage.progress.highScores('drop')).toMatchObject([{ score }])
})

test('two players hold keys at once, take up gamepads, and are told who won', async () => {
  const game = await memoryBox().start()
  await game.click('modes')
  await game.click('two')
  await readCards(game, 'drop-two', 'drop-chains')
  await game.reach('play')
  const keys = ['a', 'Right', 's', 'Down']
  for (const key of keys) game.hold(key)
  await game
    .until(() => movesOf(game, 0).length > 0 && movesOf(game, 1).length > 0, 'both pairs landing')
    .finally(() => keys.forEach((key) => game.hold(key, false)))
  expect([movesOf(game, 0)[0], movesOf(game, 1)[0]]).toEqual(['a:up', 'f:up'])

  game.plug()
  game.plug()
  game.tap(0, 'b', 'up')
  game.tap(1, 'a', 'up')
  await game.until(() => /:left/.test(movesOf(game, 0).at(-1)) && /:right/.test(movesOf(game, 1).at(-1)))
  game.send({ type: 'plug', pad: 1, connected: false })
  await game.click('resume')
  await game.reach('play')
  game.send({ type: 'focus', focused: false })
  await game.reach('pause')
  await game.click('give-up')
  expect(await game.reach('lost')).toMatchObject({ title: 'Player 2 wins!', message: 'Player 1 gave up.' })
})

test('a drop key can be rebound, even to the key that pauses', async () => {
  const game = await playLevel(TWO_STEP)
  game.press('p')
  await game.click('settings')
  await game.click('keys')
  await game.reach('keys')
  game.press(...Array(13).fill('Down'), 'Return')
  await game.reach('keys', ({ waitingFor }) => waitingFor === 'drop1.left')
  game.press('p', 'Escape', 'Escape', 'Escape')
  await game.reach('play')
  game.press('a', 'p', 'space')
  await pairAt(game, 1)
  expect(game.turns).toMatchObject([{ move: 'b:up' }])
})
