import { familyOf } from '../../core/catalog.ts'
import type { Cell } from '../../core/mechanic.ts'
import type { Random } from '../../core/random.ts'
import type { Board } from '../rules/board.ts'
import { COLORLESS, isColor, NOWHERE } from '../rules/cell.ts'
import type { Layer } from '../rules/layer.ts'
import { BLAST, matchBeside, matchOn } from '../rules/causes.ts'
import type { Group } from '../rules/group.ts'
import { fallsToExit, isThreat, isWanted, layersInTheWay } from '../rules/interests.ts'
import type { GridState } from '../rules/state.ts'

const WORTH = {
  piece: 10,
  wantedPiece: 50,
  layer: 30,
  wantedLayer: 90,
  /** For each cell that brings something nearer to where it is delivered. */
  fall: 80,
  /** Divided by the moves that a threat has left. */
  urgency: 1200,
  newSpecial: 140,
  blast: 120,
  pair: 500,
  /** For each cell further down, and for each further from the goal that it has its eye on. */
  depth: 3,
  distance: -4,
}

function countBeside(counts: Uint8Array, cell: Cell, stride: number): number {
  return (
    Math.sign(counts[cell - 1]) +
    Math.sign(counts[cell + 1]) +
    Math.sign(counts[cell - stride]) +
    Math.sign(counts[cell + stride])
  )
}

/** How much a move appeals at first sight. It goes by the mechanics' traits, so a game's own count too. */
export class Appeal {
  private readonly board: Board
  private readonly ofKind = new Int32Array(COLORLESS + 1)
  private readonly ofLayer: Int32Array
  /** What clearing a cell does besides hitting the blockers there. */
  private readonly ofCell: Int32Array
  private focus = NOWHERE

  constructor(private readonly game: GridState) {
    this.board = game.board
    this.ofLayer = new Int32Array(this.board.layers.length)
    this.ofCell = new Int32Array(this.board.shape.length)
  }

  /** Takes in the goals as they stand, and picks one wanted blocker to work near. */
  refresh(random: Random): void {
    const { game, board } = this
    const { pieces } = game.level.catalog
    for (let index = 0; index < pieces.length; index++)
      this.ofKind[index + 1] = game.stillNeeds(pieces[index]) > 0 ? WORTH.wantedPiece : WORTH.piece
    if (board.layers.length === 0) return
    this.ofCell.fill(0)
    this.focus = NOWHERE
    const { cells } = board
    const first = random.below(cells.length)
    for (let index = 0; index < board.layers.length; index++) {
      const layer = board.layers[index]
      const wanted = isWanted(game, index)
      const threatens = isThreat(layer.blocker)
      const covers = game.level.covering.includes(layer.blocker.name)
      this.ofLayer[index] = covers ? 0 : wanted ? WORTH.wantedLayer : layer.blocker.isUnbreakable ? 0 : WORTH.layer
      if (!wanted && !threatens && !covers) continue
      for (let count = 0, at = first; count < cells.length; count++, at = at + 1 < cells.length ? at + 1 : 0) {
        const cell = cells[at]
        if (covers ? layer.counts[cell] : !layer.counts[cell]) continue
        this.focus ||= cell
        if (threatens) this.ofCell[cell] += (WORTH.urgency / layer.counts[cell]) | 0
        else if (!covers) this.noteWayOf(layer, cell)
      }
    }
  }

  ofMatch(group: Group): number {
    const { board, ofCell } = this
    const { cells, size, kind } = group
    let worth = size * this.ofKind[kind] + this.ofSpecialFrom(group)
    let specials = 0
    for (let index = 0; index < size; index++) {
      const cell = cells[index]
      worth += ofCell[cell]
      if (board.special[cell] && !board.fixed[cell]) worth += ++specials * this.ofBlast(cell, NOWHERE)
    }
    for (let index = 0; index < board.layers.length; index++) worth += this.ofHits(index, group)
    return worth
  }

  /** A special goes off alone, with another, or on a piece's kind. It cannot tell just where a blast will reach. */
  ofBlast(cell: Cell, partner: Cell): number {
    const { board, game } = this
    if (board.special[partner]) return WORTH.pair
    const isCollected = game.stillNeeds(familyOf(board.specials[board.special[cell] - 1])) > 0
    const worth = isCollected ? 2 * WORTH.blast : WORTH.blast
    return isColor(board.piece[partner]) ? 2 * worth + 4 * this.ofKind[board.piece[partner]] : worth
  }

  ofPlace(cell: Cell): number {
    const { board, focus } = this
    const { down } = this.game.level.flow
    const row = board.rowOf(cell)
    const column = board.columnOf(cell)
    const depth = Math.sign(down) * (Math.abs(down) === 1 ? column : row)
    const distance = focus && Math.abs(row - board.rowOf(focus)) + Math.abs(column - board.columnOf(focus))
    return WORTH.depth * depth + WORTH.distance * distance
  }

  /** Where one hit would do most. */
  bestTarget(): Cell {
    const { board } = this
    let best = NOWHERE
    let bestWorth = -Infinity
    for (const cell of board.cells) {
      let worth = this.ofKind[board.piece[cell]] + this.ofCell[cell]
      for (let index = 0; index < board.layers.length; index++) {
        const { counts, hitBy } = board.layers[index]
        if (counts[cell] && hitBy & BLAST) worth += this.ofLayer[index]
      }
      if (worth <= bestWorth) continue
      best = cell
      bestWorth = worth
    }
    return best
  }

  /** What a wanted blocker needs that is no hit on it: to be uncovered, to fall, or not to. */
  private noteWayOf({ blocker }: Layer, start: Cell): void {
    const { flow, exits } = this.game.level
    if (layersInTheWay(this.board, blocker, start) > 0) this.ofCell[start] += WORTH.wantedLayer
    if (!blocker.destination && !fallsToExit(blocker)) return
    const isFallBad = blocker.destination === (flow.gravity === 'up' ? 'bottom' : 'top')
    for (let cell = start; flow.drain[cell] && (blocker.destination || !exits.includes(cell));) {
      cell = flow.drain[cell]
      this.ofCell[cell] += isFallBad ? -WORTH.fall : WORTH.fall
    }
  }

  private ofSpecialFrom(group: Group): number {
    const { makeable } = this.game.level
    for (let index = 0; index < makeable.length; index++) {
      const special = makeable[index]
      if (!special.madeBy?.(group)) continue
      return WORTH.newSpecial * (special.colorless || this.game.stillNeeds(familyOf(special)) > 0 ? 2 : 1)
    }
    return 0
  }

  private ofHits(layer: number, { cells, size, kind }: Group): number {
    const { blocker, counts, hitBy } = this.board.layers[layer]
    const isOn = hitBy & matchOn(kind)
    const isBeside = hitBy & matchBeside(kind)
    const { stride } = this.board.shape
    let hits = 0
    for (let index = 0; index < size; index++) {
      const cell = cells[index]
      if (isOn && counts[cell]) hits++
      if (isBeside) hits += countBeside(counts, cell, stride)
    }
    const spreads = hits > 0 && this.ofLayer[layer] === 0 && this.game.level.covering.includes(blocker.name)
    return spreads ? Math.max(0, size - hits) * WORTH.wantedLayer : hits * this.ofLayer[layer]
  }
}
