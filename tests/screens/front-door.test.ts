import { expect, test } from 'vitest'
import { defaultDefinition, DEFAULTS } from '../../game/content/constants/defaults.ts'
import { MODES } from '../../game/modes/table.ts'
import { memoryBox } from './driver.ts'
import { EASY } from './moves.ts'
import { phoneBox } from './phone.ts'
import { tap } from './tour.ts'

const idsOn = ({ widgets }) => widgets.map(({ id }) => id).filter((id) => id !== 'back')

function gameWith(menu: string, more = '', box = memoryBox()) {
  box.write('constants.ts', `export const constants = { id: 'm3engine', menu: { ${menu} } }\n${more}`)
  box.write('levels/a.lvl', EASY)
  return box
}

async function visit(game, id, name = id) {
  await game.click(id)
  return game.reach(name)
}

test('with none of the keys, a game has the released menu and settings, and keeps no feats', async () => {
  const box = gameWith('')
  const game = await box.start()
  expect(idsOn(game.screen)).toEqual(['play', 'modes', 'style', 'saves', 'settings', 'online', 'editor', 'quit'])
  expect(new Set(['play', 'modes', 'quit'].map((id) => game.widget(id).x)).size).toBe(1)
  expect(idsOn(await visit(game, 'settings'))).toEqual(
    DEFAULTS.constants.menu.settings.filter((id) => id !== 'language'),
  )
  await game.kill()
  const again = await box.start({ level: box.write('levels/a.lvl', EASY) })
  again.clickCells('d3', 'c3')
  await again.reach('won')
  expect(box.storage.progress.feats.totals.games).toBe(0)
  expect(again.events.filter(({ event }) => event === 'notice')).toEqual([])
})

test.each([true, false])('each entry can be taken off the menu, and put on it (bigPlay: %s)', async (bigPlay) => {
  const off = 'games: [], online: false, editor: false, quit: false, playStyle: false, settings: []'
  const bare = await gameWith(`bigPlay: ${bigPlay}, ${off}`).start()
  expect(idsOn(bare.screen)).toEqual(['play', 'saves'])
  bare.press('Escape')
  expect((await bare.reach('menu')).focus).toBe('play')

  const credits = "export const text = { credits: { lines: ['# By', 'Zoë {x}'] } }"
  const full = await gameWith(`bigPlay: ${bigPlay}, daily: true, records: true`, credits).start()
  expect(idsOn(full.screen)).toEqual(expect.arrayContaining(['daily', 'records', 'credits', 'quit']))
  expect((await visit(full, 'credits')).lines).toEqual(['# By', 'Zoë {x}'])
})

test('menu.games can name every game of every mode, and offers only those that it names', async () => {
  const modes = await Promise.all(Object.values(MODES).map((mode) => mode.interface()))
  const ids = modes.flatMap(({ extraGames }) => extraGames(defaultDefinition).map(({ id }) => id))
  expect([...new Set(ids)].sort()).toEqual(DEFAULTS.constants.menu.games.toSorted())
  const game = await gameWith("games: ['timed', 'two']").start()
  expect(idsOn(await visit(game, 'modes'))).toEqual(['timed', 'two'])
})

test("a setting that is taken away has the game's value, and the player's comes back with it", async () => {
  const box = gameWith("settings: ['musicVolume', 'autoHint']")
  box.storage.settings.update({ manual: true, unlockAll: true })
  box.write('levels/1 One/b.lvl', EASY)
  box.write('levels/1 One/c.lvl', EASY)
  const game = await box.start()
  expect(idsOn(await visit(game, 'settings'))).toEqual(['musicVolume', 'autoHint'])
  await game.click('autoHint')
  await visit(game, 'back', 'menu')
  await game.click('play')
  await visit(game, 'level:c', 'message')
  expect(box.storage.settings.values).toMatchObject({ unlockAll: true, autoHint: false })
})

test('a key that is in use says what lost it, or what shares it', async () => {
  const game = await gameWith('').start()
  await visit(game, 'settings')
  await visit(game, 'keys')
  const bind = async (action, key) => {
    const seen = game.events.length
    await game.click(`key:${action}`)
    await game.reach('keys', ({ waitingFor }) => waitingFor)
    game.press(key)
    await game.reach('keys', ({ waitingFor }) => !waitingFor)
    return game.events.slice(seen).find(({ event }) => event === 'notice')
  }
  expect(await bind('up', 'h')).toMatchObject({ title: 'H was in use', words: 'Hint now has: Up.' })
  expect((await bind('up', 'q')).words).toBe('Turn left (Steering: player 1) has it too.')
  expect(await bind('up', 'j')).toBeUndefined()
})

test('advice that names a button calls it by its label', () => {
  const { advice, pause, panel, saves } = DEFAULTS.text
  const mentions = [
    [advice.outOfMoves, pause.giveUp],
    [advice.pickTwo, panel.confirmSwap],
    [advice.pickGroup, panel.confirmMove],
    [advice.stepOn, panel.nextStep],
    [saves.whereKept, saves.title],
  ]
  for (const [words, label] of mentions) expect(words).toContain(label)
})

test.each([
  ['a window', '', 'saves'],
  ['a browser', '', 'saves'],
  ['a browser', 'saves: false, settings: []', 'settings'],
])('in %s, one button saves all tries as one file: %s', async (place, menu, page) => {
  const phone = phoneBox()
  const box = gameWith(menu, '', place === 'a window' ? memoryBox() : phone.box)
  const size = { width: 390, height: 844 }
  const save = async () => {
    const game = await (place === 'a window' ? box.start() : phone.start())
    await visit(game, page)
    await tap(game, 'save-replays', place === 'a window' ? { height: 720 } : size)
    return (await game.reach('message')).message
  }
  expect(await save()).toContain('Play a level first')
  for (const ending of ['won', 'menu']) {
    const game = await box.start({ level: box.write('levels/a.lvl', EASY) })
    if (ending === 'won') game.clickCells('d3', 'c3')
    else {
      game.press('f', 'p')
      await game.click('menu')
    }
    await game.reach(ending)
    await game.kill()
  }
  const [, path] = /^Saved 2 tries as\n(.*replays-\w+\.json)\n/.exec(await save())
  const bytes =
    place === 'a window' ? box.store.read(path, 1e6) : phone.shared.files.find(({ name }) => name === path).bytes
  expect(JSON.parse(new TextDecoder().decode(bytes)).levels).toMatchObject([
    { key: 'a', tries: [{ status: 'won', moves: 'd3-c3' }, { status: 'playing' }] },
  ])
})

test.each(['computer', 'columns-computer', 'capsules-computer'])(
  "on an upright phone, the player's well takes over half of the height: %s",
  async (id) => {
    const { box, start } = phoneBox()
    gameWith(`modes: ['drop', 'columns', 'capsules'], games: ['${id}']`, '', box)
    const game = await start()
    await visit(game, 'modes')
    await visit(game, id, 'strength')
    await game.click('easy')
    await game.reach('card')
    game.press('Escape')
    const [own, rival] = (await game.reach('play')).wells
    expect(own.height / 844).toBeGreaterThan(0.5)
    expect([own.x + own.width <= rival.x, rival.x + rival.width <= 390]).toEqual([true, true])
  },
)

test('two people at an upright phone have equal wells, as wide as it allows', async () => {
  const { box, start } = phoneBox()
  gameWith("games: ['two']", '', box)
  const game = await start()
  await visit(game, 'modes')
  await visit(game, 'two', 'card')
  game.press('Escape')
  const [one, other] = (await game.reach('play')).wells
  expect([one.height, one.width > 0.45 * 390]).toEqual([other.height, true])
})
