import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { defaultDefinition } from '../../game/content/constants/defaults.ts'
import { GameLevel } from '../../game/game-level.ts'
import { MODE_NAMES, readLevel, startSession } from '../../game/modes/levels.ts'
import { MODES } from '../../game/modes/table.ts'
import * as exported from '../../game/tools/export/exported.ts'
import { initGame } from '../../game/tools/workshop/init.ts'
import { hosting, Rig, until } from '../online/rig.ts'
import { memoryBox, playLevel } from './driver.ts'
import { HANDS } from './hands.ts'
import { saveAs, seedServers } from './moves.ts'

describe.each(Object.entries(MODES))('%s', (name, mode) => {
  /** Gives the latest level that the mode has made a stage for, which must be a `GameLevel` that uses it. */
  async function watchStages() {
    const stage = vi.spyOn(await mode.interface(), 'stage')
    onTestFinished(() => stage.mockRestore())
    return (...controls) => {
      const [, level] = stage.mock.lastCall
      expect(level).toBeInstanceOf(GameLevel)
      expect(level.stage).toBe(stage.mock.results.at(-1).value)
      expect(level.venue.players.map(({ control }) => control)).toEqual(controls)
      return level
    }
  }

  /** Returns the screen on which the move has come to rest. */
  async function makeMove(game, screenName, isReady = (screen) => screen, move = HANDS[name].move) {
    const { piecesOf } = HANDS[name]
    const before = String(piecesOf(await game.reach(screenName, isReady)))
    move(game)
    const after = await game.reach(screenName, (screen) => String(piecesOf(screen)) !== before)
    expect(game.turns.at(-1)).toMatchObject({ accepted: true })
    return after
  }

  test('is played by keys, mouse, touch and gamepad, and gives a hint when asked', async () => {
    const { source, keys, point, pad } = HANDS[name]
    const staged = await watchStages()
    const game = await playLevel(source)
    game.plug()
    for (const [move, isTouch] of [[keys], [point], [point, true], [pad]]) {
      game.isTouch = isTouch === true
      await makeMove(game, 'play', undefined, move)
    }
    expect(game.turns.map(({ accepted }) => accepted)).toEqual([true, true, true, true])
    game.press('h')
    const { hint } = await game.reach('play', (screen) => screen.hint)
    expect(staged('person').game.play(hint)).toBeUndefined()
  })

  test('makes a game alone, which teaches it on first play and offers nothing of another mode', async () => {
    const staged = await watchStages()
    const box = memoryBox()
    initGame(box.root, name)
    const game = await box.start()
    const visit = async (id, screen) => {
      await game.click(id)
      return game.reach(screen)
    }
    const idsOn = ({ widgets }) => widgets.map(({ id }) => id)
    const { steers, extraGames } = await mode.interface()
    expect(idsOn(await visit('settings', 'settings')).includes('style')).toBe(!steers)
    await visit('back', 'menu')

    await visit('play', 'map')
    const first = await visit('level:welcome', 'card')
    game.press('Return')
    const isNext = ({ name, card }) => name === 'play' || card !== first.card
    const second = await game.until(() => isNext(game.screen) && game.screen)
    expect(first.lesson ?? second.card ?? second.advice).toBeTruthy()
    if (second.card) game.press('Return')
    await game.reach('play')
    expect(staged('person').session.level.mode).toBe(name)
    game.press('p')
    await visit('menu', 'menu')

    const games = idsOn(await visit('modes', 'modes')).filter((id) => id !== 'back')
    expect(games).toHaveLength(extraGames(defaultDefinition).length)
    await visit('back', 'menu')
    await visit('settings', 'settings')
    expect(idsOn(await visit('keys', 'keys')).includes('key:shuffle')).toBe(!steers)
    expect(idsOn(game.screen).some((id) => /hardDrop/.test(id))).toBe(steers)
    await visit('back', 'settings')
    await visit('back', 'menu')

    const kinds = Object.keys(mode.matches)
    await visit('online', 'online')
    for (const kind of [...kinds, kinds[0]]) {
      await game.reach('online', (screen) => screen.kind === kind)
      await game.click('kind')
    }
    await visit('back', 'menu')
    await visit('editor', 'editor')
    expect(idsOn(await visit('file', 'file'))).toEqual(expect.arrayContaining([`new-${name}`, 'new-other']))
    await game.click(`new-${name}`)
    const { text } = await game.reach('editor', ({ text }) => text.includes('name: New'))
    expect(readLevel(text, 'new', defaultDefinition.catalog).mode).toBe(name)
    await visit('back', 'menu')
    expect(game.stderr).toBe('')
  })

  test("starts each of its games from the sample's menu", async () => {
    const staged = await watchStages()
    const game = await memoryBox().start()
    for (const { id, level, rival } of (await mode.interface()).extraGames(defaultDefinition)) {
      await game.click('modes')
      await game.click(level || name === MODE_NAMES[0] ? id : `${name}-${id}`)
      if (!level) await game.click('start')
      if (rival === 'computer') await game.click('easy')
      await game.until(() => ['card', 'play'].includes(game.screen.name))
      if (game.screen.name === 'card') game.press('Escape')
      await game.reach('play')
      expect(staged('person', ...(rival ? [rival === 'human' ? 'person' : 'computer'] : [])).session.level.mode).toBe(
        name,
      )
      game.press('p')
      await game.click('menu')
    }
    expect(game.stderr).toBe('')
  })

  test('is played, continued after a kill, and loaded from a save', async () => {
    const { source, piecesOf } = HANDS[name]
    const staged = await watchStages()
    const game = await playLevel(source)
    const first = await makeMove(game, 'play')
    await saveAs(game, game.box, 'First')
    const second = await makeMove(game, 'play')
    const position = staged('person').game.position()
    expect(piecesOf(second)).toEqual(position.board)
    await game.kill()

    const again = await game.box.start()
    await again.click('continue')
    expect(piecesOf(await again.reach('play'))).toEqual(position.board)
    expect(staged('person').game.position()).toEqual(position)
    again.press('p')
    await again.click('load')
    await again.click('load:0')
    expect(piecesOf(await again.reach('play'))).toEqual(piecesOf(first))
    expect(game.stderr + again.stderr).toBe('')
  })

  test('is replayed', async () => {
    const staged = await watchStages()
    const game = await playLevel(HANDS[name].source)
    await makeMove(game, 'play')
    await makeMove(game, 'play')
    const { record } = staged('person').session
    const replay = await game.box.start({ replay: await saveAs(game, game.box, 'Two') })
    await replay.reach('replay', ({ played }) => played === 2)
    expect(replay.turns).toEqual(game.turns)
    expect(staged('record').session.record).toEqual(record)
  })

  test('is test-played, and nothing is kept', async () => {
    const staged = await watchStages()
    const box = memoryBox()
    const game = await box.start({ edit: { path: box.write('levels/a.lvl', HANDS[name].source) } })
    await game.click('test')
    expect(HANDS[name].piecesOf(await makeMove(game, 'test-play'))).toEqual(staged('person').game.position().board)
    game.press('t')
    await game.reach('editor')
    expect([box.stored(), game.stderr]).toEqual([[], ''])
  })

  test('has a kind of online match', () => expect(mode.matches).not.toEqual({}))

  test.each(Object.keys(mode.matches))('is played online, as %s', async (kind) => {
    const [staged, rig] = [await watchStages(), new Rig()]
    onTestFinished(() => rig.end())
    seedServers()
    const { url } = await rig.serve()
    const game = await memoryBox().start({ join: { address: url, wish: hosting(kind) } })
    const { code } = await game.reach('room', (screen) => screen.code)
    const rival = rig.call(url, { type: 'join', code })
    await makeMove(game, 'room', ({ mayMove }) => mayMove)
    await until(rival, () => rival.match?.movesMade[0])
    expect(rival.match.events[0]).toMatchObject({ player: 0, move: game.turns[0].move })
    expect(staged('person', 'remote').game.position()).toEqual(rival.match.sessions[0].game.position())

    rival.ask('resign')
    expect(await game.reach('outcome')).toMatchObject({ title: 'You win!' })
    expect(game.stderr).toBe('')
  })
})

