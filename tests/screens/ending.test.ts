import { expect, test, vi } from 'vitest'
import { Kit } from '../../engine/ui/kit.ts'
import { playLevel } from './driver.ts'
import { FIELD, GRID, pairAt, TWO_STEP } from './moves.ts'
import { film, nextFrame, timeOf } from './watching.ts'

/** It scores 130, with its cascade. */
async function afterOneMove(header: string) {
  const game = await playLevel(`${header}\n${GRID}`)
  game.clickCells('d3', 'c3')
  return game
}

test.each([
  ['target: 640', 'Level lost', ['510 short']],
  ['target: 140', 'So close!', ['10 short']],
  ['goals: collect 7 star, score 70', 'So close!', ['1 left']],
])('a loss with "%s" says how near it was', async (goals, heading, shortfalls) => {
  const game = await afterOneMove(`moves: 1\n${goals}`)
  expect(await game.reach('lost')).toMatchObject({ heading, shortfalls })
  expect(nextFrame(game).map(({ what }) => what)).toContain(shortfalls[0])
})

test('so does a loss in a well', async () => {
  const game = await playLevel(`mode: drop\ngoals: clear\nqueue: 34\n\n${FIELD}`)
  await pairAt(game, 0)
  game.press('space')
  expect(await game.reach('lost')).toMatchObject({ shortfalls: ['7 left'] })
})

test('extra moves are offered once, and can be taken, put off or declined', async () => {
  const header = 'moves: 1\ntarget: 640\nprops: extra-moves 2'
  const taken = await afterOneMove(header)
  expect(await taken.reach('offer')).toMatchObject({ shortfalls: ['510 short'], offers: ['+5 moves'] })
  taken.press('Return')
  await taken.reach('play', ({ moves }) => moves === 2)
  expect(taken.turns.at(-1)).toMatchObject({ move: 'extra-moves', status: 'playing' })

  const putOff = await afterOneMove(header)
  await putOff.reach('offer')
  putOff.press('Escape')
  await putOff.reach('play')
  putOff.host.surface.advance(5)
  expect(putOff.screen.name).toBe('play')

  const declined = await afterOneMove(header)
  await declined.click('give-up')
  expect(await declined.reach('lost')).toMatchObject({ message: 'You ran out of moves.' })
})

test.each([
  [
    'target: 70\nstars: 70, 180, 900',
    { stars: 2, bonus: '+63 for 9 spare moves makes 193', nextStar: 'Next star at 900' },
  ],
  ['goals: collect 3 star', { stars: 3, bonus: 'Won in 1 move' }],
])('a win with "%s" shows what earned its stars', async (goals, result) => {
  const game = await afterOneMove(`moves: 10\nfinale: no\n${goals}`)
  expect(await game.reach('won')).toMatchObject({ score: 130, ...result })
  expect(nextFrame(game).map(({ what }) => what)).toContain(result.bonus)
})

test('a finale is skipped by a click or a key, to the same result', async () => {
  const play = async (skip) => {
    const game = await afterOneMove('moves: 30\ntarget: 70\nspecials: yes\nfinale: yes')
    await game.until(() => nextFrame(game).some(({ what }) => /to skip/.test(what)))
    skip(game)
    return { time: await timeOf(game, () => game.reach('won')), score: game.screen.score }
  }
  const whole = await play(() => undefined)
  for (const skip of [
    (game) => game.clickCells('a1'),
    (game) => game.press('Return'),
    (game) => game.press('Escape'),
  ]) {
    const { time, score } = await play(skip)
    expect(score).toBe(whole.score)
    expect(time).toBeLessThan(whole.time - 2)
  }
})

test.each([
  ['a board', `target: 70\nprops: hammer 1\n${GRID}`, (game) => game.clickCells('d3', 'c3')],
  ['a well', TWO_STEP.replace('chain 2', 'score 10').replace('12 21', '11'), (game) => game.press('Right', 'space')],
])('on %s no button greys out before the winning move has been shown', async (_, source, win) => {
  const game = await playLevel(source)
  await game.reach('play')
  win(game)
  expect(game.turns.at(-1).status).toBe('won')
  const button = vi.spyOn(Kit.prototype, 'button')
  film(game, 0.35)
  const specs = button.mock.calls.map(([, spec]) => spec)
  button.mockRestore()
  expect(specs.map(({ id }) => id)).toContain(source.includes('drop') ? 'undo' : 'hint')
  expect(specs.filter(({ disabled }) => disabled)).toEqual([])
})

test.each([
  ['a key', (game) => game.press('space')],
  ['a click', (game) => game.clickAt({ x: 640, y: 520 })],
])('%s that goes on after a game against time does not dismiss its result', async (_, press) => {
  const game = await playLevel('mode: drop\nplayers: 2')
  while (game.turns.at(-1)?.status !== 'won' && game.turns.at(-1)?.status !== 'lost') {
    game.press('space')
    game.host.surface.advance(0.2)
  }
  const { length } = game.turns
  for (let presses = 0; presses < 12; presses++) {
    press(game)
    game.host.surface.advance(0.4)
  }
  await game.until(() => /won|lost/.test(game.screen.name))
  expect(game.turns).toHaveLength(length)
  game.press('space')
  await game.reach('play')
})
