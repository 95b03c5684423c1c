import type { online } from '../constants.ts'
import { bounded } from '../match/bounded.ts'
import { OnlineProblem } from '../protocol/problem.ts'
import { now } from '../time.ts'
import { Allowance } from './allowance.ts'

export type Limits = typeof online.limits

/** Runs the rules for one room. */
export type Meter = <Result>(work: () => Result) => Result

interface Visitor {
  connections: number
  rooms: number
  readonly requests: Allowance
}

const REQUEST_BURST_SECONDS = 4
const WORK_BURST_SECONDS = 20

/** What one server process has handed out, in all and to each address. */
export class House {
  rooms = 0
  roomsOpened = 0
  /** Where clients reach this process, if several share the matchmaking. */
  publicAddress: string | undefined
  private readonly visitors = new Map<string, Visitor>()
  private readonly uploadWork: Allowance

  constructor(readonly limits: Limits) {
    this.uploadWork = new Allowance(limits.uploadWorkShare, WORK_BURST_SECONDS)
  }

  visitor(address: string): Visitor {
    const requests = new Allowance(this.limits.requestsPerSecond, REQUEST_BURST_SECONDS)
    const visitor = this.visitors.get(address) ?? { connections: 0, rooms: 0, requests }
    this.visitors.set(address, visitor)
    return visitor
  }

  forgetIdleVisitors(): void {
    for (const [address, { connections, rooms, requests }] of this.visitors) {
      if (connections === 0 && rooms === 0 && requests.isFull) this.visitors.delete(address)
    }
  }

  checkRoomFor(address: string): void {
    if (this.rooms >= this.limits.rooms) throw new OnlineProblem('busy')
    if (this.visitor(address).rooms >= this.limits.roomsPerAddress) throw new OnlineProblem('too-many-rooms')
  }

  countRoom(address: string, change: 1 | -1): void {
    this.rooms += change
    if (change > 0) this.roomsOpened++
    this.visitor(address).rooms += change
  }

  /** For an uploaded level: bounds each step, and each minute of the room, and takes no new level while all are behind. */
  newMeter(): Meter {
    const { stepWorkSeconds, roomWorkShare } = this.limits
    if (this.uploadWork.left <= 0) throw new OnlineProblem('busy')
    const own = new Allowance(roomWorkShare, 60)
    return (work) => {
      if (own.left <= 0) throw new OnlineProblem('too-heavy')
      const start = now()
      try {
        return bounded(stepWorkSeconds, work)
      } finally {
        for (const allowance of [own, this.uploadWork]) allowance.charge(now() - start)
      }
    }
  }
}
