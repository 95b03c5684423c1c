import * as v from 'valibot'
import type { Store } from '../../engine/host.ts'
import { joinPath } from '../../engine/resources/paths.ts'
import { MAX_SEED } from '../core/random.ts'
import type { GameRecord, Session } from '../core/session.ts'
import { markedMechanics } from '../modes/levels.ts'
import { Amount, CARRIED, Count, Timestamp, wholeUpTo } from './fields.ts'
import { newestFirst, setAside } from './folders.ts'
import { DamagedFile, readJsonFile, textOfJsonFile, writeJsonFile, type Format } from './json-file.ts'
import { safeName } from './names.ts'

/** The first tries are kept, whatever became of them: dropping the oldest would leave those made with most practice. */
export const TRIES_KEPT = 30
/** Past this many, the level that was played longest ago goes, with all of its tries. */
export const LEVELS_KEPT = 200

const Try = v.object({
  id: v.string(),
  date: Timestamp,
  seed: wholeUpTo(MAX_SEED),
  status: v.picklist(['playing', 'won', 'lost']),
  score: Amount,
  /** Parted by spaces. */
  moves: v.string(),
})

/** One version of a level, under one set of rule numbers. */
const LevelTries = v.object({
  key: v.string(),
  rulesVersion: v.pipe(Count, v.minValue(1, 'must be 1 or more')),
  level: v.object({ id: v.string(), name: v.string(), source: v.string(), ...CARRIED }),
  mechanics: v.array(v.string()),
  numbers: v.record(v.string(), Amount),
  tries: v.pipe(v.array(Try), v.maxLength(TRIES_KEPT, `has more than ${TRIES_KEPT} tries`)),
})
export type LevelTries = v.InferOutput<typeof LevelTries>

const Replays = v.object({
  game: v.string(),
  levels: v.pipe(v.array(LevelTries), v.maxLength(LEVELS_KEPT, `has more than ${LEVELS_KEPT} levels`)),
})

const TRIES_FORMAT: Format<LevelTries> = { kind: 'tries', version: 1, schema: LevelTries }
/** What a player hands to the designer. */
export const REPLAYS_FORMAT: Format<v.InferOutput<typeof Replays>> = { kind: 'replays', version: 1, schema: Replays }

/** The player's tries at the campaign's levels: won, lost and left. Whatever writes throws a `UserError` if it fails. */
export class Tries {
  private readonly folder: string

  constructor(
    private readonly store: Store,
    gameFolder: string,
  ) {
    this.folder = joinPath(gameFolder, 'tries')
  }

  /** Adds a try, or brings one up to date. One that has ended stays as it is: to play on from a save, or by undo, is another. */
  keep(key: string, attempt: string, session: Session): void {
    const { store } = this
    const { seed, events, ...setup }: GameRecord = { ...session.record, mechanics: markedMechanics(session.level) }
    const path = joinPath(this.folder, `${safeName(`${key} ${JSON.stringify(setup)}`).slice(-12)}.json`)
    const { status, score } = session.game
    const latest = {
      date: new Date().toISOString(),
      seed,
      status,
      score,
      moves: events.map(({ move }) => move).join(' '),
    }
    store.whileLocked(joinPath(this.folder, 'all'), () => {
      const tries = this.read(path)?.tries ?? []
      const ended = tries.filter((earlier) => earlier.id.startsWith(attempt) && earlier.status !== 'playing')
      const id = ended.length > 0 ? `${attempt}.${ended.length}` : attempt
      const at = tries.findIndex((earlier) => earlier.id === id)
      if (at < 0 && tries.length >= TRIES_KEPT) return
      const kept = at < 0 ? [...tries, { id, ...latest }] : tries.with(at, { id, ...latest })
      writeJsonFile(store, path, TRIES_FORMAT, { key, ...setup, tries: kept })
      if (tries.length > 0) return
      const others = newestFirst(store, this.folder).filter((other) => other !== path)
      for (const old of others.slice(LEVELS_KEPT - 1)) store.remove(old)
    })
  }

  /** The text of one file that holds them all, and how many they are. */
  bundle(game: string, name: string): { text: string; count: number } {
    const paths = newestFirst(this.store, this.folder).slice(0, LEVELS_KEPT)
    const levels = paths.reverse().flatMap((path) => this.read(path) ?? [])
    const count = levels.reduce((sum, { tries }) => sum + tries.length, 0)
    return { text: textOfJsonFile(name, REPLAYS_FORMAT, { game, levels }), count }
  }

  private read(path: string): LevelTries | undefined {
    if (this.store.modifiedAt(path) === undefined) return undefined
    try {
      return readJsonFile(this.store, path, TRIES_FORMAT)
    } catch (error) {
      if (!(error instanceof DamagedFile)) throw error
      return void setAside(this.store, path, joinPath(this.folder, 'damaged'), 'tries')
    }
  }
}
