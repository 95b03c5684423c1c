// What stands beside the road. It is placed by chance, but by the same chance every time.
import { distance, mix, type Point } from '../../../../engine/geometry.ts'
import { Random } from '../../../core/random.ts'
import { SIGN, type Land, type MapLayout } from './layout.ts'

export interface Planted extends Point {
  readonly picture: string
  readonly size: number
}

/** One strip across a land. */
export interface Row {
  /** Lighter and darker ground, from -1 to 1. */
  readonly patches: readonly (Point & { size: number; tone: number })[]
  readonly tufts: readonly Point[]
  readonly things: readonly Planted[]
}

const PLOT = { width: 118, height: 100 }
const THING = { least: 84, most: 138 }
const LANDMARK = { least: 170, most: 290, step: 30, reach: 210 }
/** What is kept free on either side of the road's middle. */
const VERGE = 44
const SAMPLES = [0.25, 0.5, 0.75, 1]
/** In a hundred plots beside the road, and at the window's edge. */
const PLANTED = { near: 55, far: 92 }

/** Works out a row when it first comes into sight, so that a long map opens as soon as a short one. */
export class Planting {
  private readonly rows = new Map<number, Row>()
  private readonly landmarks: Planted[] = []

  constructor(
    private readonly layout: MapLayout,
    private readonly land: Land,
    private readonly scenery: readonly string[],
    landmarks: readonly string[],
  ) {
    for (const [index, picture] of landmarks.entries())
      this.raise(picture, mix(land.sign.y - SIGN.height, land.top, (index + 0.5) / landmarks.length))
  }

  /** Those that may show between two heights, from back to front. */
  within(top: number, bottom: number): Row[] {
    const rowAt = (y: number): number => Math.floor((this.land.bottom - y) / PLOT.height)
    const last = rowAt(Math.max(top - LANDMARK.most, this.land.top))
    const first = Math.max(this.land.index === 0 ? -1 : 0, rowAt(bottom + LANDMARK.most / 2))
    return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => this.row(last - index))
  }

  /** Takes the roomiest place near a height, and of those that have all the room it needs the most central. */
  private raise(picture: string, height: number): void {
    const { width } = this.layout.view
    const roomAt = this.roomNear(height, 2 * LANDMARK.reach)
    let best = { x: 0, y: 0, size: 0, worth: -Infinity }
    for (let y = height - LANDMARK.reach; y <= height + LANDMARK.reach; y += LANDMARK.step) {
      for (let x = LANDMARK.step; x < width; x += LANDMARK.step) {
        const size = Math.min(LANDMARK.most, 2.1 * Math.min(roomAt({ x, y }), x, width - x))
        const worth = size - distance({ x, y }, { x: width / 2, y: height }) / 10
        if (worth > best.worth) best = { x, y, size, worth }
      }
    }
    if (best.size >= LANDMARK.least) this.landmarks.push({ ...best, picture })
  }

  private row(index: number): Row {
    const row = this.rows.get(index) ?? this.plant(index)
    this.rows.set(index, row)
    return row
  }

  private plant(index: number): Row {
    const { land, scenery } = this
    const random = new Random(Math.imul(index, 0x2c1b3c6d) ^ Math.imul(land.index + 1, 0x297a2d39))
    const between = (least: number, most: number): number => mix(least, most, random.below(1000) / 1000)
    const bottom = land.bottom - index * PLOT.height
    const roomAt = this.roomNear(bottom, 2 * PLOT.height)
    const middle = this.layout.view.width / 2
    const [patches, tufts] = [[] as Row['patches'][number][], [] as Point[]]
    const things = this.landmarks.filter(({ y }) => y <= bottom && y > bottom - PLOT.height)
    const most = Math.ceil(middle / PLOT.width)
    for (let column = -most; column <= most; column++) {
      const spot = (stray: number): Point => ({
        x: middle + PLOT.width * (column + (index % 2) / 2 + between(-stray, stray)),
        y: bottom - PLOT.height * (0.5 + between(-stray, stray)),
      })
      const [thing, tuft, patch] = [
        spot(0.28),
        spot(0.5),
        { ...spot(0.5), size: between(140, 300), tone: between(-1, 1) },
      ]
      const size = Math.min(between(THING.least, THING.most), 2.2 * roomAt(thing))
      const isPlanted = random.below(100) < mix(PLANTED.near, PLANTED.far, Math.abs(column) / most)
      if (isPlanted && size >= THING.least && scenery.length > 0)
        things.push({ ...thing, size, picture: random.pick(scenery) })
      if (roomAt(tuft) > 0) tufts.push(tuft)
      if (random.below(5) === 0 && Math.min(patch.y - land.top, land.bottom - patch.y) > patch.size / 3)
        patches.push(patch)
    }
    return { patches, tufts, things: things.sort((a, b) => a.y - b.y) }
  }

  /** Gives what tells how far a point near this height is from all that must stay in sight. */
  private roomNear(height: number, reach: number): (point: Point) => number {
    const { layout, land } = this
    const road = layout
      .stretchesWithin(height - reach, height + reach)
      .flatMap((knot) => SAMPLES.map((share) => layout.pointAt(knot - 1 + share)))
    return (point) =>
      Math.min(
        ...road.map((other) => distance(point, other) - VERGE),
        ...this.landmarks.map((other) => distance(point, other) - other.size * 0.45),
        Math.max(Math.abs(point.x - land.sign.x) - SIGN.width / 2, Math.abs(point.y - land.sign.y) - SIGN.height / 2),
        point.y - land.top + 20,
        land.index === 0 ? Infinity : land.bottom - point.y - 10,
      )
  }
}
