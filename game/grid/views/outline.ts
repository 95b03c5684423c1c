import { around, type Rect } from '../../../engine/geometry.ts'
import type { Cell } from '../../core/mechanic.ts'
import type { BoardPainter } from './board-painter.ts'

/** In cells: the line, that of a hint, and what the dark edge adds that shows it on any ground. */
const LINE = 0.06
const HINT_LINE = 0.1
const EDGE = 0.08

/** A line round a group of cells. Draw it over the fixtures, so that none hides it. */
export function drawOutline(painter: BoardPainter, group: ReadonlySet<Cell>, color: string, line = LINE): void {
  const { canvas, definition } = painter.context
  const { grid } = painter
  const { stride } = painter.board.shape
  const stroke = (width: number, style: { color: string }): void => {
    const draw = (edge: Rect): void => canvas.frame(definition.textures.pill, edge, width / 2, style)
    for (const cell of group) {
      const { x, y } = painter.placeOf(cell)
      for (const side of [-1, 1]) {
        if (!group.has(cell + side)) draw(around(grid.toScreen({ x: x + side / 2, y }), width, grid.cell + width))
        if (!group.has(cell + side * stride))
          draw(around(grid.toScreen({ x, y: y + side / 2 }), grid.cell + width, width))
      }
    }
  }
  stroke((line + EDGE) * grid.cell, { color: definition.constants.colors.ink })
  stroke(line * grid.cell, { color })
}

/** Round the cells of a hint. */
export function drawHintOutline(painter: BoardPainter, cells: Iterable<Cell>): void {
  drawOutline(painter, new Set(cells), painter.context.definition.constants.colors.accent, HINT_LINE)
}
