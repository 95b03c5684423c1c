import { execFileSync } from 'node:child_process'
import { connect } from 'node:net'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { onTestFinished } from 'vitest'

const BUTTONS = { a: 0, b: 1, start: 6, up: 11, down: 12, left: 13, right: 14 }

/** Starts the game with virtual gamepads. `send` takes the lines of platform/virtual-devices.c. */
export async function startWithPads(box, args, env = {}) {
  const addon = join(box.root, 'devices.node')
  execFileSync('cc', ['-shared', '-fPIC', '-o', addon, join(import.meta.dirname, 'platform/virtual-devices.c'), '-ldl'])
  const preload = `--import ${new URL('platform/remote-devices.mjs', import.meta.url)}`
  const game = await box.start(args, {
    ...env,
    NODE_OPTIONS: `${preload} ${env.NODE_OPTIONS ?? ''}`,
    VIRTUAL_DEVICES: addon,
  })
  const socket = connect(`${addon}.socket`).on('error', () => undefined)
  onTestFinished(() => void socket.destroy())
  const answers = createInterface({ input: socket })[Symbol.asyncIterator]()
  const send = (line) => (socket.write(`${line}\n`), answers.next())
  const tap = async (pad, ...buttons) => {
    for (const button of buttons) for (const state of [1, 0]) await send(`button ${pad} ${BUTTONS[button]} ${state}`)
  }
  return { game, send, tap }
}
