// Where all that is on the map lies. The journey starts at y = 0 and climbs, so every y is negative.
import { clamp, distance, mix, type Point, type Rect, type Size } from '../../../../engine/geometry.ts'
import type { Chapter, LevelEntry } from '../../../content/campaign.ts'

/** A point that the road runs through. */
export interface Knot extends Point {
  /** Whether the road comes here from the knot before. */
  readonly isLinked: boolean
}

/** A level's place. */
export interface Stop extends Point {
  readonly entry: LevelEntry
  readonly land: Land
  /** Its index among the knots. */
  readonly knot: number
  readonly size: number
}

/** A chapter's part of the map. */
export interface Land {
  readonly chapter: Chapter
  readonly index: number
  readonly top: number
  readonly bottom: number
  readonly sign: Point
  /** The index of the sign's knot. */
  readonly firstKnot: number
  /** Where the chapter's own picture lies, if it has one. */
  readonly picture?: Rect
}

/** A land before it is joined to the others. */
type Plot = Pick<Land, 'top' | 'sign' | 'picture'> & { spots: Point[]; size: number }

export const SIGN: Size = { width: 380, height: 92 }
const STOP_SIZE = { least: 52, most: 96 }
const SPACING = 152
/** Between a land's edge and its sign, between the sign and the first level, and past the last. */
const ROOM = { sign: 120, first: 215, last: 190 }
/** Under the first land and over the last, for the buttons that stand in front of the map. */
const ENDS = { bottom: 90, top: 110 }
/** How far the road climbs in one bend, and swings to the side at most. */
const BEND = { rise: 330, swing: 310 }
/** The shares of the full swing that bend after bend takes. */
const SWINGS = [1, 0.8, 0.95, 0.7, 1, 0.9, 0.75]
const BAND_HEIGHT = 100
const WIDEST_PICTURE = 1300
/** The way over a picture that names none. */
const ZIGZAG = [0.3, 0.75, 0.25, 0.7].map((x, index) => ({ x, y: 0.78 - 0.21 * index }))

export class MapLayout {
  /** From the bottom up: the main road, and then the side trips. */
  readonly lands: Land[] = []
  readonly stops: Stop[] = []
  readonly knots: Knot[] = []
  readonly height: number
  private readonly stopsByKey = new Map<string, Stop>()
  private readonly stopsByKnot = new Map<number, Stop>()
  /** So that finding what is in sight takes as long on any map. */
  private readonly stretchesByBand = new Map<number, number[]>()

  /** `sizeOf` gives that of a chapter's picture. Pictures are never mirrored, so their points must be where the canvas is. */
  constructor(
    chapters: readonly Chapter[],
    readonly view: Size,
    sizeOf: (chapter: Chapter) => Size | undefined,
    readonly isMirrored = false,
  ) {
    let bottom = -ENDS.bottom
    for (const chapter of inMapOrder(chapters)) {
      const size = sizeOf(chapter)
      const plot = size ? this.onPicture(chapter, bottom, size) : this.winding(chapter, bottom)
      this.add(chapter, bottom, plot)
      bottom = plot.top
    }
    this.height = Math.max(view.height, ENDS.top - bottom)
    for (const [index, { y, isLinked }] of this.knots.entries()) {
      if (!isLinked) continue
      const from = this.knots[index - 1].y
      for (const band of bandsOf(Math.min(from, y) - STOP_SIZE.most, Math.max(from, y) + STOP_SIZE.most)) {
        const stretches = this.stretchesByBand.get(band) ?? []
        stretches.push(index)
        this.stretchesByBand.set(band, stretches)
      }
    }
  }

  /** A level that has gone from its folder leads to the start. */
  stopOf(key: string): Stop {
    return this.stopsByKey.get(key) ?? this.stops[0]
  }

  nearestTo(y: number): Stop {
    return this.stops.reduce((best, stop) => (Math.abs(stop.y - y) < Math.abs(best.y - y) ? stop : best))
  }

  /** The first level at or past a place along the road. */
  stopFrom(along: number): Stop {
    const land =
      this.lands.findLast(({ firstKnot }) => firstKnot - (this.knots[firstKnot].isLinked ? 2 : 0) < along) ??
      this.lands[0]
    const { entries } = land.chapter
    return this.stopOf(entries[clamp(Math.ceil(along) - land.firstKnot - 1, 0, entries.length - 1)].key)
  }

  landAt(y: number): Land {
    return this.lands.find(({ top }) => y >= top) ?? this.lands[this.lands.length - 1]
  }

  /** The indexes of the knots whose stretch of road, from the knot before, may lie between two heights. */
  stretchesWithin(top: number, bottom: number): number[] {
    const found = bandsOf(top, bottom).flatMap((band) => this.stretchesByBand.get(band) ?? [])
    return [...new Set(found)].sort((a, b) => a - b)
  }

  /** With those that are only partly there. */
  stopsWithin(top: number, bottom: number): Stop[] {
    const near = this.stretchesWithin(top, bottom).flatMap((knot) => this.stopsByKnot.get(knot) ?? [])
    return near.filter(({ y, size }) => y > top - size && y < bottom + size)
  }

