import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { EASY, GRID } from '../screens/moves.ts'
import { sandbox, SMALL, startLevel } from './moves.ts'
import { startWithPads } from './pads.ts'

test('a gamepad plugged in after the start goes from the menu to a win', async () => {
  const box = sandbox()
  box.write('levels/only.lvl', `target: 70\n${GRID}`)
  const { game, send, tap } = await startWithPads(box, SMALL)
  await send('plug')
  await tap(0, 'a', 'a', 'start')
  await game.reach('pause')
  await tap(0, 'b', 'down', 'down', 'right', 'right', 'a', 'right', 'a')
  await game.reach('won')
  expect(game.turns).toMatchObject([{ move: 'c3-d3', status: 'won' }])
})

test('held keys repeat, two at once', async () => {
  const game = await startLevel('size: 8x8')
  game.hold('Right')
  game.hold('s')
  const reached = game.reach('play', ({ cursor }) => cursor === 'h8')
  await reached.finally(() => ['Right', 's'].forEach((key) => game.hold(key, false)))
  expect(game.screen.picks).toEqual([])
})

test('a finger swaps two pieces', async () => {
  const box = sandbox()
  const { game, send } = await startWithPads(box, ['--level', box.write('a.lvl', EASY), ...SMALL])
  for (const { x, y } of ['d3', 'c3'].map((cell) => game.middleOf(cell))) {
    // SDL's mouse stand-in for a finger goes down, and up.
    await send(`push 0x401 1 -1 0x101 ${Math.round(x)} ${Math.round(y)}`)
    await send(`push 0x402 1 -1 0x001 ${Math.round(x)} ${Math.round(y)}`)
  }
  expect(await game.until(() => game.turns[0])).toMatchObject({ move: 'd3-c3', status: 'won' })
})

test('the mouse does not drag what a finger holds', async () => {
  const box = sandbox()
  const { game, send } = await startWithPads(box, ['--level', box.write('a.lvl', EASY), ...SMALL])
  const at = (cell) => [game.middleOf(cell).x, game.middleOf(cell).y].map(Math.round).join(' ')
  await send(`push 0x401 1 -1 0x101 ${at('d3')}`)
  await send(`push 0x400 1 0 0 ${at('d4')}`)
  await send(`push 0x400 1 -1 1 ${at('c3')}`)
  expect(await game.until(() => game.turns[0])).toMatchObject({ move: 'd3-c3', status: 'won' })
})

test('after a failed swap the game plays on, and its pictures are back', async () => {
  const box = sandbox()
  const args = ['--level', box.write('a.lvl', EASY), ...SMALL]
  const { game, send } = await startWithPads(box, args, { LD_PRELOAD: join(box.root, 'devices.node') })
  await send('fail-swaps 1')
  game.clickCells('d3', 'c3')
  await game.reach('won')
  // Only a frame from after the failure reaches the new edge, and only one with its pictures has so many colours.
  game.resize(900, 600)
  const colorsAtFoot = ({ data }) => new Set(new Uint32Array(new Uint8Array(data.subarray(-4 * 900 * 60)).buffer)).size
  await game.shows((picture) => picture.width === 900 && colorsAtFoot(picture) > 30, true)
  expect(game.stderr).toBe('')
})

test('a move is heard', async () => {
  const box = sandbox()
  const recording = join(box.root, 'recording')
  box.storage.settings.update({ musicVolume: 0 })
  const game = await box.start(['--level', box.write('a.lvl', GRID), '--window-size', '640x480'], {
    SDL_AUDIODRIVER: 'disk',
    SDL_DISKAUDIOFILE: recording,
  })
  const loudest = () => {
    const bytes = new Uint8Array(readFileSync(recording, { flag: 'a+' }))
    return new Float32Array(bytes.buffer, 0, bytes.length >> 2).reduce(
      (peak, sample) => Math.max(peak, Math.abs(sample)),
      0,
    )
  }
  expect(loudest()).toBe(0)
  // A sound that takes too long to load is left out, so a busy machine may need a second move.
  for (let tries = 0; tries < 5 && loudest() <= 0.05; tries++) {
    game.press('r')
    if (game.screen.moves > 0) await game.click('yes')
    await game.reach('play', ({ moves }) => moves === 0)
    game.clickCells('d3', 'c3')
    await game.reach('play', ({ moves }) => moves === 1)
  }
  await game.until(() => loudest() > 0.05, 'a sound')
  expect(loudest()).toBeLessThanOrEqual(1)
})
