import { centerOf, type Point, type Rect } from '../geometry.ts'
import { HEADINGS, type Direction } from './widget.ts'

/** Hands out a rectangle strip by strip, from any side. */
export class Cutter {
  readonly rest: Rect

  constructor(
    rect: Rect,
    private readonly gap = 0,
  ) {
    this.rest = { ...rect }
  }

  top(height: number): Rect {
    const strip = { ...this.rest, height }
    this.rest.y += height + this.gap
    this.rest.height -= height + this.gap
    return strip
  }

  bottom(height: number): Rect {
    this.rest.height -= height + this.gap
    return { ...this.rest, y: this.rest.y + this.rest.height + this.gap, height }
  }

  left(width: number): Rect {
    const strip = { ...this.rest, width }
    this.rest.x += width + this.gap
    this.rest.width -= width + this.gap
    return strip
  }

  right(width: number): Rect {
    this.rest.width -= width + this.gap
    return { ...this.rest, x: this.rest.x + this.rest.width + this.gap, width }
  }
}

export function columns(rect: Rect, count: number, gap: number): Rect[] {
  const width = (rect.width - gap * (count - 1)) / count
  return Array.from({ length: count }, (_, index) => ({ ...rect, x: rect.x + index * (width + gap), width }))
}

/** Equal tiles in centred rows from the top of `rect`, as many to a row as fit. */
export function tiles(rect: Rect, count: number, width: number, height: number, gap: number): Rect[] {
  const perRow = Math.max(1, Math.floor((rect.width + gap + 0.01) / (width + gap)))
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / perRow)
    const inRow = Math.min(perRow, count - row * perRow)
    const left = rect.x + (rect.width - inRow * (width + gap) + gap) / 2
    return { x: left + (index % perRow) * (width + gap), y: rect.y + row * (height + gap), width, height }
  })
}

/** The item that a step in a direction leads to: the nearest ahead, preferring those in line. */
export function nearestToward<T>(
  from: Rect,
  direction: Direction,
  items: readonly T[],
  rectOf: (item: T) => Rect,
): T | undefined {
  const heading = HEADINGS[direction]
  const origin = centerOf(from)
  const along = ({ x, y }: Point): number => x * heading.x + y * heading.y
  let best: T | undefined
  let lowestCost = Infinity
  for (const item of items) {
    const rect = rectOf(item)
    const center = centerOf(rect)
    const ahead = along(center) - along(origin)
    const depth = heading.x ? Math.min(from.width, rect.width) : Math.min(from.height, rect.height)
    const aside = Math.abs(heading.x ? center.y - origin.y : center.x - origin.x)
    const overlap = (heading.x ? from.height + rect.height : from.width + rect.width) / 2 - aside
    const cost = ahead + aside / 100 + (overlap > 0.01 ? 0 : 1000 - 2 * overlap)
    if (ahead > depth / 2 && cost < lowestCost) [best, lowestCost] = [item, cost]
  }
  return best
}
