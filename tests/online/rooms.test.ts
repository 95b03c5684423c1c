import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { defaultDefinition, definitionOf } from '../../game/content/constants/defaults.ts'
import { playRound } from '../../game/online/client/bot.ts'
import { CODE_LETTERS } from '../../game/online/protocol/fields.ts'
import { Proxy } from './proxy.ts'
import { hosting, playOne, problemOf, Rig, until } from './rig.ts'

const BOT = { kind: 'random', seed: 1, pause: 0 } as const
const rig = new Rig()
let url: string

beforeAll(async () => void ({ url } = await rig.serve()))
afterAll(() => rig.end())

test('quick matches pair players off by kind, and can be watched', async () => {
  expect(await problemOf(rig.call(url, { type: 'watch' }))).toMatch(/^No quick match/)
  const kinds = ['race', 'duel', 'race', 'race', 'duel', 'race'] as const
  const players = kinds.map((kind) => rig.call(url, { type: 'quick', kind }))
  await Promise.all(players.map((player) => until(player, () => player.match)))
  expect(players.map(({ match }) => match?.terms.kind)).toEqual(kinds)
  const codes = new Set(players.map(({ line }) => line.code))
  expect(codes.size).toBe(3)
  const watcher = rig.call(url, { type: 'watch' })
  await until(watcher, () => watcher.match)
  expect(codes).toContain(watcher.line.code)
})

test('no code has a letter that looks like one of its digits, and one who types that letter gets in', async () => {
  expect(CODE_LETTERS).not.toMatch(/[SZGBOIL01]/)
  const misread = (code) => code.replace(/[2568]/g, (digit) => ({ 2: 'Z', 5: 'S', 6: 'G', 8: 'B' })[digit])
  const { url } = await rig.serve({ requestsPerSecond: 1000, roomsPerAddress: 100 })
  let host
  do {
    host = rig.call(url, hosting('race'))
    await until(host, () => host.room)
  } while (misread(host.line.code) === host.line.code)
  const guest = rig.call(url, { type: 'join', code: misread(host.line.code) })
  await until(guest, () => guest.match)
  expect(guest.line.code).toBe(host.line.code)
})

test('a quick match never leads into a hosted room', async () => {
  const host = rig.call(url, hosting('drop'))
  await until(host, () => host.room)
  const stranger = rig.call(url, { type: 'quick', kind: 'drop' })
  await until(stranger, () => stranger.room)
  expect(stranger.line.code).not.toBe(host.line.code)
  expect(host.match).toBeUndefined()
})

test('a rematch needs both, changes who starts, and takes the watchers along', async () => {
  const { host, guest, code } = await rig.pair(url, 'duel', 'size: 6x6\nmoves: 2')
  const watcher = rig.call(url, { type: 'watch', code })
  await Promise.all([host, guest, watcher].map((client) => playRound(client, BOT)))
  host.ask('rematch')
  await until(guest, () => guest.room?.players[0].wantsRematch)
  expect(guest.round).toBe(1)
  guest.ask('rematch')
  await until(watcher, () => watcher.round === 2)
  expect(watcher.match).toMatchObject({ events: [], terms: { first: 1 } })
})

test("the host's rule numbers apply, however deep its cascades", async () => {
  const deep = definitionOf({ constants: { swap: { calmDepth: 150 } } })
  const host = rig.call(url, hosting('duel', 'size: 6x6\nmoves: 2', deep))
  await until(host, () => host.room)
  const guest = rig.call(url, { type: 'join', code: host.line.code })
  await Promise.all([host, guest].map((client) => playRound(client, BOT)))
  expect(guest.match).toMatchObject({ movesMade: [1, 1], terms: { numbers: { calmDepth: 150 } } })
})

test('a move sent twice counts once', async () => {
  const { host, guest } = await rig.pair(url, 'drop')
  for (const number of [0, 0, 0]) host.line.send({ type: 'move', round: 1, number, move: 'a:up' })
  host.line.send({ type: 'move', round: 1, number: 1, move: 'b:up' })
  await until(guest, () => guest.match?.events.some(({ move }) => move === 'b:up'))
  expect(guest.match?.events.map(({ move }) => move)).toEqual(['a:up', 'b:up'])
})

