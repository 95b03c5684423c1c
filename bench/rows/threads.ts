import { movesASecond } from '../random-play.ts'
import { medians } from '../sampling.ts'
import { ratio, type Row } from '../table.ts'

/** Enough that starting the threads, and compiling the rules in each, is a small part of the time. */
const games = 40_000

export const threads: Row = {
  rounds: 7,
  async measure(rounds) {
    const { one, two } = await medians(rounds, {
      one: () => movesASecond({ games }),
      two: () => movesASecond({ games, threads: 2 }),
    })
    return [{ what: '`playtest` on two threads, to one', atLeast: 1.7, ...ratio(two, one, 'moves/s') }]
  },
}
