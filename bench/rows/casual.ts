import { inProject } from '../../scripts/project.mjs'
import { movesASecondIn } from '../random-play.ts'
import { medians } from '../sampling.ts'
import { ratio, type Figure, type Row } from '../table.ts'

/** Levels of the sample, each with so many games as take a few seconds. */
const LEVELS = [
  { name: 'High Noon', path: '6 Classic/06-high-noon.lvl', games: 20_000 },
  { name: 'The Crown', path: '5 Starfall Summit/41-the-crown.lvl', games: 4000 },
  { name: 'Jam Hands (tap)', path: '7 Toy Box/04-jam-hands.lvl', games: 20_000 },
  { name: 'Misty Window (link)', path: '8 Night Lights/05-misty-window.lvl', games: 20_000 },
  { name: 'Excavation (columns)', path: '10 Column Temple/10-excavation.lvl', games: 10_000 },
  { name: 'Heartburn (capsules)', path: '11 Capsule Clinic/10-heartburn.lvl', games: 5000 },
]

export const casual: Row = {
  rounds: 3,
  async measure(rounds) {
    const figures: Figure[] = []
    for (const { name, path, games } of LEVELS) {
      const play = (bot: string) => () => movesASecondIn(inProject(`levels/${path}`), games, 1, bot)
      const rates = await medians(rounds, { casual: play('casual'), random: play('random') })
      figures.push({
        what: `\`casual\` on ${name}, to \`random\``,
        atLeast: 0.2,
        ...ratio(rates.casual, rates.random, 'moves/s'),
      })
    }
    return figures
  },
}
