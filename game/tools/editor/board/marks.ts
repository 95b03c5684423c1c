// What the editor draws over a board.
import { inset } from '../../../../engine/geometry.ts'
import type { ViewContext } from '../../../views/context.ts'
import type { Area } from '../../../views/editing/area.ts'
import { drawOutline } from '../../../views/editing/marks.ts'
import type { Finding } from '../model/verdict.ts'
import type { BoardPicture } from './picture.ts'

export function drawFindings({ canvas, definition }: ViewContext, picture: BoardPicture, findings: Finding[]): void {
  const side = picture.grid.cell
  for (const { severity, cells } of findings.toReversed()) {
    const color = definition.editor.colors[severity]
    for (const rect of cells.map((cell) => picture.rectOf(cell))) {
      const corner = { x: rect.x + side * 0.23, y: rect.y + side * 0.23 }
      canvas.fill(rect, color, 0.25)
      drawOutline(canvas, inset(rect, 1), Math.max(1.5, side / 20), color)
      canvas.picture(definition.textures.icons.warning, corner, side * 0.32, { color })
    }
  }
}

export function drawSelection({ canvas, definition }: ViewContext, picture: BoardPicture, area: Area): void {
  const rect = picture.rectAround(area)
  const color = definition.editor.colors.selection
  canvas.fill(rect, color, 0.16)
  drawOutline(canvas, inset(rect, -3), 6, definition.constants.colors.ink, 0.6)
  drawOutline(canvas, inset(rect, -1.5), 3, color)
}
