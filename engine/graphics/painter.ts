import { clamp, type Point, type Rect } from '../geometry.ts'
import { Clipper, type Bounds } from './clipper.ts'
import { parseColor } from './color.ts'
import type { Region } from './gpu-texture.ts'
import type { QuadBatch } from './quad-batch.ts'

export interface GroupStyle {
  x?: number
  y?: number
  alpha?: number
}

const WHITE = parseColor('#fff')

/** Turns rectangles into batched quads under the current placement, tint, group and clip. Sprites and text share one. */
export class Painter {
  private group = { x: 0, y: 0, alpha: 1 }
  private clip: Bounds | undefined
  private readonly clipper = new Clipper()
  private readonly corners = new Float32Array(16)
  private color = 0
  private originX = 0
  private originY = 0
  private cos = 1
  private sin = 0

  constructor(private readonly batch: QuadBatch) {}

  get groupAlpha(): number {
    return this.group.alpha
  }

  /** Where the last `place` lies in the window. */
  get origin(): Point {
    return { x: this.originX, y: this.originY }
  }

  grouped({ x = 0, y = 0, alpha = 1 }: GroupStyle, draw: () => void): void {
    const outer = this.group
    // Whole pixels keep sliding text sharp.
    this.group = { x: outer.x + Math.round(x), y: outer.y + Math.round(y), alpha: outer.alpha * clamp(alpha, 0, 1) }
    try {
      draw()
    } finally {
      this.group = outer
    }
  }

  clipped({ x, y, width, height }: Rect, draw: () => void): void {
    const outer = this.clip
    this.clip = {
      left: Math.max(this.group.x + x, outer?.left ?? -Infinity),
      top: Math.max(this.group.y + y, outer?.top ?? -Infinity),
      right: Math.min(this.group.x + x + width, outer?.right ?? Infinity),
      bottom: Math.min(this.group.y + y + height, outer?.bottom ?? Infinity),
    }
    try {
      draw()
    } finally {
      this.clip = outer
    }
  }

  /** Sets the colour of the quads to come, and tells whether they would show at all. */
  tint(color: string | undefined, alpha = 1, additive = false): boolean {
    const parsed = color === undefined ? WHITE : parseColor(color)
    const opacity = (parsed.alpha / 255) * clamp(alpha, 0, 1) * this.group.alpha
    // With premultiplied alpha, a colour that hides nothing is added to what lies beneath.
    const cover = additive ? 0 : 255 * opacity + 0.5
    this.color =
      (parsed.red * opacity + 0.5) |
      ((parsed.green * opacity + 0.5) << 8) |
      ((parsed.blue * opacity + 0.5) << 16) |
      (cover << 24)
    return this.color !== 0
  }

  /** Sets the point that the quads to come are measured from, scaled from and turned about. */
  place(x: number, y: number, scale = 1, rotation = 0): void {
    this.originX = this.group.x + x
    this.originY = this.group.y + y
    this.cos = rotation === 0 ? scale : scale * Math.cos(rotation)
    this.sin = rotation === 0 ? 0 : scale * Math.sin(rotation)
  }

  quad(region: Region, x: number, y: number, width: number, height: number): void {
    const { corners, cos, sin, clip } = this
    for (let corner = 0; corner < 4; corner++) {
      const isRight = corner === 1 || corner === 2
      const isBottom = corner >= 2
      const localX = isRight ? x + width : x
      const localY = isBottom ? y + height : y
      corners[4 * corner] = this.originX + localX * cos - localY * sin
      corners[4 * corner + 1] = this.originY + localX * sin + localY * cos
      corners[4 * corner + 2] = isRight ? region.right : region.left
      corners[4 * corner + 3] = isBottom ? region.bottom : region.top
    }
    if (!clip || isInside(corners, clip)) return this.batch.add(region.page, corners, this.color)

    const parts = this.clipper.cut(corners, clip)
    for (let part = 0; part < parts; part++) {
      this.clipper.read(part, corners)
      this.batch.add(region.page, corners, this.color)
    }
  }
}

function isInside(corners: Float32Array, { left, top, right, bottom }: Bounds): boolean {
  for (let at = 0; at < corners.length; at += 4) {
    if (corners[at] < left || corners[at] > right || corners[at + 1] < top || corners[at + 1] > bottom) return false
  }
  return true
}
