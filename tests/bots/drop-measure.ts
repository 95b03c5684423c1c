// Prints the figures in docs/performance.md: npx tsx tests/bots/drop-measure.ts
import { Random } from '../../game/core/random.ts'
import { think, thinkWhile, type Strength } from '../../game/well/bots/index.ts'
import { start } from '../rules/drop-play.ts'
import { playAlone, playVersus } from './drop-games.ts'

const STRENGTHS: Strength[] = ['easy', 'normal', 'hard']
const seeds = Array.from({ length: 100 }, (_, index) => index + 1)
const sorted = (values: number[]) => values.toSorted((a, b) => a - b)

for (const strength of STRENGTHS) {
  const games = seeds.map((seed) => playAlone(strength, seed, 50))
  const chains = sorted(games.map(({ players }) => players[0].bestChain))
  const lost = games.filter(({ status }) => status === 'lost').length
  console.log(strength, 'alone', { sixOrMore: chains.filter((chain) => chain >= 6).length, median: chains[50], lost })
}

for (const rival of STRENGTHS) {
  const games = seeds.map((seed) => playVersus(['hard', rival], seed).game)
  const sixOrMore = games.filter(({ players }) => players[0].bestChain >= 6).length
  console.log('hard against', rival, { wins: games.filter(({ winner }) => winner === 0).length, sixOrMore })
}
console.log(
  'normal against easy',
  seeds.filter((seed) => playVersus(['normal', 'easy'], seed).game.winner === 0).length,
)

const { game } = start('')
const random = new Random(1)
const slices: number[] = []
while (game.status === 'playing' && game.players[0].placed < 500) {
  const thinking = think('hard', game, 0, random)
  let move: string | undefined
  while (!move) {
    const began = performance.now()
    move = thinkWhile(thinking, () => performance.now() - began < 2)
    slices.push(performance.now() - began)
  }
  game.play(move)
}
console.log('hard, in slices of 2 ms', {
  pairs: game.players[0].placed,
  millisecondsPerPair: slices.reduce((sum, time) => sum + time) / game.players[0].placed,
  percentile99: sorted(slices)[Math.floor(slices.length * 0.99)],
})
