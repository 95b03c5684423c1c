import assert from 'node:assert/strict'
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { constants } from '../../defaults.ts'
import { nodeStore } from '../../engine/hosts/node/store.ts'
import { defaultDefinition } from '../../game/content/constants/defaults.ts'
import { Teller } from '../../game/content/story/teller.ts'
import type { Session } from '../../game/core/session.ts'
import { formatDate, formatKey } from '../../game/core/words.ts'
import { GridGame } from '../../game/grid/rules/game.ts'
import { Playback } from '../../game/grid/views/playback.ts'
import { readLevel, startSession } from '../../game/modes/levels.ts'
import { Memory } from '../../game/online/client/memory.ts'
import { longestStreak, streakOn } from '../../game/storage/days.ts'
import { Progress } from '../../game/storage/progress.ts'
import { readSave, type PlayState } from '../../game/storage/save-file.ts'
import { Settings } from '../../game/storage/settings.ts'
import type { Storage } from '../../game/storage/storage.ts'
import { StoryLog } from '../../game/storage/story-log.ts'
import { Tries } from '../../game/storage/tries.ts'
import { abandonedCopiesIn } from '../../game/tools/editor/recovery-copies.ts'
import { friendsOn } from '../../game/tools/playtest/friends/figures.ts'
import { readTries } from '../../game/tools/playtest/friends/read.ts'
import { keysInForce, rebind } from '../../game/views/keys.ts'
import { damagedJson } from './damage.ts'
import { refusalOf, type Target } from './target.ts'

const FIXTURES = new URL('../fixtures/saves/', import.meta.url)
const FIRST = 'version-1/my-game_3bd91aa2b3dd'
const fixture = (name: string) => JSON.parse(readFileSync(new URL(name, FIXTURES), 'utf8'))
const fixturesIn = (folder: string) =>
  readdirSync(new URL(folder, FIXTURES)).map((name) => fixture(`${folder}/${name}`))
const inBothForms = (name: string) => [FIRST, 'journey/game'].map((folder) => fixture(`${folder}/${name}`))

const store = nodeStore()

function storedFile(
  name: string,
  samples: object[],
  use: (path: string, onProblem: (message: string) => void) => void,
): Target {
  return {
    inputs: damagedJson(...samples),
    read(input, folder) {
      const path = join(folder, name)
      mkdirSync(dirname(path), { recursive: true })
      writeFileSync(path, input)
      const messages: string[] = []
      messages.push(...refusalOf(() => use(path, (message) => messages.push(message))))
      for (const message of messages) {
        assert.ok(message.startsWith(`${path}: `), message)
        // A file that was taken for sound must not block every later change.
        assert.doesNotMatch(message, /not saved/)
      }
      return messages
    },
  }
}

/** Goes back to the step at which a save was made, as opening it on a grid does. */
function rewind(session: Session, { manual, unshownSteps }: PlayState) {
  const last = session.events.at(-1)
  if (!last || unshownSteps === 0 || !(session.game instanceof GridGame)) return
  session.undo()
  const playback = new Playback({ game: session.game, venue: { isManual: manual } })
  playback.start(session.play(last.move, last.tick).steps, unshownSteps)
}

export const saves = storedFile(
  'file.json',
  [`${FIRST}/saves`, 'modes', 'with-mechanics', 'journey/game/saves'].flatMap(fixturesIn),
  (path) => {
    const { session, play, savedAt } = readSave(store, path, defaultDefinition)
    formatDate(savedAt)
    rewind(session, play)
    for (const move of session.game.legalMoves().slice(0, 1)) session.play(move)
    assert.ok(Number.isFinite(session.game.score))
  },
)

export const progress = storedFile('progress.json', inBothForms('progress.json'), (path, onProblem) => {
  const progress = new Progress(store, dirname(path), onProblem)
  for (const { date } of progress.highScores('endless')) formatDate(date)
  progress.recordWin('new level', 2, 50)
  assert.deepEqual(progress.resultOf('new level'), { stars: 2, best: 50 })
  const { feats } = progress
  feats.recordDaily(30_000, 1, 50)
  feats.add({ games: 1, pieces: 3, cascade: 1, score: 50 })
  assert.ok(streakOn(30_000, feats.daysWon) <= longestStreak(feats.daysWon))
  assert.deepEqual(feats.award(['new badge']), ['new badge'])
})

export const settings = storedFile('settings.json', inBothForms('settings.json'), (path, onProblem) => {
  const settings = new Settings(store, dirname(path), () => constants, onProblem)
  settings.update({ keys: rebind(constants.keys, settings.values.keys, 'undo', 'q') })
  const { keys, musicVolume, animationSpeed } = settings.values
  assert.equal(formatKey(keysInForce(constants.keys, keys).undo[0]), 'Q')
  assert.ok(musicVolume >= 0 && musicVolume <= 1 && animationSpeed > 0 && animationSpeed <= 3)
})

export const storyLogs = storedFile('story.json', [fixture('journey/game/story.json')], (path, onProblem) => {
  const log = new StoryLog(store, dirname(path), onProblem)
  const teller = new Teller({ plain: { before_a: [], after_a: [{ words: 'Done.' }] }, knots: {} }, undefined)
  assert.equal(teller.begin('after_a', log.scenes).lines.length, 1)
  log.add('after_a', [])
  assert.ok(log.has('after_a'))
})

const REPLAYS = fixture('journey/replays.json')
const triedLevel = readLevel(REPLAYS.levels[0].level.source, 'a.lvl', defaultDefinition.catalog)

export const tries = storedFile('tries/a.json', fixturesIn('journey/game/tries'), (path, onProblem) => {
  const tries = new Tries(store, dirname(dirname(path)))
  tries.bundle('game', 'replays')
  // The player is not troubled with it.
  if (!existsSync(path)) onProblem(`${path}: it was set aside`)
  tries.keep('a', '00000000000000a1', startSession(triedLevel, constants, 1))
  assert.ok(tries.bundle('game', 'replays').count > 0)
  rmSync(dirname(path), { recursive: true })
})

export const replays = storedFile('replays.json', [REPLAYS, ...fixturesIn('journey/game/saves')], (path, onProblem) => {
  const { tries, wins, winRate } = friendsOn(triedLevel, constants, readTries(path, 'game', onProblem))
  assert.equal(winRate, tries ? wins / tries : null)
})

const memoryIn = (folder: string, onProblem) => new Memory(defaultDefinition, { store, folder } as Storage, onProblem)

export const profiles = storedFile('online/profile.json', [fixture('online/profile.json')], (path, onProblem) => {
  const { profile } = memoryIn(dirname(dirname(path)), onProblem)
  if (profile) assert.match(profile.name, /^\P{Cc}{0,16}$/u)
})

export const seats = storedFile('online/seats/a.json', fixturesIn('online/seats'), (path, onProblem) => {
  for (const { url } of memoryIn(join(path, '../../..'), onProblem).orphanedSeats()) assert.match(url, /^wss?:/)
})

export const recoveryCopies = storedFile(`${process.pid}-a.json`, fixturesIn('recovery'), (path, onProblem) => {
  const [copy] = abandonedCopiesIn(store, dirname(path))
  if (copy) assert.equal(typeof copy.work.text, 'string')
  else onProblem(`${path}: it was left where it is`)
})
