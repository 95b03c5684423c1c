import './build.mjs'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { inProject } from './project.mjs'

// Imported late, because a fresh clone has no tsx until the build has run.
const { register } = await import('tsx/esm/api')
register()
const { UserError } = await import('../engine/errors.ts')
const { installAddons } = await import('../engine/platform/native/install.ts')
const { allAddons } = await import('../engine/platform/native/addon.ts')
const { graphicsLibraries, redisServer, xdotool, xvfb, xwd } = await import('../engine/platform/native/needs.ts')
const { ensureSystemPackages } = await import('../engine/platform/native/system-packages.ts')

/**
 * Starts Xvfb on a free display number, for as long as this process lives.
 * @returns {Promise<string>} The value for DISPLAY.
 */
function startVirtualDisplay() {
  // Without -noreset the server restarts whenever its last window closes, and refuses the next test meanwhile.
  const args = ['-displayfd', '1', '-screen', '0', '1400x1400x24', '-nolisten', 'tcp', '-noreset']
  const server = spawn('Xvfb', args, { stdio: ['ignore', 'pipe', 'pipe'] })
  process.on('exit', () => server.kill())
  let complaints = ''
  server.stderr.on('data', (text) => (complaints += text))
  return new Promise((resolve, reject) => {
    server.stdout.once('data', (number) => resolve(`:${String(number).trim()}`))
    server.once('error', (error) => reject(new UserError(`Xvfb did not start: ${error.message}`)))
    server.once('close', () => reject(new UserError(`Xvfb did not start:\n${complaints}`)))
  })
}

/** @returns {Promise<void>} */
async function prepareMachine() {
  const needsDisplay = process.platform === 'linux' && !process.env.DISPLAY
  if (process.platform === 'linux') {
    await ensureSystemPackages([...graphicsLibraries, xdotool, xwd, redisServer, ...(needsDisplay ? [xvfb] : [])])
  } else {
    console.error('Leaving out tests/window: those tests drive the game with xdotool, which needs Linux.')
  }
  await installAddons(allAddons)
  if (needsDisplay) process.env.DISPLAY = await startVirtualDisplay()
}

try {
  await prepareMachine()
} catch (error) {
  if (!(error instanceof UserError)) throw error
  console.error(error.message)
  process.exit(1)
}

const args = [inProject('node_modules/vitest/vitest.mjs'), 'run', ...process.argv.slice(2)]
const vitest = spawn(process.execPath, args, { cwd: inProject(), stdio: 'inherit' })
// Vitest ends first, so that the exit handler still stops Xvfb.
process.on('SIGINT', () => vitest.kill('SIGINT')).on('SIGTERM', () => vitest.kill('SIGTERM'))
const [status] = await once(vitest, 'exit')
process.exit(status ?? 1)
