import { afterEach, beforeEach, expect, test } from 'vitest'
import { Proxy } from '../online/proxy.ts'
import { hosting, playOne, Rig, until } from '../online/rig.ts'
import { seedServers, swapOnline } from '../screens/moves.ts'
import { sandbox, SMALL } from './moves.ts'

const rig = new Rig()
beforeEach(seedServers)
afterEach(() => rig.end())

test('a window hosts a race from the menu, and plays it', async () => {
  const game = await sandbox().start(SMALL)
  await game.click('online')
  await game.click('host')
  await game.reach('host')
  game.press('Down', 'Down', 'Right')
  await game.reach('host', ({ place }) => place === 'computer')
  await game.click('start')
  const { code, addresses } = await game.reach('room', (screen) => screen.code)
  const rival = rig.call(`ws://${addresses[0]}`, { type: 'join', code })
  await swapOnline(game)
  await until(rival, () => rival.match?.movesMade[0])
  expect((await game.reach('room', ({ moves }) => moves[0] === 1)).board.rows).toEqual(
    rival.match.sessions[0].game.position().board,
  )
  expect(game.stderr).toBe('')
})

test('a move shows with the link down, a killed game resumes, and a lost server leaves a replay', async () => {
  const [bo, server] = [sandbox(), await rig.serve()]
  const proxy = await Proxy.before(server.url)
  const rival = rig.call(server.url, hosting('duel', 'size: 6x6\nmoves: 10'), 'Rival')
  await until(rival, () => rival.room)
  const game = await bo.start(['join', proxy.url, rival.line.code as string, ...SMALL])
  await until(rival, () => rival.match)
  await playOne(rival)
  await game.reach('room', ({ mayMove }) => mayMove)

  proxy.isBlocked = true
  proxy.cutAll()
  await game.reach('room', ({ message }) => /Reconnecting/.test(message))
  await swapOnline(game)
  expect(game.screen).toMatchObject({ pending: 1, moves: [1, 0] })
  proxy.isBlocked = false
  const before = await game.reach('room', ({ moves }) => moves[1] === 1)

  await game.kill()
  await until(rival, () => rival.graceOf(1))
  const again = await bo.start(SMALL)
  expect(again.screen).toMatchObject({ rejoins: rival.line.code, focus: 'rejoin' })
  await again.click('rejoin')
  expect(await again.reach('room', ({ board }) => board)).toMatchObject({ board: before.board, scores: before.scores })

  rival.line.close()
  await again.reach('room', ({ message }) => /^Rival lost the connection, and has \d:\d\d to come back/.test(message))
  await server.kill('SIGTERM')
  expect((await again.reach('message')).message).toMatch(/^The server was shut down\. .* kept as a replay/)
  await again.click('ok')
  await again.reach('online')
  expect(again.widget('resume')).toBeUndefined()
  await again.click('back')
  expect((await again.reach('menu')).rejoins).toBeUndefined()
  await again.click('saves')
  expect((await again.reach('saves')).widgets.length).toBeGreaterThan(1)
  proxy.close()
})
