import { fail } from '../../cli/exit.ts'
import { definitionsOf } from '../../cli/game-constants.ts'
import { findLevelFiles, loadLevels } from '../../cli/level-files.ts'
import { expandWildcards } from '../../cli/wildcards.ts'
import { checkOutput, writeOutput } from '../../output.ts'
import { besideTheBot, FRIENDS_NOTE, friendsOn } from '../friends/figures.ts'
import { readTries } from '../friends/read.ts'
import { playtest, type LevelResult } from '../playtest.ts'
import { describeMethod, figuresOf, percent, SKILL_NOTE, skillFigures } from '../wording.ts'
import { methodOf, withWorkers, type BotOptions } from './shared.ts'

interface PlaytestOptions extends BotOptions {
  games: number
  report?: string
  skill?: boolean
  /** A folder of friends' replays. */
  replays?: string
  /** In percent. */
  minWinRate?: number
}

/** `m3engine playtest`. A broken level fails it, but the others are still played. */
export async function runPlaytest(given: readonly string[], options: PlaytestOptions): Promise<void> {
  const paths = await expandWildcards(given)
  const { games, report, minWinRate = 0, skill = report !== undefined } = options
  if (report !== undefined) checkOutput({ path: report, kind: 'report', inputs: paths })
  const found = [...findLevelFiles(paths, fail).keys()]
  const definitionOf = await definitionsOf(found)
  const loaded = loadLevels(found, (file) => definitionOf(file).catalog)
  const files = [...loaded.keys()]
  if (files.length === 0) return
  const method = methodOf(options, definitionOf(found.at(-1)))
  const { constants } = method.definition
  const tries = options.replays === undefined ? undefined : readTries(options.replays, constants.id, fail)
  const results = await withWorkers(options, (workers, bar) =>
    playtest([...loaded.values()], {
      ...{ method, workers, games, skill, heat: report !== undefined },
      onProgress: (share) => bar.show(share, skill ? 'of the games' : `of ${games * files.length} games`),
    }),
  )
  if (tries) for (const result of results) result.friends = friendsOn(result.level, constants, tries)

  if (options.json) {
    const entries = results.map(({ level: { name, mode }, statistics, skill, friends }, index) => ({
      ...{ level: files[index], name, mode, bot: method.bot },
      ...statistics,
      skill,
      friends,
    }))
    console.log(JSON.stringify(entries, null, 2))
  } else {
    console.log(
      [...tableOf(results, ({ statistics }) => figuresOf(statistics)), '', ...describeMethod(results, method)].join(
        '\n',
      ),
    )
    const compared = (result: LevelResult): Record<string, string> => (result.skill ? skillFigures(result.skill) : {})
    if (skill) console.log(['', ...tableOf(results, compared), '', SKILL_NOTE].join('\n'))
    if (tries) console.log(['', ...tableOf(results, besideTheBot), '', FRIENDS_NOTE].join('\n'))
  }
  results.forEach(({ statistics: { wins, winRate } }, index) => {
    if (100 * wins >= minWinRate * games) return
    fail(`${files[index]}: too hard: ${wins} of ${games} games won (${percent(winRate)}), below ${minWinRate}%`)
  })
  if (report !== undefined) {
    const { renderReport } = await import('../report/report.ts')
    writeOutput({ path: report, kind: 'report', inputs: paths }, renderReport(results, method))
    console.error(`The report is in ${report}`)
  }
}

const MAX_NAME_WIDTH = 28

function tableOf(
  results: readonly LevelResult[],
  columnsOf: (result: LevelResult) => Record<string, string>,
): string[] {
  const figures = results.map((result) => ({ Level: result.level.name.slice(0, MAX_NAME_WIDTH), ...columnsOf(result) }))
  const rows = [Object.keys(figures[0]), ...figures.map((row) => Object.values(row))]
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)))
  return rows.map((row) =>
    row.map((text, column) => (column ? text.padStart(widths[column]) : text.padEnd(widths[column]))).join('  '),
  )
}
