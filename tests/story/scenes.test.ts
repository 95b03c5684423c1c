import { expect, test } from 'vitest'
import { watchApps } from '../languages/proofread.ts'
import { EASY } from '../screens/moves.ts'
import { film } from '../screens/watching.ts'
import { gameWith, PICNIC } from './story.ts'

const says = (game, words) => game.reach('scene', (screen) => screen.words === words)

async function enter(box, options = {}, level = 'a') {
  box.write('constants.ts', "export const constants = { id: 'm3engine' }")
  box.storage.progress.markSeen('swap')
  const game = await box.start(options)
  await game.click('play')
  await game.click(`level:${level}`)
  return game
}

async function win(game, way = 'next') {
  await game.reach('play')
  game.clickCells('d3', 'c3')
  await game.reach('won')
  await game.click(way)
}

test('scenes come before and after chapters and levels, once, and recall an answer from an earlier launch', async () => {
  const { box } = gameWith({
    'main.ink': PICNIC,
    'before-chapter-hills.txt': 'Rival Easy (sad): Hills.\nRival Hard: Good.',
    'after-chapter-hills.txt': 'The end.',
  })
  let game = await enter(box)
  expect(await says(game, 'Hills.')).toMatchObject({ speaker: 'Rival Easy', mood: 'sad', faces: ['Rival Easy'] })
  game.clickAt({ x: 300, y: 200 })
  expect((await says(game, 'Good.')).faces).toEqual(['Rival Easy', 'Rival Hard'])
  game.tap(0, 'a')
  expect((await says(game, 'What shall we pack?')).choices).toEqual(['Buns.', 'A turnip.'])
  game.press('Down', 'Return')
  await says(game, 'Off we go.')
  game.press('Return')
  await game.reach('play')
  await game.kill()

  game = await enter(box)
  await win(game)
  await says(game, 'We ate turnip.')
  game.press('Return')
  await game.reach('play', ({ title }) => title === '2-b')
  await win(game, 'leave')
  await says(game, 'The end.')
  expect(game.stderr).toBe('')
})

test.each([
  ['its button', (game) => game.click('skip')],
  ['Escape', (game) => game.press('Escape')],
])('%s skips all that stands before the level, by the first choices', async (_, skip) => {
  const { box } = gameWith({ 'main.ink': PICNIC, 'before-chapter-hills.txt': 'Hills.' })
  const game = await enter(box)
  await says(game, 'Hills.')
  await skip(game)
  await game.reach('play')
  expect(box.storage.story.scenes).toEqual([
    { name: 'before_chapter_hills', answers: [] },
    { name: 'before_a', answers: [{ text: 'Buns.', index: 0 }] },
  ])
})

test.each([
  ['map', true],
  ['list', false],
])('a scene is read again from the %s, and another answer changes nothing', async (_, map) => {
  const { box } = gameWith({ 'main.ink': PICNIC })
  const answers = [{ text: 'A turnip.', index: 1 }]
  box.storage.story.add('before_a', answers)
  box.write('constants.ts', `export const constants = { id: 'm3engine', menu: { map: ${map} } }`)
  const game = await box.start()
  for (const id of ['play', 'story']) await game.click(id)
  expect((await game.reach('storybook')).widgets.map(({ id }) => id)).toEqual(['back', 'before_a'])
  await game.click('before_a')
  expect((await says(game, 'What shall we pack?')).focus).toBe('choice-1')
  await game.click('choice-0')
  await says(game, 'Off we go.')
  game.press('Return')
  await game.reach('storybook')
  expect(box.storage.story.scenes).toEqual([{ name: 'before_a', answers }])
})

test('a scene that was missed after a win comes before the next level', async () => {
  const { box } = gameWith({ 'after-a.txt': 'Phew.' })
  box.storage.progress.recordWin('a', 1, 10)
  await says(await enter(box, {}, 'b'), 'Phew.')
})

test('a badge waits until a scene is over, since on a phone it would cover Skip', async () => {
  const current = watchApps()
  const game = await enter(gameWith({ 'before-a.txt': 'Hush.' }).box)
  const showsNews = () =>
    film(game, 1)
      .flat()
      .some(({ what }) => what === 'News')
  await says(game, 'Hush.')
  current().shell.notices.show({ title: 'News', words: 'It can wait.' })
  expect(showsNews()).toBe(false)
  await game.click('skip')
  await game.click('pause')
  expect(showsNews()).toBe(true)
})

test('--level has no scene', async () => {
  const { box } = gameWith({ 'main.ink': PICNIC })
  expect((await box.start({ level: box.write('levels/1 Hills/1-a.lvl', EASY) })).screen.name).toBe('play')
})

test.each([
  ['cannot be compiled', 'Hi.\n-> nowhere', /before-a.ink:2:1: error/],
  ['never ends', 'Hi.\n-> before_a', /^before_a: this scene never ends/],
])('a story that %s is reported, keeps nobody from the level, and is not counted as seen', async (_, ink, cause) => {
  const { box } = gameWith({ 'before-a.ink': ink })
  const game = await enter(box)
  expect((await game.reach('message')).message).toMatch(cause)
  await game.click('ok')
  await game.reach('play')
  expect(box.storage.story.scenes).toEqual([])
})

test('a scene starts again when its file is saved', async () => {
  const { box } = gameWith({ 'before-a.txt': 'Draft.' })
  const game = await enter(box)
  await says(game, 'Draft.')
  box.write('story/before-a.txt', 'Better.')
  await says(game, 'Better.')
})

test("it is told in the player's language", async () => {
  const { box } = gameWith({ 'before-a.ink': 'Tom: Well?\n* [Yes.] -> END' })
  const entry = (kind, source, own) => `msgctxt "story ${kind}"\nmsgid "${source}"\nmsgstr "${own}"\n\n`
  box.write(
    'languages/de.po',
    entry('speaker', 'Tom', 'Thomas') + entry('line', 'Well?', 'Nun?') + entry('line', 'Yes.', 'Ja.'),
  )
  expect(await says(await enter(box, { language: 'de' }), 'Nun?')).toMatchObject({
    speaker: 'Thomas',
    choices: ['Ja.'],
  })
})
