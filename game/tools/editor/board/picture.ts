import { around, centerOf, clamp, contains, inset, type Rect } from '../../../../engine/geometry.ts'
import { columnName, type Coordinates } from '../../../core/cell-name.ts'
import type { ViewContext } from '../../../views/context.ts'
import type { Draft, Editing } from '../../../views/editing.ts'
import type { Area } from '../../../views/editing/area.ts'
import { SMALL_CELL } from '../../../views/editing/marks.ts'
import type { Grid } from '../../../views/grid.ts'
import type { Viewport } from './viewport.ts'

/** Room for the columns' letters and the rows' numbers. */
const RULER = 18

/** The mode's picture of a draft, between rulers. */
export class BoardPicture {
  /** Where the cells may show. */
  window: Rect = { x: 0, y: 0, width: 0, height: 0 }
  private area = this.window
  private readonly cells: ReturnType<Editing['picture']>

  constructor(
    private readonly context: ViewContext,
    readonly draft: Draft,
    readonly hidden: readonly string[],
  ) {
    this.cells = draft.editing.picture(context, draft, { hidden })
  }

  get grid(): Grid {
    return this.cells.grid
  }

  fit(area: Rect, viewport: Viewport): this {
    this.area = area
    this.window = viewport.isZoomed ? inset(area, RULER + 6) : area
    this.grid.fit(inset(area, RULER))
    viewport.place(this.grid, this.window)
    return this
  }

  rectOf({ column, row }: Coordinates): Rect {
    return around(this.grid.toScreen({ x: column, y: row }), this.grid.cell)
  }

  rectAround({ column, row, width, height }: Area): Rect {
    const middle = this.grid.toScreen({ x: column + (width - 1) / 2, y: row + (height - 1) / 2 })
    return around(middle, width * this.grid.cell, height * this.grid.cell)
  }

  draw(drawMarks: () => void): void {
    this.context.canvas.clipped(this.window, () => {
      this.cells.draw()
      drawMarks()
    })
    this.drawRulers()
  }

  /** Messages name cells as a spreadsheet does. On a zoomed board the rulers stay in sight. */
  private drawRulers(): void {
    const { grid, area, window } = this
    const { canvas, definition } = this.context
    const { colors } = definition.constants
    const style = { size: 17, color: colors.dimText, shadow: colors.shadow }
    const every = grid.cell < SMALL_CELL ? 4 : 1
    const outside = -0.72 - RULER / 2 / grid.cell
    const firstRow = this.draft.editing.frame.hiddenRows
    const corner = grid.toScreen({ x: outside, y: outside })
    const left = clamp(corner.x + 5, area.x + RULER + 2, area.x + area.width - 4)
    const top = Math.max(corner.y, area.y + RULER / 2)
    for (let x = 0; x < grid.columns; x += every) {
      const place = { x: grid.toScreen({ x, y: 0 }).x, y: top }
      if (contains(window, { ...centerOf(window), x: place.x })) canvas.caption(columnName(x), place, style)
    }
    for (let y = firstRow; y < grid.rows; y += every) {
      const place = { x: left, y: grid.toScreen({ x: 0, y }).y }
      if (contains(window, { ...centerOf(window), y: place.y }))
        canvas.caption(String(y + 1 - firstRow), place, { ...style, align: 'right' })
    }
  }
}
