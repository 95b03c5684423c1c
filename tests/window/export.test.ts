import flacEncoder from '@audio/encode-flac'
import opusEncoder from '@audio/encode-opus'
import { execFile, execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync, statSync, symlinkSync } from 'node:fs'
import type { RequestListener } from 'node:http'
import { basename, join } from 'node:path'
import { text } from 'node:stream/consumers'
import { promisify } from 'node:util'
import { PNG } from 'pngjs'
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest'
import { createMp3Encoder, createOggEncoder } from 'wasm-media-encoders'
import { unzip } from '../../engine/hosts/node/native/needs.ts'
import { ensureSystemPackages } from '../../engine/hosts/node/native/system-packages.ts'
import { packageRoot } from '../../engine/hosts/node/package-root.ts'
import { exportGame } from '../../game/tools/export/export.ts'
import { START_MODULE } from '../../game/tools/export/exported.ts'
import { glAddon, sdlAddon, type Addon } from '../../engine/hosts/node/native/addon.ts'
import { cacheFolder, findWorking } from '../../engine/hosts/node/native/locate.ts'
import { DESKTOPS, partsOf } from '../../game/tools/export/desktop/parts.ts'
import { encoded, tone, wav } from '../audio/signals.ts'
import { folderWith, LEVEL } from '../export/scratch.ts'
import { listen, partsFolder, standIns, tarGz, withSums } from '../export/stand-ins.ts'
import { Rig } from '../online/rig.ts'
import { CLI, Sandbox } from './driver.ts'

const TITLE = "Zoë's $5 Gems"
const MAGENTA = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z" fill="#f0f"/></svg>'

const sandbox = new Sandbox()
const game = join(sandbox.root, 'my gäme')
const friend = join(sandbox.root, `a friend's "stuff": é`)
const shares: number[] = []
let unpacked

/** Starts the unpacked game, with nothing on the PATH. */
function launch(args, folder = unpacked) {
  const { DISPLAY, XAUTHORITY } = process.env
  const env = { DISPLAY, XAUTHORITY, PATH: join(sandbox.root, 'nothing'), HOME: friend, SDL_AUDIODRIVER: 'dummy' }
  return spawnSync(join(folder, TITLE), args, { cwd: friend, env, encoding: 'utf8' })
}

/** With a cache that holds just the addons, so that no stand-in stays in the real one. */
function mirroredAt(address: string) {
  const cache = folderWith()
  for (const addon of [sdlAddon, glAddon]) symlinkSync(cacheFolder(addon), join(cache, basename(cacheFolder(addon))))
  return { M3ENGINE_CACHE_DIR: cache, M3ENGINE_NODE_MIRROR: address, M3ENGINE_ADDON_MIRROR: address, no_proxy: '*' }
}

beforeAll(async () => {
  await ensureSystemPackages([unzip])
  const level = sandbox.write('my gäme/levels/one.lvl', 'moves: 9\n\n2 3 1 4 5\n3 4 1 5 2\n1 1 2 1 3\n4 5 1 2 4\n')
  sandbox.write('my gäme/constants.ts', `export const text = { title: "${TITLE}" }\n`)
  sandbox.write('my gäme/textures/backdrop.svg', MAGENTA)
  sandbox.write('my gäme/story/before-one.ink', 'It is {1 + 1} miles.')
  for (const path of ['languages/ar.po', 'fonts/ar'])
    cpSync(join(packageRoot, path), join(game, path), { recursive: true })
  const original = await sandbox.start([game, '--level', level])
  original.clickCells('d3', 'c3')
  const stored = () => (existsSync(sandbox.dataDir) ? readdirSync(sandbox.dataDir, { recursive: true }) : [])
  await original.until(() => stored().some((path) => /autosave.*\.json$/.test(String(path))), 'an autosave')
  await original.kill()

  const [exported] = await exportGame({ folder: game, compression: 1, onProgress: (share) => shares.push(share) })
  execFileSync('unzip', ['-q', exported.file, '-d', friend], { env: { ...process.env, LC_ALL: 'C.UTF-8' } })
  unpacked = join(friend, 'renamed')
  renameSync(join(friend, basename(String(exported.folder))), unpacked)
})

afterAll(() => sandbox.remove())

test('the unzipped game shows its own art, and finds the save made before the export', () => {
  const { status, stdout, stderr } = launch(['--trace-ui', '--screenshot', 'a.png', '--data-dir', sandbox.dataDir])
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' })
  const menu = JSON.parse(stdout.trim().split('\n').at(-1))
  expect(menu.widgets.map(({ id }) => id)).toContain('continue')
  expect([...PNG.sync.read(readFileSync(join(friend, 'a.png'))).data.subarray(0, 3)]).toEqual([255, 0, 255])
})

