import * as v from 'valibot'
import { messageOf, UserError } from '../../../engine/errors.ts'
import type { Store } from '../../../engine/host.ts'
import { joinPath } from '../../../engine/resources/paths.ts'
import type { Definition } from '../../core/definition.ts'
import { Count } from '../../storage/fields.ts'
import { newestFirst } from '../../storage/folders.ts'
import { readJsonFile, writeJsonFile, type Format } from '../../storage/json-file.ts'
import { safeName } from '../../storage/names.ts'
import type { Storage } from '../../storage/storage.ts'
import { Code, Name, Token } from '../protocol/fields.ts'
import { parseAddress } from './address.ts'
import type { OnlineClient } from './client.ts'
import type { Call } from './line.ts'

const HeldSeat = v.object({ url: v.string(), code: Code, token: Token, name: Name, process: Count })
const Profile = v.object({ name: Name, address: v.string() })
export type Profile = v.InferOutput<typeof Profile>

const SEAT_FORMAT: Format<v.InferOutput<typeof HeldSeat>> = { kind: 'seat', version: 1, schema: HeldSeat }
const PROFILE_FORMAT: Format<Profile> = { kind: 'profile', version: 1, schema: Profile }

/** No server holds a seat for this long. */
const STALE_MS = 6 * 60 * 60 * 1000

/** What online play keeps between runs: the player's name, and each seat that is held. Failing to is never fatal. */
export class Memory {
  private readonly store: Store
  private readonly seatFolder: string
  private readonly profilePath: string

  constructor(
    private readonly definition: Definition,
    storage: Storage,
    private readonly onProblem: (message: string) => void,
  ) {
    const folder = joinPath(storage.folder, 'online')
    this.store = storage.store
    this.seatFolder = joinPath(folder, 'seats')
    this.profilePath = joinPath(folder, 'profile.json')
  }

  get profile(): Profile | undefined {
    if (this.store.modifiedAt(this.profilePath) === undefined) return undefined
    return this.attempt(() => readJsonFile(this.store, this.profilePath, PROFILE_FORMAT))
  }

  keepProfile(profile: Profile): void {
    this.attempt(() => writeJsonFile(this.store, this.profilePath, PROFILE_FORMAT, profile))
  }

  /** Calls that would take up the seats of windows that have closed, newest first. */
  orphanedSeats(): Call[] {
    return newestFirst(this.store, this.seatFolder).flatMap((path) => this.attempt(() => this.readOrphan(path)) ?? [])
  }

  /** The call that resumes a seat in the room that `call` leads to, if one is held. */
  resuming({ url, wish }: Call): Call | undefined {
    const isSameRoom = (held: Call): boolean =>
      wish.type === 'join' ? 'code' in held.wish && held.wish.code === wish.code : held.url === url
    const held = wish.type === 'join' || wish.type === 'quick' ? this.orphanedSeats().find(isSameRoom) : undefined
    return held && { ...held, url }
  }

  /** Keeps the client's seat on disk from when it has one until its match is over. */
  follow(client: OnlineClient): void {
    const { token, call } = client.line
    // A player who waits for a quick match may be moved to another room.
    let keptCode: string | undefined
    client.on('change', () => {
      const { code } = client.line
      // A server that cannot be reached just now may still hold the seat.
      if (client.problem && client.problem.code !== 'unreachable') return this.forget(client)
      const isHeld = client.seat !== undefined && !client.isFinished
      if (isHeld && code !== keptCode)
        this.keep(token, { url: call.url, code, token, name: call.name, process: this.store.windowId })
      else if (client.isFinished) this.forget(client)
      keptCode = isHeld ? code : undefined
    })
  }

  forget({ line, problem }: OnlineClient): void {
    const isAnothersNow = problem?.code === 'replaced'
    if (!isAnothersNow) this.attempt(() => this.store.remove(this.pathOf(line.token)))
  }

  private keep(token: string, seat: object): void {
    this.attempt(() => writeJsonFile(this.store, this.pathOf(token), SEAT_FORMAT, seat, { isSecret: true }))
  }

  private readOrphan(path: string): Call | undefined {
    const keptAt = this.store.modifiedAt(path) ?? 0
    if (Date.now() - keptAt > STALE_MS) return void this.store.remove(path)
    const { url, code, token, name, process: owner } = readJsonFile(this.store, path, SEAT_FORMAT)
    if (owner !== this.store.windowId && this.store.isStillOpen(owner, keptAt)) return undefined
    try {
      return { url: parseAddress(url, this.definition.online.port), name, token, wish: { type: 'resume', code } }
    } catch (error) {
      throw new UserError(`${path}: ${messageOf(error)}`)
    }
  }

  private pathOf(token: string): string {
    return joinPath(this.seatFolder, `${safeName(token.slice(0, 8))}.json`)
  }

  private attempt<Result>(work: () => Result): Result | undefined {
    try {
      return work()
    } catch (error) {
      if (!(error instanceof UserError)) throw error
      return void this.onProblem(error.message)
    }
  }
}