test('a seat is retaken with its token alone', async () => {
  const { host, guest, code } = await rig.pair(url, 'race')
  await playOne(host)
  host.line.close()
  expect(await until(guest, () => guest.graceOf(0))).toBeLessThanOrEqual(defaultDefinition.online.limits.graceSeconds)
  expect(await problemOf(rig.call(url, { type: 'join', code }, 'Ada'))).toMatch(/two players already/)
  expect(await problemOf(rig.call(url, { type: 'resume', code }, 'Ada'))).toMatch(/no longer held/)
  const back = rig.call(url, { type: 'resume', code }, 'Ada', host.line.token)
  expect((await until(back, () => back.match)).digest).toBe(host.match?.digest)
  rig.call(url, { type: 'resume', code }, 'Ada', host.line.token)
  expect(await problemOf(back)).toMatch(/another window/)
})

test('a link that falls silent is replaced, and the move made meanwhile arrives', async () => {
  const proxy = await Proxy.before(url)
  const impatient = new Rig(definitionOf({ online: { connection: { silence: 2 } } }))
  onTestFinished(() => impatient.end().then(() => proxy.close()))
  const { host, guest } = await impatient.pair(url, 'race', undefined, proxy.url)
  proxy.isDeaf = true
  const played = playOne(guest)
  await until(guest, () => !guest.line.isUp)
  proxy.isDeaf = false
  await played
  await until(host, () => host.match?.movesMade[1] === 1)
})

test('leaving gives the match up, and a room that both have left is closed', async () => {
  const { host, guest, code } = await rig.pair(url, 'race')
  const watcher = rig.call(url, { type: 'watch', code })
  await until(watcher, () => watcher.match)
  host.leave()
  expect(await until(guest, () => guest.match?.outcome)).toEqual({ winner: 1, reason: 'resign' })
  guest.leave()
  expect(await problemOf(watcher)).toMatch(/room was closed/)
  expect(await problemOf(rig.call(url, { type: 'join', code }))).toMatch(`no match with the code ${code}`)
})

test('the turn clock moves for a player who stalls, and then ends the match', async () => {
  const server = await rig.serve({ turnSeconds: 0.1 })
  for (const [kind, missed] of [
    ['duel', 'pass'],
    ['drop', 'c:up'],
  ] as const) {
    const { host } = await rig.pair(server.url, kind)
    await until(host, () => host.isFinished)
    expect(host.match?.outcome?.reason).toBe('stalled')
    const own = host.match?.events.filter(({ player }) => player !== host.match?.outcome?.winner)
    expect(own?.map(({ move }) => move)).toEqual([missed, missed, 'stalled'])
  }
})

test('a move that the clock has overtaken is taken back', async () => {
  const server = await rig.serve({ turnSeconds: 0.3, missedTurns: 100 })
  const proxy = await Proxy.before(server.url)
  const { host, guest } = await rig.pair(server.url, 'race', 'size: 6x6\nmoves: 60', proxy.url)
  proxy.isDeaf = true
  const before = guest.match?.movesMade[1] as number
  guest.play(guest.match?.sessions[1].game.legalMoves()[0] as string)
  const retracted = guest.next('retract').then(() => guest.pending)
  await until(host, () => (host.match?.movesMade[1] ?? 0) > before)
  proxy.isDeaf = false
  proxy.cutAll()
  expect(await retracted).toEqual([])
  expect(guest.match?.scores[1]).toBe(0)
  proxy.close()
})

test.each(['graceSeconds', 'totalGraceSeconds'])('an absent player forfeits after %s', async (limit) => {
  const server = await rig.serve({ [limit]: 3 })
  const { host, guest, code } = await rig.pair(server.url, 'duel')
  host.line.close()
  expect(await until(guest, () => guest.match?.outcome)).toEqual({ winner: 1, reason: 'absent' })
  const late = rig.call(server.url, { type: 'resume', code }, 'Ada', host.line.token)
  expect((await until(late, () => late.match)).outcome?.reason).toBe('absent')
})
