import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { centerOf } from '../../engine/geometry.ts'
import { packageRoot } from '../../engine/hosts/node/package-root.ts'
import { watchApps } from '../languages/proofread.ts'
import { memoryBox } from './driver.ts'
import { EASY } from './moves.ts'
import { phoneBox } from './phone.ts'

const PNG = readFileSync(join(packageRoot, 'textures/spark.png'))

/** Hills has a1 and a2, and Sea has b1 and b2. */
function journey({ sea = 'opens: after', constants = 'menu: { map: true }', box = memoryBox() } = {}) {
  box.write('constants.ts', `export const constants = { id: 'm3engine', ${constants} }`)
  for (const path of ['1 Hills/a1', '1 Hills/a2', '2 Sea/b1', '2 Sea/b2']) box.write(`levels/${path}.lvl`, EASY)
  if (sea) box.write('levels/2 Sea/chapter.txt', sea)
  return box
}

function longJourney(count, box = memoryBox()) {
  box.write('constants.ts', "export const constants = { id: 'm3engine', menu: { map: true } }")
  for (let number = 1; number <= count; number++) box.write(`levels/Long/${number}.lvl`, EASY)
  return box
}

async function openMap(starter, options?) {
  const game = await starter.start(options)
  await game.click('play')
  await game.reach('map')
  return game
}

async function win(game) {
  await game.reach('play', ({ moves }) => moves === 0)
  game.clickCells('d3', 'c3')
  await game.reach('won')
}

test('a game with none of the keys has the list, no gate and no title card', async () => {
  const game = await journey({ sea: '', constants: '' }).start()
  await game.click('play')
  const { widgets } = await game.reach('levels')
  expect(widgets.map(({ id }) => id)).toEqual(['back', 'level:a1', 'level:a2', 'level:b1', 'level:b2'])
  await game.click('level:b1')
  await game.reach('play')
  expect(game.events.map(({ name }) => name)).not.toContain('chapter')
})

test('a win opens the next level with a show, and the last of a chapter opens the next chapter', async () => {
  const current = watchApps()
  const game = await openMap(journey({ sea: 'opens: after\nabout: Salt and spray.' }))
  expect(game.screen).toMatchObject({ place: 'a1', stars: 0, levels: { a1: 'open', a2: 'locked' } })
  await game.click('level:a2')
  await game.reach('message', ({ message }) => /Win the level before/.test(message))
  await game.click('ok')
  await game.reach('map')
  await game.click('play')
  await win(game)

  await game.click('leave')
  const stateOfNext = () => current().shell.game.top.describe()['levels']?.a2
  expect(await game.until(stateOfNext)).toBe('locked')
  expect(await game.reach('map')).toMatchObject({ place: 'a2', focus: 'level:a2', levels: { a1: 'won', a2: 'open' } })
  expect(game.screen.stars).toBeGreaterThan(0)

  game.press('Return')
  await win(game)
  await game.click('next')
  expect(await game.reach('chapter')).toMatchObject({ title: 'Sea', about: 'Salt and spray.' })
  // It goes on by itself.
  await game.reach('play', ({ title }) => title.toLowerCase() === 'b1')
  expect(game.stderr).toBe('')
})

test.each([
  ['Return', 'play'],
  ['Escape', 'map'],
  ['Prior', 'map'],
])('%s cuts the show short, and leads to the %s', async (key, screen) => {
  const current = watchApps()
  const game = await openMap(journey())
  await game.click('level:a1')
  await win(game)
  await game.click('next')
  await game.until(() => current().shell.game.top.name === 'map')
  game.press(key)
  game.host.surface.advance(0.6)
  expect(game.screen.name).toBe(screen)
  game.host.surface.advance(5)
  expect(game.screen.name).toBe(screen)
})

