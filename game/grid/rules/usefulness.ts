import type { Cell } from '../../core/mechanic.ts'
import { COLORLESS, NOWHERE } from './cell.ts'
import { BLAST } from './causes.ts'
import { fallsToExit, isThreat, isWanted, layersInTheWay } from './interests.ts'
import type { GridState } from './state.ts'

const WORTH = { wantedBlocker: 100, underPiece: 60, blocker: 20, wantedKind: 10, special: 3, piece: 1 }
/** What a piece carries is worth more the nearer it is to losing the level. */
const URGENCY = 400

/** What a hit would do for a game's goals, which is how a seeker picks its target. */
export class Usefulness {
  private readonly pieceWorth = new Uint8Array(COLORLESS + 1).fill(WORTH.piece, 1)
  private readonly layerWorth: Uint8Array

  constructor(private readonly game: GridState) {
    this.layerWorth = new Uint8Array(game.board.layers.length)
  }

  /** The best of the first `count` cells that do not bear `stamp`. Ties are drawn by lot. */
  bestCell(cells: ArrayLike<Cell>, count: number, stamps: Int32Array, stamp: number): Cell {
    const { board, random } = this.game
    const { piece, special } = board
    const { pieceWorth } = this
    const hasLayers = board.layers.length > 0
    let best = NOWHERE
    let bestWorth = 1
    let ties = 0
    this.weighGoals()
    for (let index = 0; index < count; index++) {
      const cell = cells[index]
      let worth = pieceWorth[piece[cell]] + (special[cell] ? WORTH.special - WORTH.piece : 0)
      if (hasLayers) worth = this.withLayers(worth, cell)
      if (worth < bestWorth || stamps[cell] === stamp) continue
      ties = worth > bestWorth ? 1 : ties + 1
      bestWorth = worth
      if (random.below(ties) === 0) best = cell
    }
    return best
  }

  private weighGoals(): void {
    const { game } = this
    const { pieces } = game.level.catalog
    for (let index = 0; index < pieces.length; index++) {
      this.pieceWorth[index + 1] = WORTH.piece + (game.stillNeeds(pieces[index]) > 0 ? WORTH.wantedKind : 0)
    }
    for (let index = 0; index < this.layerWorth.length; index++) {
      const isWelcome = game.level.covering.includes(game.board.layers[index].blocker.name)
      this.layerWorth[index] = isWelcome ? 0 : isWanted(game, index) ? WORTH.wantedBlocker : WORTH.blocker
    }
  }

  private withLayers(worth: number, cell: Cell): number {
    const { board, level } = this.game
    for (let index = 0; index < board.layers.length; index++) {
      const { blocker, counts, hitBy, shields, rides } = board.layers[index]
      if (rides && counts[level.flow.feeder[cell]] && fallsToExit(blocker)) worth += WORTH.underPiece
      if (!counts[cell]) continue
      if (hitBy & BLAST) worth += this.layerWorth[index]
      else if (shields || (rides && blocker.place === 'piece' && !board.fixed[cell])) return 0
      if (rides && isThreat(blocker)) worth += Math.floor(URGENCY / counts[cell])
      if (layersInTheWay(board, blocker, cell) > 0) worth += this.layerWorth[index]
    }
    return worth
  }
}
