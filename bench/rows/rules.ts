import { run } from '../program.ts'
import { movesASecond } from '../random-play.ts'
import { medians } from '../sampling.ts'
import { ratio, type Row } from '../table.ts'
import { builtProgram } from '../workspace.ts'

const games = 20_000
/** As many as m3engine's random bot makes. */
const GUESSES = 32

async function match3MovesASecond(guesses: number): Promise<number> {
  const command = { words: [process.execPath, builtProgram('match3'), String(guesses)] }
  return (await run(command, (peer) => peer.next<{ movesASecond: number }>('played'))).movesASecond
}

export const rules: Row = {
  rounds: 3,
  async measure(rounds) {
    const rates = await medians(rounds, {
      plain: () => movesASecond({ games }),
      specials: () => movesASecond({ games, specials: true }),
      listing: () => match3MovesASecond(0),
      guessing: () => match3MovesASecond(GUESSES),
    })
    return (['listing', 'guessing'] as const).flatMap((method) => {
      const peer = `to \`match3\` ${method} swaps`
      return [
        { what: `Random play, ${peer}`, atLeast: 1000, ...ratio(rates.plain, rates[method], 'moves/s') },
        { what: `With specials, ${peer}`, atLeast: 400, ...ratio(rates.specials, rates[method], 'moves/s') },
      ]
    })
  },
}
