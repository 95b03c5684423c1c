import { clamp, mix, type Point, type Size } from '../../../../engine/geometry.ts'
import type { Scroller } from '../../../../engine/ui/scroller.ts'
import type { Chapter, LevelEntry } from '../../../content/campaign.ts'
import type { ViewContext } from '../../../views/context.ts'
import { barHeight } from './buttons.ts'
import { MapLayout, SIGN, type Land, type Stop } from './layout.ts'

/** The heights of the map that are in the window. */
export interface Sight {
  top: number
  bottom: number
}

/** The share of the window's height at which a level is shown. */
const EYE = 0.56
const GLIDE_SECONDS = 0.45
/** How far from there it may come to rest, the nearest first. */
const NUDGES = Array.from({ length: 41 }, (_, index) => 8 * Math.ceil(index / 2) * (-1) ** index)

/** The map as the window shows it now. */
export class Camera {
  private laid: MapLayout | undefined

  constructor(
    private readonly context: ViewContext,
    private readonly chapters: readonly Chapter[],
    private readonly scroller: Scroller,
  ) {}

  /** It is made anew after the window or the language has changed, with the same level in sight. */
  get layout(): MapLayout {
    const { bounds, isMirrored, resources } = this.context.canvas
    const old = this.laid
    if (old?.view.width === bounds.width && old.view.height === bounds.height && old.isMirrored === isMirrored)
      return old
    const seen = old?.nearestTo(this.scroller.offset.value - old.height + EYE * old.view.height)
    const sizeOf = ({ map }: Chapter): Size | undefined =>
      map && resources.hasTexture(map) ? resources.texture(map) : undefined
    this.laid = new MapLayout(this.chapters, bounds, sizeOf, isMirrored)
    if (seen) this.jumpTo(this.stopOf(seen.entry))
    return this.laid
  }

  /** What to add to a height on the map to get its height in the window. */
  get shift(): number {
    return this.layout.height - this.scroller.offset.value
  }

  get sight(): Sight {
    return { top: -this.shift, bottom: this.layout.view.height - this.shift }
  }

  get land(): Land {
    return this.layout.landAt(this.eye)
  }

  get nearestStop(): Stop {
    return this.layout.nearestTo(this.eye)
  }

  get stops(): Stop[] {
    const { top, bottom } = this.sight
    return this.layout.stopsWithin(top, bottom)
  }

  private get eye(): number {
    return mix(this.sight.top, this.sight.bottom, EYE)
  }

  stopOf({ key }: LevelEntry): Stop {
    return this.layout.stopOf(key)
  }

  sees({ y }: Point): boolean {
    return y > this.sight.top && y < this.sight.bottom
  }

  inWindow({ x, y }: Point): Point {
    return { x, y: y + this.shift }
  }

  jumpTo(point: Point): void {
    this.scroller.offset.jumpTo(this.offsetFor(point))
  }

  /** A share of the way from resting at one point to resting at another. */
  jumpBetween(from: Point, to: Point, share: number): void {
    this.scroller.offset.jumpTo(mix(this.offsetFor(from), this.offsetFor(to), share))
  }

  glideTo(point: Point): void {
    if (this.context.settings.reducedMotion) this.jumpTo(point)
    else this.scroller.offset.easeTo(this.offsetFor(point), GLIDE_SECONDS)
  }

  /** Where it rests to show a point: if it can, with no chapter's sign behind the buttons. */
  private offsetFor({ y }: Point): number {
    const { height, view, lands } = this.layout
    const bar = barHeight(this.context)
    const onMap = (offset: number): number => clamp(offset, 0, height - view.height)
    const offsets = NUDGES.map((nudge) => onMap(onMap(height + y - EYE * view.height) + nudge))
    const isClear = (signY: number): boolean =>
      [bar / 2, view.height - bar / 2].every((middle) => Math.abs(signY - middle) >= (bar + SIGN.height) / 2)
    return offsets.find((offset) => lands.every(({ sign }) => isClear(height + sign.y - offset))) ?? offsets[0]
  }
}
