import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { prepareMachine } from './machine.mjs'
import { inProject } from './project.mjs'

const { redisServer, xdotool, xwd } = await import('../engine/platform/native/needs.ts')

if (process.platform !== 'linux') {
  console.error('Leaving out tests/window: those tests drive the game with xdotool, which needs Linux.')
}
await prepareMachine([xdotool, xwd, redisServer])

const args = [inProject('node_modules/vitest/vitest.mjs'), 'run', ...process.argv.slice(2)]
const vitest = spawn(process.execPath, args, { cwd: inProject(), stdio: 'inherit' })
// Vitest ends first, so that the exit handler still stops Xvfb.
process.on('SIGINT', () => vitest.kill('SIGINT')).on('SIGTERM', () => vitest.kill('SIGTERM'))
const [status] = await once(vitest, 'exit')
process.exit(status ?? 1)
