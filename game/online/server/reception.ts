import { matchMaker } from '@colyseus/core'
import { InputError, LevelError } from '../../core/problems.ts'
import { knownMechanics, planFor } from '../match/level.ts'
import { Match } from '../match/match.ts'
import { codeMeantBy, hashOf, type Offer } from '../protocol/fields.ts'
import type { Kind } from '../protocol/kinds.ts'
import { OnlineProblem } from '../protocol/problem.ts'
import type { Request, Reservation } from '../protocol/requests.ts'
import type { House } from './house.ts'
import { ROOM_NAME, type Applicant, type MatchRoom, type RoomOptions } from './room.ts'
import { kindSoughtBy } from './strays.ts'

type Listing = Awaited<ReturnType<typeof matchMaker.createRoom>>

const REPEAT_SECONDS = 60
const QUICK_TRIES = 5

/** Finds or opens the room that a request asks for, through Colyseus's matchmaker. */
export class Reception {
  private quickQueue: Promise<unknown> = Promise.resolve()

  constructor(private readonly house: House) {}

  /** Throws an `OnlineProblem`. */
  async enter({ token, name, mechanics, wish }: Request, opener: string): Promise<Reservation> {
    // Only this is kept of a token, and passed between processes.
    const key = wish.type === 'watch' ? undefined : hashOf(token)
    const applicant = { key, name, mechanics, takesNewSeat: wish.type !== 'resume' }
    const quick = (kind: Kind): Promise<Reservation> => {
      const seeker = { ...applicant, takesNewSeat: true }
      return this.inTurn(() => once(seeker, () => this.quick(kind, seeker, opener)))
    }
    if (wish.type === 'quick') return quick(wish.kind)
    if (wish.type === 'host') return once(applicant, async () => seat(await this.host(wish.offer, opener), applicant))
    try {
      return await seat(wish.code ? await findRoom(wish.code) : await findShow(), applicant)
    } catch (error) {
      const kind = wish.type === 'resume' && key && (await kindSoughtBy(wish.code, key))
      if (kind) return quick(kind)
      throw error
    }
  }

  private host(offer: Offer, opener: string): Promise<Listing> {
    const { house } = this
    house.checkRoomFor(opener)
    const { definition } = house
    const known = knownMechanics(definition.catalog)
    const missing = offer.mechanics.find((mechanic) => !known.includes(mechanic))
    if (missing) throw new OnlineProblem('server-lacks', `"${missing}"`)
    const meter = house.newMeter()
    try {
      const plan = meter(() => planFor(definition, offer))
      if (meter(() => new Match({ ...plan, seed: 1, first: 0 }, definition.catalog)).outcome)
        throw new InputError('it is over as it starts')
      return matchMaker.createRoom(ROOM_NAME, { opener, kind: offer.kind, upload: { plan, meter } })
    } catch (error) {
      throw error instanceof InputError ? new OnlineProblem('bad-level', firstFaultOf(error)) : error
    }
  }

  /** Requests that come together are paired off, not all sent to the one free seat. */
  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.quickQueue.then(work)
    this.quickQueue = result.catch(() => undefined)
    return result
  }

  private async quick(kind: Kind, applicant: Applicant, opener: string): Promise<Reservation> {
    for (let tries = 0; tries < QUICK_TRIES; tries++) {
      if (!(await matchMaker.findOneRoomAvailable(ROOM_NAME, { kind }))) this.house.checkRoomFor(opener)
      const options: Omit<RoomOptions, 'house'> & Pick<Applicant, 'key'> = { kind, opener, key: applicant.key }
      const { room, sessionId } = await matchMaker.joinOrCreate(ROOM_NAME, options)
      const problem = await admit(room, applicant)
      if (!problem) return reservationOf(room, sessionId)
      // Another process may have filled the seat meanwhile.
      if (problem.code !== 'room-full') throw problem
    }
    throw new OnlineProblem('busy')
  }
}

/** A request that is sent again leads to the seat that it led to before, for as long as that is held. */
async function once(applicant: Applicant, enter: () => Promise<Reservation>): Promise<Reservation> {
  const name = `entered:${applicant.key}`
  const code = await matchMaker.presence.get(name)
  const room = code && (await matchMaker.getRoomById(code))
  const holder = { ...applicant, takesNewSeat: false }
  const problem = room && (await admit(room, holder))
  if (room && (!problem || problem.code === 'busy')) return seat(room, holder)
  const reservation = await enter()
  await matchMaker.presence.setex(name, reservation.code, REPEAT_SECONDS)
  return reservation
}

async function findRoom(code: string): Promise<Listing> {
  // An older process of the same cluster still gives codes with those letters.
  const room = (await matchMaker.getRoomById(code)) || (await matchMaker.getRoomById(codeMeantBy(code)))
  if (!room) throw new OnlineProblem('no-room', code)
  return room
}

async function findShow(): Promise<Listing> {
  const room = (await matchMaker.query({ name: ROOM_NAME })).findLast(({ metadata }) => metadata?.isOnShow)
  if (!room) throw new OnlineProblem('nothing-to-watch')
  return room
}

async function admit({ roomId, processId }: Listing, applicant: Applicant): Promise<OnlineProblem | undefined> {
  try {
    const problem = await matchMaker.remoteRoomCall<ReturnType<MatchRoom['admit']>>(roomId, 'admit', [applicant])
    return problem ? OnlineProblem.from(problem) : undefined
  } catch {
    // The check also clears away the rooms of a process that has died.
    const isAlive = await matchMaker.healthCheckProcessId(processId)
    return isAlive ? new OnlineProblem('busy') : new OnlineProblem('no-room', roomId)
  }
}

async function seat(room: Listing, applicant: Applicant): Promise<Reservation> {
  const problem = await admit(room, applicant)
  if (problem) throw problem
  return reservationOf(room, (await matchMaker.reserveSeatFor(room, { key: applicant.key })).sessionId)
}

function reservationOf({ roomId, processId, publicAddress }: Listing, sessionId: string): Reservation {
  return { code: roomId, processId, sessionId, address: publicAddress }
}

function firstFaultOf(error: InputError): string {
  const fault = error instanceof LevelError && error.problems.find(({ severity }) => severity === 'error')
  return fault ? `line ${fault.line}: ${fault.message}` : error.message
}
