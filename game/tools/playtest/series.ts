import { recordOf } from '../../core/carried.ts'
import type { Level } from '../../core/mode.ts'
import { conditionsOf, type Method } from './method.ts'
import { addTally, emptyTally, type Tally } from './tally.ts'
import { workersFor, type Workers } from './workers.ts'

const MAX_GROWTH = 4
/** A series that may stop early plays at least this many games between two looks. */
const ROUND = 32

export interface Series {
  method: Method
  workers: Workers
  /** Of each level. With `isEnough`, the most. */
  games: number
  /** Lets a level stop early. It is asked at fixed counts of games, so that the workers still decide nothing. */
  isEnough?(tally: Tally): boolean
  /** The number of the first game. */
  first?: number
  heat?: boolean
  signal?: AbortSignal
  /** Called after each batch, with the tallies so far. */
  onBatch?(tallies: readonly Tally[]): void
}

/** Plays the same numbered games of each level. A game's luck comes from its number, so no worker or batch size matters. */
export async function playSeries(levels: readonly Level[], series: Series): Promise<Tally[]> {
  const { method, games, first = 0, heat = false, signal } = series
  const tallies = levels.map(emptyTally)
  const common = { conditions: conditionsOf(method), seed: method.seed, heat }
  let queues = levels.map((level, index) => ({
    ...{ level, tally: tallies[index], workers: workersFor(level, series.workers) },
    ...{ taken: 0, batchSize: 1 },
  }))
  let hasFailed = false

  const work = async (lane: number, from: number, upTo: number): Promise<void> => {
    for (const queue of queues) {
      const { level, workers } = queue
      while (lane < workers.size && queue.taken < upTo && !hasFailed) {
        signal?.throwIfAborted()
        const size = Math.min(queue.batchSize, upTo - queue.taken, Math.ceil((upTo - from) / workers.size))
        const batch = { ...common, level: recordOf(level), first: first + queue.taken, games: size }
        queue.taken += size
        const start = performance.now()
        addTally(queue.tally, await workers.play(batch, level.catalog))
        queue.batchSize = Math.ceil(
          size * Math.min(MAX_GROWTH, workers.batchMilliseconds / (performance.now() - start)),
        )
        signal?.throwIfAborted()
        series.onBatch?.(tallies)
      }
    }
  }
  try {
    for (let played = 0; played < games && queues.length > 0;) {
      const upTo = series.isEnough ? Math.min(games, played + Math.max(ROUND, Math.floor(played / 4))) : games
      await Promise.all(Array.from({ length: series.workers.size }, (_, lane) => work(lane, played, upTo)))
      queues = queues.filter(({ tally }) => !series.isEnough?.(tally))
      played = upTo
    }
  } catch (error) {
    hasFailed = true
    throw error
  }
  return tallies
}
