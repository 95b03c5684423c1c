import { UserError } from '../../engine/errors.ts'
import type { Store } from '../../engine/host.ts'
import type { RecordedLevel } from '../core/carried.ts'
import type { Catalog } from '../core/catalog.ts'
import type { Definition } from '../core/definition.ts'
import type { Level } from '../core/mode.ts'
import { InputError, isError, LevelError } from '../core/problems.ts'
import type { Session } from '../core/session.ts'
import { markedMechanics, recordedLevel, resumeSession } from '../modes/levels.ts'
import { MODES } from '../modes/table.ts'
import { readJsonFile, writeJsonFile } from './json-file.ts'
import { findMismatch } from './mismatch.ts'
import { SAVE_FORMAT, type SaveContent } from './save-format.ts'

/**
 * Loading plays every move again, so a large board may have fewer. It is a count and not a time, and writing keeps it
 * too, so that whatever was saved opens on any machine.
 */
const MAX_MOVES_TIMES_CELLS = 20_000_000

/** What a save holds besides the game itself. */
export interface PlayState {
  /** Milliseconds of play. */
  elapsed: number
  manual: boolean
  /** How many steps of the last move the player has yet to see. */
  unshownSteps: number
  /** The campaign's key for the level, if it was played from there. */
  levelKey?: string
  /** The same in every save of one game, from its first move to its last. */
  attempt?: string
  /** For a mode's own use, such as the computer's strength. */
  extra?: Record<string, string | number | boolean>
}

export interface SavedGame {
  name: string
  savedAt: Date
  session: Session
  play: PlayState
}

/** Throws a `UserError` if it fails, and then an earlier file at that path is untouched. */
export function writeSave(store: Store, path: string, name: string, session: Session, play: PlayState): void {
  const { record } = session
  const excess = excessOf(session.level, record.events.length)
  if (excess) throw new UserError(`${path}: not saved, because ${excess}`)
  writeJsonFile(store, path, SAVE_FORMAT, {
    name,
    savedAt: new Date().toISOString(),
    mode: session.level.mode,
    play,
    position: session.game.position(),
    record: {
      ...record,
      level: { ...record.level, source: record.level.source.split('\n') },
      mechanics: markedMechanics(session.level),
    },
  })
}

/** Plays the save's moves again and checks where they lead. Throws a `UserError` that names the file and the cause. */
export function readSave(store: Store, path: string, definition: Definition): SavedGame {
  const content = readJsonFile(store, path, SAVE_FORMAT)
  try {
    const session = replay(content, definition)
    const mismatch = findMismatch(content.position, session.game.position())
    if (mismatch) throw new InputError(mismatch)
    return { name: content.name, savedAt: new Date(content.savedAt), session, play: content.play }
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    throw new UserError(`${path}: ${error instanceof LevelError ? describeLevelError(error) : error.message}`)
  }
}

function replay({ mode, record }: SaveContent, { constants, catalog }: Definition): Session {
  const recorded = { ...record.level, source: record.level.source.join('\n') }
  const level = levelOf(recorded, catalog)
  // The numbers were checked as those of the stated mode, so no other may run on them.
  if ((level?.mode ?? mode) !== mode) throw new InputError('its "mode" is not that of its level')
  const excess = level && excessOf(level, record.events.length)
  if (excess) throw new InputError(excess)
  // A number that the save lacks takes its present value.
  const present = Object.entries(MODES[mode].rules.numbersIn(constants))
  const numbers = Object.fromEntries(present.map(([name, value]) => [name, record.numbers[name] ?? value]))
  return resumeSession({ ...record, numbers, level: recorded }, catalog)
}

function excessOf({ width, height }: Level, moves: number): string | undefined {
  const most = Math.floor(MAX_MOVES_TIMES_CELLS / (width * height))
  return moves > most ? `it has ${moves} moves, and a ${width}x${height} board may have ${most}` : undefined
}

/** Undefined for a level that cannot be read. Resuming knows better why: it may need a mechanic, or newer rules. */
function levelOf(recorded: RecordedLevel, catalog: Catalog): Level | undefined {
  try {
    return recordedLevel(recorded, catalog)
  } catch {
    return undefined
  }
}

function describeLevelError({ problems }: LevelError): string {
  const { line, message } = problems.find(isError) ?? problems[0]
  return `the level in it is damaged, on its line ${line}: ${message}`
}
