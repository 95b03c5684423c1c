import type { Cell } from '../../core/mechanic.ts'
import type { Random } from '../../core/random.ts'
import type { GridGame } from '../rules/game.ts'
import { Judge } from './judge.ts'
import { solve } from './solver.ts'

/** Each round keeps the best moves so far and imagines more futures for each. A future costs about one greedy move. */
const ROUNDS = [
  { moves: 10, futures: 3 },
  { moves: 5, futures: 5 },
  { moves: 2, futures: 12 },
]
/** Makes a win now better than a win on the next move. */
const SOONER = 1

/** Looks two moves ahead: it plays the likeliest moves with new pieces of its own imagining, and answers each greedily. */
export class ExpertBot {
  private readonly judge: Judge
  private readonly future: GridGame

  constructor(
    private readonly game: GridGame,
    private readonly random: Random,
  ) {
    this.judge = new Judge(game, random)
    this.future = game.another(0, { ...game.level, finale: false })
  }

  choose(): Cell[] | undefined {
    const solution = this.game.level.refills ? undefined : solve(this.game)
    if (solution) return solution[0]
    let rivals = this.judge.rankMoves(this.game).map(({ move }) => ({ move, total: 0 }))
    if (rivals.length < 2) return rivals.at(0)?.move
    for (const { moves, futures } of ROUNDS) {
      rivals = rivals.slice(0, moves)
      for (let count = 0; count < futures; count++) {
        // Every rival meets the same luck, so that few futures tell them apart.
        const luck = this.random.next()
        for (const rival of rivals) rival.total += this.imagine(rival.move, luck)
      }
      rivals.sort((a, b) => b.total - a.total)
    }
    return rivals[0].move
  }

  private imagine(cells: Cell[], luck: number): number {
    const { future, judge } = this
    future.copyFrom(this.game)
    future.random.state = luck
    future.playCells(cells)
    if (future.status === 'won') return judge.outlookOf(future) + SOONER
    return judge.bestMove(future)?.outlook ?? judge.outlookOf(future)
  }
}
