import { cellName, type Coordinates } from '../../../core/cell-name.ts'
import type { Draft } from '../../../views/editing.ts'
import { ERASER, PIECES, tokenBrush, type Brush, type Flip } from '../../../views/editing/brush.ts'
import { heightOf, isOnBoard, widthOf } from '../../../views/editing/draft.ts'
import { stackAt } from '../../../views/editing/stacks.ts'
import { RANDOM } from '../../../views/editing/tables.ts'

export const MIRRORS = ['none', 'sides', 'ends', 'both'] as const
export type Mirror = (typeof MIRRORS)[number]

export function brushesOf({ editing, catalog }: Draft): Brush[] {
  return [
    ...editing.kinds(catalog).map((name, index) => tokenBrush('pieces', name, String(index + 1))),
    tokenBrush('pieces', 'random', RANDOM),
    ERASER,
    ...editing.brushes(catalog),
  ]
}

/** The brushes that would paint what shows in a cell, the topmost first. A random piece is the last of them. */
export function brushesAt(draft: Draft, cell: Coordinates, hidden: readonly string[] = []): Brush[] {
  const { token } = stackAt(draft, cell)
  const brushOf = (wanted: string): Brush | undefined =>
    brushesOf(draft).find((brush) => brush.type === 'token' && brush.token === wanted)
  const piece = brushOf(token) ?? brushOf(token[0]) ?? ERASER
  const layers = draft.editing.layers?.(draft) ?? []
  const layerOf = ({ name }: Brush): string => (layers.includes(name) ? name : PIECES)
  const depthOf = (brush: Brush): number =>
    brush === piece && token[0] === RANDOM ? layers.length : layers.indexOf(layerOf(brush))
  return [...(draft.editing.brushesAt?.(draft, cell) ?? []), piece]
    .filter((brush) => layers.length === 0 || !hidden.includes(layerOf(brush)))
    .sort((a, b) => depthOf(a) - depthOf(b))
}

/** Each way that a cell is repeated, the cell itself last, so that it wins where copies overlap. */
export function flipsOf(draft: Draft, mirror: Mirror): Flip[] {
  const across: Flip = ({ column, row }) => ({ column: widthOf(draft) - 1 - column, row })
  const over: Flip = ({ column, row }) => ({ column, row: heightOf(draft) - 1 - row })
  const both: Flip = (cell) => across(over(cell))
  const copies = { none: [], sides: [across], ends: [over], both: [across, over, both] }[mirror]
  return [...copies, (cell) => cell]
}

/** The cells joined to this one that hold just the same. */
export function regionOf(draft: Draft, start: Coordinates): Coordinates[] {
  const contentOf = (cell: Coordinates): string => JSON.stringify(stackAt(draft, cell))
  const content = contentOf(start)
  const region = new Map([[cellName(start), start]])
  for (const { column, row } of region.values()) {
    const around = [-1, 1].flatMap((step) => [
      { column: column + step, row },
      { column, row: row + step },
    ])
    for (const next of around.filter((cell) => isOnBoard(draft, cell) && !region.has(cellName(cell)))) {
      if (contentOf(next) === content) region.set(cellName(next), next)
    }
  }
  return [...region.values()]
}

/** One whole stroke. */
export function paint(draft: Draft, brush: Brush, path: readonly Coordinates[], mirror: Mirror = 'none'): Draft {
  return draft.editing.paint(draft, brush, path, flipsOf(draft, mirror))
}
