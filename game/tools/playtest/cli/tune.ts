import { nodeFiles } from '../../../../engine/hosts/node/files.ts'
import type { KnobKey } from '../../../core/knobs.ts'
import type { Level } from '../../../core/mode.ts'
import { MAX_LEVEL_BYTES } from '../../../core/text/decode.ts'
import { headerOf } from '../../../modes/edits.ts'
import { fail } from '../../cli/exit.ts'
import { definitionFor } from '../../cli/game-constants.ts'
import { loadAndWarn } from '../../cli/level-files.ts'
import { checkOutput, writeOutput, type Output } from '../../output.ts'
import { editBytes } from '../rewrite.ts'
import { TOLERANCE, tune, type Tuning } from '../tune.ts'
import { describeInterval, percent } from '../wording.ts'
import { methodOf, withWorkers, type BotOptions } from './shared.ts'

interface TuneOptions extends BotOptions {
  /** In percent. */
  winRate: number
  by?: KnobKey
  write?: boolean
}

/** `m3engine tune`. It fails, and writes nothing, if no setting lands near the rate. */
export async function runTune(file: string, options: TuneOptions): Promise<void> {
  const { games, by, winRate } = options
  const definition = await definitionFor([file])
  const { catalog } = definition
  const method = methodOf(options, definition)
  const level = loadAndWarn(file, catalog)
  const output: Output = { path: file, kind: 'level' }
  if (options.write) checkOutput(output)
  const tuning = await withWorkers(options, (workers, bar) =>
    tune(level, {
      ...{ method, workers, games, by, winRate: winRate / 100 },
      onProgress: (share, stage) => bar.show(share, stage),
    }),
  )
  const written = tuning.isMet && options.write === true
  // The file is read afresh, so that what a designer saved during a long tuning is kept.
  if (written) writeOutput(output, editBytes(nodeFiles.read(file, MAX_LEVEL_BYTES), file, tuning.edits, catalog))

  const { check, key, after } = tuning
  const outcome = `the ${method.bot} bot won ${percent(check.winRate)} (${describeInterval(check)}) of ${games} fresh games`
  if (options.json) {
    console.log(JSON.stringify({ level: file, ...tuning, written }, null, 2))
  } else if (tuning.isMet) {
    const closing = written ? 'The file has been changed.' : 'Add --write to change the file.'
    console.log([file, ...changedLines(level, tuning), `With that, ${outcome}. ${closing}`].join('\n'))
  }
  if (!tuning.isMet) {
    fail(
      `${file}: no setting lands within ${100 * TOLERANCE} points of ${winRate}%, so nothing was changed. ` +
        `The nearest is "${key}: ${after}", with which ${outcome}. Change the goals or the board, or ask for that rate.`,
    )
  }
}

function changedLines(level: Level, { edits }: Tuning): string[] {
  const header = headerOf(level)
  return Object.entries(edits).flatMap(([key, value]) => {
    const old = header.find(key)?.text
    if (old === value) return [`  ${key}: ${value}`]
    return [...(old ? [`- ${key}: ${old}`] : []), `+ ${key}: ${value}`]
  })
}
