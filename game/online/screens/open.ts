import { UserError } from '../../../engine/errors.ts'
import type { Context } from '../../shell/context.ts'
import { orExplain } from '../../shell/message.ts'
import { RecurringProblems } from '../../shell/reporter.ts'
import { parseAddress } from '../client/address.ts'
import { Memory } from '../client/memory.ts'
import type { Wish } from '../protocol/requests.ts'
import { HubScreen } from './hub.ts'
import { RoomScreen } from './room.ts'

/** What `m3engine join` or an invitation asks for. */
export interface Visit {
  /** Empty for the game's own server. */
  address: string
  wish: Wish
  name?: string
}

function openHub(context: Context): Memory {
  // The profile and the seats are read and written many times in one visit.
  const problems = new RecurringProblems(context.report)
  const memory = new Memory(context.definition, context.storage, (problem) => problems.report(problem))
  context.navigator.push(new HubScreen(context, memory))
  return memory
}

/** Takes up the seat that was held last. */
export function rejoin(context: Context): void {
  const memory = openHub(context)
  const call = memory.orphanedSeats().at(0)
  if (call) context.navigator.push(new RoomScreen(context, memory, call))
}

export function openOnline(context: Context, visit?: Visit): void {
  const memory = openHub(context)
  if (!visit) return
  const { server, port, text } = context.definition.online
  const { wish, name = memory.profile?.name || text.defaultName } = visit
  const address = visit.address || server
  orExplain(context, text.cannotPlay, () => {
    if (!address) throw new UserError(text.hub.needsAddress)
    const call = { url: parseAddress(address, port), name, wish }
    context.navigator.push(new RoomScreen(context, memory, memory.resuming(call) ?? call))
  })
}