  /** A point of the road: 2.5 is halfway from the third knot to the fourth. The curve is Catmull and Rom's. */
  pointAt(along: number): Point {
    const { knots } = this
    const index = Math.floor(along)
    const [from, to = from] = [knots[index], knots.at(index + 1)]
    const [before, after] = [
      from.isLinked ? knots[index - 1] : from,
      knots[index + 2]?.isLinked ? knots[index + 2] : to,
    ]
    const share = along - index
    const curve = (a: number, b: number, c: number, d: number): number =>
      b + (share * (c - a + share * (2 * a - 5 * b + 4 * c - d + share * (3 * (b - c) + d - a)))) / 2
    return { x: curve(before.x, from.x, to.x, after.x), y: curve(before.y, from.y, to.y, after.y) }
  }

  private add(chapter: Chapter, bottom: number, { spots, size, ...plot }: Plot): void {
    const { knots, lands } = this
    const isLinked = !chapter.isOptional && lands.length > 0
    if (isLinked) knots.push({ x: mix(knots[knots.length - 1].x, plot.sign.x, 0.8), y: bottom, isLinked })
    const land = { ...plot, chapter, bottom, index: lands.length, firstKnot: knots.length }
    lands.push(land)
    knots.push({ ...plot.sign, isLinked })
    for (const [index, entry] of chapter.entries.entries()) {
      const stop = { ...spots[index], entry, land, size, knot: knots.length }
      knots.push({ ...spots[index], isLinked: true })
      this.stops.push(stop)
      this.stopsByKey.set(entry.key, stop)
      this.stopsByKnot.set(stop.knot, stop)
    }
  }

  private winding({ entries }: Chapter, bottom: number): Plot {
    const middle = this.view.width / 2
    const sign = { x: middle, y: bottom - ROOM.sign }
    const { length: before } = this.lands
    const swing = Math.min(BEND.swing, middle - STOP_SIZE.most) * (before % 2 === 0 ? -1 : 1)
    const at = (bends: number): Point => ({
      x: middle + swing * SWINGS[(Math.floor(bends) + before) % SWINGS.length] * Math.sin(Math.PI * bends),
      y: sign.y - ROOM.first + BEND.rise * (0.12 - bends),
    })
    const spots = [at(0.12)]
    for (let bends = 0.12; spots.length < entries.length; bends += 0.01)
      if (distance(at(bends), spots[spots.length - 1]) >= SPACING) spots.push(at(bends))
    return { sign, spots, size: STOP_SIZE.most, top: spots[spots.length - 1].y - ROOM.last }
  }

  private onPicture({ entries, points }: Chapter, bottom: number, own: Size): Plot {
    const width = Math.min(this.view.width, WIDEST_PICTURE)
    const height = (width * own.height) / own.width
    const picture = { x: (this.view.width - width) / 2, y: bottom - height, width, height }
    const route = (points ?? ZIGZAG).map(({ x, y }) => ({
      x: picture.x + width * (this.isMirrored ? 1 - x : x),
      y: picture.y + height * y,
    }))
    const inSight = ({ x, y }: Point): Point => ({ x: clamp(x, STOP_SIZE.least, this.view.width - STOP_SIZE.least), y })
    const spots = (points?.length === entries.length ? route : spreadAlong(route, entries.length)).map(inSight)
    const closest = spots.reduce(
      (least, spot, index) => (index ? Math.min(least, distance(spot, spots[index - 1])) : least),
      Infinity,
    )
    // The sign lies on the picture where the levels leave room for it, and else under it.
    const lowest = spots.reduce((y, spot) => Math.max(y, spot.y), -Infinity)
    const signY = bottom - SIGN.height * 0.75
    const lift = Math.max(0, lowest - (signY - SIGN.height / 2 - STOP_SIZE.most * 0.8))
    return {
      top: picture.y - lift,
      sign: { x: this.view.width / 2, y: signY },
      picture: { ...picture, y: picture.y - lift },
      spots: spots.map(({ x, y }) => ({ x, y: y - lift })),
      size: clamp(0.85 * closest, STOP_SIZE.least, STOP_SIZE.most),
    }
  }
}

export function inMapOrder(chapters: readonly Chapter[]): Chapter[] {
  return chapters.toSorted((a, b) => Number(a.isOptional ?? false) - Number(b.isOptional ?? false))
}

function bandsOf(top: number, bottom: number): number[] {
  const [first, last] = [top, bottom].map((y) => Math.floor(y / BAND_HEIGHT))
  return Array.from({ length: last - first + 1 }, (_, index) => first + index)
}

/** So many points at equal distances along a line, from its start to its end. */
function spreadAlong(line: readonly Point[], count: number): Point[] {
  let whole = 0
  const reached = line.map((point, index) => (whole += index ? distance(point, line[index - 1]) : 0))
  return Array.from({ length: count }, (_, index) => {
    const wanted = whole * (index / Math.max(1, count - 1))
    const end = reached.findIndex((length) => length >= wanted)
    if (end === 0) return line[0]
    const share = (wanted - reached[end - 1]) / (reached[end] - reached[end - 1])
    return { x: mix(line[end - 1].x, line[end].x, share), y: mix(line[end - 1].y, line[end].y, share) }
  })
}
