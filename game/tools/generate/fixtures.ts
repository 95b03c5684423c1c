// The ideas that are keys of a level: how its pieces flow.
import { cellName } from '../../core/cell-name.ts'
import type { Idea } from './idea.ts'
import type { Sketch, Spot } from './sketch.ts'

const SHORTEST_BELT = 5

/** Its cells from left to right, if no gap parts them. */
function wholeRow({ spots }: Sketch, row: number): Spot[] {
  const cells = spots.filter((spot) => spot.row === row)
  return cells.every(({ column }, index) => column === cells[0].column + index) ? cells : []
}

/** The corners of a square round the middle, if it lies on the board. */
function loop(sketch: Sketch): Spot[] {
  const ring = sketch.spots.filter(({ x, y }) => Math.max(x, y) === 2)
  const corners = ring.filter(({ x, y }) => x === y)
  if (corners.length < 4) return []
  const [topLeft, topRight, bottomLeft, bottomRight] = corners
  const around = 2 * (bottomRight.column - topLeft.column + bottomRight.row - topLeft.row)
  return ring.length === around ? [topLeft, topRight, bottomRight, bottomLeft, topLeft] : []
}

const conveyors: Idea = {
  name: 'conveyors',
  stage: 'fixtures',
  hasGoal: false,
  draw({ sketch, random }) {
    const top = 1 + random.below(2)
    const [upper, lower] = [top, sketch.height - 1 - top].map((row) => wholeRow(sketch, row))
    const rows = [upper, lower.toReversed()].filter(({ length }) => length >= SHORTEST_BELT)
    const square = random.below(2) ? loop(sketch) : []
    const belts = square.length > 0 ? [square] : rows.map((cells) => [cells[0], cells[cells.length - 1]])
    for (const belt of belts) sketch.list('conveyors', belt.map(cellName).join('>'))
    for (const spot of square.length > 0 ? sketch.spots.filter(({ x, y }) => Math.max(x, y) === 2) : rows.flat()) {
      sketch.taken.add(spot)
    }
    return square.length > 0 || rows.length === 2
  },
}

/** Of all the cells within a board's sides, the share that must be left once it is parted. */
const LEAST_LEFT = 0.68

/** Parts the board down the middle. What falls out of one half comes in at the top of the other. */
const portals: Idea = {
  name: 'portals',
  stage: 'outline',
  hasGoal: false,
  draw({ sketch, random }) {
    sketch.cut(({ x }) => x === 0)
    const lanes = Array.from({ length: sketch.width }, (_, lane) =>
      sketch.spots.filter(({ column }) => column === lane),
    )
    const isBroken = (lane: Spot[]): boolean => lane.some(({ row }, index) => row !== lane[0].row + index)
    if (lanes.some(isBroken)) return false
    if (random.below(2)) lanes.reverse()
    for (const [index, lane] of lanes.slice(0, sketch.width / 2).entries()) {
      const [from, to] = [lane.at(-1), lanes[sketch.width - 1 - index].at(0)]
      if (from && to) sketch.list('portals', `${cellName(from)}>${cellName(to)}`)
    }
    return (
      sketch.width > 8 && sketch.width % 2 === 1 && sketch.spots.length >= LEAST_LEFT * sketch.width * sketch.height
    )
  },
}

/** Upright ones alone, which stop swaps and let pieces fall. */
const walls: Idea = {
  name: 'walls',
  stage: 'fixtures',
  hasGoal: false,
  draw({ sketch, random }) {
    const isWalled = random.pick<(spot: Spot) => boolean>([
      ({ x, up }) => x === 1 && up < 4,
      ({ x, y }) => x === 1 && y < 2,
      ({ x, y }) => x === 1 && y > 1,
      ({ x, up }) => x % 2 === 0 && up < 3,
    ])
    const pairs = sketch.spots.filter(isWalled).flatMap((spot) => {
      const outwards = spot.column === (sketch.width - 1) / 2 ? [-1, 1] : [2 * spot.column < sketch.width ? -1 : 1]
      return outwards.flatMap((step) => sketch.at(spot.column + step, spot.row) ?? []).map((other) => [spot, other])
    })
    for (const pair of pairs) sketch.list('walls', pair.map(cellName).sort().join('|'))
    return pairs.length >= 6
  },
}

const gravity: Idea = {
  name: 'gravity',
  stage: 'fixtures',
  hasGoal: false,
  draw({ sketch, random }) {
    sketch.keys.set('gravity', random.pick(['up', 'left', 'right']))
    return true
  },
}

export const FIXTURES: readonly Idea[] = [conveyors, portals, walls, gravity]
