import { easeOut, overshoot, progressOf } from '../../engine/animation/tween.ts'
import { around, centerOf, mix, type Point, type Rect } from '../../engine/geometry.ts'
import { formatNumber } from '../core/words.ts'
import type { ViewContext } from './context.ts'
import type { Grid } from './grid.ts'
import { TOP_GRADE } from './praise.ts'

/** How far points rise, in cells. */
const RISE = 0.7
/** No digit is wider, as a share of the text's size. */
const DIGIT = 0.7
/** Points that come within this many seconds of others in their way are added to them. Older ones make way. */
const TOGETHER = 0.15
const MOST_POINTS = 24
const ALL_DIGITS = 1_234_567_890
/** A call-out's size at the lowest grade and at the highest. Rays shine behind it from this grade on. */
const SHOUT = { least: 0.7, most: 1.3, raysFrom: 3 }

interface Points {
  place: Point
  points: number
  age: number
}

const overlap = (a: Rect, b: Rect): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height

/** The points and the call-out over a board. None of them ever lies on another. */
export class FloatingWords {
  private points: Points[] = []
  private shout: { words: string; grade: number | undefined; age: number } | undefined
  private readonly preparing = this.prepare()

  constructor(
    private readonly context: ViewContext,
    private readonly grid: Grid,
  ) {}

  get active(): boolean {
    return this.points.length > 0 || this.shout !== undefined
  }

  /** `place` is in cells. */
  float(place: Point, points: number): void {
    const fresh = { place, points, age: 0 }
    const other = this.points.find((candidate) => overlap(this.laneOf(candidate), this.laneOf(fresh)))
    if (!other) return void (this.points = [...this.points, fresh].slice(-MOST_POINTS))
    this.points = this.points.filter((candidate) => candidate !== other)
    if (other.age < TOGETHER) this.float(other.place, other.points + points)
    else this.float(place, points)
  }

  /** Takes the place of any earlier one. The higher its `grade` of praise, the larger it is. */
  callOut(words: string, grade?: number): void {
    this.shout = { words, grade, age: 0 }
  }

  update(dt: number): void {
    const { floatingPoints, callOut } = this.context.definition.constants.timings
    this.points = this.points.filter((points) => (points.age += dt) < floatingPoints)
    if (this.shout && (this.shout.age += dt) >= callOut) this.shout = undefined
  }

  draw(): void {
    const { constants, text } = this.context.definition
    const { colors, textSizes, timings } = constants
    this.preparing.next()
    const taken = this.drawShout()
    for (const floating of this.points) {
      if (taken && overlap(taken, this.laneOf(floating))) continue
      const { place, points, age } = floating
      const progress = progressOf(age, 0, timings.floatingPoints)
      const center = this.grid.toScreen({ x: place.x, y: place.y - RISE * easeOut(progress) })
      this.context.canvas.caption(formatNumber(text, points), center, {
        size: textSizes.heading,
        color: colors.text,
        outline: colors.ink,
        alpha: Math.min(1, 3 * (1 - progress)),
        scale: overshoot(progressOf(progress, 0, 0.25)),
      })
    }
  }

  /** Readies the digits, and then the cheers by a letter a frame, ahead of a cascade's busy frames. */
  private *prepare(): Generator<void> {
    // A launch waits for the first frame.
    yield
    const { constants, text } = this.context.definition
    const prepare = (words: string, index: number, size: number): boolean =>
      this.context.canvas.prepareLetter(words, index, { size, outline: constants.colors.ink })
    for (let index = 0; prepare(formatNumber(text, ALL_DIGITS), index, constants.textSizes.heading);) index++
    for (const [at, cheer] of text.cheers.slice(0, TOP_GRADE).entries()) {
      for (let index = 0; prepare(cheer, index, this.fit(cheer, at + 1).size); index++) yield
    }
  }

  /** The size of a call-out's letters, and how wide they are together. */
  private fit(words: string, grade: number | undefined): { size: number; width: number } {
    const { canvas, definition } = this.context
    const { callOut } = definition.constants.textSizes
    const { rect } = this.grid
    const { x } = centerOf(rect)
    const room = Math.min(Math.max(rect.width, 240), 2 * Math.min(x, canvas.bounds.width - x) - 24)
    const { width } = canvas.measure(words, callOut)
    const zoom = Math.min(room / width, grade ? mix(SHOUT.least, SHOUT.most, (grade - 1) / (TOP_GRADE - 1)) : 1)
    return { size: callOut * zoom, width: width * zoom }
  }

  /** All that a number covers as it rises. */
  private laneOf({ place, points }: Points): Rect {
    const { constants, text } = this.context.definition
    const size = constants.textSizes.heading
    const middle = this.grid.toScreen({ x: place.x, y: place.y - RISE / 2 })
    return around(middle, formatNumber(text, points).length * DIGIT * size, RISE * this.grid.cell + size)
  }

  /** Returns the room that it takes. */
  private drawShout(): Rect | undefined {
    if (!this.shout) return undefined
    const { words, grade, age } = this.shout
    const { canvas, definition, settings } = this.context
    const { colors, timings } = definition.constants
    const { rect } = this.grid
    const progress = progressOf(age, 0, timings.callOut)
    const center = { x: centerOf(rect).x, y: rect.y + rect.height * (0.36 - 0.05 * progress) }
    const { size, width } = this.fit(words, grade)
    const style = { alpha: Math.min(1, 4 * (1 - progress)), scale: overshoot(progressOf(progress, 0, 0.25)) }
    const color = [colors.text, colors.good, colors.accent, colors.warning][(grade ?? 0) - 1] ?? colors.accent
    const shade = { color: colors.ink, alpha: style.alpha }
    canvas.stretched(definition.textures.glow, center, 1.9 * width, 3.4 * size, shade)
    if (grade && grade >= SHOUT.raysFrom && !settings.reducedMotion)
      canvas.picture(definition.textures.rays, center, 1.5 * grade * size, {
        ...style,
        color,
        additive: true,
        rotation: progress,
      })
    canvas.caption(words, center, { ...style, size, color, outline: colors.ink, shadow: colors.shadow })
    return around(center, width, size / 2)
  }
}
