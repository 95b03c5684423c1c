import type { Rect } from '../../../engine/geometry.ts'
import type { ButtonSpec } from '../../../engine/ui/kit.ts'
import { Cutter } from '../../../engine/ui/layout.ts'
import type { Widget } from '../../../engine/ui/widget.ts'
import { drawGoalTiles, goalTilesHeight, type Brief } from '../../views/brief.ts'
import type { Context } from '../context.ts'
import { dialogFrame } from '../frames.ts'

export type Row = [height: number, make: (rect: Rect) => Widget]

export function drawnRow(height: number, draw: (rect: Rect) => void): Row {
  return [height, (rect) => ({ rect, draw: () => draw(rect) })]
}

/** What is left of each goal. */
export function shortfallRow(context: Context, { goals }: Brief): Row {
  return drawnRow(goalTilesHeight(goals), (rect) => drawGoalTiles(context, rect, goals, ({ shortfall }) => shortfall))
}

/** A dialog whose body is rows, which all shrink alike in a low window. */
export function rowDialog(
  context: Context,
  title: string,
  rows: readonly Row[],
  buttons: ButtonSpec[][],
  { width, gap = 0 }: { width?: number; gap?: number } = {},
): Widget[] {
  const height = rows.reduce((sum, [own]) => sum + own + gap, 0)
  const { widgets, body } = dialogFrame(context, title, height, buttons, width)
  const squeeze = Math.min(1, body.height / height)
  const cut = new Cutter(body, gap * squeeze)
  return [...widgets, ...rows.map(([own, make]) => make(cut.top(own * squeeze)))]
}
