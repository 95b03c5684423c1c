import assert from 'node:assert/strict'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { constants } from '../../defaults.ts'
import { nodeStore } from '../../engine/hosts/node/store.ts'
import { defaultDefinition } from '../../game/content/constants/defaults.ts'
import type { Session } from '../../game/core/session.ts'
import { formatDate, formatKey } from '../../game/core/words.ts'
import { GridGame } from '../../game/grid/rules/game.ts'
import { Playback } from '../../game/grid/views/playback.ts'
import { Progress } from '../../game/storage/progress.ts'
import { readSave, type PlayState } from '../../game/storage/save-file.ts'
import { Settings } from '../../game/storage/settings.ts'
import { keysInForce, rebind } from '../../game/views/keys.ts'
import { damagedJson } from './damage.ts'
import { refusalOf, type Target } from './target.ts'

const FIXTURES = new URL('../fixtures/saves/version-1/my-game_3bd91aa2b3dd/', import.meta.url)
const fixture = (name: string) => JSON.parse(readFileSync(new URL(name, FIXTURES), 'utf8'))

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
  readdirSync(new URL('saves', FIXTURES)).map((name) => fixture(`saves/${name}`)),
  (path) => {
    const { session, play, savedAt } = readSave(store, path, defaultDefinition)
    formatDate(savedAt)
    rewind(session, play)
    for (const move of session.game.legalMoves().slice(0, 1)) session.play(move)
    assert.ok(Number.isFinite(session.game.score))
  },
)

export const progress = storedFile('progress.json', [fixture('progress.json')], (path, onProblem) => {
  const progress = new Progress(store, dirname(path), onProblem)
  for (const { date } of progress.highScores('endless')) formatDate(date)
  progress.recordWin('new level', 2, 50)
  assert.deepEqual(progress.resultOf('new level'), { stars: 2, best: 50 })
})

export const settings = storedFile('settings.json', [fixture('settings.json')], (path, onProblem) => {
  const settings = new Settings(store, dirname(path), () => constants, onProblem)
  settings.update({ keys: rebind(constants.keys, settings.values.keys, 'undo', 'q') })
  const { keys, musicVolume, animationSpeed } = settings.values
  assert.equal(formatKey(keysInForce(constants.keys, keys).undo[0]), 'Q')
  assert.ok(musicVolume >= 0 && musicVolume <= 1 && animationSpeed > 0 && animationSpeed <= 3)
})
