import { availableParallelism } from 'node:os'
import { usualBot } from '../../core/bots.ts'
import type { Context } from '../../shell/context.ts'
import { DEFAULT_PACE, type Method } from '../playtest/method.ts'
import { startWorkers, type Workers } from '../playtest/workers.ts'

const MOST_THREADS = 4

/** The editor's background threads. They start with the first playtest, and leave a core to the window. */
export class Bots {
  private workers: Promise<Workers> | undefined

  constructor(private readonly context: Pick<Context, 'definition'>) {}

  /** The same bot and seed as the commands use, so that their figures agree. */
  async series(
    games: number,
    signal: AbortSignal,
  ): Promise<{ method: Method; workers: Workers; games: number; signal: AbortSignal }> {
    this.workers ??= startWorkers(Math.max(1, Math.min(MOST_THREADS, availableParallelism() - 1)))
    const { definition } = this.context
    const method: Method = { definition, bot: usualBot(definition.constants), seed: 1, pace: DEFAULT_PACE }
    return { method, workers: await this.workers, games, signal }
  }

  close(): void {
    // Whoever asked for the threads has been told if they failed to start.
    void this.workers?.then((workers) => workers.close()).catch(() => undefined)
    this.workers = undefined
  }
}
