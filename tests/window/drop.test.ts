import { expect, test } from 'vitest'
import { Storage } from '../../game/storage/storage.ts'
import { colorAt, sandbox, startLevel } from './moves.ts'
import { startWithPads } from './pads.ts'

/** With the pairs 12 and 21, the moves d:up and e:down pop red and then blue. */
const FIELD = '. . 2 . . .\n. 2 1 . . .\n. 2 1 . . .'
const TWO_STEP = `mode: drop\ngoals: chain 2\nundo: yes\nqueue: 12 21\n\n${FIELD}`

const pairAt = (game, placed, player = 0) =>
  game.reach('play', ({ wells }) => wells[player].placed === placed && wells[player].pair)
const movesOf = (game, player) => game.turns.filter((turn) => turn.player === player).map(({ move }) => move)

function pointIn({ x, y, width, rows }, column, row) {
  const side = width / rows[0].split(' ').length
  return { x: x + (column + 0.5) * side, y: y + (row + 0.5) * side }
}

async function readCards(game, ...cards) {
  for (const card of cards) {
    await game.reach('card', (screen) => screen.card === card)
    await game.click('ok')
  }
}

test('real keys steer pairs into a two-step chain, with either half of the keyboard', async () => {
  const game = await startLevel(TWO_STEP)
  game.press('Right', 'space')
  const { wells } = await pairAt(game, 1)
  expect(wells[0].rows.slice(-3)).toEqual(['. . 2 . . .', '. 2 1 2 . .', '. 2 1 1 . .'])
  // Red spheres that lie side by side merge, so the corner of a cell is dark where the edge between them is red.
  const image = game.picture()
  const [[red, , blue], [cornerRed]] = [11, 10.5].map((row) => colorAt(image, pointIn(wells[0], 2.5, row)))
  expect(red).toBeGreaterThan(2 * Math.max(blue, cornerRed))

  game.press('d', 'd', 'Up', 'q', 'w', 'w', 'Return')
  expect(await game.reach('won')).toMatchObject({ stars: 3, score: 540 })
  expect(game.turns).toMatchObject([
    { move: 'd:up', clears: [] },
    { move: 'e:down', clears: [{ pieces: 4 }, { pieces: 5 }], status: 'won' },
  ])
})

test('the pointer drags, turns and drops a pair, and undo takes it back', async () => {
  const game = await startLevel(TWO_STEP)
  const [well] = game.screen.wells
  game.moveTo(pointIn(well, 2, 4), 'click', 1)
  game.drag(pointIn(well, 2, 4), pointIn(well, 4, 7))
  await pairAt(game, 1)
  expect(game.turns).toMatchObject([{ move: 'e:right' }])
  await game.click('undo')
  expect((await pairAt(game, 0)).wells[0].rows).toEqual(well.rows)
})

test('a versus game against the computer runs to its end, and replays to the same result', async () => {
  const game = await startLevel(`mode: drop\nplayers: 2\nsize: 6x8\nqueue: 12 21\n\n${FIELD}`)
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
  const box = sandbox()
  const game = await box.start(['--mute', '--seed', '1'])
  await game.click('modes')
  await game.click('drop')
  await readCards(game, 'drop-keys', 'drop-pointer', 'drop-chains')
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

  const again = await box.start(['--mute'])
  await again.click('continue')
  expect(await again.reach('play')).toMatchObject({ score, wells: [{ rows: wells[0].rows }] })
  again.press('p')
  await again.click('give-up')
  await again.reach('lost')
  const { progress } = new Storage({ gameId: 'm3engine', dataDir: box.dataDir }, expect.fail)
  expect(progress.highScores('drop')).toMatchObject([{ score }])
})

test('two players hold keys at once, take up gamepads, and are told who won', async () => {
  const { game, send, tap } = await startWithPads(sandbox(), ['--mute', '--seed', '1'])
  await game.click('modes')
  await game.click('two')
  await readCards(game, 'drop-two', 'drop-pointer', 'drop-chains', 'garbage')
  await game.reach('play')
  const keys = ['a', 'Right', 's', 'Down']
  for (const key of keys) game.hold(key)
  await game
    .until(() => movesOf(game, 0).length > 0 && movesOf(game, 1).length > 0, 'both pairs landing')
    .finally(() => keys.forEach((key) => game.hold(key, false)))
  expect([movesOf(game, 0)[0], movesOf(game, 1)[0]]).toEqual(['a:up', 'f:up'])

  await send('plug')
  await send('plug')
  await tap(0, 'b', 'up')
  await tap(1, 'a', 'up')
  await game.until(() => /:left/.test(movesOf(game, 0).at(-1)) && /:right/.test(movesOf(game, 1).at(-1)))
  await send('unplug 1')
  await game.click('resume')
  await game.reach('play')
  await send('push 0x200 1 13') // the window loses the focus
  await game.reach('pause')
  await game.click('give-up')
  expect(await game.reach('lost')).toMatchObject({ title: 'Player 2 wins!', message: 'Player 1 gave up.' })
})

test('a drop key can be rebound, even to the key that pauses', async () => {
  const game = await startLevel(TWO_STEP)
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