test('a game that lists no modes has the games of swap and drop, in one list', async () => {
  const box = memoryBox()
  box.write('levels/a.lvl', 'mode: tap\nsize: 6x6')
  const game = await box.start()
  await game.click('modes')
  const { widgets, focus } = await game.reach('modes')
  const games = widgets.filter(({ id }) => id !== 'back')
  expect(games.map(({ id }) => id)).toEqual(['endless', 'timed', 'custom', 'drop', 'computer', 'two'])
  expect([focus, new Set(games.map(({ x }) => x)).size]).toEqual(['endless', 1])
})

test("the editor's New game makes a game of the mode that is chosen", async () => {
  const box = memoryBox()
  const game = await box.start({ edit: {} })
  await game.click('file')
  await game.click('new-game')
  const { text } = await game.reach('prompt')
  game.press('End', ...Array(text.length).fill('BackSpace'))
  game.type(join(box.root, 'pairs'))
  game.press('Tab', 'Right', 'Right')
  await game.click('ok')
  await game.reach('editor', (screen) => screen.text.includes(`mode: ${MODE_NAMES[1]}`))
  expect(readFileSync(join(box.root, 'pairs/constants.ts'), 'utf8')).toContain(`\n    modes: ['${MODE_NAMES[1]}'],`)
})

test('an exported game refuses a save of a mode that it came without, and lists it with no picture', async () => {
  const modes = vi.spyOn(exported, 'exportedModes').mockReturnValue(['swap'])
  onTestFinished(() => modes.mockRestore())
  const box = memoryBox()
  box.write('levels/a.lvl', 'size: 6x6')
  box.write('constants.ts', "export const constants = { id: 'm3engine', menu: { modes: ['swap'] } }")
  const session = startSession(readLevel('mode: drop', 'a', defaultDefinition.catalog), defaultDefinition.constants, 1)
  box.storage.saves.save('Pairs', session, { manual: false, elapsed: 0, unshownSteps: 0 })
  const game = await box.start()
  await game.click('saves')
  await game.click('load:0')
  expect(JSON.stringify(await game.reach('message'))).toContain(defaultDefinition.text.absentMode)
  game.press('Return')
  await game.reach('saves')
})
