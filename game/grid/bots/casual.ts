import type { Cell } from '../../core/mechanic.ts'
import type { Random } from '../../core/random.ts'
import type { GridGame } from '../rules/game.ts'
import { GreedyBot } from './greedy.ts'

/** Plays well, but errs on every other move. */
export class CasualBot {
  private readonly greedy: GreedyBot

  constructor(
    private readonly game: GridGame,
    private readonly random: Random,
  ) {
    this.greedy = new GreedyBot(game, random)
  }

  choose(): readonly Cell[] | undefined {
    const best = this.greedy.choose()
    return best && this.random.below(2) ? this.game.move.any(this.random) : best
  }
}
