import type { Coordinates } from '../../../core/cell-name.ts'
import type { Draft } from '../../../views/editing.ts'
import { followsPath, type Brush } from '../../../views/editing/brush.ts'
import { isSame } from '../../../views/editing/draft.ts'
import type { Gesture } from './gestures.ts'
import { paint, type Mirror } from './paint.ts'

/** A belt can come round to its own start once it has this many cells. */
const SHORTEST_LOOP = 4

/** Paints wherever the hand goes. */
export class Stroke implements Gesture {
  result: Draft
  private readonly path: Coordinates[]
  private head: Coordinates

  constructor(
    private readonly base: Draft,
    private readonly brush: Brush,
    private readonly mirror: Mirror,
    readonly start: Coordinates,
  ) {
    this.head = start
    this.path = [start]
    this.result = paint(base, brush, this.path, mirror)
  }

  /** Whether a portal or a belt has been started, and has nowhere to go yet. */
  get awaitsEnd(): boolean {
    return followsPath(this.brush) && this.result === this.base && this.path.length === 1
  }

  /** Goes there cell by cell, so that a quick hand leaves no holes. */
  extendTo(target: Coordinates): void {
    const from = this.head
    if (isSame(from, target)) return
    const [across, down] = [target.column - from.column, target.row - from.row]
    for (let x = 0, y = 0; x < Math.abs(across) || y < Math.abs(down);) {
      if ((x + 0.5) * Math.abs(down) < (y + 0.5) * Math.abs(across)) x++
      else y++
      this.visit({ column: from.column + x * Math.sign(across), row: from.row + y * Math.sign(down) })
    }
    this.head = target
    this.result = paint(this.base, this.brush, this.path, this.mirror)
  }

  /** Going back over a belt shortens it. Going on past the start of a loop adds nothing, as the belt would cross it. */
  private visit(cell: Coordinates): void {
    const { path, brush } = this
    const index = path.findIndex((other) => isSame(other, cell))
    const closesLoop = brush.type === 'conveyor' && index === 0 && path.length >= SHORTEST_LOOP
    const end = path[path.length - 1]
    const leaps = brush.type === 'conveyor' && Math.abs(cell.column - end.column) + Math.abs(cell.row - end.row) > 1
    if (index < 0 && !leaps) path.push(cell)
    else if (index >= 0 && followsPath(brush) && !closesLoop) path.length = index + 1
  }
}
