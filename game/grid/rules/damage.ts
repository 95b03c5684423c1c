import type { Hit } from '../../core/catalog.ts'
import type { Cell, Turn } from '../../core/mechanic.ts'
import { blockFrom, cornerOf } from './blocks.ts'
import type { Board } from './board.ts'
import { ANY_MATCH_BESIDE } from './causes.ts'
import type { GridState } from './state.ts'
import type { Cleared } from './steps.ts'

interface Unanswered extends Hit {
  layer: number
  wave: number
}

/** What one step of a cascade does to blockers. None takes two hits in it, however many cells it covers. */
export class Damage {
  /** Whether a match beside it hits any of the level's blockers. */
  readonly reachesBeside: boolean
  hits = 0
  private readonly board: Board
  /** As the cells' stamps, for each layer in turn. */
  private readonly layerStamps: Int32Array
  private stamp = 0
  private report: Cleared | undefined = undefined
  /** Used again in every step. */
  private readonly unanswered: Unanswered[] = []
  private asked = 0
  private answered = 0

  constructor(
    private readonly game: GridState,
    private readonly stamps: Int32Array,
  ) {
    this.board = game.board
    this.reachesBeside = this.board.layers.some(({ hitBy }) => hitBy & ANY_MATCH_BESIDE)
    this.layerStamps = new Int32Array(this.board.layers.length * stamps.length)
  }

  get isUnanswered(): boolean {
    return this.answered < this.asked
  }

  get nextWave(): number {
    return this.unanswered[this.answered].wave
  }

  begin(stamp: number, report: Cleared | undefined): void {
    this.stamp = stamp
    this.report = report
    this.hits = this.asked = this.answered = 0
  }

  /** Lets the next blocker that was hit do what it does then. */
  answerNext(turn: Turn): void {
    const hit = this.unanswered[this.answered++]
    this.board.layers[hit.layer].blocker.onHit?.(turn, hit)
  }

  /** A hit on a cell. Returns whether a blocker took it in the piece's stead. */
  on(cell: Cell, cause: number, kind: number, match: number, wave: number): boolean {
    const { layers } = this.board
    const cover = this.coverOf(cell)
    if (cover >= 0) {
      this.wound(cover, cell, cause, kind, match, wave)
      return true
    }
    for (let index = 0; index < layers.length; index++) {
      if (layers[index].counts[cell]) this.wound(index, cell, cause, kind, match, wave)
    }
    return false
  }

  /** A match's effect on the cells beside one of its own. */
  beside(matched: Cell, cause: number, kind: number, match: number, wave: number): void {
    const { layers } = this.board
    const neighbors = this.board.neighborsOf(matched)
    for (let side = 0; side < neighbors.length; side++) {
      const cell = neighbors[side]
      if (this.stamps[cell] === this.stamp) continue
      for (let index = 0; index < layers.length; index++) {
        if (!layers[index].counts[cell] || !(layers[index].hitBy & cause)) continue
        const cover = this.coverOf(cell)
        const isExposed = cover === index || (cover < 0 && this.stamps[cell] !== this.stamp)
        if (isExposed) this.wound(index, cell, cause, kind, match, wave)
      }
    }
  }

  /** The layer that keeps hits from all else in a cell, or -1. */
  private coverOf(cell: Cell): number {
    const { layers, fixed } = this.board
    for (let index = 0; index < layers.length; index++) {
      const { blocker, counts, shields } = layers[index]
      if (counts[cell] && (fixed[cell] ? shields : blocker.place === 'piece')) return index
    }
    return -1
  }

  private wound(index: number, cell: Cell, cause: number, kind: number, match: number, wave: number): void {
    const layer = this.board.layers[index]
    const { blocker, counts } = layer
    if (!counts[cell] || !(layer.hitBy & cause)) return
    const corner = cornerOf(this.board, layer, cell)
    const own = index * this.stamps.length + corner
    if (this.layerStamps[own] === this.stamp) return
    this.layerStamps[own] = this.stamp

    const left = blocker.place === 'carried' ? 0 : counts[cell] - (blocker.isUnbreakable ? 0 : 1)
    if (blocker.size) for (const part of blockFrom(this.board, blocker, corner)) this.leave(index, part, left)
    else this.leave(index, cell, left)
    this.game.collection.damageBlocker(index, left === 0)
    this.hits++
    if (!blocker.onHit) return
    const hit = (this.unanswered[this.asked++] ??= { layer: 0, wave, cell, cause, kind, match, isGone: false })
    hit.layer = index
    hit.wave = wave + 1
    hit.cell = corner
    hit.cause = cause
    hit.kind = kind
    hit.match = match
    hit.isGone = left === 0
  }

  private leave(index: number, cell: Cell, left: number): void {
    const layer = this.board.layers[index]
    const { name, place } = layer.blocker
    this.board.setLayers(layer, cell, left)
    if (layer.shields || place === 'piece') this.stamps[cell] = this.stamp
    this.report?.damaged.push({ cell, blocker: name, left })
  }
}
