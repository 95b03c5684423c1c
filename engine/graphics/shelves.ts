import type { Point, Size } from '../geometry.ts'

const STEP = 8

/** A row of rectangles of about one height. `x` is where the next one goes. */
export interface Shelf extends Point {
  height: number
}

/** Finds room on a square page, and takes it. */
export function reserve(shelves: Shelf[], side: number, { width, height }: Size): Point | undefined {
  const tallest = height * 1.3 + STEP
  let shelf = shelves.find((row) => row.height >= height && row.height <= tallest && row.x + width <= side)
  if (!shelf) {
    shelf = { x: 0, y: heightOf(shelves), height: Math.ceil(height / STEP) * STEP }
    if (width > side || shelf.y + shelf.height > side) return undefined
    shelves.push(shelf)
  }
  shelf.x += width
  return { x: shelf.x - width, y: shelf.y }
}

export function heightOf(shelves: readonly Shelf[]): number {
  const last = shelves.at(-1)
  return last ? last.y + last.height : 0
}
