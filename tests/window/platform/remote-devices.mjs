// Preloaded into the game, so that a test can plug in and work SDL's virtual gamepads through a socket.
import { createRequire } from 'node:module'
import { createServer } from 'node:net'
import { createInterface } from 'node:readline'
import { isMainThread } from 'node:worker_threads'

/** SDL reads a pad's state, not its history, so an answer waits until the window has looked at its devices. */
const LONGER_THAN_A_POLL = 40

// Worker threads inherit the preload.
if (isMainThread) {
  const sendToSdl = createRequire(import.meta.url)(process.env.VIRTUAL_DEVICES)
  createServer((socket) =>
    createInterface({ input: socket }).on('line', (line) => {
      sendToSdl(line)
      setTimeout(() => socket.write('\n'), LONGER_THAN_A_POLL)
    }),
  ).listen(`${process.env.VIRTUAL_DEVICES}.socket`)
}
