import { SEATS, type Seat } from '../../core/match-rules.ts'
import type { ClientMessage, MatchEvent, RoomState, ServerMessage } from '../protocol/messages.ts'
import { OnlineProblem } from '../protocol/problem.ts'
import { Countdown } from './countdown.ts'
import { Player, type Guest } from './player.ts'
import { Referee, type Setting } from './referee.ts'

/** Two seats and their watchers, through any number of rounds. It knows nothing of sockets, and sets no timers. */
export class Table {
  private readonly players: Player[] = []
  private readonly watchers = new Set<Guest>()
  private referee: Referee | undefined
  /** Runs while nothing is being played. */
  private readonly idle: Countdown

  constructor(private readonly setting: Setting) {
    this.idle = new Countdown(setting.limits.lobbySeconds).run(true)
  }

  get hasFreeSeat(): boolean {
    return this.players.length < 2
  }

  /** Whether a seat is free, or would be without those who are missing before the first round. */
  get needsPlayer(): boolean {
    return this.hasFreeSeat || this.missing.length > 0
  }

  /** Whether someone is here, with no opponent in sight. */
  get hasLonePlayer(): boolean {
    return this.needsPlayer && this.players.some(({ guest }) => guest)
  }

  get keys(): string[] {
    return this.players.map(({ key }) => key)
  }

  get isPlaying(): boolean {
    return this.referee !== undefined && !this.referee.match.outcome
  }

  get isAbandoned(): boolean {
    return this.idle.dueIn === 0 || this.players.every(({ hasLeft }) => hasLeft)
  }

  /** The seconds until `enforce` has something to do. */
  get dueIn(): number {
    if (this.referee && this.isPlaying) return this.referee.dueIn
    const waits = this.players.flatMap((player) =>
      player.hasLeft ? [] : [player.graceLeft, player.arrival.left || Infinity],
    )
    return Math.min(this.idle.dueIn, ...waits)
  }

  holdsSeat(key: string): boolean {
    return this.players.some((player) => player.key === key)
  }

  giveSeat(key: string, name: string): void {
    this.players.push(new Player(key, name, this.setting.limits))
  }

  /** Returns their keys. */
  unseatMissing(): string[] {
    const { missing } = this
    for (const player of missing) this.players.splice(this.players.indexOf(player), 1)
    return missing.map(({ key }) => key)
  }

  /** A watcher comes with no key. */
  arrive(guest: Guest, key: string | undefined): void {
    const player = this.players.find((candidate) => candidate.key === key)
    if (key !== undefined && !player) return guest.dismiss(new OnlineProblem('no-seat'))
    const earlier = player?.guest
    if (player) player.connect(guest)
    else this.watchers.add(guest)
    earlier?.dismiss(new OnlineProblem('replaced'))
    this.referee?.runClocks()
    if (this.startIfReady()) return
    this.sendState(guest)
    this.sendRoom()
  }

  depart(guest: Guest): void {
    this.watchers.delete(guest)
    this.players.find((player) => player.guest === guest)?.connect(undefined)
    this.referee?.runClocks()
    this.sendRoom()
  }

  /** Returns the reason if the message is refused. */
  hear(guest: Guest, message: ClientMessage): string | undefined {
    if (message.type === 'ping') return void guest.send({ type: 'pong' })
    const seat = this.seatOf(guest)
    if (seat === undefined) return 'not-a-player'
    if (message.type === 'leave') return void this.release(seat)
    const { referee } = this
    if (!referee) return 'not-started'
    // What was meant for an earlier round has lost its point.
    if (message.round !== referee.round) return undefined
    if (message.type === 'move') return referee.move(seat, message.number, message.move)
    if (message.type === 'resign') return void referee.forfeit(seat, 'resign')
    if (this.isPlaying) return 'still-playing'
    this.players[seat].wantsRematch = true
    if (!this.startIfReady()) this.sendRoom()
    return undefined
  }

  enforce(): void {
    if (this.isPlaying) return this.referee?.enforce()
    const seat = SEATS.find((index) => this.players.at(index)?.graceLeft === 0 && !this.players[index].hasLeft)
    if (seat !== undefined) this.release(seat)
  }

  private get missing(): Player[] {
    return this.referee ? [] : this.players.filter(({ isMissing }) => isMissing)
  }

  private get guests(): Guest[] {
    return [...this.players.flatMap(({ guest }) => guest ?? []), ...this.watchers]
  }

  private get state(): RoomState {
    const { referee, setting } = this
    return {
      kind: setting.plan.kind,
      levelName: setting.plan.level.name,
      players: this.players.map(({ state }) => state),
      watchers: this.watchers.size,
      grace: setting.limits.graceSeconds,
      startsIn: referee?.startsIn ?? 0,
      clocks: referee?.clocks ?? [null, null],
      digest: referee?.match.outcome && referee.match.digest,
    }
  }

  private seatOf(guest: Guest): Seat | undefined {
    return SEATS.find((seat) => this.players.at(seat)?.guest === guest)
  }

  /** Before the first round the seat is free again. Later its player may still come back for the result. */
  private release(seat: Seat): void {
    if (this.referee) this.players[seat].hasLeft = true
    else this.players.splice(seat, 1)
    this.referee?.forfeit(seat, 'resign')
    this.sendRoom()
  }

  private startIfReady(): boolean {
    const isReady = ({ guest, hasLeft, wantsRematch }: Player): boolean =>
      guest !== undefined && !hasLeft && (wantsRematch || !this.referee)
    if (this.hasFreeSeat || !this.players.every(isReady)) return false
    const round = (this.referee?.round ?? 0) + 1
    this.referee = new Referee(round, this.setting, this.players, (event) => this.announce(event))
    this.idle.reset(this.setting.limits.rematchSeconds).run(!this.isPlaying)
    for (const guest of this.guests) this.sendState(guest)
    return true
  }

  private announce(event: MatchEvent): void {
    if (!this.referee) return
    const { match, clocks } = this.referee
    this.broadcast({ type: 'event', index: match.events.length - 1, event, clocks })
    if (!match.outcome) return
    this.idle.run(true)
    this.sendRoom()
  }

  private sendState(guest: Guest): void {
    const { referee } = this
    const round = referee && { number: referee.round, terms: referee.match.terms, events: referee.match.events }
    guest.send({ type: 'state', seat: this.seatOf(guest), room: this.state, round })
  }

  private sendRoom(): void {
    this.broadcast({ type: 'room', room: this.state })
  }

  private broadcast(message: ServerMessage): void {
    for (const guest of this.guests) guest.send(message)
  }
}
