import type { Conditions, Luck } from '../../core/balancing.ts'
import type { RecordedLevel } from '../../core/carried.ts'
import type { Catalog } from '../../core/catalog.ts'
import type { Level } from '../../core/mode.ts'
import { Random } from '../../core/random.ts'
import { recordedLevel } from '../../modes/levels.ts'
import { MODES } from '../../modes/table.ts'
import { addOutcome, emptyTally, type Tally } from './tally.ts'

/** A run of numbered games of one level, as plain data that can cross to another thread. */
export interface Batch {
  level: RecordedLevel
  conditions: Conditions
  seed: number
  first: number
  games: number
  heat: boolean
}

/** Neighbouring seeds give unrelated series. */
function luckOf(seed: number, game: number): Luck {
  const stream = new Random(new Random(seed).next() + game)
  return { seed: stream.next(), random: new Random(stream.next()) }
}

/** A level's batches follow one another, and reading it can take as long as playing one. */
let last: { key: string; catalog: Catalog; level: Level } | undefined

function levelOf(recorded: RecordedLevel, catalog: Catalog): Level {
  const key = JSON.stringify(recorded)
  if (last?.key !== key || last.catalog !== catalog) last = { key, catalog, level: recordedLevel(recorded, catalog) }
  return last.level
}

export async function playBatch(batch: Batch, catalog: Catalog): Promise<Tally> {
  const { conditions, seed, first, games, heat } = batch
  const level = levelOf(batch.level, catalog)
  const balancing = await MODES[level.mode].balancing()
  const tally = emptyTally()
  const counts = heat ? (tally.heat = new Array<number>(level.width * level.height).fill(0)) : undefined
  for (let number = first; number < first + games; number++) {
    addOutcome(tally, balancing.play(level, conditions, luckOf(seed, number), counts))
  }
  return tally
}
