// Preloaded into the game: on SIGUSR2 it collects its garbage, and prints the megabytes that it still holds.
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'

process.on('SIGUSR2', () => {
  setFlagsFromString('--expose-gc')
  runInNewContext('gc')()
  // Buffers are freed a moment later.
  setTimeout(() => {
    const { rss, heapUsed, arrayBuffers } = process.memoryUsage()
    const megabytes = { resident: rss / 2 ** 20, live: (heapUsed + arrayBuffers) / 2 ** 20 }
    process.stdout.write(`${JSON.stringify({ event: 'memory', ...megabytes })}\n`)
  }, 100)
})
