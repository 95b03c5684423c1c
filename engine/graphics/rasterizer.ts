import { clamp, mix, type Point } from '../geometry.ts'
import type { Contour } from './font.ts'
import { blankImage, pixelsOf, type Image } from './image.ts'

/** White with premultiplied alpha. `x` and `y` place its top left corner relative to the pen. */
export interface Bitmap extends Image, Point {}

/** A closed run of straight edges: the last point repeats the first. */
type Polygon = Point[]

/** Coverage is sampled this many times down a row of pixels. */
const SCANS_PER_ROW = 16
/** Along a scan, edges are placed to this fraction of a pixel. */
const STEPS_PER_PIXEL = 64
/** How far a shape may reach from the pen, in ems; a damaged font can claim anything. */
const MAX_REACH = 2

/** Fills contours by the non-zero rule at `size` pixels to the em, moved right by `shift` and grown by `radius`. */
export function rasterize(contours: Contour[], size: number, shift = 0, radius = 0): Bitmap {
  const polygons = contours.map((contour) => flatten(contour, size, shift))
  const bitmap = bitmapAround(polygons, radius + 1)
  const coverage = new Float32Array(bitmap.width * bitmap.height)
  fill(coverage, bitmap, polygons)
  if (radius > 0) forEachEdge(polygons, (from, to) => stroke(coverage, bitmap, from, to, radius))
  const pixels = pixelsOf(bitmap)
  for (let i = 0; i < pixels.length; i++) {
    if (coverage[i] > 0) pixels[i] = Math.imul(Math.min(coverage[i], 1) * 255 + 0.5, 0x01010101)
  }
  return bitmap
}

function flatten(contour: Contour, size: number, shift: number): Polygon {
  const polygon: Polygon = []
  const add = (x: number, y: number): void => {
    polygon.push({ x: clamp(x, -MAX_REACH, MAX_REACH) * size + shift, y: clamp(y, -MAX_REACH, MAX_REACH) * size })
  }
  for (const curve of contour) {
    const a = curve[0]
    const b = curve[1]
    const c = curve[curve.length - 2]
    const d = curve[curve.length - 1]
    if (polygon.length === 0) add(a.x, a.y)
    const reach = Math.abs(b.x - a.x) + Math.abs(b.y - a.y) + Math.abs(d.x - c.x) + Math.abs(d.y - c.y)
    const steps = curve.length === 2 ? 1 : Math.ceil(Math.sqrt(Math.min(reach, MAX_REACH) * size))
    const along = curve.length === 4 ? cubic : quadratic
    for (let step = 1; step < steps; step++) {
      add(along(step / steps, a.x, b.x, d.x, c.x), along(step / steps, a.y, b.y, d.y, c.y))
    }
    add(d.x, d.y)
  }
  if (polygon.length > 0) polygon.push(polygon[0])
  return polygon
}

function quadratic(t: number, start: number, control: number, end: number): number {
  return mix(mix(start, control, t), mix(control, end, t), t)
}

function cubic(t: number, start: number, control: number, end: number, secondControl: number): number {
  return mix(quadratic(t, start, control, secondControl), quadratic(t, control, secondControl, end), t)
}

function forEachEdge(polygons: Polygon[], visit: (from: Point, to: Point) => void): void {
  for (const polygon of polygons) for (let i = 1; i < polygon.length; i++) visit(polygon[i - 1], polygon[i])
}

function bitmapAround(polygons: Polygon[], margin: number): Bitmap {
  let { x: left, y: top, x: right, y: bottom } = polygons.find((polygon) => polygon.length > 0)?.[0] ?? { x: 0, y: 0 }
  forEachEdge(polygons, ({ x, y }) => {
    left = Math.min(left, x)
    right = Math.max(right, x)
    top = Math.min(top, y)
    bottom = Math.max(bottom, y)
  })
  const x = Math.floor(left - margin)
  const y = Math.floor(top - margin)
  const { width, height, data } = blankImage(Math.ceil(right + margin) - x, Math.ceil(bottom + margin) - y)
  return { x, y, width, height, data }
}

function fill(coverage: Float32Array, bitmap: Bitmap, polygons: Polygon[]): void {
  // Where an edge crosses a scan is packed into one number (scan, then x, then direction), so that one sort orders all.
  const crossings: number[] = []
  const scanLength = bitmap.width * STEPS_PER_PIXEL
  forEachEdge(polygons, (from, to) => {
    const start = (from.y - bitmap.y) * SCANS_PER_ROW - 0.5
    const end = (to.y - bitmap.y) * SCANS_PER_ROW - 0.5
    const last = Math.max(start, end)
    const slope = (to.x - from.x) / (end - start)
    for (let scan = Math.ceil(Math.min(start, end)); scan < last; scan++) {
      const x = Math.round((from.x - bitmap.x + (scan - start) * slope) * STEPS_PER_PIXEL)
      crossings.push((scan * scanLength + x) * 2 + (end > start ? 1 : 0))
    }
  })

  // Record only how coverage changes where a scan enters or leaves the shape, then add the changes up.
  const sorted = new Float64Array(crossings).sort()
  for (let i = 0, winding = 0; i < sorted.length; i++) {
    const wasInside = winding !== 0
    winding += sorted[i] % 2 === 1 ? 1 : -1
    if (wasInside && winding !== 0) continue
    const place = Math.floor(sorted[i] / 2)
    const x = (place % scanLength) / STEPS_PER_PIXEL
    const at = Math.floor(place / scanLength / SCANS_PER_ROW) * bitmap.width + Math.floor(x)
    const change = (wasInside ? -1 : 1) / SCANS_PER_ROW
    coverage[at] += change * (1 - (x % 1))
    coverage[at + 1] += change * (x % 1)
  }
  for (let i = 1; i < coverage.length; i++) coverage[i] += coverage[i - 1]
}

/** Covers everything within `radius` of an edge. */
function stroke(coverage: Float32Array, bitmap: Bitmap, from: Point, to: Point, radius: number): void {
  const alongX = to.x - from.x
  const alongY = to.y - from.y
  const lengthSquared = alongX * alongX + alongY * alongY || 1
  const left = Math.floor(Math.min(from.x, to.x) - radius)
  const right = Math.max(from.x, to.x) + radius
  const bottom = Math.max(from.y, to.y) + radius
  for (let y = Math.floor(Math.min(from.y, to.y) - radius); y < bottom; y++) {
    for (let x = left, at = (y - bitmap.y) * bitmap.width + x - bitmap.x; x < right; x++, at++) {
      if (coverage[at] >= 1) continue
      const offsetX = x + 0.5 - from.x
      const offsetY = y + 0.5 - from.y
      const nearest = clamp((offsetX * alongX + offsetY * alongY) / lengthSquared, 0, 1)
      const distance = Math.sqrt((offsetX - nearest * alongX) ** 2 + (offsetY - nearest * alongY) ** 2)
      coverage[at] = Math.max(coverage[at], radius + 0.5 - distance)
    }
  }
}
