import type { Cell } from '../../core/mechanic.ts'
import type { Random } from '../../core/random.ts'
import type { GridGame } from '../rules/game.ts'
import { Judge } from './judge.ts'

/** Picks the move that does most for the goals with the pieces in sight, cascades included. Hints come from here. */
export class GreedyBot {
  private readonly judge: Judge

  constructor(
    private readonly game: GridGame,
    random: Random,
  ) {
    this.judge = new Judge(game, random)
  }

  choose(): Cell[] | undefined {
    return this.judge.bestMove(this.game)?.move
  }
}
