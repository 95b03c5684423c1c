import type { Cell } from '../../core/mechanic.ts'
import type { Board } from '../rules/board.ts'
import { COLORLESS } from '../rules/cell.ts'
import { fallsToExit, isThreat, isWanted, layersInTheWay } from '../rules/interests.ts'
import type { GridGame } from '../rules/game.ts'

/** Each is a share of one whole goal. */
const WORTH = {
  win: 100,
  loss: -50,
  point: 0.00002,
  special: 0.025,
  colorlessSpecial: 0.06,
  wantedLayer: -0.01,
  otherLayer: -0.006,
  layerInTheWay: -0.04,
  crop: 0.03,
  cellToFall: -0.04,
  carried: -1,
}
/** With fewer moves left than this, a special is worth less and less unless it is set off. */
const TIME_TO_USE = 8
/** A piece that does not fall to an exit must be swapped aside, which takes about as long as this many cells. */
const DETOUR = 6

function cellsToExit({ level }: GridGame, start: Cell): number {
  let distance = 0
  for (let cell = start; !level.exits.includes(cell); distance++) {
    cell = level.flow.drain[cell]
    if (!cell) return distance + DETOUR
  }
  return distance
}

/** What a level alone decides about one of its layers. */
interface Stake {
  layer: number
  falls: boolean
  threatens: boolean
  presence: number
}

function stakesIn({ board, level }: GridGame): Stake[] {
  const stakes: Stake[] = []
  board.layers.forEach(({ blocker }, layer) => {
    if (level.covering.includes(blocker.name)) return
    const presence = level.crops.includes(blocker.name) ? WORTH.crop : 0
    stakes.push({ layer, falls: fallsToExit(blocker), threatens: isThreat(blocker), presence })
  })
  return stakes
}

/** How well the games of one level stand: higher is better. */
export class Outlook {
  /** What each goal asked for at the start. */
  private readonly goalSizes: number[]
  private readonly stakes: Stake[]
  private readonly found: Int16Array
  /** By cell, once asked for. */
  private readonly exitDistances: number[] = []

  constructor(start: GridGame) {
    this.goalSizes = start.tally.goals
    this.stakes = stakesIn(start)
    this.found = new Int16Array(start.board.cells.length)
  }

  of(game: GridGame): number {
    const { board, goals } = game
    let blockers = 0
    for (let index = 0; index < this.stakes.length; index++)
      blockers = this.addLayer(blockers, game, this.stakes[index])
    let outlook = game.score * WORTH.point + blockers
    if (game.ending === 'goals') outlook += WORTH.win
    else if (game.status === 'lost') outlook += WORTH.loss
    for (let index = 0; index < goals.length; index++) {
      outlook -= Math.max(0, goals[index].remaining(game)) / Math.max(1, this.goalSizes[index])
    }
    return outlook + this.arsenalOn(board) * Math.min(1, game.movesLeft / TIME_TO_USE)
  }

  private arsenalOn(board: Board): number {
    const count = board.findAll(this.found)
    let arsenal = 0
    for (let index = 0; index < count; index++) {
      arsenal += board.piece[this.found[index]] === COLORLESS ? WORTH.colorlessSpecial : WORTH.special
    }
    return arsenal
  }

  /** Ties are drawn by lot, so even the order of these sums decides which move a seed gives. */
  private addLayer(outlook: number, game: GridGame, { layer, falls, threatens, presence }: Stake): number {
    const { board } = game
    const { found } = this
    const { blocker, counts } = board.layers[layer]
    const count = board.findAll(found, board.layers[layer])
    if (count === 0) return outlook
    const wanted = isWanted(game, layer)
    const layerWorth = wanted ? WORTH.wantedLayer : WORTH.otherLayer
    const { waitsOn, destination } = blocker
    if (!falls && !threatens && !presence && !waitsOn && !destination) {
      for (let index = 0; index < count; index++) outlook += layerWorth * counts[found[index]]
      return outlook
    }
    for (let index = 0; index < count; index++) {
      const cell = found[index]
      if (falls) outlook += WORTH.cellToFall * (this.exitDistances[cell] ??= cellsToExit(game, cell))
      else outlook += threatens ? WORTH.carried / counts[cell] : layerWorth * counts[cell]
      if (!wanted) continue
      outlook += presence
      if (waitsOn) outlook += WORTH.layerInTheWay * layersInTheWay(board, blocker, cell)
      if (!destination) continue
      outlook += WORTH.cellToFall * (destination === 'top' ? board.rowOf(cell) : board.height - board.rowOf(cell))
    }
    return outlook
  }
}
