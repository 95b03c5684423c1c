import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { packageRoot } from '../../engine/hosts/node/package-root.ts'
import { FIELD, GRID } from '../screens/moves.ts'
import { DRIVE_C, onLinux, onWindows, PARTS, PATIENCE, switchOff, windowsPath } from './wine.ts'

// The same folder twice. Windows' is on another drive than m3engine.
const roots = [tmpdir(), DRIVE_C].map((parent) => mkdtempSync(join(parent, 'm3-commands-')))
const [linux, windows] = roots.map((root) => join(root, "Zoë's games (1)"))

const FILES = {
  'well.lvl': `moves: 5\ntarget: 400\n\n${GRID}`,
  'well (2).lvl': `\uFEFFsize: 6x6\r\nmoves: 6\r\ntarget: 600\r\n`,
  'drop.lvl': `mode: drop\ngoals: chain 2\nqueue: 12 21\n\n${FIELD}`,
  'drafts/typo.lvl': 'size: 8x8\nmovse: 3',
}

beforeAll(() => {
  for (const folder of [linux, windows]) {
    mkdirSync(join(folder, 'drafts'), { recursive: true })
    for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text)
    for (const part of ['levels', 'mechanics'])
      cpSync(join(packageRoot, part), join(folder, 'sample', part), { recursive: true })
    for (const part of ['textures', 'sounds'])
      cpSync(join(packageRoot, 'sample', part), join(folder, 'sample', part), { recursive: true })
  }
})

afterAll(() => {
  switchOff()
  for (const root of roots) rmSync(root, { recursive: true })
})

const slashed = (text: string) => text.replace(/\\\\?/g, '/')

/** Runs a command on both systems, which must say the same but for their slashes. Gives what Windows said. */
async function onBoth(...args: string[]) {
  const outcomes = await Promise.all([onLinux(linux, ...args), onWindows(windows, ...args)])
  const [expected, seen] = outcomes.map(({ status, stdout, stderr }) => {
    return { status, stdout: slashed(stdout), stderr: slashed(stderr) }
  })
  expect(seen).toEqual(expected)
  return outcomes[1]
}

function filesIn(folder: string) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort()
  return names.filter((name) => statSync(join(folder, name)).isFile())
}

function expectSameText(name: string) {
  const [expected, seen] = [linux, windows].map((folder) => readFileSync(join(folder, name), 'utf8'))
  expect(seen, name).toBe(expected)
}

test('the version, and the help of every command', async () => {
  expect((await onBoth('--version')).status).toBe(0)
  const { stdout } = await onBoth('--help')
  const commands = [...stdout.split('Commands:')[1].matchAll(/^ {2}(?!help)(\w+)/gm)].map(([, name]) => name)
  expect(commands).toEqual(expect.arrayContaining(['check', 'export', 'preview']))
  for (const command of commands) expect((await onBoth('help', command)).status).toBe(0)
})

test('wrong usage exits with 2', async () => {
  expect((await onBoth('simulate', 'well.lvl', '--seed', 'x')).status).toBe(2)
})

test('init writes the same game, which passes check', async () => {
  expect((await onBoth('init', 'gäme one')).status).toBe(0)
  const names = filesIn(join(linux, 'gäme one'))
  expect(filesIn(join(windows, 'gäme one'))).toEqual(names)
  for (const name of names) expectSameText(join('gäme one', name))
  expect(await onBoth('check', 'gäme one')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('constants.ts'),
  })
})

test('check passes the sample, and places an error', async () => {
  expect((await onBoth('check', 'sample')).status).toBe(0)
  const { status, stderr } = await onBoth('check', 'drafts', 'missing.lvl')
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringMatching(/^drafts\\typo\.lvl:2:1: error: /) })
})

test.each([
  ['*.lvl', '3 levels: 0 errors'],
  ['*.LVL', '3 levels: 0 errors'],
  ['*(?).lvl', '1 level: 0 errors'],
  ['.\\sample\\levels\\1*\\0?-*.lvl', '27 levels: 0 errors'],
  ['sample/levels/2*', '7 levels: 0 errors'],
  ["..\\Zoë's games (1)\\dr*\\*.lvl", '1 level: 1 error'],
  [`C:${windows.slice(DRIVE_C.length).replaceAll('/', '\\')}\\w*.lvl`, '2 levels: 0 errors'],
  [`${windowsPath(linux)}\\w*.lvl`, '2 levels: 0 errors'],
  ['*.none', '1 level: 1 error'],
])('check expands wildcard %#', async (pattern, count) => {
  expect((await onWindows(windows, 'check', pattern)).stdout).toContain(`Checked ${count}`)
})

