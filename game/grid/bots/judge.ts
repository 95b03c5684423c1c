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

/** Returns a reason for a move that is refused, which is left out. */
type Play<Move> = (trial: GridGame, move: Move) => string | undefined

const playLegal: Play<Cell[]> = (trial, cells) => void trial.playLegal(cells)

/** Rates moves by what the pieces in sight guarantee, cascades included: it tries them in a blind copy of the game. */
export class Judge {
  private readonly trial: GridGame
  private readonly outlook: Outlook

  constructor(
    game: GridGame,
    private readonly random: Random,
  ) {
    this.trial = game.another(random.next())
    this.trial.isBlind = true
    this.outlook = new Outlook(this.trial)
  }

  outlookOf(game: GridGame): number {
    return this.outlook.of(game)
  }

  /** The best first, ties drawn by lot. */
  rankMoves(game: GridGame): Rated<Cell[]>[] {
    return this.rate(game, game.legalCells(), playLegal).sort((a, b) => b.outlook - a.outlook)
  }

  bestMove(game: GridGame): Rated<Cell[]> | undefined {
    return this.bestOf(game, game.legalCells(), playLegal)
  }

  bestOf<Move>(game: GridGame, moves: Move[], play: Play<Move>): Rated<Move> | undefined {
    let best: Rated<Move> | undefined
    for (const rated of this.rate(game, moves, play)) if (!best || rated.outlook > best.outlook) best = rated
    return best
  }

  private rate<Move>(game: GridGame, moves: Move[], play: Play<Move>): Rated<Move>[] {
    const { trial } = this
    const rated: Rated<Move>[] = []
    const most = Math.ceil(EFFORT / game.board.cells.length)
    for (const move of this.random.shuffled(moves)) {
      trial.copyFrom(game)
      if (!play(trial, move)) rated.push({ move, outlook: this.outlookOf(trial) })
      if (rated.length === most) break
    }
    return rated
  }
}
