import { prepareMachine } from './machine.mjs'

if (process.platform !== 'linux') {
  console.error("The benchmarks need Linux: they read memory and CPU time from /proc, and run Debian's LÖVE and Godot.")
  process.exit(1)
}

const { readRequest } = await import('../bench/request.ts')
const { installMatch3, peerEngines } = await import('../bench/peers/install.ts')
const { runBenchmarks } = await import('../bench/main.ts')

const request = readRequest()
await prepareMachine(peerEngines)
installMatch3()
// A signal's default action would skip the exit handlers that stop Xvfb and the program being measured.
process.on('SIGINT', () => process.exit(130)).on('SIGTERM', () => process.exit(143))
await runBenchmarks(request)
process.exit()
