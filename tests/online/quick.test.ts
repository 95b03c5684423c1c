import { afterEach, beforeEach, expect, test } from 'vitest'
import { nodeNetwork } from '../../engine/hosts/node/network.ts'
import { defaultDefinition } from '../../game/content/constants/defaults.ts'
import { Random } from '../../game/core/random.ts'
import { knock } from '../../game/online/client/knock.ts'
import { knownMechanics } from '../../game/online/match/level.ts'
import { SEED } from '../seed.ts'
import { Proxy } from './proxy.ts'
import { Rig, until } from './rig.ts'

const QUICK = { type: 'quick', kind: 'race' } as const
const rig = new Rig()
let url

beforeEach(async () => void ({ url } = await rig.serve()))
afterEach(() => rig.end())

async function waiting(name, at = url) {
  const client = rig.call(at, QUICK, name)
  await until(client, () => client.room)
  return client
}

/** A request that no connection follows. */
function stall(token) {
  const request = { token: token.padEnd(24, '-'), name: 'Late', mechanics: knownMechanics(defaultDefinition.catalog) }
  return knock(nodeNetwork, url, { ...request, wish: QUICK }, { seconds: 60, signal: new AbortController().signal })
}

async function opponentsOf(...clients) {
  await Promise.all(clients.map((client) => until(client, () => client.match)))
  return clients.map(({ room, seat }) => room.players[1 - seat].name)
}

test('two who come after a waiting bot was stopped meet each other', async () => {
  const bot = rig.m3engine('join', url, '--bot', '--kind', 'race')
  await bot.prints(/(waiting for an opponent)/)
  await bot.kill('SIGINT')
  const ada = await waiting('Ada')
  expect(await opponentsOf(ada, rig.call(url, QUICK, 'Bo'))).toEqual(['Bo', 'Ada'])
})

test('two who wait in different rooms, each beside a request that stalled, meet', async () => {
  await stall('a')
  const ada = await waiting('Ada')
  await stall('b')
  const bo = await waiting('Bo')
  expect(await opponentsOf(ada, bo)).toEqual(['Bo', 'Ada'])
})

test('one whose seat went to others while the line was down is given the next match', async () => {
  const proxy = await Proxy.before(url)
  const ada = await waiting('Ada', proxy.url)
  proxy.isBlocked = true
  proxy.cutAll()
  await until(ada, () => !ada.line.isUp)
  expect(await opponentsOf(await waiting('Bo'), rig.call(url, QUICK, 'Cy'))).toEqual(['Cy', 'Bo'])
  proxy.isBlocked = false
  expect(await opponentsOf(ada, rig.call(url, QUICK, 'Di'))).toEqual(['Di', 'Ada'])
  proxy.close()
})

test('twenty players are paired off, whatever stalls among them', async () => {
  const random = new Random(SEED)
  const players = []
  for (let index = 0; players.length < 20; index++) {
    if (random.below(3) === 0) await stall(String(index))
    else players.push(rig.call(url, QUICK, `P${index}`))
  }
  const names = players.map(({ line }) => line.call.name)
  expect((await opponentsOf(...players)).sort()).toEqual(names.sort())
})
