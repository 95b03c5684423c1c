// Preloaded into the game, so that a test can plug in and work SDL's virtual gamepads through a socket.
import { createRequire } from 'node:module'
import { createServer } from 'node:net'
import { createInterface } from 'node:readline'

/** SDL reads a pad's state, not its history, so an answer waits until the window has looked at its devices. */
const LONGER_THAN_A_POLL = 40

const addon = process.env.VIRTUAL_DEVICES
// Worker threads and a hosted server inherit the preload, and must not take the socket.
delete process.env.VIRTUAL_DEVICES
if (addon) {
  const sendToSdl = createRequire(import.meta.url)(addon)
  // Unreferenced, so that the game still ends when its window closes.
  createServer((socket) =>
    createInterface({ input: socket.unref() }).on('line', (line) => {
      sendToSdl(line)
      setTimeout(() => socket.write('\n'), LONGER_THAN_A_POLL)
    }),
  )
    .listen(`${addon}.socket`)
    .unref()
}
