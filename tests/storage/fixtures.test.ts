// Players have files like these. If a change fails here, mend the change: the fixtures are never made again.
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { packageRoot } from '../../engine/hosts/node/package-root.ts'
import { defaultDefinition } from '../../game/content/constants/defaults.ts'
import { Memory } from '../../game/online/client/memory.ts'
import { writeDay } from '../../game/storage/days.ts'
import { abandonedCopiesIn } from '../../game/tools/editor/recovery-copies.ts'
import { readTries } from '../../game/tools/playtest/friends/read.ts'
import { folderWith } from '../resources/scratch.ts'
import { openSave, openStorage } from './games.ts'

function openVersion1() {
  const folder = folderWith({})
  cpSync(join(packageRoot, 'tests/fixtures/saves/version-1'), folder, { recursive: true })
  return openStorage(folder, 'My Game')
}

test.each([
  ['bare', 480, { elapsed: 8800, manual: true, unshownSteps: 2, levelKey: 'bare' }],
  ['Every mechanic', 34830, { manual: false }],
  ['Zoë’s duel', 80, { extra: { strength: 'hard' } }],
])('the version 1 save "%s" is found by its name, opens and plays on', (name, score, play) => {
  const { saves } = openVersion1()
  expect(saves.has(name)).toBe(true)
  const [saved] = saves.list().flatMap((save) => (save.name === name ? [openSave(save.path)] : []))
  expect(saved.play).toMatchObject(play)
  expect(saved.session.game.score).toBe(score)
  expect(saved.session.play(saved.session.game.legalMoves()[0]).accepted).toBe(true)
})

test('version 1 progress and settings open', () => {
  const { progress, settings, problems } = openVersion1()
  expect(problems).toEqual([])
  expect(progress.resultOf('bare')).toEqual({ stars: 2, best: 2450 })
  expect(progress.highScores('endless').map(({ score }) => score)).toEqual([1200, 700])
  expect(progress.hasSeen('jelly')).toBe(true)
  expect(settings.values).toMatchObject({
    effectsVolume: 0.3,
    musicVolume: 0,
    fullscreen: true,
    animationSpeed: 1.5,
    reducedMotion: true,
    manual: true,
    unlockAll: true,
    autoHint: false,
    keys: { hint: ['j', 'f1'] },
  })
})

test('a save with mechanics and names of its own opens in a game that has neither, and plays on', () => {
  const { session } = openSave(join(packageRoot, 'tests/fixtures/saves/with-mechanics/bakery.json'))
  expect(session.game.score).toBe(4560)
  expect(session.level.catalog.pieces[0]).toBe('donut')
  expect(session.play(session.game.legalMoves()[0]).accepted).toBe(true)
})

test('progress with gates, daily levels and badges opens, as do the story log, the tries and a daily game', () => {
  const folder = folderWith({})
  cpSync(join(packageRoot, 'tests/fixtures/saves/journey'), folder, { recursive: true })
  const { progress, story, settings, tries, saves, problems } = openStorage(folder)
  const { feats } = progress
  expect([progress.predatesGates, progress.wonKeys]).toEqual([false, ['a', 'b']])
  expect([...feats.daysWon].map(writeDay)).toEqual(['2026-12-29', '2026-12-30'])
  expect(feats.totals).toEqual({ games: 7, pieces: 412, cascade: 4, score: 3100 })
  expect(feats.award(['mine', 'new'])).toEqual(['new'])
  expect(story.scenes).toEqual([
    { name: 'before_a', answers: [{ text: 'A turnip.', index: 1 }] },
    { name: 'after_chapter_hills', answers: [] },
  ])
  expect(settings.values).toMatchObject({ language: 'pt-BR', levelList: true })
  expect(tries.bundle('game', 'replays').count).toBe(3)
  expect(readTries(join(folder, 'replays.json'), 'game', expect.fail)).toMatchObject([
    { status: 'playing', score: 30, moves: 'd1-d2' },
    { status: 'won', score: 210 },
    { status: 'lost', score: 70 },
  ])
  expect(openSave(saves.list()[0].path).play).toMatchObject({ extra: { daily: '2026-12-31' } })
  expect(problems).toEqual([])
})

test("a player's name, a seat that was left, and the editor's unsaved work open", () => {
  const folder = folderWith({})
  for (const name of ['online', 'recovery'])
    cpSync(join(packageRoot, 'tests/fixtures/saves', name), join(folder, 'game', name), { recursive: true })
  const storage = openStorage(folder)
  const memory = new Memory(defaultDefinition, storage, expect.fail)
  expect(memory.profile).toEqual({ name: 'Zoë', address: 'game.test:2567' })
  expect(memory.orphanedSeats()).toEqual([
    {
      url: 'ws://game.test:2567',
      name: 'Zoë',
      token: 'made-up-for-the-tests-0',
      wish: { type: 'resume', code: 'BCDF2' },
    },
  ])
  expect(abandonedCopiesIn(storage.store, join(folder, 'game/recovery'))).toMatchObject([
    { work: { text: 'size: 6x6\nmoves: 9\n', path: '/games/mine/levels/a.lvl', onDisk: btoa('size: 6x6\n') } },
  ])
})
