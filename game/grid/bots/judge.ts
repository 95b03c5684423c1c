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

/** Rates moves by what the pieces in sight guarantee, cascades included: it tries them in a blind copy of the game. */
export class Judge {
  private readonly trial: GridGame
  private readonly outlook: Outlook
  private readonly most: number

  constructor(
    game: GridGame,
    private readonly random: Random,
  ) {
    this.trial = game.another(random.next())
    this.trial.isBlind = true
    this.outlook = new Outlook(this.trial)
    this.most = Math.ceil(EFFORT / game.board.cells.length)
  }

  outlookOf(game: GridGame): number {
    return this.outlook.of(game)
  }

  /** The best first, ties drawn by lot. */
  rankMoves(game: GridGame): Rated<Cell[]>[] {
    const moves = this.random.shuffled(game.legalCells()).slice(0, this.most)
    const rated = moves.map((move) => ({ move, outlook: this.outlookAfter(game, move) }))
    return rated.sort((a, b) => b.outlook - a.outlook)
  }

  /** The first of those. */
  bestMove(game: GridGame): Rated<Cell[]> | undefined {
    const moves = this.random.shuffled(game.legalCells())
    let best = -1
    let bestOutlook = -Infinity
    for (let index = 0; index < moves.length && index < this.most; index++) {
      const outlook = this.outlookAfter(game, moves[index])
      if (outlook <= bestOutlook) continue
      best = index
      bestOutlook = outlook
    }
    return best < 0 ? undefined : { move: moves[best], outlook: bestOutlook }
  }

  /** Those that are refused are left out. */
  bestUse(game: GridGame, uses: Move[]): Rated<Move> | undefined {
    const { trial } = this
    let best: Rated<Move> | undefined
    let tried = 0
    for (const move of this.random.shuffled(uses)) {
      trial.copyFrom(game)
      if (trial.playMove(move)) continue
      const outlook = this.outlookOf(trial)
      if (!best || outlook > best.outlook) best = { move, outlook }
      if (++tried === this.most) break
    }
    return best
  }

  private outlookAfter(game: GridGame, cells: Cell[]): number {
    this.trial.copyFrom(game)
    this.trial.playLegal(cells)
    return this.outlookOf(this.trial)
  }
}
