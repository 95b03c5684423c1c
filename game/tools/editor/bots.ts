import { availableParallelism } from 'node:os'
import { usualBot, type BotKind } from '../../core/bots.ts'
import type { Level } from '../../core/mode.ts'
import type { Context } from '../../shell/context.ts'
import { DEFAULT_PACE, type Method } from '../playtest/method.ts'
import { startWorkers, workersFor, type Workers } from '../playtest/workers.ts'

const MOST_THREADS = 4

interface Series {
  method: Method
  workers: Workers
  games: number
  signal: AbortSignal
}

/** The editor's background threads. They start with the first playtest, and leave a core to the window. */
export class Bots {
  private workers: Promise<Workers> | undefined
  /** One game of the expert's can take minutes, so it plays on threads that can be stopped without loss. */
  private experts: Promise<Workers> | undefined

  constructor(private readonly context: Pick<Context, 'definition'>) {}

  /** The same bot and seed as the commands use, so that their figures agree. */
  async series(games: number, signal: AbortSignal, bot = usualBot(this.context.definition.constants)): Promise<Series> {
    this.workers ??= startThreads()
    return { method: this.methodOf(bot), workers: await this.workers, games, signal }
  }

  /** For a meter. The expert passes over a level that would be played in the window's own thread. */
  async glance(level: Level, bot: BotKind, signal: AbortSignal): Promise<Series | undefined> {
    const { editor, constants } = this.context.definition
    if (bot !== 'expert' || bot === usualBot(constants)) return this.series(editor.games.meter, signal, bot)
    signal.addEventListener('abort', () => (this.experts = stopped(this.experts)))
    const workers = await (this.experts ??= startThreads())
    const series = { method: this.methodOf(bot), workers, games: editor.games.expert, signal }
    return workersFor(level, workers) === workers ? series : undefined
  }

  close(): void {
    this.workers = stopped(this.workers)
    this.experts = stopped(this.experts)
  }

  private methodOf(bot: BotKind): Method {
    return { definition: this.context.definition, bot, seed: 1, pace: DEFAULT_PACE }
  }
}

function startThreads(): Promise<Workers> {
  return startWorkers(Math.max(1, Math.min(MOST_THREADS, availableParallelism() - 1)))
}

function stopped(starting: Promise<Workers> | undefined): undefined {
  // Whoever asked for the threads has been told if they failed to start.
  void starting?.then((workers) => workers.close()).catch(() => undefined)
}
