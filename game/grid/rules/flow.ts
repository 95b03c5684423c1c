import type { Cell } from '../../core/mechanic.ts'
import type { Shape } from './shape.ts'
import { GAP, NOWHERE } from './cell.ts'

export const DIRECTIONS = ['down', 'up', 'left', 'right'] as const
export type Direction = (typeof DIRECTIONS)[number]

export interface Portal {
  from: Cell
  to: Cell
}

export interface Spawner {
  cell: Cell
  /** Each kind as many times as it weighs; absent for the level's own mix. */
  bag?: readonly number[]
}

/** The ways that pieces can fall on one board, worked out once for a level. */
export class Flow {
  /** The difference between a cell and the next one in the direction of gravity. */
  readonly down: number
  /** Where a piece falls to from each cell, past gaps and through portals. */
  readonly drain: Int16Array
  /** The reverse of `drain`. */
  readonly feeder: Int16Array
  /** Two entries a cell: the diagonals that a piece at rest may slide to. */
  readonly slides: Int16Array
  /** The reverse of `slides`. */
  readonly slopes: Int16Array
  /** By cell, the patches that a piece can fall or slide into. */
  readonly outlets: Int32Array
  /** The cells that pieces can leave, furthest downstream first. */
  readonly order: Cell[]
  readonly spawners: readonly Spawner[]
  /** Whether the level names its spawn cells, instead of leaving them to its shape. */
  readonly hasChosenSpawners: boolean
  readonly isSpawner: Uint8Array
  /** Cells that portals join into a ring, in which a piece would fall for ever. Such a level is refused. */
  readonly looped: Cell[]
  /** Whether every cell has a straight way from a spawner. If so, only blockers can make a piece slide. */
  readonly isOpen: boolean

  constructor(
    private readonly shape: Shape,
    readonly gravity: Direction,
    readonly portals: readonly Portal[],
    spawners: readonly Spawner[],
  ) {
    this.down = { down: shape.stride, up: -shape.stride, left: -1, right: 1 }[gravity]
    this.drain = new Int16Array(shape.length)
    this.feeder = new Int16Array(shape.length)
    for (const cell of shape.cells) {
      const next = this.nextInLine(cell, this.down)
      if (shape.isFloor(next) && !this.isWalledOff(cell, next)) this.link(cell, next)
    }
    for (const { from, to } of portals) this.link(from, to)

    this.spawners = spawners.length > 0 ? spawners : this.openEnds(this.feeder, -this.down).map((cell) => ({ cell }))
    this.hasChosenSpawners = spawners.length > 0
    this.isSpawner = new Uint8Array(shape.length)
    for (const { cell } of this.spawners) this.isSpawner[cell] = 1
    this.isOpen = shape.cells.every((cell) => this.feeder[cell] || this.isSpawner[cell])

    const rank = this.rankCells()
    this.looped = shape.cells.filter((cell) => rank[cell] < 0)
    this.slides = this.findSlides(rank)
    this.slopes = new Int16Array(this.slides.length)
    this.slides.forEach((target, index) => target && (this.slopes[2 * target + (index & 1)] = index >> 1))
    const { holding } = shape.patches
    this.outlets = holding.map(
      (_, cell) => holding[this.drain[cell]] | holding[this.slides[2 * cell]] | holding[this.slides[2 * cell + 1]],
    )
    this.order = shape.cells
      .filter((cell) => this.drain[cell] || this.slides[2 * cell] || this.slides[2 * cell + 1])
      .sort((a, b) => rank[b] - rank[a] || a - b)
  }

  /** The last cell of each lane: where the exits are, unless the level says otherwise. */
  get bottoms(): Cell[] {
    const { shape } = this
    return shape.cells.filter((cell) => {
      let next = this.nextInLine(cell, this.down)
      while (next && !shape.isFloor(next)) next = this.nextInLine(next, this.down)
      return !this.drain[cell] && !next
    })
  }

  /** Cells with no link on one side, where that side faces the edge or a gap that nothing crosses. */
  private openEnds(links: Int16Array, step: number): Cell[] {
    const { shape } = this
    return shape.cells.filter((cell) => {
      const beyond = this.nextInLine(cell, step)
      return !links[cell] && (!beyond || (beyond !== cell + step && shape.isFloor(beyond)))
    })
  }

  /** The next floor or obstacle in a straight line, past any gaps. */
  private nextInLine(cell: Cell, step: number): Cell {
    const { shape } = this
    for (let next = cell + step; shape.cellAt(shape.columnOf(next), shape.rowOf(next)); next += step) {
      if (shape.ground[next] !== GAP) return next
    }
    return NOWHERE
  }

  private isWalledOff(from: Cell, to: Cell): boolean {
    return this.shape.hasWall(from, from + this.down) || this.shape.hasWall(to, to - this.down)
  }

  private link(from: Cell, to: Cell): void {
    this.feeder[this.drain[from]] = NOWHERE
    this.drain[this.feeder[to]] = NOWHERE
    this.drain[from] = to
    this.feeder[to] = from
  }

  /** A number that grows along every fall, through portals too. It is -1 in a loop. */
  private rankCells(): Int32Array {
    const { shape } = this
    const rank = new Int32Array(shape.length).fill(-1)
    const depthOf = (cell: Cell): number => {
      const along = Math.abs(this.down) === 1 ? shape.columnOf(cell) : shape.rowOf(cell)
      return this.down > 0 ? along : Math.max(shape.width, shape.height) - along
    }
    for (const head of shape.cells.filter((cell) => !this.feeder[cell])) {
      for (let cell = head, last = -1; cell; cell = this.drain[cell])
        last = rank[cell] = Math.max(last + 1, depthOf(cell))
    }
    return rank
  }

  /** A slide must raise the rank as a fall does, so no piece can ever come back to where it was. */
  private findSlides(rank: Int32Array): Int16Array {
    const { shape, down } = this
    const across = Math.abs(down) === 1 ? shape.stride : 1
    const slides = new Int16Array(2 * shape.length)
    for (const cell of shape.cells) {
      ;[-across, across].forEach((side, index) => {
        const target = cell + down + side
        const isClearVia = (corner: Cell): boolean => !shape.hasWall(cell, corner) && !shape.hasWall(corner, target)
        const isClear = isClearVia(cell + side) || isClearVia(cell + down)
        if (shape.isFloor(target) && isClear && rank[target] > rank[cell]) slides[2 * cell + index] = target
      })
    }
    return slides
  }
}
