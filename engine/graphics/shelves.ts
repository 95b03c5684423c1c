import type { Point, Size } from '../geometry.ts'

/** Heights are rounded up to this, so that neighbours of about one height make one shelf. */
const STEP = 4

/** A level stretch along the edge of what a page holds. It reaches to the next one, and all beyond its `y` is free. */
export type Shelf = Point

/** Finds the room nearest to the top of a square page, and takes it. `shelves` go from left to right, and start empty. */
export function reserve(shelves: Shelf[], side: number, { width, height }: Size): Point | undefined {
  if (shelves.length === 0) shelves.push({ x: 0, y: 0 })
  let best = { first: 0, end: 0, y: Infinity }
  for (let first = 0; first < shelves.length && shelves[first].x + width <= side; first++) {
    let y = 0
    let end = first
    while (end < shelves.length && shelves[end].x < shelves[first].x + width) y = Math.max(y, shelves[end++].y)
    if (y < best.y) best = { first, end, y }
  }
  const { first, end, y } = best
  if (y + height > side) return undefined

  const { x } = shelves[first]
  const top = { x, y: y + Math.ceil(height / STEP) * STEP }
  const rest = shelves[end]?.x === x + width ? [] : [{ x: x + width, y: shelves[end - 1].y }]
  shelves.splice(first, end - first, top, ...rest)
  for (const at of [first + 1, first]) if (shelves[at]?.y === shelves[at - 1]?.y) shelves.splice(at, 1)
  return { x, y }
}

export function heightOf(shelves: readonly Shelf[]): number {
  return Math.max(0, ...shelves.map(({ y }) => y))
}
