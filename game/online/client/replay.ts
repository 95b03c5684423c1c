import { messageOf } from '../../../engine/errors.ts'
import type { Storage } from '../../storage/storage.ts'
import type { OnlineClient } from './client.ts'

/** Keeps the match so far among the saved games: in a race, the player's own board. Returns whether there was any. */
export function keepReplay(
  { match, seat }: OnlineClient,
  { saves }: Storage,
  onProblem: (message: string) => void,
): boolean {
  const session = match?.sessions[seat ?? 0]
  const last = session?.events.at(-1)
  if (!session || !last) return false
  try {
    saves.keepReplay(session, { elapsed: last.tick, manual: false, unshownSteps: 0 })
    return true
  } catch (error) {
    onProblem(messageOf(error))
    return false
  }
}
