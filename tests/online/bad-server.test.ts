import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { WebSocketTransport } from '@colyseus/ws-transport'
import { afterEach, expect, test } from 'vitest'
import { WebSocketServer } from 'ws'
import type { Network } from '../../engine/network.ts'
import { defaultDefinition, definitionOf } from '../../game/content/constants/defaults.ts'
import { OnlineClient } from '../../game/online/client/client.ts'
import { frameOf } from '../../game/online/protocol/messages.ts'
import { readRequest } from '../../game/online/protocol/requests.ts'
import { problemOf, Rig, until } from './rig.ts'

/** What a server and a client of protocol 1 said to each other. Later releases must still understand it. */
const RECORDED = JSON.parse(readFileSync(new URL('protocol-1.json', import.meta.url), 'utf8'))
const { state } = RECORDED
const rig = new Rig()
let http: Server

afterEach(async () => {
  await rig.end()
  http?.close()
})

/** A client of a stand-in server that says these things. */
async function clientHearing(messages: unknown[], reply: unknown = RECORDED.reply, by = rig) {
  http = createServer((_, response) => response.end(JSON.stringify(reply)))
  new (class extends WebSocketTransport {
    override async onConnection(socket) {
      const send = (message) => socket.send(Buffer.concat([Buffer.of(17, 0), Buffer.from(JSON.stringify(message))]))
      messages.forEach(send)
      socket.on('message', () => send({ type: 'pong' }))
    }
  })({ server: http, pingInterval: 0 })
  await once(http.listen(0, '127.0.0.1'), 'listening')
  return by.call(`ws://127.0.0.1:${(http.address() as AddressInfo).port}`, { type: 'quick', kind: 'race' })
}

const withTerms = (changes: object) => ({
  ...state,
  round: { ...state.round, terms: { ...state.round.terms, ...changes } },
})
const event = (index: number, move: string) => ({
  type: 'event',
  index,
  event: { player: 0, tick: 0, move },
  clocks: [1, 1],
})

test('protocol 1 is understood, also with fields and messages that a later release adds', async () => {
  expect(readRequest({ ...RECORDED.request, avatar: 3 }).wish).toEqual(RECORDED.request.wish)
  const client = await clientHearing([{ ...state, weather: 'fine' }, { type: 'chat', words: 'hi' }, ...RECORDED.rest])
  await until(client, () => client.isFinished)
  expect(client.match?.scores).toEqual(RECORDED.scores)
})

test('a client needs no more of its system than a request and a socket', async () => {
  const network: Network = {
    post: async () => ({ status: 200, bytes: new TextEncoder().encode(JSON.stringify(RECORDED.reply)) }),
    async openSocket(_url, _maxBytes, { receive }) {
      setTimeout(() => [state, ...RECORDED.rest].map(frameOf).forEach(receive))
      return { send: () => undefined, close: () => undefined, cut: () => undefined }
    },
    limitTime: (_, work) => work(),
  }
  const wish = { type: 'quick', kind: 'duel' } as const
  const client = new OnlineClient(defaultDefinition, network, { url: 'ws://127.0.0.1', name: 'Bo', wish })
  await until(client, () => client.isFinished)
  client.leave()
  await client.done
  expect([client.match?.scores, client.problem]).toEqual([RECORDED.scores, undefined])
})

test.each([
  ['nonsense', [42], /the message is not valid/],
  ['an illegal move', [state, event(0, 'a1-f6')], /a1-f6, which the rules refuse/],
  ['a gap in the events', [state, event(3, 'a1-a2')], /out of order/],
  ['a false result', [state, { type: 'room', room: { ...state.room, digest: 'forged' } }], /another result/],
  ['another seat', [state, { ...state, seat: 0 }], /another seat/],
  ['an empty room', [{ ...state, room: { ...state.room, players: [] } }], /without two players/],
  ['a broken level', [withTerms({ level: { id: '', name: '', source: 'size: 0x0' } })], /level that cannot be played/],
  ['endless cascades', [withTerms({ numbers: { ...state.round.terms.numbers, calmDepth: 1e6 } })], /calmDepth/],
  ['too much', [{ type: 'pong', padding: 'x'.repeat(1_100_000) }], /over 1 MB/],
  ['an unknown problem', [{ type: 'closed', problem: { code: 'eclipse\x1b', detail: '' } }], /refused: eclipse\.$/],
])('a server that sends %s is left with a message', async (_, messages, message) => {
  expect(await problemOf(await clientHearing(messages))).toMatch(message)
})

test('a message that is too long is refused by its header, before any of it has come', async () => {
  http = createServer((_, response) => response.end(JSON.stringify(RECORDED.reply)))
  const fiftyMegabytes = Buffer.of(0x82, 127, 0, 0, 0, 0, 0x03, 0x20, 0, 0)
  new WebSocketServer({ server: http }).on('connection', (_, { socket }) => socket.write(fiftyMegabytes))
  await once(http.listen(0, '127.0.0.1'), 'listening')
  const client = rig.call(`ws://127.0.0.1:${(http.address() as AddressInfo).port}`, { type: 'quick', kind: 'race' })
  expect(await problemOf(client)).toMatch(/over 1 MB/)
})

test('another kind of server, and another version, are named as such', async () => {
  expect(await problemOf(await clientHearing([], '<html>'))).toMatch(/is not an m3engine server/)
  http.close()
  const problem = { code: 'version', detail: 'rules 2 and protocol 1' }
  expect(await problemOf(await clientHearing([], { problem }))).toMatch(/different versions: the server has rules 2/)
})

test('a server that answers pings but never lets the player in is given up on', async () => {
  const impatient = new Rig(definitionOf({ online: { connection: { silence: 1 } } }))
  expect(await problemOf(await clientHearing([], RECORDED.reply, impatient))).toMatch(/gone away|No server answers/)
})

test('a server that sends players to no real address is blamed for it', async () => {
  const client = await clientHearing([], { ...RECORDED.reply, address: 'two words' })
  expect(await problemOf(client)).toMatch(/^The server sent .* an address that is not valid/)
})
