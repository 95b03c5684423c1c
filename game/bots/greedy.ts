import type { Random } from '../rules/random.ts'
import { SwapGame } from '../rules/swap/swap-game.ts'
import type { Cell } from '../rules/swap/mechanic.ts'
import { outlookOf } from './outlook.ts'

/** On a huge board only a sample of the swaps is tried: about this many cells' worth. */
const EFFORT = 40_000

/** Picks the swap that does most for the goals with the pieces in sight, cascades included. Hints come from here. */
export class GreedyBot {
  private readonly trial: SwapGame
  private readonly goalSizes: number[]

  constructor(
    private readonly game: SwapGame,
    private readonly random: Random,
  ) {
    this.trial = new SwapGame(game.level, game.numbers, random.below(2 ** 31))
    this.trial.isBlind = true
    this.goalSizes = this.trial.tally.goals
  }

  choose(): [Cell, Cell] | undefined {
    const { game, trial } = this
    const swaps = this.random.shuffled(game.legalSwaps()).slice(0, Math.ceil(EFFORT / game.board.cells.length))
    const outlooks = swaps.map(([from, to]) => {
      trial.copyFrom(game)
      trial.swap(from, to)
      return outlookOf(trial, this.goalSizes)
    })
    return swaps[outlooks.indexOf(Math.max(...outlooks))]
  }
}
