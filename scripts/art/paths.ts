/** Outlines as SVG path data. Angles are in degrees, clockwise from straight up. */

export type Point = readonly [x: number, y: number]

export const CENTRE: Point = [50, 50]

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index))
}

/** The item at an index that wraps round. */
export function cyclic<T>(items: readonly T[], index: number): T {
  const item = items.at(index % items.length)
  if (item === undefined) throw new Error('Cannot pick from an empty list')
  return item
}

/** A fixed number in [0, 1) for each seed, so that scattered details come out the same on every run. */
export function scatter(seed: number): number {
  let bits = Math.imul(seed + 1, 0x9e3779b1)
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b)
  return ((bits ^ (bits >>> 13)) >>> 0) / 2 ** 32
}

export function between(from: Point, to: Point, share: number): Point {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share]
}

export function polar(angle: number, radius: number, [x, y] = CENTRE): Point {
  const radians = (angle * Math.PI) / 180
  return [x + Math.sin(radians) * radius, y - Math.cos(radians) * radius]
}

export function regularPoints(count: number, radius: number, centre = CENTRE): Point[] {
  return times(count, (index) => polar((index * 360) / count, radius, centre))
}

export function starPoints(tips: number, outer: number, inner: number, centre = CENTRE): Point[] {
  return times(tips * 2, (index) => polar((index * 180) / tips, index % 2 ? inner : outer, centre))
}

/** Reads corners written as `x,y x,y ...`. */
export function points(text: string): Point[] {
  return text.split(' ').map((pair) => {
    const [x = 0, y = 0] = pair.split(',').map(Number)
    return [x, y]
  })
}

export function polygon(corners: readonly Point[]): string {
  return `M${corners.join(' ')}Z`
}

/** A polygon whose corners start to curve `reach` units before each tip. */
export function rounded(corners: readonly Point[], reach: number): string {
  const curves = corners.map((corner, index) => {
    const towards = (other: Point): Point =>
      between(corner, other, Math.min(0.5, reach / Math.hypot(other[0] - corner[0], other[1] - corner[1])))
    return `${towards(cyclic(corners, index - 1))}Q${corner} ${towards(cyclic(corners, index + 1))}`
  })
  return `M${curves.join('L')}Z`
}

export function ellipse(x: number, y: number, rx: number, ry: number): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 1 ${rx * 2} 0a${rx} ${ry} 0 1 1 ${-rx * 2} 0Z`
}

export function circle(x: number, y: number, radius: number): string {
  return ellipse(x, y, radius, radius)
}

export function box(x: number, y: number, width: number, height: number, radius = 0): string {
  const arc = `A${radius} ${radius} 0 0 1`
  const [right, bottom] = [x + width, y + height]
  return (
    `M${x + radius} ${y}H${right - radius}${arc} ${right} ${y + radius}V${bottom - radius}${arc} ${right - radius} ${bottom}` +
    `H${x + radius}${arc} ${x} ${bottom - radius}V${y + radius}${arc} ${x + radius} ${y}Z`
  )
}

/** A rounded square that stops `margin` short of the picture's edges. */
export function tile(margin: number, radius: number): string {
  return box(margin, margin, 100 - margin * 2, 100 - margin * 2, radius)
}

/** A four-pointed glint. */
export function twinkle(x: number, y: number, radius: number): string {
  const sides = times(4, (side) => {
    return `Q${polar(side * 90 + 45, radius * 0.16, [x, y])} ${polar(side * 90 + 90, radius, [x, y])}`
  })
  return `M${x} ${y - radius}${sides.join('')}Z`
}
