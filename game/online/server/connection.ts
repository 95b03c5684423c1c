import type { Client } from '@colyseus/core'
import * as v from 'valibot'
import { parseJson } from '../protocol/fields.ts'
import { CHANNEL, ClientMessage, payloadOf, type ServerMessage } from '../protocol/messages.ts'
import type { OnlineProblem } from '../protocol/problem.ts'
import { Allowance } from './allowance.ts'
import type { Guest } from './player.ts'

const BURST_SECONDS = 2
/** A client that reads nothing may not pile up more than this. */
const MOST_UNSENT_BYTES = 2 * 1024 * 1024

/** The part of a `ws` socket that Colyseus's types leave out. */
interface Socket {
  bufferedAmount: number
  terminate(): void
}

/** One client's socket, which is cut if it talks too much or does not listen. */
export class Connection implements Guest {
  private readonly messages: Allowance
  private readonly socket: Socket
  private isOpen = true

  constructor(
    private readonly client: Client,
    messagesPerSecond: number,
  ) {
    this.messages = new Allowance(messagesPerSecond, BURST_SECONDS)
    this.socket = client.ref as unknown as Socket
    for (const frame of ['ping', 'pong']) client.ref.on(frame, () => this.mayTalk())
  }

  /** Counts one frame. */
  mayTalk(): boolean {
    if (this.isOpen && !this.messages.take()) this.cut()
    return this.isOpen
  }

  read(frame: Uint8Array): ClientMessage | undefined {
    const payload = payloadOf(frame)
    const result = v.safeParse(ClientMessage, payload && parseJson(payload), { abortEarly: true })
    return result.success ? result.output : undefined
  }

  send(message: ServerMessage): void {
    if (this.socket.bufferedAmount > MOST_UNSENT_BYTES) this.cut()
    if (this.isOpen) this.client.sendBytes(CHANNEL, Buffer.from(JSON.stringify(message)))
  }

  dismiss(problem: OnlineProblem): void {
    this.send({ type: 'closed', problem })
    this.isOpen = false
    this.client.leave()
  }

  /** With no word of why, so that the client comes back. */
  cut(): void {
    this.isOpen = false
    this.socket.terminate()
  }
}
