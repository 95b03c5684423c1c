import type { Random } from '../../core/random.ts'
import { mirrored, type Size } from './shapes.ts'
import { stepsBetween, type Sketch, type Spot } from './sketch.ts'

/** Some cells, each with a tier from 1 to 3: the more layers a level has, the more tiers tell. */
export type Figure = Map<Spot, number>

/** A cell's tier. With 0 or less, or `false`, it is no part of the pattern. */
type Pattern = (spot: Spot, sketch: Sketch) => number | false

const awayFromTaken = (spot: Spot, { taken }: Sketch): number =>
  Math.min(...[...taken].map((other) => stepsBetween(spot, other)))
const edgeOf = ({ width }: Sketch): number => Math.floor((width - 1) / 2)

/** A picture in the middle of the board, which must lie on it whole. */
function emblem(halves: string): Pattern {
  const rows = mirrored(halves)
  const size = halves.replace(/\D/g, '').length
  const tierAt = ({ x, row }: Spot, { height }: Sketch): number =>
    Number(rows[row - Math.ceil((height - rows.length) / 2)]?.[(rows[0].length - 1) / 2 + x]) || 0
  const isWhole = (sketch: Sketch): boolean =>
    sketch.spots.filter((spot) => 2 * spot.column < sketch.width && !sketch.taken.has(spot) && tierAt(spot, sketch))
      .length === size
  return (spot, sketch) => tierAt(spot, sketch) > 0 && isWhole(sketch) && tierAt(spot, sketch)
}

export const PATTERNS: Readonly<Record<string, Pattern>> = {
  rim: ({ depth }) => depth === 1 && 1,
  lining: ({ depth, x, y }) => depth === 2 && (x === 0 || y === 0 ? 2 : 1),
  core: ({ depth }) => depth - 1,
  kernel: ({ depth }) => depth - 2,
  floor: ({ up }) => 3 - up,
  tide: ({ up, x }) => Math.ceil((4 + (x % 2) - up) / 2),
  mound: ({ up, x }) => Math.ceil((5 - up - x) / 1.5),
  valley: ({ up, x }) => Math.ceil((x + 1 - up) / 1.5),
  lozenge: ({ x, y }) => 3 - x - y,
  rhombus: ({ x, y }) => (x + y === 3 ? 1 : x + y <= 1 && 3 - x - y),
  block: ({ x, y }) => 3 - Math.max(x, y),
  frame: ({ x, y }) => Math.max(x, y) === 2 && (x === y ? 2 : 1),
  cross: ({ x, y }) => (x === 0 || y === 0) && Math.max(1, 3 - x - y),
  saltire: ({ x, y }) => x === y && Math.max(1, 3 - x),
  checks: ({ x, row, depth }) => depth > 1 && (x + row) % 2 === 0 && depth - 1,
  stripes: ({ up }, { height }) => up % 2 === 0 && up < height - 2 && (up < 3 ? 2 : 1),
  pillars: ({ x, row, up }) => x % 2 === 1 && row > 2 && (up < 2 ? 2 : 1),
  belt: ({ y }) => 2 - y,
  spine: ({ x, row }) => row > 1 && 2 - x,
  wings: ({ x, row }, sketch) => row > 1 && x + 2 - edgeOf(sketch),
  corners: ({ x, y }, sketch) => x > 1 && y > 1 && x + y >= edgeOf(sketch) + 1 && (x === y ? 2 : 1),
  vee: ({ x, up }) => (up - x === 1 ? 2 : up - x === 2 && 1),
  roof: ({ x, up }) => (up + x === 4 ? 2 : up + x === 5 && 1),
  halo: (spot, sketch) => awayFromTaken(spot, sketch) === 1 && 1,
  heart: emblem('.11. 1221 1232 .123 ..12 ...1'),
  flower: emblem('.11 1.2 123 1.2 .11'),
  smile: emblem('.22. .22. .... 1... 11.. .111'),
  arrow: emblem('..2 .12 112 ..2 ..1 ..1'),
  anchor: emblem('...2 ..12 ...2 1..2 11.2 .112'),
  star: emblem('...1 ..12 1123 .122 .11. .1..'),
  windows: emblem('21. 11. ... 11. 21.'),
  crown: emblem('1..1 11.2 1122 2233'),
}

/** A pattern that has lost more of its cells than this to other things no longer reads. */
const MOST_HIDDEN = 0.2

/** The free cells of a pattern, if they still make a figure. */
export function figureOf(name: string, sketch: Sketch): Figure | undefined {
  const tiers = sketch.spots.map((spot) => [spot, PATTERNS[name](spot, sketch) || 0] as const)
  const whole = tiers.filter(([, tier]) => tier > 0)
  const free = whole.filter(([spot]) => !sketch.taken.has(spot))
  const hasStray = free.some(([spot]) => !free.some(([other]) => stepsBetween(spot, other) === 1))
  return hasStray || free.length < whole.length * (1 - MOST_HIDDEN) ? undefined : new Map(free)
}

/** Where a few things stand: steps to either side of the middle, and down. */
// prettier-ignore
const FORMATIONS = [
  [[1, 0]], [[2, 0]], [[0, 0], [2, 0]], [[1, 0], [3, 0]], [[0, 1], [2, 0]], [[0, 0], [2, 1]], [[1, 1], [3, 0]], [[1, 0], [3, 1]],
  [[2, 0], [2, 3]], [[1, 0], [1, 3]], [[0, 0], [2, 2], [0, 4]], [[2, 0], [0, 2], [2, 4]], [[0, 0], [1, 2], [3, 2]],
]

export type Zone = 'top' | 'middle' | 'bottom'

/** The cells of one thing and of its mirror image, or nothing if there is no room. */
function standing(sketch: Sketch, x: number, top: number, { width, height }: Size): (Spot | undefined)[][] {
  const left = x === 0 ? (sketch.width - width) / 2 : Math.floor(sketch.width / 2) + x
  return [...new Set([left, sketch.width - width - left])].map((column) =>
    Array.from({ length: width * height }, (_, part) =>
      sketch.at(column + (part % width), top + Math.floor(part / width)),
    ),
  )
}

/** Free cells for a few things of a size, set out in a symmetric formation. None, if none fits. */
export function formation(sketch: Sketch, random: Random, zone: Zone, size: Size = { width: 1, height: 1 }): Spot[][] {
  const isFree = (spot: Spot | undefined): spot is Spot => spot !== undefined && !sketch.taken.has(spot)
  for (const places of random.shuffled(FORMATIONS)) {
    const span = Math.max(...places.map(([, down]) => down)) + size.height
    const room = sketch.height - span
    if (zone === 'top' && span > size.height + 1) continue
    const best = { top: 0, middle: Math.ceil(room / 2), bottom: room - 1 }[zone]
    for (const top of [best, best + 1, best - 1]) {
      const things = places.flatMap(([x, down]) => standing(sketch, x, top + down, size))
      const cells = things.flat()
      if (cells.every(isFree) && new Set(cells).size === cells.length)
        return things.map((thing) => thing.filter(isFree))
    }
  }
  return []
}
