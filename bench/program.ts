import { spawn } from 'node:child_process'
import { createInterface } from 'node:readline'
import { cpuSeconds, proportionalMegabytes } from './usage.ts'
import { scratch } from './workspace.ts'

export interface Command {
  words: string[]
  env?: Record<string, string>
  cwd?: string
  /** After which it is stopped, if not the usual. */
  seconds?: number
}

/** A program being measured. It reports in lines of JSON, as `m3engine --trace` does. */
export interface Program {
  /** Since just before it was spawned. */
  milliseconds(): number
  /** Waits for its next line with this `event`. */
  next<Fields>(event: string): Promise<Fields>
  /** Waits for it to end, and gives the lines not read yet. */
  rest(): Promise<string[]>
  stop(): void
  /** As the window's close button does. */
  quit(): void
  megabytes(): number
  cpuSeconds(): number
}

const LONGEST_RUN_SECONDS = 120
/** Where a machine sets this, Node parses every certificate as it starts, which takes longer than the rest of its start. */
const NO_EXTRA_CERTIFICATES = { NODE_EXTRA_CA_CERTS: undefined }
const NO_VSYNC = { vblank_mode: '0', __GL_SYNC_TO_VBLANK: '0' }

/** Starts a program, lets `watch` measure it, and makes sure that it is gone before the next one starts. */
export async function run<Result>(command: Command, watch: (program: Program) => Promise<Result>): Promise<Result> {
  const [file, ...args] = command.words
  const folders = { XDG_DATA_HOME: scratch('data'), XDG_CONFIG_HOME: scratch('config') }
  const env = { ...process.env, ...NO_EXTRA_CERTIFICATES, ...NO_VSYNC, ...folders, ...command.env }
  const start = performance.now()
  const child = spawn(file, args, {
    env,
    cwd: command.cwd,
    timeout: 1000 * (command.seconds ?? LONGEST_RUN_SECONDS),
    killSignal: 'SIGKILL',
  })
  const ended = new Promise<number | null>((resolve) => child.once('close', resolve))
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]()
  let complaints = ''
  child.stderr.on('data', (text) => (complaints += text))
  child.once('error', (error) => (complaints += error.message))
  const failure = (what: string): Error => new Error(`${command.words.join(' ')} ${what}\n${complaints}`)
  const stop = (): void => void child.kill('SIGKILL')
  process.on('exit', stop)
  try {
    return await watch({
      milliseconds: () => performance.now() - start,
      async next(event) {
        for (let line; !(line = await lines.next()).done;) {
          if (line.value.includes(`"event":"${event}"`)) return JSON.parse(line.value)
        }
        await ended
        throw failure(`ended before it reported "${event}"`)
      },
      async rest() {
        const rest: string[] = []
        for await (const line of lines) rest.push(line)
        if ((await ended) !== 0 && !child.killed) throw failure('failed')
        return rest
      },
      stop,
      quit: () => void child.kill('SIGTERM'),
      megabytes: () => proportionalMegabytes(child.pid),
      cpuSeconds: () => cpuSeconds(child.pid),
    })
  } finally {
    stop()
    await ended
    process.off('exit', stop)
  }
}
