import { clamp, mix, type Point } from '../geometry.ts'
import type { Contour } from './font.ts'
import { blankImage, pixelsOf, type Image } from './image.ts'

/** White with premultiplied alpha. `x` and `y` place its top left corner relative to the pen. */
export interface Bitmap extends Image, Point {}

type Edge = [from: Point, to: Point]

/** Coverage is exact along a row, and sampled this many times down it. */
const SCANS_PER_ROW = 16
/** How far a shape may reach from the pen, in ems; a damaged font can claim anything. */
const MAX_REACH = 2

/** Fills contours by the non-zero rule at `size` pixels to the em, moved right by `shift` and grown by `radius`. */
export function rasterize(contours: Contour[], size: number, shift = 0, radius = 0): Bitmap {
  const toPixels = ({ x, y }: Point): Point => ({
    x: clamp(x, -MAX_REACH, MAX_REACH) * size + shift,
    y: clamp(y, -MAX_REACH, MAX_REACH) * size,
  })
  const edges = contours.flatMap((contour) => flatten(contour.map((curve) => curve.map(toPixels))))
  const bitmap = bitmapAround(edges, radius + 1)
  const coverage = new Float32Array(bitmap.width * bitmap.height)
  fill(coverage, bitmap, edges)
  if (radius > 0) for (const edge of edges) stroke(coverage, bitmap, edge, radius)
  const pixels = pixelsOf(bitmap)
  for (let i = 0; i < pixels.length; i++) pixels[i] = Math.round(clamp(coverage[i], 0, 1) * 255) * 0x01010101
  return bitmap
}

/** Straight edges all the way round, the closing one included. */
function flatten(contour: Contour): Edge[] {
  const points = contour.flatMap((curve) => {
    const span = curve.slice(1).reduce((sum, { x, y }, i) => sum + Math.hypot(x - curve[i].x, y - curve[i].y), 0)
    const steps = curve.length === 2 ? 1 : Math.ceil(Math.sqrt(span) * 1.5)
    return Array.from({ length: steps }, (_, step) => pointOn(curve, (step + 1) / steps))
  })
  if (contour.length > 0) points.push(contour[0][0])
  return points.map((point, i) => [point, points[(i + 1) % points.length]])
}

function pointOn(curve: Point[], t: number): Point {
  if (curve.length === 1) return curve[0]
  const simpler = curve.slice(1).map(({ x, y }, i) => ({ x: mix(curve[i].x, x, t), y: mix(curve[i].y, y, t) }))
  return pointOn(simpler, t)
}

function bitmapAround(edges: Edge[], margin: number): Bitmap {
  const extreme = (pick: typeof Math.min, axis: keyof Point): number =>
    edges.reduce((best, [point]) => pick(best, point[axis]), edges.at(0)?.[0][axis] ?? 0)
  const x = Math.floor(extreme(Math.min, 'x') - margin)
  const y = Math.floor(extreme(Math.min, 'y') - margin)
  const right = Math.ceil(extreme(Math.max, 'x') + margin)
  const bottom = Math.ceil(extreme(Math.max, 'y') + margin)
  return { x, y, ...blankImage(right - x, bottom - y) }
}

function fill(coverage: Float32Array, bitmap: Bitmap, edges: Edge[]): void {
  const scans: { x: number; turn: number }[][] = Array.from({ length: bitmap.height * SCANS_PER_ROW }, () => [])
  for (const [from, to] of edges) {
    const start = (from.y - bitmap.y) * SCANS_PER_ROW - 0.5
    const end = (to.y - bitmap.y) * SCANS_PER_ROW - 0.5
    for (let scan = Math.ceil(Math.min(start, end)); scan < Math.max(start, end); scan++) {
      const x = mix(from.x, to.x, (scan - start) / (end - start)) - bitmap.x
      scans[scan].push({ x, turn: Math.sign(end - start) })
    }
  }

  // Record only how coverage changes where a scan enters or leaves the shape, then add the changes up along each row.
  scans.forEach((crossings, scan) => {
    const row = Math.floor(scan / SCANS_PER_ROW) * bitmap.width
    let winding = 0
    for (const { x, turn } of crossings.sort((a, b) => a.x - b.x)) {
      const change = (Number(winding + turn !== 0) - Number(winding !== 0)) / SCANS_PER_ROW
      const column = Math.floor(x)
      coverage[row + column] += change * (column + 1 - x)
      coverage[row + column + 1] += change * (x - column)
      winding += turn
    }
  })
  for (let i = 1; i < coverage.length; i++) coverage[i] += coverage[i - 1]
}

/** Covers everything within `radius` of the edge. */
function stroke(coverage: Float32Array, bitmap: Bitmap, [from, to]: Edge, radius: number): void {
  const alongX = to.x - from.x
  const alongY = to.y - from.y
  const lengthSquared = alongX * alongX + alongY * alongY || 1
  const left = Math.floor(Math.min(from.x, to.x) - radius)
  const right = Math.max(from.x, to.x) + radius
  const bottom = Math.max(from.y, to.y) + radius
  for (let y = Math.floor(Math.min(from.y, to.y) - radius); y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const offsetX = x + 0.5 - from.x
      const offsetY = y + 0.5 - from.y
      const nearest = clamp((offsetX * alongX + offsetY * alongY) / lengthSquared, 0, 1)
      const distance = Math.sqrt((offsetX - nearest * alongX) ** 2 + (offsetY - nearest * alongY) ** 2)
      const at = (y - bitmap.y) * bitmap.width + x - bitmap.x
      coverage[at] = Math.max(coverage[at], radius + 0.5 - distance)
    }
  }
}