test('a gate says how many stars it wants', async () => {
  const box = journey({ sea: 'opens: after, 5 stars' })
  for (const key of ['a1', 'a2']) box.storage.progress.recordWin(key, 2, 100)
  const game = await openMap(box)
  expect(game.screen).toMatchObject({ place: 'a2', stars: 4 })
  await game.click('play')
  expect((await game.reach('message')).message).toBe('Earn 1 more star.')
})

test('a gate that stars from elsewhere open is announced with the result, once', async () => {
  const box = journey({ sea: 'opens: after, 5 stars' })
  for (const key of ['a1', 'a2']) box.storage.progress.recordWin(key, 2, 100)
  box.write('levels/3 Detour/c1.lvl', EASY)
  box.write('levels/3 Detour/chapter.txt', 'optional: yes')
  const game = await openMap(box)
  const notices = () => game.events.filter(({ event }) => event === 'notice')
  game.press('Prior', 'Prior', 'Return')
  await win(game)
  expect(notices()).toMatchObject([{ title: 'Sea', words: 'Your stars have opened this chapter!' }])
  await game.click('again')
  await win(game)
  expect(notices()).toHaveLength(1)
})

test('keys and a pad walk the road, and reach every button', async () => {
  const game = await openMap(journey())
  const focusAfter = async (work) => {
    const { focus } = game.screen
    work()
    return (await game.reach('map', (screen) => screen.focus !== focus)).focus
  }
  game.plug()
  expect(await focusAfter(() => game.press('Up'))).toBe('level:a2')
  expect(await focusAfter(() => game.tap(0, 'up'))).toBe('level:b1')
  expect(game.screen.chapter).toBe('Sea')
  expect(await focusAfter(() => game.press('Next'))).toBe('level:a1')
  const buttons = []
  while (buttons.at(-1) !== 'level:a1') buttons.push(await focusAfter(() => game.tap(0, 'y')))
  expect(buttons).toEqual(['play', 'back', 'chapters', 'list', 'level:a1'])
  expect(await focusAfter(() => game.press('shift+Tab'))).toBe('list')
  expect(await focusAfter(() => game.tap(0, 'left'))).toBe('chapters')
  game.tap(0, 'a')
  await game.reach('chapters')
  game.tap(0, 'down', 'a')
  await game.reach('map', ({ focus, chapter }) => focus === 'level:b1' && chapter === 'Sea')
})

test.each([
  [640, 480],
  [800, 600],
  [390, 844],
  [844, 390],
  [1280, 720],
])('at %ix%i, the map never comes to rest with a sign behind a button', async (width, height) => {
  const box = journey()
  for (const name of ['a3', 'a4', 'a5']) box.write(`levels/1 Hills/${name}.lvl`, EASY)
  const game = await openMap(box, { windowSize: { width, height } })
  const meet = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height
  for (const key of ['a1', 'a2', 'a3', 'a4', 'a5', 'b1', 'b2']) {
    const { widgets } = await game.reach('map', ({ focus }) => focus === `level:${key}`)
    const [signs, buttons] = [/^sign:/, /^[a-z]+$/].map((kind) => widgets.filter(({ id }) => kind.test(id)))
    const covering = buttons.filter((button) => signs.some((sign) => meet(sign, button)))
    expect(covering, key).toEqual([])
    game.press('Up')
  }
})

test('the list remains a choice, which is kept', async () => {
  const box = journey()
  const game = await openMap(box)
  await game.click('list')
  await game.reach('levels')
  await game.kill()
  const again = await box.start()
  await again.click('play')
  await again.reach('levels')
  await again.click('map')
  await again.reach('map')
  again.press('Escape')
  await again.reach('menu')
})

