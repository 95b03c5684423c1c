// Sound network messages, for the fuzzers to damage.
import { readFileSync } from 'node:fs'
import { KINDS } from '../../game/online/protocol/kinds.ts'
import { CHANNEL, FRAMES } from '../../game/online/protocol/messages.ts'
import { hosting } from '../online/rig.ts'

export const { request, reply, state, rest } = JSON.parse(
  readFileSync(new URL('../online/protocol-1.json', import.meta.url), 'utf8'),
)
export const problem = { code: 'version', detail: 'rules 2' }
export const hostings = KINDS.map((kind) => ({ ...request, wish: hosting(kind) }))

/** Bytes are written as Latin-1 text here, so that `withSlip` can damage them. */
export const ODD_BYTES = ['', ...'\0\x01\x0a\x0c\x0d\x11\x7e\x7f\x80\x88\x89\xc1\xdb\xff', '\xff'.repeat(9)]

/** As a Colyseus message in a WebSocket frame. A client's frames must be masked, and a mask of zeros changes nothing. */
export function framed(json: string, from: 'client' | 'server'): string {
  const payload = Buffer.concat([Buffer.of(FRAMES.bytes, CHANNEL), Buffer.from(json)])
  const { length } = payload
  const size = Buffer.alloc(length < 126 ? 1 : length < 65_536 ? 3 : 9)
  size[0] = (length < 126 ? length : length < 65_536 ? 126 : 127) + (from === 'client' ? 128 : 0)
  if (size.length > 1) size.writeUIntBE(length, Math.max(1, size.length - 4), Math.min(4, size.length - 1))
  return Buffer.concat([Buffer.of(0x82), size, Buffer.alloc(from === 'client' ? 4 : 0), payload]).toString('latin1')
}
