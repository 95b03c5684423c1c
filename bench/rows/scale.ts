import { readFileSync } from 'node:fs'
import { run } from '../program.ts'
import { movesASecond } from '../random-play.ts'
import { medians } from '../sampling.ts'
import { firstFrame, intoLevel, m3engine, SAMPLE_LEVEL } from '../scenes.ts'
import { ratio, type Figure, type Row } from '../table.ts'
import { builtProgram, scratch, writeScratch } from '../workspace.ts'

const FEW = 30
const MANY = 300
const MOST_GROWTH = 12
/** A launch is short and varies much, so it is repeated more often. */
const LAUNCHES_A_ROUND = 3

interface Game {
  folder: string
  levels: string[]
}

function gameOf(count: number): Game {
  const level = readFileSync(SAMPLE_LEVEL)
  const paths = Array.from({ length: count }, (_, index) => `game-${count}/levels/chapter/level-${index + 1}.lvl`)
  return { folder: scratch(`game-${count}`), levels: paths.map((path) => writeScratch(path, level)) }
}

function listingTime(what: string, { folder, levels }: Game): Promise<number> {
  return run({ words: [process.execPath, builtProgram('listing'), what, folder] }, async (listing) => {
    const { count, milliseconds } = await listing.next<{ count: number; milliseconds: number }>('listed')
    if (count !== levels.length) throw new Error(`Only ${count} of ${levels.length} ${what} were listed`)
    return milliseconds
  })
}

/** Into the last level, which takes longest to find. */
async function launchTime({ folder, levels }: Game): Promise<number> {
  return (await firstFrame(m3engine([folder, ...intoLevel(levels[levels.length - 1])]))).milliseconds
}

async function cellGrowth(rounds: number): Promise<Figure> {
  const { small, large } = await medians(rounds, {
    small: () => movesASecond({ games: 8000 }),
    large: () => movesASecond({ games: 1200, size: '25x26' }),
  })
  return { what: 'A move on 25x26, to 8x8', atMost: MOST_GROWTH, ...ratio(1e6 / large, 1e6 / small, 'µs') }
}

export const scale: Row = {
  rounds: 3,
  async measure(rounds) {
    const [few, many] = [FEW, MANY].map(gameOf)
    const growth = async (times: number, time: (game: Game) => Promise<number>): Promise<Omit<Figure, 'what'>> => {
      const { small, large } = await medians(times, { small: () => time(few), large: () => time(many) })
      return ratio(large, small, 'ms')
    }
    const figures = [await cellGrowth(rounds)]
    for (const what of ['levels', 'saves']) {
      const listing = await growth(rounds, (game) => listingTime(what, game))
      figures.push({ what: `Listing ${MANY} ${what}, to ${FEW}`, atMost: MOST_GROWTH, ...listing })
    }
    const launch = await growth(rounds * LAUNCHES_A_ROUND, launchTime)
    return [...figures, { what: `Launch with ${MANY} levels, to ${FEW}`, atMost: 1.2, ...launch }]
  },
}
