import type { RoomState, ServerMessage } from '../protocol/messages.ts'
import type { OnlineProblem } from '../protocol/problem.ts'
import { Countdown } from './countdown.ts'
import type { Limits } from './house.ts'

/** One connection, as a table sees it. */
export interface Guest {
  send(message: ServerMessage): void
  dismiss(problem: OnlineProblem): void
}

/** From a request to its connection. */
const ARRIVAL_SECONDS = 3

/** Whoever holds a seat, connected or not. */
export class Player {
  guest: Guest | undefined
  hasLeft = false
  wantsRematch = false
  missedTurns = 0
  readonly clock = new Countdown(0)
  /** Runs down until the player first connects. */
  readonly arrival = new Countdown(ARRIVAL_SECONDS).run(true)
  /** Runs down during one absence. */
  private readonly grace: Countdown
  /** Runs down during all of a round's absences, so that coming and going cannot stall it. */
  private readonly totalGrace: Countdown

  constructor(
    readonly key: string,
    readonly name: string,
    private readonly limits: Limits,
  ) {
    this.grace = new Countdown(limits.graceSeconds).run(true)
    this.totalGrace = new Countdown(limits.totalGraceSeconds)
  }

  /** `Infinity` while the player is there. */
  get graceLeft(): number {
    return Math.min(this.grace.dueIn, this.totalGrace.dueIn)
  }

  /** Gone, or long in coming. */
  get isMissing(): boolean {
    return !this.guest && this.arrival.left === 0
  }

  get state(): RoomState['players'][number] {
    const { name, hasLeft, wantsRematch } = this
    return { name, awayFor: this.guest ? null : this.graceLeft, hasLeft, wantsRematch }
  }

  connect(guest: Guest | undefined): void {
    this.guest = guest
    this.arrival.reset(0)
    this.grace.reset(this.limits.graceSeconds).run(!guest)
    this.totalGrace.run(!guest)
  }

  startRound(): void {
    this.wantsRematch = false
    this.missedTurns = 0
    this.clock.reset(this.limits.turnSeconds + this.limits.startSeconds)
    this.totalGrace.reset(this.limits.totalGraceSeconds)
  }
}
