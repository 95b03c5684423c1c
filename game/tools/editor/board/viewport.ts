import { around, centerOf, clamp, type Point, type Rect } from '../../../../engine/geometry.ts'
import type { Grid } from '../../../views/grid.ts'

const ZOOM_STEP = 1.25
/** In points. */
const LARGEST_CELL = 180
/** How far past its edge a zoomed board can be panned, in cells, so that its rim shows. */
const MARGIN = 0.4

/** How near the board is seen, and which part of it. */
export class Viewport {
  private zoom = 1
  /** What lies in the window's middle, as shares of the board's width and height. */
  private focus: Point = { x: 0.5, y: 0.5 }

  get isZoomed(): boolean {
    return this.zoom > 1
  }

  reset(): void {
    this.zoom = 1
    this.focus = { x: 0.5, y: 0.5 }
  }

  /** Enlarges and shifts a grid that has just been fitted. */
  place(grid: Grid, window: Rect): void {
    if (!this.isZoomed) return
    // An even side keeps the frame's tiles, which lie half a cell off, from showing seams.
    grid.cell = 2 * Math.ceil((grid.cell * this.zoom) / 2)
    const [width, height] = [grid.columns * grid.cell, grid.rows * grid.cell]
    const held = (share: number, side: number, room: number): number => {
      const least = Math.min(0.5, (room / 2 - MARGIN * grid.cell) / side)
      return clamp(share, least, 1 - least)
    }
    this.focus = { x: held(this.focus.x, width, window.width), y: held(this.focus.y, height, window.height) }
    const { x, y } = centerOf(window)
    grid.rect = { x: Math.round(x - this.focus.x * width), y: Math.round(y - this.focus.y * height), width, height }
  }

  canZoomIn({ cell }: Grid): boolean {
    return cell < LARGEST_CELL
  }

  /** What lies under `pivot` stays there. */
  zoomBy(steps: number, grid: Grid, window: Rect, pivot: Point): void {
    const most = Math.max(1, LARGEST_CELL / grid.cell)
    const zoom = Math.max(1, this.zoom * Math.min(ZOOM_STEP ** steps, most))
    const [middle, shift] = [centerOf(window), 1 - this.zoom / zoom]
    this.panBy(grid, { x: (middle.x - pivot.x) * shift, y: (middle.y - pivot.y) * shift })
    this.zoom = zoom
    if (zoom < 1.01) this.reset()
  }

  /** Drags the board so many points. */
  panBy({ rect }: Grid, { x, y }: Point): void {
    this.focus = { x: this.focus.x - x / rect.width, y: this.focus.y - y / rect.height }
  }

  /** Pans no further than brings the cell at this point into the window. */
  reveal(grid: Grid, window: Rect, { x, y }: Point): void {
    const room = around(centerOf(window), window.width - grid.cell, window.height - grid.cell)
    const inside = { x: clamp(x, room.x, room.x + room.width), y: clamp(y, room.y, room.y + room.height) }
    if (this.isZoomed) this.panBy(grid, { x: inside.x - x, y: inside.y - y })
  }
}
