import { run } from './program.ts'
import { m3engine } from './scenes.ts'
import { writeScratch } from './workspace.ts'

export interface RandomPlay {
  games: number
  size?: string
  specials?: boolean
  threads?: number
}

/** A level whose target is out of reach, so that every game uses its moves. */
export function endlessLevel(size: string, colors: number, specials: boolean): string {
  const header = { size, colors, specials: specials ? 'yes' : 'no', moves: 50, target: 999_999_999 }
  const lines = Object.entries(header).map(([key, value]) => `${key}: ${value}\n`)
  return writeScratch(`${size}-${colors}-${header.specials}/cascade.lvl`, lines.join(''))
}

export function movesASecond({ games, size = '8x8', specials = false, threads }: RandomPlay): Promise<number> {
  return movesASecondIn(endlessLevel(size, 6, specials), games, threads)
}

/** Of the whole `m3engine playtest` command, from its spawn to its exit. */
export function movesASecondIn(level: string, games: number, threads = 1, bot = 'random'): Promise<number> {
  const options = ['--bot', bot, '--games', String(games), '--jobs', String(threads), '--json']
  return run(m3engine(['playtest', level, ...options]), async (playtest) => {
    const [{ moves }]: { moves: number }[] = JSON.parse((await playtest.rest()).join('\n'))
    return (1000 * moves) / playtest.milliseconds()
  })
}
