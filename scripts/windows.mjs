// `npm run test:windows`: runs tests/windows on Node for Windows, under Wine. See docs/developing.md.
import { spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { prepareMachine } from './machine.mjs'
import { runVitest } from './vitest.mjs'

if (process.platform !== 'linux' || process.arch !== 'x64') {
  console.error('These tests run under Wine, on Debian for x86-64. On Windows itself, run: npm.cmd test')
  process.exit(1)
}

const { UserError } = await import('../engine/errors.ts')
const { unzip, xdotool, xvfb, xwd } = await import('../engine/hosts/node/native/needs.ts')
const { glStandIn, sdlStandIn } = await import('./windows/addons.ts')
const { windowsPackage } = await import('./windows/package.ts')
const { standInParts } = await import('./windows/parts.ts')
const { crossCompiler } = await import('./windows/sdl.ts')
const { prepareWine, windowsNode, wine, wineSettings } = await import('./windows/wine.ts')

try {
  // First, so that nobody waits for the rest only to hear that micromamba is missing.
  const node = windowsNode()
  // The tests move the pointer and press keys, so they get a display of their own.
  delete process.env.DISPLAY
  await prepareMachine([wine, crossCompiler, xdotool, xvfb, xwd, unzip])
  prepareWine()
  const standIns = { node, sdl: sdlStandIn(), gl: glStandIn() }
  Object.assign(process.env, wineSettings, {
    TEST_WINDOWS_NODE: node,
    TEST_WINDOWS_PARTS: standInParts(standIns),
    TEST_WINDOWS_PACKAGE: windowsPackage(standIns),
  })
} catch (error) {
  if (!(error instanceof UserError)) throw error
  console.error(error.message)
  process.exit(1)
}

// Should a stand-in fail to load, nothing goes looking for the real part.
const mirror = createServer((_, response) => response.writeHead(404).end()).listen(0, '127.0.0.1')
await once(mirror, 'listening')
const { port } = /** @type {import('node:net').AddressInfo} */ (mirror.address())
process.env.M3ENGINE_NODE_MIRROR = process.env.M3ENGINE_ADDON_MIRROR = `http://127.0.0.1:${port}`

// This ends only the programs in the tests' own WINEPREFIX.
process.on('exit', () => spawnSync('wineserver', ['--kill']))
await runVitest('--config', 'tests/windows/vitest.config.ts')
