// Reads a folder of what friends have handed in: files from "Save my replays", and single saves and replays.
import { dirname } from 'node:path'
import { UserError } from '../../../../engine/errors.ts'
import { nodeFiles } from '../../../../engine/hosts/node/files.ts'
import { nodeStore } from '../../../../engine/hosts/node/store.ts'
import { findFiles } from '../../../../engine/resources/files.ts'
import type { RecordedLevel } from '../../../core/carried.ts'
import { quote } from '../../../core/problems.ts'
import { kindOfJsonFile, readJsonFile } from '../../../storage/json-file.ts'
import { SAVE_FORMAT } from '../../../storage/save-format.ts'
import { REPLAYS_FORMAT, type LevelTries } from '../../../storage/tries.ts'

export type Try = LevelTries['tries'][number] & {
  /** The file that this friend was first met in. Single saves are one friend's if they lie in one folder. */
  friend: string
  level: RecordedLevel
  numbers: Partial<Record<string, number>>
}

/** Each try once, oldest first, however often it was handed in. `game` is the id that files must have, if any. */
export function readTries(folder: string, game: string, onFault: (message: string) => void): Try[] {
  const kind = nodeFiles.kindOf(folder)
  if (!kind) throw new UserError(`${folder}: there is no such folder of replays`)
  const byId = new Map<string, Try>()
  for (const path of kind === 'file' ? [folder] : findFiles(nodeFiles, folder, ['.json'])) {
    try {
      const tries = triesIn(path, game)
      // A friend's second file holds the tries of their first.
      const friend = tries.map(({ id }) => byId.get(id)?.friend).find(Boolean)
      for (const one of tries) {
        const known = byId.get(one.id)
        if (!known || isFurther(one, known)) byId.set(one.id, { ...one, friend: friend ?? one.friend })
      }
    } catch (error) {
      if (!(error instanceof UserError)) throw error
      onFault(error.message)
    }
  }
  if (byId.size === 0)
    throw new UserError(
      `${folder}: it has no replays; friends make a file of theirs with "Save my replays" in the game`,
    )
  return [...byId.values()].sort((a, b) => Date.parse(a.date) - Date.parse(b.date))
}

function isFurther(one: Try, known: Try): boolean {
  return known.status === 'playing' && (one.status !== 'playing' || one.moves.length > known.moves.length)
}

function triesIn(path: string, game: string): Try[] {
  const store = nodeStore()
  if (kindOfJsonFile(store, path) === SAVE_FORMAT.kind) {
    const { savedAt: date, play, position, record } = readJsonFile(store, path, SAVE_FORMAT)
    const { seed, numbers } = record
    const { status, score } = position
    const moves = record.events.map(({ move }) => move).join(' ')
    const level = { ...record.level, source: record.level.source.join('\n') }
    const id = play.attempt ?? `${level.id} ${seed} ${moves}`
    // The day's deal is one that is known to be won, and so no fair sample.
    return play.extra?.daily ? [] : [{ id, date, seed, status, score, moves, friend: dirname(path), level, numbers }]
  }
  const replays = readJsonFile(store, path, REPLAYS_FORMAT)
  if (game && replays.game !== game)
    throw new UserError(`${path}: these are replays of the game ${quote(replays.game)}, not of ${quote(game)}`)
  return replays.levels.flatMap(({ level, numbers, tries }) =>
    tries.map((one) => ({ ...one, friend: path, level, numbers })),
  )
}