test('simulate plays both kinds of game, and each system goes on from the save of the other', async () => {
  const drop = await onBoth('simulate', 'drop.lvl', '--moves', 'd:up e:down', '--json')
  expect(JSON.parse(drop.stdout).status).toBe('won')
  expect((await onBoth('simulate', 'well.lvl', '--seed', '7', '--moves', 'd3-c3', '--save', 'a.json')).status).toBe(0)
  cpSync(join(linux, 'a.json'), join(windows, 'other.json'))
  cpSync(join(windows, 'a.json'), join(linux, 'other.json'))
  const { stdout } = await onBoth('simulate', '--load', 'other.json', '--save', 'other.json', '--json')
  expect(JSON.parse(stdout).score).toBeGreaterThanOrEqual(70)
})

test('playtest gives the same figures on threads, and the same report', async () => {
  const options = ['--games', '300', '--jobs', '2', '--report', 'report.html', '--json']
  expect(JSON.parse((await onBoth('playtest', '*.lvl', ...options)).stdout)).toHaveLength(3)
  expectSameText('report.html')
})

test('tune writes the same lines, and keeps those of a file from Notepad as they end', async () => {
  expect((await onBoth('tune', 'well (2).lvl', '--games', '100', '--jobs', '2', '--write', '--json')).status).toBe(0)
  expectSameText('well (2).lvl')
  const tuned = readFileSync(join(windows, 'well (2).lvl'), 'utf8')
  expect(tuned).not.toBe(FILES['well (2).lvl'])
  expect(tuned).not.toMatch(/[^\r]\n/)
})

test.each([
  ['Windows', () => onWindows(windows, 'serve', '--port', '0', '--until-empty', '--limit', 'moves=2')],
  ['Linux', () => onLinux(linux, 'serve', '--port', '0', '--until-empty', '--limit', 'moves=2')],
])('a bot of each system finishes a match on a server on %s', async (_, serve) => {
  const server = serve()
  const address = await server.prints(/Listening on ws:\/\/(127\.0\.0\.1:\d+)\n/)
  const bot = ['join', address, '--bot', '--json', '--data-dir', 'data']
  const outcomes = await Promise.all([onWindows(windows, ...bot), onLinux(linux, ...bot), server])
  expect(outcomes).toMatchObject([{ status: 0 }, { status: 0 }, { status: 0 }])
  const [one, other] = outcomes.slice(0, 2).map(({ stdout }) => JSON.parse(stdout))
  expect(one).toMatchObject({ score: other.opponentScore, opponentScore: other.score })
  expect(one.score).toBeGreaterThan(0)
})

test('translate writes the same file', async () => {
  await onBoth('init', 'worded')
  expect(await onBoth('translate', 'worded', 'de')).toMatchObject({ status: 0 })
  expectSameText('worded/languages/de.po')
})

test('setup finds the addons, and starts OpenGL', async () => {
  const { status, stdout, stderr } = await onWindows(windows, 'setup', '--json')
  expect(status, stderr).toBe(0)
  expect(JSON.parse(stdout).openGl).toBe('works')
})

test.each([
  ['web', () => []],
  ['windows', (parts) => ['--parts', parts]],
])('export --target %s gives the same files', async (target, more) => {
  await onBoth('init', target)
  const args = ['export', target, '--target', target, '--out', 'out', '--json']
  const outcomes = await Promise.all([
    onLinux(linux, ...args, ...more(PARTS)),
    onWindows(windows, ...args, ...more(windowsPath(PARTS))),
  ])
  for (const { status, stderr } of outcomes) expect(status, stderr).toBe(0)
  const name = JSON.parse(outcomes[0].stdout)[0].folder.split('/').at(-1)
  // A web export names files by their bytes, and each system's zlib packs in its own way.
  const plain = (file: string) => file.replace(/-[\da-f]{12}\./, '.')
  const [expected, seen] = [linux, windows].map((folder) =>
    filesIn(join(folder, 'out', name))
      .map(plain)
      .sort(),
  )
  expect(seen).toEqual(expected)
})

test('preview serves the game, and its change', async () => {
  await onBoth('init', 'shown')
  onTestFinished(switchOff)
  const address = await onWindows(windows, 'preview', 'shown', '--port', '0').prints(
    /(http:\/\/(?:127\.0\.0\.1|localhost):\d+)\b/,
  )
  const page = async () => (await fetch(address)).text()
  await expect.poll(page, { timeout: PATIENCE, interval: 200 }).toContain('<title>Shown</title>')
  writeFileSync(join(windows, 'shown/constants.ts'), "export const text = { title: 'Changed' }\n")
  await expect.poll(page, { timeout: PATIENCE, interval: 200 }).toContain('<title>Changed</title>')
})
