import { UserError } from '../../engine/errors.ts'
import { readLevel } from '../rules/level.ts'
import { InputError, LevelError } from '../rules/problems.ts'
import { resumeSession, type AnySession } from '../rules/session.ts'
import { withTimeLimit } from '../time-limit.ts'
import { readJsonFile, writeJsonFile } from './json-file.ts'
import { findMismatch } from './mismatch.ts'
import { SAVE_FORMAT, type SaveContent } from './save-format.ts'

/** The most moves that a save may hold would freeze the window for many minutes on the largest board. */
const REPLAY_SECONDS = 20

/** What a save holds besides the game itself. */
export interface PlayState {
  /** Milliseconds of play. */
  elapsed: number
  manual: boolean
  /** How many steps of the last move the player has yet to see. */
  unshownSteps: number
  /** The campaign's key for the level, if it was played from there. */
  levelKey?: string
  /** For a mode's own use, such as the computer's strength. */
  extra?: Record<string, string | number | boolean>
}

export interface SavedGame {
  name: string
  savedAt: Date
  session: AnySession
  play: PlayState
}

/** Throws a `UserError` if it fails, and then an earlier file at that path is untouched. */
export function writeSave(path: string, name: string, session: AnySession, play: PlayState): void {
  const { record } = session
  writeJsonFile(path, SAVE_FORMAT, {
    name,
    savedAt: new Date().toISOString(),
    mode: session.level.mode,
    play,
    position: session.game.position(),
    record: { ...record, level: { ...record.level, source: record.level.source.split('\n') } },
  })
}

/** Plays the save's moves again and checks where they lead. Throws a `UserError` that names the file and the cause. */
export function readSave(path: string): SavedGame {
  const content = readJsonFile(path, SAVE_FORMAT)
  try {
    const session = replay(content)
    const mismatch = findMismatch(content.position, session.game.position())
    if (mismatch) throw new InputError(mismatch)
    return { name: content.name, savedAt: new Date(content.savedAt), session, play: content.play }
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    throw new UserError(`${path}: ${error instanceof LevelError ? describeLevelError(error) : error.message}`)
  }
}

function replay({ mode, record }: SaveContent): AnySession {
  const source = record.level.source.join('\n')
  // The numbers were checked as those of the stated mode, so no other may run on them.
  if ((modeOf(source) ?? mode) !== mode) throw new InputError('its "mode" is not that of its level')
  return withTimeLimit(
    REPLAY_SECONDS,
    () => resumeSession({ ...record, level: { ...record.level, source } }),
    () => new InputError(`its ${record.events.length} moves take more than ${REPLAY_SECONDS} seconds to play again`),
  )
}

/** Undefined for a level that cannot be read. Resuming knows better why: it may need a mechanic, or newer rules. */
function modeOf(source: string): string | undefined {
  try {
    return readLevel(source, 'level').mode
  } catch {
    return undefined
  }
}

function describeLevelError({ problems }: LevelError): string {
  const { line, message } = problems.find(({ severity }) => severity === 'error') ?? problems[0]
  return `the level in it is damaged, on its line ${line}: ${message}`
}
