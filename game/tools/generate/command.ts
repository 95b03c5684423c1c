import { join } from 'node:path'
import { UserError } from '../../../engine/errors.ts'
import { definitionFor } from '../cli/game-constants.ts'
import { findLevelFiles, loadAndWarn } from '../cli/level-files.ts'
import { expandWildcards } from '../cli/wildcards.ts'
import { methodOf, withWorkers, type BotOptions } from '../playtest/cli/shared.ts'
import type { Curve } from '../playtest/curve.ts'
import { percent } from '../playtest/wording.ts'
import { generateInto } from './generate.ts'
import { GRID_MODES } from './style.ts'

interface CommandOptions extends BotOptions {
  count: number
  winRate: Curve
  breathers: boolean
  like?: string[]
  mode?: string
}

function refuse(message: string): never {
  throw new UserError(message)
}

/** `m3engine generate`. */
export async function runGenerate(folder: string, options: CommandOptions): Promise<void> {
  const { count, breathers, mode, json } = options
  if (mode !== undefined && !GRID_MODES.includes(mode))
    refuse(`levels can be generated for ${GRID_MODES.join(', ')}, and not for "${mode}"`)
  const definition = await definitionFor([join(folder, 'new.lvl')])
  const models = options.like ? [...findLevelFiles(await expandWildcards(options.like), refuse).keys()] : []
  const like = models.map((file) => loadAndWarn(file, definition.catalog))
  const method = methodOf(options, definition)
  const made = await withWorkers(options, (workers, bar) => {
    // With --json the lines are still wanted, as progress.
    const say = (line: string, print = json ? console.error : console.log): void => {
      bar.clear()
      print(line)
    }
    return generateInto(folder, {
      ...{ method, workers, count, breathers, mode, like, curve: options.winRate, exactGames: options.games },
      onProgress: (share, stage) => bar.show(share, `level ${stage}`),
      onLevel: ({ file, wanted, winRate }) => say(`${file}: won ${percent(winRate)}, for ${percent(wanted)}`),
      onGiveUp: (mechanic) =>
        say(
          `${mechanic} is left out: no level made of it came near the rate in a sensible number of moves`,
          console.error,
        ),
    })
  })
  const entries = made.map(({ file, wanted, winRate }) => ({ level: file, wanted, winRate }))
  if (json) console.log(JSON.stringify(entries, null, 2))
  else
    console.log(
      `Wrote ${count} ${count === 1 ? 'level' : 'levels'}. The rates are the ${method.bot} bot's, not people's.`,
    )
}
