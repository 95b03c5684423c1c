import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, onTestFinished, test } from 'vitest'
import { sandbox } from '../moves.ts'

/** Tries each way of connecting. Its look-up is a mock that leads to loopback, so a leak would go no further. */
const DIAL = `
const [host, port] = process.argv.slice(1)
require('dns').lookup = (name, { all }, done) => {
  console.log('looked up')
  all ? done(null, [{ address: '127.0.0.1', family: 4 }]) : done(null, '127.0.0.1', 4)
}
const place = '://' + host + ':' + port
const attempts = [
  require('net').connect(port, host),
  new (require('net').Socket)().connect({ host, port }),
  require('http').get('http' + place),
  require('https').get('https' + place),
  ...['ws', 'wss'].map((scheme) => new (require('ws'))(scheme + place)),
]
for (const attempt of attempts) attempt.on('error', ({ code }) => console.log(code))
fetch('http' + place).catch(({ cause }) => console.log(cause.code))`

async function setUp() {
  const box = sandbox()
  const server = Object.assign(createServer(), { calls: 0 })
  server.on('connection', (socket) => (server.calls++, socket.destroy()))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  const { port } = server.address()
  const env = { LOOPBACK_PORTS: box.root, NODE_OPTIONS: `--import ${join(import.meta.dirname, 'loopback.mjs')}` }
  const run = async (...args) =>
    (await promisify(execFile)(process.execPath, ['-e', ...args.map(String)], { env })).stdout.trim().split('\n')
  return { server, port, run, list: (pid) => box.write(String(port), String(pid)) }
}

test('the caged game reaches a listed server, and neither dials nor looks up anything else', async () => {
  const { server, port, run, list } = await setUp()
  const refusals = Array(7).fill('ECONNREFUSED')
  expect(await run(DIAL, '127.0.0.1', port)).toEqual(refusals)
  list((await run('console.log(process.pid)'))[0])
  expect(await run(DIAL, '127.0.0.1', port)).toEqual(refusals)
  list(process.pid)
  expect(await run(DIAL, 'localhost', port)).toEqual(refusals)
  expect(server.calls).toBe(0)

  await run(`require('net').connect(${port}, '127.0.0.1').resume()`)
  expect(server.calls).toBe(1)
})

test('it listens on a free port of loopback whatever it asks for, and may call itself there', async () => {
  const { port, run } = await setUp()
  const listen = `const server = require('net').createServer((socket) => socket.end()).listen(${port}, '127.0.0.2', () => {
    const { address, port } = server.address()
    require('net').connect(port, address).on('end', () => server.close(() => console.log(address))).resume()
  })`
  expect(await run(listen)).toEqual(['127.0.0.1'])
})
