import { clamp } from '../../../../engine/geometry.ts'
import type { Coordinates } from '../../../core/cell-name.ts'
import type { Draft } from '../../../views/editing.ts'
import { cellsOf, type Area } from '../../../views/editing/area.ts'
import { ERASER } from '../../../views/editing/brush.ts'
import { heightOf, widthOf } from '../../../views/editing/draft.ts'
import { paint } from './paint.ts'

/** What has been copied. It outlives its level, so it can be pasted into another. */
export interface Clip {
  readonly source: Draft
  readonly area: Area
}

export type Axis = 'sides' | 'ends'

export const wholeOf = (draft: Draft): Area => ({ column: 0, row: 0, width: widthOf(draft), height: heightOf(draft) })

/**
 * Cells that float over the board. Each move or flip starts again from the board as it was when they were selected or
 * pasted, so what they have passed over, and what has hung over the edge, comes back.
 */
export class Selection {
  /** The draft with the cells where they are now. */
  readonly result: Draft
  /** It may reach past the board. */
  readonly area: Area

  private constructor(
    private readonly base: Draft,
    private readonly taken: Clip & { lifts: boolean },
    { column, row }: Coordinates,
    private readonly flips: Record<Axis, boolean> = { sides: false, ends: false },
  ) {
    const from = taken.area
    const { width, height } = from
    this.area = { column, row, width, height }
    const to = (cell: Coordinates): Coordinates => {
      const [x, y] = [cell.column - from.column, cell.row - from.row]
      return { column: column + (flips.sides ? width - 1 - x : x), row: row + (flips.ends ? height - 1 - y : y) }
    }
    const isAtRest = taken.lifts && column === from.column && row === from.row && !flips.sides && !flips.ends
    this.result = isAtRest ? base : base.editing.transfer(base, { ...taken, to })
  }

  static of(draft: Draft, area: Area): Selection {
    return new Selection(draft, { source: draft, area, lifts: true }, area)
  }

  /** As near to `corner` as lets it lie on the board. A well and a full board do not take each other's cells. */
  static pasted(draft: Draft, { source, area }: Clip, corner: Coordinates): Selection | undefined {
    if (source.editing.frame.fresh !== draft.editing.frame.fresh) return undefined
    const column = clamp(corner.column, 0, widthOf(draft) - area.width)
    const row = clamp(corner.row, 0, heightOf(draft) - area.height)
    return new Selection(draft, { source, area, lifts: false }, { column, row })
  }

  /** The part that is on the board. */
  get clip(): Clip {
    const { result: source, area } = this
    const [column, row] = [Math.max(0, area.column), Math.max(0, area.row)]
    const width = Math.min(area.column + area.width, widthOf(source)) - column
    const height = Math.min(area.row + area.height, heightOf(source)) - row
    return { source, area: { column, row, width, height } }
  }

  /** At least one cell stays on the board, to take hold of. */
  movedBy(columns: number, rows: number): Selection {
    const { base, area } = this
    const column = clamp(area.column + columns, 1 - area.width, widthOf(base) - 1)
    const row = clamp(area.row + rows, 1 - area.height, heightOf(base) - 1)
    return new Selection(base, this.taken, { column, row }, this.flips)
  }

  flipped(axis: Axis): Selection {
    return new Selection(this.base, this.taken, this.area, { ...this.flips, [axis]: !this.flips[axis] })
  }

  erased(): Selection {
    const { source, area } = this.clip
    return Selection.of(paint(source, ERASER, cellsOf(area)), area)
  }
}
