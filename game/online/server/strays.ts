// A stray has lost a seat in a quick match before it began. Its client takes that for a broken line and asks to resume,
// and is then sent to another quick match. So clients of every release can be moved.
import { matchMaker } from '@colyseus/core'
import { KINDS, type Kind } from '../protocol/kinds.ts'

const nameOf = (code: string, key: string): string => `stray:${code}:${key}`

export async function noteStray(code: string, key: string, kind: Kind, seconds: number): Promise<void> {
  await matchMaker.presence.setex(nameOf(code, key), kind, Math.ceil(seconds))
}

/** The kind of match that this player was waiting for in that room, if it is a stray. */
export async function kindSoughtBy(code: string, key: string): Promise<Kind | undefined> {
  const noted: unknown = await matchMaker.presence.get(nameOf(code, key))
  return KINDS.find((kind) => kind === noted)
}
