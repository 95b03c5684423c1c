import { MAX_SIDE } from '../../../core/text/values.ts'
import type { Draft } from '../../../views/editing.ts'
import { heightOf, widthOf } from '../../../views/editing/draft.ts'
import { BLANK, commentsOf, filledRow, type Table } from '../../../views/editing/tables.ts'
import { wholeOf } from './selection.ts'

export const LEAST_SIDE = 2
export const EDGES = ['left', 'top', 'bottom', 'right'] as const
export type Edge = (typeof EDGES)[number]

/** Adds so many rows or columns at each edge, or takes them away. What is on the board keeps its place among the rest. */
function reframed(draft: Draft, { left = 0, top = 0, right = 0, bottom = 0 }: Partial<Record<Edge, number>>): Draft {
  const [width, height] = [widthOf(draft) + left + right, heightOf(draft) + top + bottom]
  const orphans: string[] = []
  const emptied = (table: Table, token: string): Table => {
    const fresh = filledRow(width, token)
    orphans.push(...table.rows.filter((_, row) => row + top < 0 || row + top >= height).flatMap(commentsOf))
    const rows = Array.from({ length: height }, (_, row) => ({
      ...fresh,
      ...table.rows[row - top],
      cells: fresh.cells,
    }))
    return { ...table, rows }
  }
  const grid = emptied(draft.grid, draft.editing.frame.fresh)
  const layers = draft.layers.map((layer) => emptied(layer, BLANK))
  return draft.editing.transfer(
    { ...draft, grid, layers, closing: [...orphans, ...draft.closing] },
    {
      source: draft,
      area: wholeOf(draft),
      to: ({ column, row }) => ({ column: column + left, row: row + top }),
      lifts: true,
    },
  )
}

/** A board grows and shrinks at its right and its bottom; a well at its right and its top. */
export function resized(draft: Draft, width: number, height: number): Draft {
  const end = draft.editing.frame.restsOnFloor ? 'top' : 'bottom'
  return reframed(draft, { right: width - widthOf(draft), [end]: height - heightOf(draft) })
}

export function canGrow(draft: Draft, edge: Edge, step: 1 | -1): boolean {
  const isSide = edge === 'left' || edge === 'right'
  const side = (isSide ? widthOf(draft) : heightOf(draft)) + step
  return step > 0 ? side <= MAX_SIDE : side >= LEAST_SIDE + (isSide ? 0 : draft.editing.frame.hiddenRows)
}

export function grown(draft: Draft, edge: Edge, step: 1 | -1): Draft {
  return canGrow(draft, edge, step) ? reframed(draft, { [edge]: step }) : draft
}
