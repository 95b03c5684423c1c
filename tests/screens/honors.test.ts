import fc from 'fast-check'
import { afterEach, expect, test, vi } from 'vitest'
import { nodeFiles } from '../../engine/hosts/node/files.ts'
import { packageRoot } from '../../engine/hosts/node/package-root.ts'
import { Campaign } from '../../game/content/campaign.ts'
import { defaultDefinition, definitionOf } from '../../game/content/constants/defaults.ts'
import { loadDefinition } from '../../game/content/constants/load.ts'
import { dailyOn, dailyPool } from '../../game/content/daily.ts'
import { badgeRuleFault, MEASURES, NEVER, readBadgeRule } from '../../game/core/badge-rule.ts'
import { dayOf, longestStreak, readDay, streakOn, writeDay } from '../../game/storage/days.ts'
import { m3engine } from '../cli/run.ts'
import { folderWith } from '../resources/scratch.ts'
import { memoryBox } from './driver.ts'
import { EASY, GRID } from './moves.ts'

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllEnvs()
})

const newsOf = ({ events }) => events.filter(({ event }) => event === 'notice')
const campaignOf = (files) => new Campaign(nodeFiles, folderWith(files), defaultDefinition.catalog, expect.fail)
const { constants } = defaultDefinition
const OPEN = 'size: 6x6\nmoves: 5\ntarget: 100'

function gameWith(menu: string, more = '') {
  const box = memoryBox()
  box.write('constants.ts', `export const constants = { id: 'm3engine', menu: { ${menu} } }\n${more}`)
  box.write('levels/1 Dawn/a.lvl', EASY)
  box.storage.progress.markSeen('swap')
  return box
}

async function win(game) {
  await game.reach('play')
  game.clickCells('d3', 'c3')
  await game.reach('won')
}

test("a day is the date on the player's own calendar, whatever the clocks do", () => {
  const moment = new Date('2030-03-10T09:30:00Z')
  const dates = ['Pacific/Kiritimati', 'America/Los_Angeles', 'Pacific/Honolulu'].map((zone) => {
    vi.stubEnv('TZ', zone)
    return writeDay(dayOf(moment))
  })
  expect(dates).toEqual(['2030-03-10', '2030-03-10', '2030-03-09'])
  expect(readDay('2032-03-01') - readDay('2032-02-28')).toBe(2)
})

test('a streak lives until a whole day is missed', () => {
  const won = new Set([1, 2, 3, 5, 6])
  expect([6, 7, 8, 5].map((today) => streakOn(today, won))).toEqual([2, 2, 0, 2])
  expect([longestStreak(won), longestStreak(new Set())]).toEqual([3, 0])
})

test('the days go through the levels that suit, whatever their files are called, and each has a deal of its own', () => {
  const unfit = {
    'levels/lesson.lvl': `${OPEN}\ntutorial: yes`,
    'levels/timed.lvl': 'size: 6x6\ntime: 30',
    'levels/well.lvl': 'mode: drop\nmoves: 4',
    'levels/broken.lvl': 'size: big',
  }
  const named = (names) =>
    campaignOf({ ...unfit, ...Object.fromEntries(names.map((name) => [`levels/${name}.lvl`, OPEN])) })
  const [one, another] = [named(['1-a', '2-b', '3-c']), named(['X/3-a', '2-b', '1-c'])]
  const week = (campaign) =>
    [0, 1, 2, 3].map((day) => dailyOn(22_000 + day, campaign, constants)).map(({ key, seed }) => ({ key, seed }))
  const days = week(one)
  expect(week(another)).toEqual(days)
  expect(
    days
      .slice(0, 3)
      .map(({ key }) => key)
      .sort(),
  ).toEqual(['a', 'b', 'c'])
  expect(new Set(days.map(({ seed }) => seed)).size).toBe(4)
  expect(dailyOn(1, campaignOf({}), constants)).toBeUndefined()
})

test('a level that the bot cannot win gives way, and a game may name the levels itself', () => {
  const campaign = campaignOf({ 'levels/2 Dawn/a.lvl': OPEN, 'levels/b.lvl': `moves: 1\ntarget: 99999\n${GRID}` })
  expect([0, 1].map((day) => dailyOn(day, campaign, constants).key)).toEqual(['a', 'a'])
  const poolOf = (dailyLevels) => dailyPool(campaign, definitionOf({ constants: { menu: { dailyLevels } } }).constants)
  expect([['dawn'], ['b']].map((names) => poolOf(names).map(({ key }) => key))).toEqual([['a'], ['b']])
})

test('of a long campaign only a part is read, and in time every level has its turn', () => {
  const campaign = campaignOf(Object.fromEntries(Array.from({ length: 200 }, (_, n) => [`levels/l${n}.lvl`, OPEN])))
  const reads = campaign.entries.map((entry) => vi.spyOn(entry, 'load'))
  const first = dailyPool(campaign, constants, 0)
  expect(reads.filter(({ mock }) => mock.calls.length > 0)).toHaveLength(128)
  expect(new Set([...first, ...dailyPool(campaign, constants, 128)].map(({ key }) => key)).size).toBe(200)
})

