import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { inProject } from '../../scripts/project.mjs'
import { installRelease } from '../peers/install.ts'
import { run } from '../program.ts'
import { endlessLevel } from '../random-play.ts'
import { interleave, median } from '../sampling.ts'
import { ratio, type Figure, type Row } from '../table.ts'
import { scratch } from '../workspace.ts'

/** The release's chapters of swap levels, as it had them. */
const CHAPTERS = ['1 First Light', '2 Firework Fair', '3 Bramble Orchard', '4 Winding Waters', '5 Starfall Summit']
/** Those whose speed that release's manual gives, for 1,500 games each. */
const QUOTED = [
  '1 First Light/06-high-noon.lvl',
  '3 Bramble Orchard/27-root-cellar.lvl',
  '5 Starfall Summit/41-the-crown.lvl',
]

/** The moves of one `playtest` on one thread, and how many that is a second, from its spawn to its exit. */
function playtest(project: string, args: readonly string[]): Promise<{ moves: number; rate: number }> {
  const words = [process.execPath, join(project, 'bin/m3engine.js'), 'playtest', ...args, '--jobs', '1', '--json']
  return run({ words, cwd: scratch() }, async (program) => {
    const levels: { moves: number }[] = JSON.parse((await program.rest()).join('\n'))
    const moves = levels.reduce((sum, level) => sum + level.moves, 0)
    return { moves, rate: (1000 * moves) / program.milliseconds() }
  })
}

export const release: Row = {
  rounds: 3,
  async measure(rounds) {
    const folder = installRelease()
    const figure = async (what: string, atLeast: number, args: readonly string[]): Promise<Figure> => {
      const { now, then } = await interleave(rounds, {
        now: () => playtest(inProject(), args),
        then: () => playtest(folder, args),
      })
      if (now[0].moves !== then[0].moves) throw new Error(`${what}: the two did not play the same games`)
      const [ours, theirs] = [now, then].map((runs) => median(runs.map(({ rate }) => rate)))
      return { what: `${what}, to the first release`, atLeast, ...ratio(ours, theirs, 'moves/s') }
    }
    // Where they lie, the release would read this checkout's constants as those of a game round them.
    cpSync(join(folder, 'levels'), scratch('release/levels'), { recursive: true })
    const greedyOn = (paths: readonly string[], games: number): string[] => [
      ...paths.map((path) => scratch('release/levels', path)),
      ...['--bot', 'greedy', '--games', String(games)],
    ]
    return [
      await figure('Random play on 8x8', 1.3, [endlessLevel('8x8', 6, false), '--bot', 'random', '--games', '20000']),
      await figure('`greedy`, 1,500 games of 3 levels', 3, greedyOn(QUOTED, 1500)),
      await figure('`greedy`, 50 games of 41 levels', 3, greedyOn(CHAPTERS, 50)),
    ]
  },
}
