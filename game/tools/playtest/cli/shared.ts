import { availableParallelism } from 'node:os'
import { ProgressBar } from '../../../../engine/hosts/node/progress-bar.ts'
import { usualBot, type BotKind } from '../../../core/bots.ts'
import type { Definition } from '../../../core/definition.ts'
import type { Method } from '../method.ts'
import { startWorkers, thisThread, type Workers } from '../workers.ts'

/** The options that `playtest`, `tune` and `generate` share. */
export interface BotOptions {
  games?: number
  bot?: BotKind
  seed: number
  pace: number
  jobs?: number
  json?: boolean
}

export function methodOf({ bot, seed, pace }: BotOptions, definition: Definition): Method {
  return { definition, bot: bot ?? usualBot(definition.constants), seed, pace }
}

/** Gives a command its workers and a progress bar, and puts both away after it. */
export async function withWorkers<Result>(
  { jobs = Infinity }: BotOptions,
  work: (workers: Workers, bar: ProgressBar) => Promise<Result>,
): Promise<Result> {
  // More threads than cores would only take memory, and no result depends on their number.
  const threads = Math.min(jobs, availableParallelism())
  const workers = threads > 1 ? await startWorkers(threads) : thisThread
  const bar = new ProgressBar(process.stderr)
  try {
    return await work(workers, bar)
  } finally {
    bar.clear()
    await workers.close()
  }
}
