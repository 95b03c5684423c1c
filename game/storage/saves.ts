import { UserError } from '../../engine/errors.ts'
import type { Store } from '../../engine/host.ts'
import { fileName, joinPath } from '../../engine/resources/paths.ts'
import type { Carried } from '../core/carried.ts'
import type { Catalog } from '../core/catalog.ts'
import type { Definition } from '../core/definition.ts'
import type { Position } from '../core/mode.ts'
import { InputError } from '../core/problems.ts'
import type { Session } from '../core/session.ts'
import { carriedCatalog } from '../modes/carried.ts'
import { Autosaves } from './autosaves.ts'
import { newestFirst } from './folders.ts'
import { readJsonFile, writeJsonFile } from './json-file.ts'
import { randomName, safeName } from './names.ts'
import { readSave, writeSave, type PlayState, type SavedGame } from './save-file.ts'
import { SAVE_FORMAT, type SaveContent } from './save-format.ts'

export interface SaveSummary {
  path: string
  name: string
  savedAt: Date
  levelName: string
  mode: string
  /** As stored. Its rows are equally long, but only loading checks the pieces in them. */
  position: Position
  /** Made when it is first asked for. The game's own, if what the save carries cannot be used. */
  readonly catalog: Catalog
}

export interface BrokenSave {
  path: string
  name: string
  error: string
}

/** Of finished games, and as many of those that were left for another. */
const GAMES_KEPT = 5

/** One game's named saves, autosave and replays. Whatever writes throws a `UserError` if it fails. */
export class Saves {
  private readonly namedFolder: string
  private readonly replayFolder: string
  private readonly unfinishedFolder: string
  private readonly autosaves: Autosaves

  constructor(
    private readonly store: Store,
    folder: string,
    private readonly definition: () => Definition,
    onProblem: (message: string) => void,
  ) {
    this.namedFolder = joinPath(folder, 'saves')
    this.replayFolder = joinPath(folder, 'replays')
    this.unfinishedFolder = joinPath(folder, 'unfinished')
    const read = (path: string): SavedGame => this.read(path)
    this.autosaves = new Autosaves(store, joinPath(folder, 'autosaves'), this.namedFolder, read, onProblem)
  }

  /** Named saves, replays and unfinished games, newest first. No game is played again for this. */
  list(): (SaveSummary | BrokenSave)[] {
    const { store } = this
    return [this.namedFolder, this.replayFolder, this.unfinishedFolder]
      .flatMap((folder) => newestFirst(store, folder))
      .map((path) => summarize(store, path, this.definition().catalog))
      .map((save) => ({ save, time: 'error' in save ? (store.modifiedAt(save.path) ?? 0) : save.savedAt.getTime() }))
      .sort((a, b) => b.time - a.time)
      .map(({ save }) => save)
  }

  /** Any save, listed or not. Throws a `UserError` that names the file and the cause. */
  read(path: string): SavedGame {
    return readSave(this.store, path, this.definition())
  }

  has(name: string): boolean {
    return this.store.modifiedAt(this.pathOf(name)) !== undefined
  }

  /** The name itself, or else that with the first number that no save has. */
  freeName(name: string): string {
    let free = name
    for (let copy = 2; this.has(free); copy++) free = `${name} ${copy}`
    return free
  }

  /** A save as it is stored, to be opened elsewhere. */
  bytesOf(path: string): Uint8Array {
    return this.store.read(path, Infinity)
  }

  /** Replaces an earlier save of that name. */
  save(name: string, session: Session, play: PlayState): void {
    writeSave(this.store, this.pathOf(name), name, session, play)
  }

  remove(path: string): void {
    this.store.remove(path)
  }

  get autosavePath(): string | undefined {
    return this.autosaves.offer()
  }

  /** Undefined for a save that cannot be read. */
  levelNameOf(path: string): string | undefined {
    return this.peek(path)?.record.level.name
  }

  /** The name of the level of another game, whose autosave this new game's would replace. */
  levelInTheWayOf(session: Session): string | undefined {
    return this.inTheWayOf(session, {})?.record.level.name
  }

  /** Call it before a game's first autosave. It puts the game that is in the way among the saves, and returns its level's name. */
  makeRoomFor(session: Session, play: PlayState): string | undefined {
    const other = this.inTheWayOf(session, play)
    const pathOf = ({ attempt = randomName(16) }: PlayState): string =>
      joinPath(this.unfinishedFolder, `${attempt}.json`)
    const name = other?.record.level.name
    if (other) {
      const path = pathOf(other.play)
      writeJsonFile(this.store, path, SAVE_FORMAT, { ...other, name })
      this.dropOldest(this.unfinishedFolder, path)
    }
    if (this.store.modifiedAt(pathOf(play)) !== undefined) this.remove(pathOf(play))
    return name
  }

  autosave(session: Session, play: PlayState): void {
    this.autosaves.write(session, play)
  }

  clearAutosave(): void {
    this.autosaves.clear()
  }

  /** Keeps a finished game under its level's name, and drops the oldest that were kept this way. */
  keepReplay(session: Session, play: PlayState): void {
    const path = joinPath(this.replayFolder, `${randomName(32)}.json`)
    writeSave(this.store, path, session.level.name, session, play)
    this.dropOldest(this.replayFolder, path)
  }

  private dropOldest(folder: string, newcomer: string): void {
    const earlier = newestFirst(this.store, folder).filter((other) => other !== newcomer)
    for (const old of earlier.slice(GAMES_KEPT - 1)) this.remove(old)
  }

  /** An autosave that names no attempt is known by its level and its seed. */
  private inTheWayOf({ level, seed }: Session, { attempt }: Partial<PlayState>): SaveContent | undefined {
    const { replaced } = this.autosaves
    const other = replaced === undefined ? undefined : this.peek(replaced)
    if (!other || other.record.events.length === 0) return undefined
    const isAlike = other.record.level.id === level.id && other.record.seed === seed
    return (other.play.attempt ? other.play.attempt === attempt : isAlike) ? undefined : other
  }

  private peek(path: string): SaveContent | undefined {
    try {
      return readJsonFile(this.store, path, SAVE_FORMAT)
    } catch (error) {
      if (error instanceof UserError) return undefined
      throw error
    }
  }

  private pathOf(name: string): string {
    return joinPath(this.namedFolder, `${safeName(name)}.json`)
  }
}

function catalogOf(carried: Carried, own: Catalog): Catalog {
  try {
    return carriedCatalog(carried, own)
  } catch (error) {
    if (error instanceof InputError) return own
    throw error
  }
}

function summarize(store: Store, path: string, own: Catalog): SaveSummary | BrokenSave {
  try {
    const { name, savedAt, mode, position, record } = readJsonFile(store, path, SAVE_FORMAT)
    let catalog: Catalog | undefined
    return {
      ...{ path, name, savedAt: new Date(savedAt), levelName: record.level.name, mode, position },
      get catalog() {
        return (catalog ??= catalogOf(record.level, own))
      },
    }
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    return {
      path,
      name: fileName(path)
        .replace(/\.json$/, '')
        .replace(/(?<=.)_[0-9a-f]{12}$/, ''),
      error: error.message,
    }
  }
}
