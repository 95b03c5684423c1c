import { expect, test } from 'vitest'
import { memoryBox } from './driver.ts'
import { GRID } from './moves.ts'

const newsOf = ({ events }) => events.filter(({ event }) => event === 'notice').map(({ title }) => title)

function gameWith(menu = '') {
  const box = memoryBox()
  box.write('constants.ts', `export const constants = { id: 'm3engine', menu: { ${menu} } }`)
  for (const name of ['Ash', 'Birch'])
    box.write(`levels/${name.toLowerCase()}.lvl`, `name: ${name}\ntarget: 9999\n${GRID}`)
  box.storage.progress.markSeen('swap')
  return box
}

async function move(game) {
  await game.reach('play')
  game.clickCells('d3', 'c3')
  return game.reach('play', ({ moves }) => moves === 1)
}

async function leave(game) {
  game.press('p')
  await game.click('menu')
  await game.until(() => ['menu', 'levels'].includes(game.screen.name))
  if (game.screen.name !== 'menu') game.press('Escape')
  return game.reach('menu')
}

async function choose(game, key) {
  await game.click('play')
  await game.click(`level:${key}`)
}

test.each([[['r']], [['p', 'restart']], [['p', 'new-game']]])(
  '%j asks before a game in progress is lost',
  async ([key, button]) => {
    const box = gameWith()
    const game = await box.start()
    const restart = async () => {
      if (game.screen.name === 'play') game.press(key)
      if (button) await game.click(button)
    }
    await choose(game, 'ash')
    const { score } = await move(game)
    await restart()
    expect((await game.reach('message')).focus).toBe('cancel')
    game.press('Return')
    await game.until(() => game.screen.name !== 'message')
    expect(box.storage.saves.read(box.storage.saves.autosavePath).session.game.score).toBe(score)
    await restart()
    await game.click('yes')
    await game.reach('play', ({ moves }) => moves === 0)
    await move(game)
    expect([newsOf(game), box.storage.saves.list()]).toEqual([[], []])
  },
)

test('Continue names its game, and one that another displaces can be taken up from the saves', async () => {
  const box = gameWith()
  const game = await box.start()
  await choose(game, 'ash')
  const { score } = await move(game)
  expect((await leave(game)).continues).toBe('Ash')
  await game.kill()

  const again = await box.start()
  await again.click('continue')
  await again.reach('play')
  await leave(again)
  expect(newsOf(again)).toEqual([])
  await choose(again, 'birch')
  await move(again)
  expect([newsOf(again), (await leave(again)).continues]).toEqual([['Kept for later: Ash'], 'Birch'])
  await again.click('saves')
  await again.click('load:0')
  expect(await again.reach('play')).toMatchObject({ title: 'Ash', score })
  expect((await leave(again)).continues).toBe('Ash')
  expect(box.storage.saves.list().map(({ name }) => name)).toEqual(['Birch'])
})

test('a game with no saves on its menu asks first', async () => {
  const game = await gameWith('saves: false').start()
  await choose(game, 'ash')
  await move(game)
  await leave(game)
  await choose(game, 'birch')
  expect((await game.reach('message')).message).toContain('Ash will be lost')
  await game.click('yes')
  expect((await game.reach('play')).title).toBe('Birch')
})
