import type { Random } from '../rules/random.ts'
import type { Cell } from '../rules/swap/mechanic.ts'
import type { SwapGame } from '../rules/swap/swap-game.ts'
import { findSwaps } from '../rules/swap/swaps.ts'

/** Picks any legal swap, each as likely as the next. A choice allocates nothing. */
export class RandomBot {
  private readonly pairs: Int16Array
  private readonly choice: [Cell, Cell] = [0, 0]

  constructor(
    private readonly game: SwapGame,
    private readonly random: Random,
  ) {
    this.pairs = new Int16Array(4 * game.board.cells.length)
  }

  choose(): readonly [Cell, Cell] | undefined {
    const { game, pairs, choice } = this
    if (game.status !== 'playing' || game.movesLeft === 0) return undefined
    const count = findSwaps(game.board, game.level.squares, pairs)
    if (count === 0) return undefined
    const index = 2 * this.random.below(count)
    choice[0] = pairs[index]
    choice[1] = pairs[index + 1]
    return choice
  }
}
