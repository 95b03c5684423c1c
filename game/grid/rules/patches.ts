// A move changes a small part of the board, so searches go only through the patches that have changed.
// A patch is a few quads in reading order, and a set of patches is an integer with one bit for each.

import type { Cell } from '../../core/mechanic.ts'
import { QUAD } from './quads.ts'

/** With more bits, a browser would allocate each set. */
const MOST_PATCHES = 30

export class Patches {
  readonly all: number
  /** By cell, the patch that it lies in. */
  readonly holding: Int32Array
  /** By cell, the patches in which a line of three or a square can begin that has this cell in it. */
  readonly reaching: Int32Array
  private readonly size: number

  constructor(
    private readonly firstCell: Cell,
    private readonly lastCell: Cell,
    stride: number,
    length: number,
  ) {
    this.size = QUAD * Math.ceil((lastCell - firstCell + 1) / (QUAD * MOST_PATCHES))
    const holding = (this.holding = new Int32Array(length))
    for (let cell = firstCell; cell <= lastCell; cell++) holding[cell] = 1 << ((cell - firstCell) / this.size)
    this.all = 2 * holding[lastCell] - 1
    const offsets = [0, 1, 2, stride, stride + 1, 2 * stride]
    this.reaching = holding.map((_, cell) => offsets.reduce((set, offset) => set | holding[cell - offset], 0))
  }

  /** The first cell of the first patch in a set. */
  startOf(set: number): Cell {
    return this.firstCell + (31 - Math.clz32(set & -set)) * this.size
  }

  /** The last cell of the patch that starts here. */
  endOf(start: Cell): Cell {
    return Math.min(start + this.size - 1, this.lastCell)
  }
}