test('the sample has a month of daily levels', () => {
  const { definition } = loadDefinition(nodeFiles, packageRoot)
  const campaign = new Campaign(nodeFiles, packageRoot, definition.catalog, expect.fail)
  expect(dailyPool(campaign, definition.constants).length).toBeGreaterThan(31)
})

test('daily wins make a streak, count for the day that they began on, and open nothing in the campaign', async () => {
  const box = gameWith('daily: true')
  const begin = async (date) => {
    vi.useFakeTimers({ toFake: ['Date'], now: new Date(`${date}T23:50`), shouldAdvanceTime: true })
    const game = await box.start()
    await game.click('daily')
    const offer = await game.reach('daily')
    await game.click('play')
    return Object.assign(game, { offer })
  }
  await win(await begin('2030-01-31'))
  const game = await begin('2030-02-01')
  expect(game.offer).toMatchObject({ day: '2030-02-01', level: 'a', isWon: false, streak: 1 })
  vi.setSystemTime(new Date('2030-02-02T00:10'))
  await win(game)
  expect(newsOf(game)).toMatchObject([{ words: '2 days in a row' }])
  await game.click('again')
  await win(game)
  expect(newsOf(game)).toHaveLength(1)
  const { saves, progress } = box.storage
  expect(
    saves
      .list()
      .map(({ path }) => saves.read(path).session.seed)
      .filter((seed) => seed === game.offer.seed),
  ).toHaveLength(2)
  expect([[...progress.feats.daysWon].map(writeDay), progress.wonKeys]).toEqual([['2030-01-31', '2030-02-01'], []])
  expect((await begin('2030-02-03')).offer.streak).toBe(0)
})

test('with the streak turned off, nothing speaks of one', async () => {
  const game = await gameWith('daily: true, streak: false, records: true, badges: true').start()
  await game.click('records')
  await game.reach('records')
  expect(['figure:dailies', 'figure:streak', 'badge:warming-up'].map((id) => !!game.widget(id))).toEqual([
    true,
    false,
    false,
  ])
})

test('a badge is given once, a game may add its own, and those that it cannot give are not shown', async () => {
  const badges = "export const badges = { flawless: { when: 'never' }, dawn: { when: 'chapter Dawn', title: 'Early' } }"
  const box = gameWith('badges: true, records: true', badges)
  const game = await box.start({ level: box.write('levels/1 Dawn/a.lvl', EASY) })
  await win(game)
  await game.click('again')
  await win(game)
  expect(newsOf(game).map(({ title }) => title)).toEqual(['New badge: First win', 'New badge: Early'])
  await game.kill()
  const again = await box.start()
  await again.click('records')
  const { figures, badges: earned, widgets } = await again.reach('records')
  expect(figures).toMatchObject({
    wins: 1,
    games: 2,
    pieces: 2 * game.turns[0].clears.reduce((sum, { pieces }) => sum + pieces, 0),
  })
  expect(earned).toEqual(['first-win', 'dawn'])
  expect(widgets.flatMap(({ id }) => /^badge:(.*)/.exec(id)?.[1] ?? [])).toEqual([
    'first-win',
    'chain-reaction',
    'clean-sweep',
    'dawn',
  ])
})

test.each([
  ['badges', 'badge:first-win', 'figure:wins'],
  ['records', 'figure:wins', 'badge:first-win'],
])('%s alone fill the page, and count what was won before', async (key, shown, hidden) => {
  const box = gameWith(`${key}: true`)
  box.storage.progress.recordWin('a', 2, 100)
  const game = await box.start()
  await game.click('records')
  expect(await game.reach('records')).toMatchObject({
    figures: { stars: 2 },
    badges: key === 'badges' ? ['first-win'] : [],
  })
  expect([!!game.widget(shown), !!game.widget(hidden)]).toEqual([true, false])
})

test("whatever a badge's `when` says, it is a rule or has a fault", () => {
  const word = fc.oneof(fc.constantFrom(...MEASURES, 'level', 'chapter', NEVER, '0', '1,000', '-3'), fc.string())
  const isOneOrOther = (words) => {
    const when = words.join(' ')
    expect(readBadgeRule(when) !== undefined || when === NEVER).toBe(badgeRuleFault(when) === undefined)
  }
  fc.assert(fc.property(fc.array(word, { maxLength: 3 }), isOneOrOther))
  expect(readBadgeRule(' Pieces  5,000')).toEqual({ measure: 'pieces', count: 5000 })
})

test('check warns of a badge or a daily level that names nothing', () => {
  const box = gameWith("dailyLevels: ['Dawn', 'dwan']", "export const badges = { mine: { when: 'level zzz' } }")
  const { status, stderr } = m3engine(box.root, ['check'])
  expect([status, ...stderr.trim().split('\n')]).toEqual([
    0,
    expect.stringMatching(/constants.ts:1:\d+: warning: .*dailyLevels names "dwan".*did you mean "dawn"/),
    expect.stringMatching(/constants.ts:2:\d+: warning: badges.mine.when names "zzz", and the game has no such level/),
  ])
})