test("it tells the story with Ink's runtime, and has neither the compiler nor the writer's files", async () => {
  const files = readdirSync(unpacked, { recursive: true, encoding: 'utf8' })
  const kept = files.filter((path) => /modules\/inkjs\/.*\.|\/story\//.test(path)).map((path) => basename(path))
  expect(kept.sort()).toEqual(['script.json'])
  const box = Object.assign(new Sandbox(), { cli: join(unpacked, 'runtime/engine', START_MODULE) })
  onTestFinished(() => box.remove())
  const copy = await box.start()
  for (const id of ['play', 'level:one']) await copy.click(id)
  expect((await copy.reach('scene')).words).toBe('It is 2 miles.')
})

test('it carries no tool, and of packages only the files that are not in its bundle', () => {
  const engine = join(unpacked, 'runtime/engine')
  const code = readFileSync(join(engine, 'dist/command.js'), 'latin1')
  expect(code).toMatch(/^\/\/ game\/shell\/menu\.ts$/m)
  expect(
    code.match(/^\/\/ game\/tools\/((editor|check|playtest|generate|preview)\/|story\/ink-compiler).*/gm),
  ).toBeNull()
  const scripts = readdirSync(join(engine, 'node_modules'), { recursive: true, encoding: 'utf8' })
  expect(scripts.filter((path) => /.\.([cm]?js|wasm)$/.test(path)).sort()).toEqual(['harfbuzzjs/dist/harfbuzz.wasm'])
})

test('it reads a translation, and sets it in a script that needs shaping', () => {
  const [english, arabic] = ['en', 'ar'].map((code) => {
    const { status, stderr } = launch(['--language', code, '--screenshot', `${code}.png`, '--data-dir', folderWith()])
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' })
    return readFileSync(join(friend, `${code}.png`))
  })
  expect(arabic.equals(english)).toBe(false)
})

const TONE = [tone(440, 1)]

async function mediaEncoded(create) {
  const encoder = await create()
  encoder.configure({ sampleRate: 48_000, channels: 1 })
  return Buffer.concat([Buffer.from(encoder.encode(TONE)), encoder.finalize()])
}

test.each([
  ['wav', () => wav(48_000, ...TONE)],
  ['ogg', () => mediaEncoded(createOggEncoder)],
  ['mp3', () => mediaEncoded(createMp3Encoder)],
  ['flac', () => encoded(flacEncoder, TONE, { sampleRate: 48_000 })],
  ['opus', () => encoded(opusEncoder, TONE, { sampleRate: 48_000 })],
])('it plays music from a .%s', async (extension, encode) => {
  const music = join(
    basename(friend),
    'renamed/game',
    readdirSync(join(unpacked, 'game'))[0],
    `sounds/music.${extension}`,
  )
  const path = sandbox.write(music, await encode())
  const heard = join(folderWith(), 'heard.raw')
  const env = { ...process.env, SDL_AUDIODRIVER: 'disk', SDL_DISKAUDIOFILE: heard }
  const child = spawn(join(unpacked, TITLE), ['--data-dir', folderWith()], { env })
  const stderr = text(child.stderr)
  onTestFinished(() => rmSync(path))
  await vi
    .waitUntil(() => existsSync(heard) && readFileSync(heard).some(Boolean), { timeout: 60_000 })
    .finally(() => child.kill())
  // A file that cannot be decoded is named, and the built-in music plays in its place.
  expect(await stderr).not.toContain('music')
})

test('its server pairs two players', async () => {
  const rig = new Rig()
  onTestFinished(() => rig.end())
  const server = rig.start(process.execPath, [join(unpacked, 'runtime/engine/dist/host.worker.js'), '127.0.0.1', '0'])
  const { host, guest } = await rig.pair(await server.prints(/Listening on (\S+)\n/), 'race')
  expect([host.seat, guest.seat, server.stderr]).toEqual([0, 1, ''])
})

test('it carries SDL and the licences, and no build tools, glibc or GL driver', () => {
  const files = readdirSync(unpacked, { recursive: true, encoding: 'utf8' })
  expect(files.filter((path) => /node-gyp|esbuild|\/lib(c|GL)\.so|\.(cc|cpp|o|d\.ts)$/.test(path))).toEqual([])
  expect(files.some((path) => path.endsWith('/libSDL2-2.0.so.0'))).toBe(true)
  const index = readFileSync(join(unpacked, 'licences/README.txt'), 'utf8')
  for (const work of [
    /^m3engine/m,
    /^node/im,
    /^(lib)?sdl/im,
    /^@kmamal\/gl/m,
    /^Nunito/m,
    /^pngjs/m,
    /^ws /m,
    /^@colyseus\/core/m,
    /^glsl-tokenizer/m,
  ]) {
    expect(index).toMatch(work)
  }
  for (const [, file] of index.matchAll(/Text: (.*)/g)) expect(files).toContain(`licences/${file}`)
})

test('progress only rises, and ends at the whole', () => {
  expect(shares).toEqual(shares.toSorted((a, b) => a - b))
  expect(shares.at(-1)).toBe(1)
})

test.runIf(process.arch === 'x64')(
  "with no connection, this system's target is made from what runs here, and says so",
  async () => {
    const { address, server } = await listen(() => {})
    server.on('connection', (socket) => socket.destroy())
    const env = { ...process.env, ...mirroredAt(address) }
    const args = [CLI, 'export', game, '--target', 'linux', '--out', folderWith(), '--compression', '0', '--json']
    const { stdout, stderr } = await promisify(execFile)(process.execPath, args, { env })
    expect(stderr).toMatch(/^warning: .*no connection[^]*own Node and addons were used/m)
    expect(statSync(join(JSON.parse(stdout)[0].folder, 'runtime/bin/node')).size).toBe(statSync(process.execPath).size)
  },
)

test('Ctrl-C during another export leaves the first as it was', async () => {
  const out = join(game, 'export')
  const state = () => readdirSync(out).map((name) => [name, statSync(join(out, name)).ino])
  const before = state()
  const child = spawn(process.execPath, [CLI, 'export', game])
  const isCopying = () => readdirSync(out).some((name) => existsSync(join(out, name, 'new/runtime')))
  await vi.waitUntil(isCopying, { timeout: 60_000, interval: 10 })
  child.kill('SIGINT')
  expect(await once(child, 'exit')).toEqual([130, null])
  expect(state()).toEqual(before)
})

test("a game made from the makers' parts starts, with this system's programs packed as theirs are", async () => {
  const { node, sdl, gl } = partsOf(DESKTOPS.linux)
  const top = basename(node.name, '.tar.gz')
  const packed = (addon: Addon) => {
    const dist = join(String(findWorking(addon)), 'dist')
    return tarGz(Object.fromEntries(readdirSync(dist).map((name) => [name, readFileSync(join(dist, name))])))
  }
  const archives = {
    [node.name]: tarGz({ [`${top}/bin/node`]: `#!/bin/sh\nexec '${process.execPath}' "$@"`, [`${top}/LICENSE`]: '' }),
    [sdl.name]: packed(sdlAddon),
    [gl.name]: packed(glAddon),
  }
  const parts = partsFolder(withSums(archives))
  const [{ folder }] = await exportGame({ folder: game, out: folderWith(), targets: ['linux'], parts, compression: 0 })
  expect(launch(['--screenshot', 'b.png'], String(folder))).toMatchObject({ status: 0, stderr: '' })
  expect([...PNG.sync.read(readFileSync(join(friend, 'b.png'))).data.subarray(0, 3)]).toEqual([255, 0, 255])
})

test("the editor's Export offers every target, can be cancelled, and says why a download failed", async () => {
  let answer: RequestListener = () => {}
  const site = await listen((request, response) => answer(request, response))
  const mirrors = mirroredAt(site.address)
  const level = sandbox.write('edited/levels/one.lvl', LEVEL)
  const editor = await sandbox.start(['edit', level, '--mute', '--window-size', '480x480'], {
    ...mirrors,
    HOME: sandbox.root,
  })
  const choose = async (target: string) => {
    await editor.reach('editor')
    await editor.click('file')
    await editor.click('export')
    await editor.reach('list')
    const ids = editor.screen.widgets.map(({ id }) => id)
    expect(ids).toEqual(expect.arrayContaining(['web', 'page', 'windows', 'macos', 'macosIntel', 'linux', 'own']))
    await editor.click(target)
  }

  const asked = once(site.server, 'request')
  await choose('windows')
  const [, response] = await asked
  const dropped = once(response, 'close')
  await editor.reach('job')
  await editor.click('cancel')
  await dropped

  answer = (_, response) => response.writeHead(503).end()
  await choose('windows')
  await editor.reach('message', ({ message }) => message.includes('the server answered 503'))
  await editor.click('ok')

  const archives = standIns('macos')
  answer = ({ url = '' }, response) => response.end(archives[basename(url)])
  await choose('macos')
  await editor.reach('done', ({ message }) => message.includes('never been run on a Mac'))
  expect(readdirSync(join(sandbox.root, 'edited/export'))).toContainEqual(expect.stringMatching(/-macos-arm64\.zip$/))
  await editor.kill()
})

test('a damaged copy says so, and builds nothing', () => {
  rmSync(join(unpacked, 'runtime/engine/node_modules/@kmamal/gl/dist/webgl.node'))
  const { status, stderr } = launch(['--mute'])
  expect(status).toBe(1)
  expect(stderr).toMatch(/^A part of the game is missing.*\n.*webgl\.node/)
})
