import { matchMaker, Room, type Client, type ClientPrivate } from '@colyseus/core'
import { randomInt } from 'node:crypto'
import { CARRIED_MARK } from '../../core/carried.ts'
import { offerOf, planFor, usualLevel, type Plan } from '../match/level.ts'
import { CODE_LENGTH, CODE_LETTERS } from '../protocol/fields.ts'
import type { Kind } from '../protocol/kinds.ts'
import { FRAMES } from '../protocol/messages.ts'
import { OnlineProblem } from '../protocol/problem.ts'
import { Connection } from './connection.ts'
import type { House, Meter } from './house.ts'
import { noteStray } from './strays.ts'
import { Table } from './table.ts'

export const ROOM_NAME = 'match'

export interface RoomOptions {
  house: House
  /** The address that it counts against. */
  opener: string
  kind: Kind
  /** With none, it is a quick match, which anyone may be sent to. */
  upload?: { plan: Plan; meter: Meter }
}

export interface Applicant {
  /** Undefined for a watcher. */
  key?: string
  name: string
  mechanics: string[]
  takesNewSeat: boolean
}

const RESERVATION_SECONDS = 10
const TOO_OLD = 'a match with mechanics or pieces of its own, which your game is too old to play'

/** A table as a Colyseus room. Its id is the room code. */
export class MatchRoom extends Room<object, { isOnShow: boolean; hasLonePlayer: boolean }> {
  // All that is said is messages, so there is no state to patch. The table says when the room is done.
  override patchRate = 0
  override autoDispose = false
  declare private options: RoomOptions
  declare private plan: Plan
  declare private table: Table
  private readonly reservedKeys = new WeakMap<Client, string>()
  private readonly connections = new Map<Client, Connection>()
  private readonly strays = new Set<string>()
  private timer: NodeJS.Timeout | undefined
  private isClosed = false

  override async onCreate(options: RoomOptions): Promise<void> {
    const { house, opener, kind, upload } = (this.options = options)
    const { definition, limits } = house
    this.plan = upload?.plan ?? planFor(definition, offerOf(definition, kind, usualLevel(definition, kind)))
    const meter: Meter = upload?.meter ?? ((work) => work())
    this.table = new Table({ plan: this.plan, catalog: definition.catalog, limits, meter })
    this.listing.publicAddress = house.publicAddress
    this.setSeatReservationTime(RESERVATION_SECONDS)
    this.timer = setTimeout(() => this.step(), RESERVATION_SECONDS * 1000)
    house.countRoom(opener, 1)
    await this.setPrivate(upload !== undefined)
    do this.roomId = Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('')
    while (await matchMaker.driver.has(this.roomId))
  }

  /** Called by whichever process took the request. Returns the problem, if there is one. */
  admit({ key, name, mechanics, takesNewSeat }: Applicant): { code: string; detail: string } | false {
    const { table } = this
    const missing = this.plan.mechanics.find((mechanic) => !mechanics.includes(mechanic))
    // Every release has words for this code.
    if (missing === CARRIED_MARK) return new OnlineProblem('version', TOO_OLD).toJSON()
    if (missing) return new OnlineProblem('client-lacks', `"${missing}"`).toJSON()
    if (key === undefined) {
      const crowd = this.clients.length + Object.keys(this.reservedSeats).length
      return crowd >= this.options.house.limits.watchers + 2 && new OnlineProblem('too-many-watchers').toJSON()
    }
    if (table.holdsSeat(key) && !this.isClosed) return false
    const isQuick = !this.options.upload
    const hasRoom = !this.isClosed && (isQuick ? table.needsPlayer : table.hasFreeSeat)
    if (!takesNewSeat || !hasRoom) return new OnlineProblem(takesNewSeat ? 'room-full' : 'no-seat').toJSON()
    this.step(() => {
      if (isQuick) void this.noteStrays(table.unseatMissing())
      table.giveSeat(key, name)
    })
    return false
  }

  override onJoin(client: Client, { key }: Pick<Applicant, 'key'>): void {
    const connection = new Connection(client, this.options.house.limits.messagesPerSecond)
    this.connections.set(client, connection)
    if (key !== undefined) this.reservedKeys.set(client, key)
  }

  override onLeave(client: Client): void {
    const connection = this.connections.get(client)
    this.connections.delete(client)
    if (connection) this.step(() => this.table.depart(connection))
  }

  override onBeforeShutdown(): void {
    this.close(new OnlineProblem('shutdown'))
  }

  override onDispose(): void {
    clearTimeout(this.timer)
    this.options.house.countRoom(this.options.opener, -1)
  }

  protected override _onMessage(client: Client & ClientPrivate, frame: Buffer): void {
    const connection = this.connections.get(client)
    if (!connection?.mayTalk()) return
    if (frame[0] === FRAMES.join && client._enqueuedMessages) {
      super._onMessage(client, frame)
      const key = this.reservedKeys.get(client)
      if (key !== undefined && this.strays.has(key) && !this.table.holdsSeat(key)) return connection.cut()
      return this.step(() => this.table.arrive(connection, key))
    }
    const message = connection.read(frame)
    this.step(() => {
      const reason = message ? this.table.hear(connection, message) : 'malformed'
      if (reason)
        connection.send({ type: 'refused', reason, number: message?.type === 'move' ? message.number : undefined })
    })
  }

  /** Every change to the table goes through here, so that a fault closes this room and no other. */
  private step(change?: () => void): void {
    if (this.isClosed) return
    try {
      change?.()
      if (this.table.isAbandoned) return this.close(new OnlineProblem('expired'))
      clearTimeout(this.timer)
      this.timer = setTimeout(() => this.step(() => this.table.enforce()), Math.ceil(this.table.dueIn * 1000))
      if (!this.options.upload) this.advertise()
    } catch (error) {
      if (!(error instanceof OnlineProblem)) console.error(`Room ${this.roomId} was closed by a fault:`, error)
      this.close(error instanceof OnlineProblem ? error : new OnlineProblem('fault'))
    }
  }

  private advertise(): void {
    const { needsPlayer, hasLonePlayer, isPlaying } = this.table
    void this.setPrivate(!needsPlayer)
    if (this.metadata?.isOnShow === isPlaying && this.metadata.hasLonePlayer === hasLonePlayer) return
    void this.setMetadata({ isOnShow: isPlaying, hasLonePlayer }).then(() => this.joinOtherLonePlayer())
  }

  /** Each room says that it has one before it looks, so of two such rooms at least one sees the other. */
  private async joinOtherLonePlayer(): Promise<void> {
    if (!this.table.hasLonePlayer) return
    const rooms = await matchMaker.query({ name: ROOM_NAME, kind: this.options.kind, private: false } as object)
    const hasOther = rooms.some(({ roomId, metadata }) => roomId !== this.roomId && metadata?.hasLonePlayer)
    if (!hasOther || !this.table.hasLonePlayer || this.isClosed) return
    this.isClosed = true
    await Promise.all([this.setPrivate(true), this.noteStrays(this.table.keys)]).finally(() => {
      for (const connection of this.connections.values()) connection.cut()
      void this.disconnect()
    })
  }

  private async noteStrays(keys: readonly string[]): Promise<void> {
    const { kind, house } = this.options
    for (const key of keys) this.strays.add(key)
    await Promise.all(keys.map((key) => noteStray(this.roomId, key, kind, house.limits.graceSeconds)))
  }

  private close(problem: OnlineProblem): void {
    this.isClosed = true
    for (const connection of this.connections.values()) connection.dismiss(problem)
    void this.disconnect()
  }
}
