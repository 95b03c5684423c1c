import { spawn, spawnSync } from 'node:child_process'
import { rmSync, writeFileSync } from 'node:fs'
import { get } from 'node:http'
import { join } from 'node:path'
import { renderUnicodeCompact } from 'uqr'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { CLI } from '../window/driver.ts'
import { useChromium } from './driver.ts'
import { useGames } from './export-game.ts'

const chromium = useChromium()
const root = useGames().write({
  'constants.ts': 'export const text = {',
  'notes.txt': 'private',
  'shaders/odd.frag': 'void main() {\n  gl_FragColor = nothing;\n}',
})
const patiently = <T>(check: () => T) => vi.waitFor(check, { timeout: 120_000, interval: 50 })
const printed = { stdout: '', stderr: '' }
let preview: ReturnType<typeof spawn>
let url: URL

beforeAll(async () => {
  preview = spawn(process.execPath, [CLI, 'preview', root, '--port', '0'])
  for (const stream of ['stdout', 'stderr'])
    preview[stream].setEncoding('utf8').on('data', (text) => (printed[stream] += text))
  url = await patiently(() => new URL(/Play at (\S+)\n/.exec(printed.stdout)[1]))
})
afterAll(() => void preview.kill())

test('it says that it is building before it gives the address', () => {
  expect(printed.stdout).toMatch(/^Building the game/)
})

test('it listens on loopback, and prints the address as a QR code', () => {
  expect(url.hostname).toBe('127.0.0.1')
  expect(printed.stdout).toContain(renderUnicodeCompact(url.href, { border: 4 }))
})

test('errors show in the page and the terminal, and play goes on when they are mended', async () => {
  const save = (name: string, text: string) => writeFileSync(join(root, name), text)
  const game = await chromium.visit(`${url}?level=plain&mute&trace-ui`)
  const strip = () => game.page.$eval('#preview-errors', ({ textContent }) => textContent)
  const tells = (words: RegExp) =>
    patiently(async () => {
      expect(await strip()).toMatch(words)
      expect(printed.stderr).toMatch(words)
    })
  const hasWidth = (width: number) => patiently(() => expect(game.screen.board.rows[0].split(' ')).toHaveLength(width))
  await tells(/constants\.ts:1:\d+: error/)
  save('constants.ts', '')
  await hasWidth(6)

  save('levels/1 One/01-plain.lvl', 'size: wide')
  await tells(/01-plain\.lvl:1:\d+: error/)
  save('levels/1 One/01-plain.lvl', 'size: 5x5')
  await hasWidth(5)
  expect(await strip()).toBe('')

  save('constants.ts', `export const effects = { pieceShader: 'odd' }`)
  await tells(/shaders\/odd\.frag:2:1: error: .*nothing/)
  rmSync(join(root, 'constants.ts'))
  await patiently(async () => expect(await strip()).toBe(''))
  expect(await game.page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([])
})

test('it serves nothing but the build, and only under its own names', async () => {
  const statusOf = (path: string, host = url.host) =>
    new Promise((resolve) =>
      get({ host: url.hostname, port: url.port, path, headers: { host } }, (response) =>
        resolve(response.resume().statusCode),
      ),
    )
  for (const path of ['/notes.txt', '/../notes.txt', '/levels/1%20One/01-plain.lvl', '/service-worker.js', '/%']) {
    expect(await statusOf(path), path).toBe(404)
  }
  expect([await statusOf('/', `localhost:${url.port}`), await statusOf('/', 'other.test')]).toEqual([200, 403])
})

test('a port that is taken, and a folder that is no game, are refused', () => {
  const run = (...words: string[]) => spawnSync(process.execPath, [CLI, 'preview', ...words], { encoding: 'utf8' })
  expect(run(root, '--port', url.port)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('another program has that port'),
  })
  expect(run(join(root, 'shaders'))).toMatchObject({ status: 1, stderr: expect.stringContaining('not a game') })
})
