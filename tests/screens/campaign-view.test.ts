import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { centerOf } from '../../engine/geometry.ts'
import { memoryBox } from './driver.ts'
import { answer } from './moves.ts'

const level = (name) => `name: ${name}\nsize: 6x6\nmoves: 12\ntarget: 1000\n`
const GAME = {
  'constants.ts':
    "export const constants = { balancing: { bot: 'casual' } }\nexport const editor = { games: { expert: 1 } }",
  'levels/1 Dawn/01-a.lvl': level('A'),
  'levels/1 Dawn/02-b.lvl': level('B'),
  'levels/2 Dusk/01-c.lvl': level('C'),
  'levels/2 Dusk/chapter.txt': 'about: Late\n',
}

async function openCampaign() {
  const box = memoryBox()
  for (const [name, text] of Object.entries(GAME)) box.write(name, text)
  const game = await box.start({ edit: { path: join(box.root, 'levels/1 Dawn/01-a.lvl') } })
  await game.click('campaign')
  await game.reach('campaign')
  const outline = ({ chapters }) => chapters.map(({ name, levels }) => `${name}: ${levels.join(' ')}`).join(' / ')
  const shows = (wanted) => game.reach('campaign', (screen) => outline(screen) === wanted)
  return { box, game, shows, read: (name) => readFileSync(join(box.root, 'levels', name), 'utf8') }
}

test('levels and chapters are dragged, renamed, duplicated and removed, and the open level follows its file', async () => {
  const { game, shows, read } = await openCampaign()
  const middle = (id, x = 0, y = 0) => ({ x: centerOf(game.widget(id)).x + x, y: centerOf(game.widget(id)).y + y })
  game.drag(middle('level:a'), middle('level:c', 30))
  await shows('Dawn: b / Dusk: c a')
  game.press('f2')
  await answer(game, 'Apple')
  await game.click('duplicate')
  await shows('Dawn: b / Dusk: c a apple-2')
  game.drag(middle('chapter:2 Dusk'), middle('chapter:1 Dawn'))
  await shows('Dusk: c a apple-2 / Dawn: b')
  expect(read('1 Dusk/chapter.txt')).toBe('about: Late\n')
  await game.click('level:c')
  game.press('Delete')
  await shows('Dusk: a apple-2 / Dawn: b')
  expect(read('.removed/01-c.lvl')).toBe(level('C'))

  game.press('Escape')
  const { path, text, isChanged } = await game.reach('editor')
  expect([path, text, isChanged]).toEqual([
    expect.stringMatching(/1 Dusk.02-apple\.lvl$/),
    `${level('Apple')}id: a\n`,
    false,
  ])
  game.press('c', ...Array(5).fill('ctrl+z'))
  await shows('Dawn: a b / Dusk: c')
  expect(read('1 Dawn/01-a.lvl')).toBe(level('A'))
})

test('a gamepad alone moves a level into the next chapter, and opens it', async () => {
  const { game, shows } = await openCampaign()
  game.plug()
  game.tap(0, 'right', 'y', 'right', 'right', 'a')
  await shows('Dawn: a / Dusk: b c')
  game.tap(0, 'left', 'left', 'a')
  await game.reach('editor', ({ path }) => path.endsWith('01-b.lvl'))
})

test('unsaved work is asked about first, and a new chapter gets a new level', async () => {
  const { game, shows, read } = await openCampaign()
  await game.click('new-chapter')
  await answer(game, 'Noon')
  await shows('Dawn: a b / Noon:  / Dusk: c')
  await game.click('add:chapter:2 Noon')
  await answer(game, 'High Sun')
  await game.reach('editor', ({ path }) => path.endsWith('01-high-sun.lvl'))
  game.press('Return', 'c')
  await game.reach('unsaved')
  await game.click('save')
  await shows('Dawn: a b / Noon: high-sun / Dusk: c')
  expect(read('2 Noon/01-high-sun.lvl')).toContain('1 ? ?')
})

test('levels are generated, and a chapter is tuned to a curve, each as one step to undo', async () => {
  const { box, game, shows, read } = await openCampaign()
  await game.click('tune-curve')
  // These are the first two of three levels.
  expect((await game.reach('tune-curve')).curve).toEqual({ first: 0.9, last: 0.65 })
  await game.click('last')
  await answer(game, '40')
  await game.click('start')
  await game.reach('campaign', ({ status }) => status === 'Tuned 2 of 2 levels.')
  const { winRates } = await game.reach('campaign', ({ winRates }) => !winRates.includes(null))
  expect(Math.max(Math.abs(winRates[0] - 0.9), Math.abs(winRates[1] - 0.4))).toBeLessThan(0.15)
  expect([read('1 Dawn/02-b.lvl'), read('2 Dusk/01-c.lvl')]).toEqual([expect.stringContaining('stars:'), level('C')])

  await game.click('generate')
  await game.click('count')
  await answer(game, '2')
  await game.reach('generate')
  await game.click('start')
  const { chapters } = await game.reach('campaign', ({ chapters }) => chapters.length === 3)
  expect(chapters[2]).toMatchObject({ name: 'Chapter 3', levels: [expect.any(String), expect.any(String)] })
  game.press('ctrl+z', 'ctrl+z')
  await shows('Dawn: a b / Dusk: c')
  expect([readdirSync(join(box.root, 'levels')), read('1 Dawn/02-b.lvl')]).toEqual([['1 Dawn', '2 Dusk'], level('B')])
})
