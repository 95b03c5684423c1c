import { once } from 'node:events'
import { createServer, type AddressInfo } from 'node:net'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { playRound } from '../../game/online/client/bot.ts'
import { playOne, problemOf, Rig, until, type Program } from './rig.ts'

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1')
  await once(probe, 'listening')
  const { port } = probe.address() as AddressInfo
  await once(probe.close(), 'close')
  return String(port)
}

describe.runIf(process.platform === 'linux')('two servers on one Redis', () => {
  const rig = new Rig()
  let redis: Program
  let redisUrl: string
  let servers: Awaited<ReturnType<Rig['serve']>>[]

  beforeAll(async () => {
    const port = await freePort()
    redis = rig.start('redis-server', ['--bind', '127.0.0.1', '--port', port, '--save', ''])
    await redis.prints(/(Ready to accept connections)/)
    redisUrl = `redis://127.0.0.1:${port}`
    servers = await Promise.all([0, 1, 2].map(() => rig.serve({}, '--redis', redisUrl)))
  })
  afterAll(() => rig.end())

  test('a match is hosted on one, and joined and resumed through the other', async () => {
    const [{ url: first }, { url: second }] = servers
    const { host, guest, code } = await rig.pair(first, 'duel', 'size: 6x6\nmoves: 6', second)
    await playOne(host)
    await playOne(guest)
    host.line.close()
    await until(guest, () => guest.graceOf(0))
    const back = rig.call(second, { type: 'resume', code }, 'Ada', host.line.token)
    expect((await until(back, () => back.match)).digest).toBe(guest.match?.digest)
    await Promise.all([back, guest].map((client) => playRound(client, { kind: 'random', seed: 1, pause: 0 })))
    expect(back.match).toMatchObject({ movesMade: [3, 3], digest: guest.room?.digest })
  })

  test('quick matches asked of both at once are all paired off', async () => {
    const players = Array.from({ length: 8 }, (_, index) =>
      rig.call(servers[index % 2].url, { type: 'quick', kind: 'race' }),
    )
    await Promise.all(players.map((player) => until(player, () => player.match)))
    expect(new Set(players.map(({ line }) => line.code)).size).toBe(4)
  })

  test('the rooms of a process that dies are given up', async () => {
    const { guest } = await rig.pair(servers[2].url, 'race', undefined, servers[0].url)
    await servers[2].kill()
    expect(await problemOf(guest)).toMatch(/no longer has this match/)
  })

  test('matches go on while Redis is away, and no server starts without it', async () => {
    const { host, guest } = await rig.pair(servers[0].url, 'duel', undefined, servers[1].url)
    await redis.kill()
    await servers[0].prints(/(Redis at .* is away)/)
    await playOne(host)
    await playOne(guest)
    expect(guest.match?.movesMade).toEqual([1, 1])
    const late = rig.m3engine('serve', '--port', '0', '--redis', redisUrl)
    expect([await late.exited, late.stderr]).toEqual([
      1,
      expect.stringMatching(/^Redis at 127.0.0.1:\d+ cannot be used/),
    ])
  })
})
