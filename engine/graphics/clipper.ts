import { mix } from '../geometry.ts'

export interface Bounds {
  left: number
  top: number
  right: number
  bottom: number
}

/** A corner is x, y, u and v. */
const STRIDE = 4
const X = 0
const Y = 1
/** Each of the four cuts adds at most one corner. */
const MAX_CORNERS = 8

/** Cuts quads, rotated or not, to a rectangle. Unlike GL's scissor test, this does not end the batch. */
export class Clipper {
  private polygon = new Float32Array(MAX_CORNERS * STRIDE)
  private spare = new Float32Array(MAX_CORNERS * STRIDE)
  private corners = 0

  /** Returns how many quads make up the visible part; `read` gives each. */
  cut(quad: Float32Array, { left, top, right, bottom }: Bounds): number {
    this.polygon.set(quad)
    this.corners = 4
    this.keepSide(X, left, 1)
    this.keepSide(X, right, -1)
    this.keepSide(Y, top, 1)
    this.keepSide(Y, bottom, -1)
    return Math.ceil((this.corners - 2) / 2)
  }

  /** The quads fan out from the first corner. The last may be a triangle, with a corner repeated. */
  read(index: number, quad: Float32Array): void {
    for (let corner = 0; corner < 4; corner++) {
      const from = corner === 0 ? 0 : Math.min(2 * index + corner, this.corners - 1)
      for (let i = 0; i < STRIDE; i++) quad[corner * STRIDE + i] = this.polygon[from * STRIDE + i]
    }
  }

  private keepSide(axis: number, limit: number, direction: number): void {
    const { polygon, spare } = this
    const end = this.corners * STRIDE
    let written = 0
    for (let from = 0; from < end; from += STRIDE) {
      const to = (from + STRIDE) % end
      const fromDepth = (polygon[from + axis] - limit) * direction
      const toDepth = (polygon[to + axis] - limit) * direction
      if (fromDepth >= 0) {
        for (let i = 0; i < STRIDE; i++) spare[written++] = polygon[from + i]
      }
      if (fromDepth * toDepth < 0) {
        const share = fromDepth / (fromDepth - toDepth)
        for (let i = 0; i < STRIDE; i++) spare[written++] = mix(polygon[from + i], polygon[to + i], share)
      }
    }
    this.corners = written / STRIDE
    this.polygon = spare
    this.spare = polygon
  }
}
