// What each tool does when it is put down on a cell.
import type { Coordinates } from '../../../core/cell-name.ts'
import { isWithin } from '../../../views/editing/area.ts'
import { ERASER, followsPath, PIECES, type Brush } from '../../../views/editing/brush.ts'
import { Carry, Marquee, Shape, type Gesture } from '../model/gestures.ts'
import { brushesAt, paint, regionOf } from '../model/paint.ts'
import { Stroke } from '../model/stroke.ts'
import type { Workbench } from '../workbench.ts'

/** Nothing is painted out of sight: the eraser spares hidden layers, and any other brush shows its own again. */
function readied(bench: Workbench, brush: Brush): Brush {
  if (brush.type === 'eraser') return { ...brush, spares: bench.hidden }
  const isOnPieces =
    brush.type === 'blocker' ? /^(carried|piece)$/.test(brush.blocker.place) : /^(token|special)$/.test(brush.type)
  const own = isOnPieces ? PIECES : brush.name
  if (bench.hidden.includes(own)) bench.hidden = bench.hidden.filter((name) => name !== own)
  return brush
}

/** Gives nothing if the tool's work is done at once. `erases` puts the eraser in the brush's place. */
export function startGesture(bench: Workbench, cell: Coordinates, erases: boolean): Gesture | undefined {
  const { draft, tool, mirror, selection } = bench
  if (tool === 'select' && !erases)
    return selection && isWithin(selection.area, cell) ? new Carry(selection, cell) : new Marquee(draft, cell)
  const brush = readied(bench, erases ? ERASER : bench.brush)
  if (tool === 'frame' && brush.type === 'conveyor') return new Shape(draft, brush, mirror, cell, tool)
  if (followsPath(brush)) return new Stroke(draft, brush, mirror, cell)
  if (tool === 'line' || tool === 'rectangle' || tool === 'frame') return new Shape(draft, brush, mirror, cell, tool)
  if (tool !== 'fill') return new Stroke(draft, brush, mirror, cell)
  bench.edit(paint(draft, brush, regionOf(draft, cell), mirror))
  return undefined
}

/** Takes the brush for what is topmost in a cell or, if it was picked just before, for the next thing down. */
export function pick(bench: Workbench, cell: Coordinates, isAgain: boolean): void {
  const brushes = brushesAt(bench.draft, cell, bench.hidden)
  const last = isAgain ? brushes.findIndex(({ id }) => id === bench.brush.id) : -1
  if (brushes.length > 0) bench.brush = brushes[(last + 1) % brushes.length]
}