test('a flick coasts on, a touch stops it and starts no level, and a button leads home', async () => {
  const phone = phoneBox()
  longJourney(40, phone.box)
  phone.box.storage.settings.update({ unlockAll: true })
  const current = watchApps()
  const game = await openMap(phone)
  const offset = () => current().shell.game.top.controls.scroller.offset.value
  const finger = (phase, x, y) => game.send({ type: 'pointer', phase, x, y, touch: true })
  const start = offset()
  finger('down', 20, 200)
  for (let y = 230; y <= 500; y += 30) finger('move', 20, y)
  finger('up', 20, 500)
  const dragged = start - offset()
  game.host.surface.advance(0.3)
  expect(start - offset()).toBeGreaterThan(1.5 * dragged)

  const { canvas, game: screens } = current().shell
  const under = screens.top
    .widgets()
    .findLast(({ id, rect }) => id?.startsWith('level:') && rect.y > 300 && rect.y < 800)
  game.clickAt(centerOf(canvas.toPixels(under.rect)))
  const stopped = offset()
  game.host.surface.advance(1)
  expect([screens.top.name, offset()]).toEqual(['map', stopped])
  await game.click('home')
  await game.reach('map', () => offset() === start && !game.widget('home'))
})

test('a long map reads and lays out only what is in sight, keeps its place in a new window, and comes to rest', async () => {
  const box = longJourney(300)
  box.storage.progress.recordWin('200', 3, 100)
  const game = await box.start()
  await game.click('play')
  const read = vi.spyOn(game.host.files, 'read')
  const { place, widgets } = await game.reach('map')
  expect(place).toBe('201')
  expect(widgets.length).toBeLessThan(20)
  expect(read.mock.calls.filter(([path]) => path.endsWith('.lvl')).length).toBeLessThan(5)
  game.resize(480, 900)
  await game.reach('map', () => game.widget('back').width < 50)
  expect(Math.abs(centerOf(game.widget('level:201')).y - 500)).toBeLessThan(100)
  await game.until(() => game.host.surface.isAtRest)
})

test("a chapter has its backdrop, music and colours, and a level's own come first", async () => {
  const box = journey({ sea: 'backdrop: sea\nmusic: waves\ncolors: accent #123456' })
  box.write('levels/2 Sea/b2.lvl', `backdrop: cave\n${EASY}`)
  for (const file of ['textures/sea.png', 'textures/cave.png', 'sounds/waves.ogg']) box.write(file, PNG)
  const current = watchApps()
  const game = await openMap(box)
  const expectPlace = async (backdrop, music, accent) => {
    const { textures, constants } = current().shell.definition
    expect([textures.backdrop, constants.colors.accent]).toEqual([backdrop, accent])
    await game.until(() => game.host.music.endsWith(music))
  }
  await expectPlace('backdrop', 'music.ogg', '#ffc94d')
  game.press('Prior')
  await game.reach('map', ({ chapter }) => chapter === 'Sea')
  await expectPlace('backdrop', 'waves.ogg', '#ffc94d')
  await game.click('level:b1')
  await game.reach('chapter')
  await game.click('ok')
  await win(game)
  await expectPlace('sea', 'waves.ogg', '#123456')
  await game.click('next')
  await game.reach('play', ({ title }) => title.toLowerCase() === 'b2')
  await expectPlace('cave', 'waves.ogg', '#123456')
})

test('a scene is read again from the map', async () => {
  const box = journey()
  box.write('story/before a1.txt', 'Ann: Off we go.')
  const game = await openMap(box)
  expect(game.widget('story')).toBeUndefined()
  await game.click('level:a1')
  await game.reach('scene')
  await game.click('skip')
  await win(game)
  await game.click('leave')
  await game.reach('map')
  await game.click('story')
  await game.reach('storybook')
})

test('the map follows a chapter.txt as it is edited', async () => {
  const box = journey()
  const game = await openMap(box)
  game.press('Prior')
  await game.reach('map', ({ levels }) => levels.b1 === 'locked')
  box.write('levels/2 Sea/chapter.txt', 'opens: always')
  await game.reach('map', ({ levels, focus }) => levels.b1 === 'open' && focus === 'level:b1')
})
