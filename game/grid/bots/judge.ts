import type { Cell } from '../../core/mechanic.ts'
import type { Random } from '../../core/random.ts'
import type { GridGame } from '../rules/game.ts'
import { Outlook } from './outlook.ts'

/** On a huge board only a sample of the moves is tried: about this many cells' worth. */
const EFFORT = 40_000

export interface Rated<Move> {
  move: Move
  outlook: number
}

/** Rates moves by what the pieces in sight guarantee, cascades included: it tries them in a blind copy of the game. */
export class Judge {
  private readonly trial: GridGame
  private readonly outlook: Outlook

  constructor(
    game: GridGame,
    private readonly random: Random,
  ) {
    this.trial = game.another(random.below(2 ** 31))
    this.trial.isBlind = true
    this.outlook = new Outlook(this.trial)
  }

  outlookOf(game: GridGame): number {
    return this.outlook.of(game)
  }

  rankMoves(game: GridGame): Rated<Cell[]>[] {
    return this.rank(game, game.legalCells(), (trial, cells) => trial.playCells(cells))
  }

  /** The best first, ties drawn by lot. `play` returns a reason for a move that is refused, which is left out. */
  rank<Move>(game: GridGame, moves: Move[], play: (trial: GridGame, move: Move) => string | undefined): Rated<Move>[] {
    const { trial } = this
    const rated: Rated<Move>[] = []
    const most = Math.ceil(EFFORT / game.board.cells.length)
    for (const move of this.random.shuffled(moves)) {
      trial.copyFrom(game)
      if (!play(trial, move)) rated.push({ move, outlook: this.outlookOf(trial) })
      if (rated.length === most) break
    }
    return rated.sort((a, b) => b.outlook - a.outlook)
  }
}
