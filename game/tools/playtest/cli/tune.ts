import { UserError } from '../../../../engine/errors.ts'
import { isFolder, nodeFiles } from '../../../../engine/hosts/node/files.ts'
import type { KnobKey } from '../../../core/knobs.ts'
import type { Level } from '../../../core/mode.ts'
import { MAX_LEVEL_BYTES } from '../../../core/text/decode.ts'
import { readSwitch } from '../../../core/text/values.ts'
import { headerOf } from '../../../modes/edits.ts'
import { fail } from '../../cli/exit.ts'
import { definitionsOf } from '../../cli/game-constants.ts'
import { findLevelFiles, loadLevels } from '../../cli/level-files.ts'
import { expandWildcards } from '../../cli/wildcards.ts'
import { checkOutput, writeOutput } from '../../output.ts'
import { stopsAlong, type Curve } from '../curve.ts'
import type { Method } from '../method.ts'
import { editBytes } from '../rewrite.ts'
import { TOLERANCE } from '../trials.ts'
import { knobsOf, tune, type Tuning } from '../tune.ts'
import { describeInterval, percent } from '../wording.ts'
import { methodOf, withWorkers, type BotOptions } from './shared.ts'

/** Cutting a level to fewer moves than this earns a warning. */
const FEW_MOVES = 8

/** For each setting, unless `--games` says how many. */
const MOST_GAMES = 1000

interface TuneOptions extends BotOptions {
  winRate: Curve
  breathers: boolean
  by?: KnobKey
  tutorials?: boolean
  write?: boolean
}

type Result = Tuning & { level: string; written: boolean }

/** `m3engine tune`. A level that is broken, or that no setting brings near its rate, fails it and stays as it is. */
export async function runTune(given: readonly string[], options: TuneOptions): Promise<void> {
  const { games = MOST_GAMES, by, tutorials, json } = options
  const paths = await expandWildcards(given)
  const isOneFile = paths.length === 1 && !isFolder(paths[0])
  const files = [...findLevelFiles(paths, fail).keys()]
  const definitionOf = await definitionsOf(files)
  const levels = loadLevels(files, (file) => definitionOf(file).catalog)
  if (options.write) for (const path of levels.keys()) checkOutput({ path, kind: 'level' })
  // A broken level keeps its place on the curve, so that mending it moves no other.
  const stops = stopsAlong(options.winRate, files.length, options.breathers)
  const results: Result[] = []

  await withWorkers(options, async (workers, bar) => {
    for (const [file, level] of levels) {
      const index = files.indexOf(file)
      const method = methodOf(options, definitionOf(file))
      const reason = isOneFile ? undefined : await reasonToLeave(level, method)
      if (reason) {
        console.error(`${file}: left as it is, for ${reason}`)
        continue
      }
      const onProgress = (share: number, stage: string): void =>
        isOneFile ? bar.show(share, stage) : bar.show(index / files.length, `${level.name}, ${stage}`)
      try {
        const tuning = await tune(level, {
          ...{ method, workers, games, by, tutorials, onProgress },
          ...{ winRate: stops[index].winRate, stopsEarly: options.games === undefined },
        }).finally(() => bar.clear())
        const result = { level: file, ...tuning, written: tuning.isMet && options.write === true }
        if (result.written) write(level, result)
        results.push(result)
        if (!result.isMet) fail(describeMiss(result, method.bot))
        else if (!json) console.log(describeChange(level, result, method.bot, isOneFile))
      } catch (error) {
        if (isOneFile || !(error instanceof UserError)) throw error
        fail(`${file}: ${error.message}`)
      }
    }
  })

  const met = results.filter(({ isMet }) => isMet).length
  if (json && (!isOneFile || results.length > 0)) console.log(JSON.stringify(isOneFile ? results[0] : results, null, 2))
  else if (!isOneFile && met > 0) {
    const closing = options.write ? 'Their files have been changed.' : 'Add --write to change the files.'
    console.log(`Tuned ${met} of ${files.length} levels. ${closing}`)
  }
}

/** Why a level has no place on a curve, if it has none. */
async function reasonToLeave(level: Level, method: Method): Promise<string | undefined> {
  if ((await knobsOf(level, { method })).length === 0) return 'it has no goal and so no win rate'
  const header = headerOf(level)
  const isPuzzle = header.find('queue') !== undefined || header.read('refill', readSwitch) === false
  return isPuzzle ? 'it is a puzzle; name it alone to tune it' : undefined
}

/** The file is read afresh, so that what a designer saved during a long tuning is kept. */
function write({ catalog }: Level, { level: path, edits }: Result): void {
  writeOutput({ path, kind: 'level' }, editBytes(nodeFiles.read(path, MAX_LEVEL_BYTES), path, edits, catalog))
}

function describeCheck({ check }: Tuning, bot: string): string {
  return `the ${bot} bot won ${percent(check.winRate)} (${describeInterval(check)}) of ${check.games} fresh games`
}

function describeMiss(result: Result, bot: string): string {
  const { level, key, edits, after, wanted } = result
  return (
    `${level}: no setting lands within ${100 * TOLERANCE} points of ${percent(wanted)}, so nothing was changed. ` +
    `The nearest is "${key}: ${edits[key] ?? after}", with which ${describeCheck(result, bot)}. ` +
    'Change the goals or the board, or ask for that rate.'
  )
}

function describeChange(level: Level, result: Result, bot: string, isOneFile: boolean): string {
  const header = headerOf(level)
  const lines = Object.entries(result.edits).flatMap(([key, value]) => {
    const olds = header.findAll(key).map(({ text }) => text)
    if (olds.join(', ') === value) return [`  ${key}: ${value}`]
    return [...olds.map((old) => `- ${key}: ${old}`), `+ ${key}: ${value}`]
  })
  if (result.isTutorial) lines.push('A tutorial is left generous, unless you add --tutorials.')
  if (result.key === 'moves' && result.after < Math.min(result.before, FEW_MOVES))
    lines.push('So few moves are soon over. Give the level more to do, and tune it again.')
  const outcome = `With that, ${describeCheck(result, bot)}.`
  if (!isOneFile) return [`${result.level}, for ${percent(result.wanted)}`, ...lines, outcome, ''].join('\n')
  const closing = result.written ? 'The file has been changed.' : 'Add --write to change the file.'
  return [result.level, ...lines, `${outcome} ${closing}`].join('\n')
}
