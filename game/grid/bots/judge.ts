import type { Cell } from '../../core/mechanic.ts'
import type { Random } from '../../core/random.ts'
import type { GridGame } from '../rules/game.ts'
import type { Move } from '../rules/move.ts'
import { Outlook } from './outlook.ts'

/** On a huge board only a sample of the moves is tried: about this many cells' worth. */
const EFFORT = 40_000

export interface Rated<Choice> {
  move: Choice
  outlook: number
}

/** Returns a reason for a move that is refused, which is left out. */
type Play<Choice> = (trial: GridGame, move: Choice) => string | undefined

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

  /** The first of those. */
  bestMove(game: GridGame): Rated<Cell[]> | undefined {
    return bestIn(this.rate(game, game.legalCells(), playLegal))
  }

  bestUse(game: GridGame, uses: Move[]): Rated<Move> | undefined {
    return bestIn(this.rate(game, uses, (trial, use) => trial.playMove(use)))
  }

  private rate<Choice>(game: GridGame, moves: Choice[], play: Play<Choice>): Rated<Choice>[] {
    const { trial } = this
    const rated: Rated<Choice>[] = []
    const most = Math.ceil(EFFORT / game.board.cells.length)
    for (const move of this.random.shuffled(moves)) {
      trial.copyFrom(game)
      if (!play(trial, move)) rated.push({ move, outlook: this.outlookOf(trial) })
      if (rated.length === most) break
    }
    return rated
  }
}

function bestIn<Choice>(choices: Rated<Choice>[]): Rated<Choice> | undefined {
  let best: Rated<Choice> | undefined
  for (const rated of choices) if (!best || rated.outlook > best.outlook) best = rated
  return best
}
