export interface Point {
  x: number
  y: number
}

export interface Size {
  width: number
  height: number
}

export interface Rect extends Point, Size {}

export function centerOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 }
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y)
}

export function contains({ x, y, width, height }: Rect, point: Point): boolean {
  return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height
}

/** Shrinks a rectangle on every side; a negative amount grows it. */
export function inset({ x, y, width, height }: Rect, sides: number, ends: number = sides): Rect {
  return { x: x + sides, y: y + ends, width: width - 2 * sides, height: height - 2 * ends }
}

export function around({ x, y }: Point, width: number, height: number = width): Rect {
  return { x: x - width / 2, y: y - height / 2, width, height }
}

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.max(lowest, Math.min(highest, value))
}

export function mix(from: number, to: number, amount: number): number {
  return from + (to - from) * amount
}
