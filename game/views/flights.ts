import { Timeline } from '../../engine/animation/timeline.ts'
import { easeInOut, easeOut, overshoot, progressOf, thereAndBack } from '../../engine/animation/tween.ts'
import { clamp, mix, type Point } from '../../engine/geometry.ts'
import type { SpriteStyle } from '../../engine/graphics/sprite-renderer.ts'
import { formatNumber } from '../core/words.ts'
import type { ViewContext } from './context.ts'
import type { Effects } from './effects.ts'
import type { Grid } from './grid.ts'
import { drawIcon } from './icons.ts'

/** However many one cell yields, no more than this fly, each so many seconds after the last. */
const MOST_IN_A_FLOCK = 5
const FLOCK_GAP = 0.09
/** What is collected together leaves in a file, so many seconds apart, and none waits longer than the next. */
const FILE_GAP = 0.04
const LONGEST_WAIT = 0.3
/** It shrinks to this share as it is lifted, and so hides less of the board. */
const LIFTED = 0.78
/** Beyond this many, a counter changes with nothing flying to it. */
const MOST_IN_THE_AIR = 48
/** A thing first pops out of its cell, for this long. */
const POP = 0.24
/** As large as it is on a counter, in points. */
const LANDED_SIZE = 44
/** A counter swells by this share as something lands on it, for so many seconds. */
const BUMP = { share: 0.3, seconds: 0.22 }
/** What has no picture, and flies as a number. */
const NUMBERS = ['score', 'moves']

interface Flight {
  thing: string
  /** How much of the counter's number it carries. */
  count: number
  from: Point
  /** Where it pops to, and for how long it hangs there. */
  lifted: Point
  wait: number
  /** How large it is, in cells, and the share of that which it starts with. */
  side: number
  firstScale: number
  picture?: string
}

/** What the board yields or a goal collects, on its way to the panel. The board does not wait for it. */
export class Flights {
  /** Where the panel counts each thing, in points. What it does not count rises and fades. */
  readonly counters = new Map<string, Point>()
  readonly timeline = new Timeline()
  private readonly airborne = new Set<Flight>()
  private readonly landedAt = new Map<string, number>()
  private lastDeparture = -Infinity

  constructor(
    private readonly context: ViewContext,
    private readonly grid: Grid,
    private readonly effects: Effects,
  ) {}

  /** How much is on its way to a counter, which should not show it yet. */
  owedTo(thing: string): number {
    let owed = 0
    for (const flight of this.airborne) if (flight.thing === thing) owed += Math.abs(flight.count)
    return owed
  }

  /** How large a counter's picture is now. */
  scaleOf(thing: string): number {
    const landed = this.landedAt.get(thing) ?? -Infinity
    return 1 + BUMP.share * (1 - easeOut(progressOf(this.timeline.time, landed, BUMP.seconds)))
  }

  /** Something new springs from a place. `side` is how large it starts, in cells. */
  send(thing: string, count: number, from: Point, side = 0.9): void {
    const flock = NUMBERS.includes(thing) || count < 0 ? 1 : Math.min(count, MOST_IN_A_FLOCK)
    for (let index = 0; index < flock; index++) {
      const lifted = { x: from.x + 0.3 * (index - (flock - 1) / 2), y: from.y - 0.6 }
      const share = index === 0 ? count - flock + 1 : 1
      this.launch({ thing, count: share, from, lifted, wait: index * FLOCK_GAP, side, firstScale: 0.5 })
    }
  }

  /** One thing is lifted off the board for its goal. `picture` is its own, where that is not the goal's. */
  collect(thing: string, from: Point, side = 1, picture?: string): void {
    if (!this.counters.has(thing) || this.context.settings.reducedMotion) return
    const { time } = this.timeline
    const wait = clamp(this.lastDeparture + FILE_GAP - time, 0, LONGEST_WAIT)
    const lifted = { x: from.x, y: from.y - 0.25 }
    this.lastDeparture = time + wait
    this.launch({ thing, count: 1, from, lifted, wait, side: LIFTED * side, firstScale: 1 / LIFTED, picture })
  }

  private launch(flight: Flight): void {
    const { timeline, effects, grid, airborne } = this
    if (airborne.size >= MOST_IN_THE_AIR) return
    const { thing, count, wait } = flight
    const seconds = POP + wait + this.context.definition.constants.timings.flight
    airborne.add(flight)
    timeline.show(0, seconds, (progress) => this.draw(flight, progress * seconds))
    timeline.after(seconds, () => {
      const counter = this.counters.get(thing)
      airborne.delete(flight)
      if (!counter) return
      this.landedAt.set(thing, timeline.time)
      timeline.after(BUMP.seconds, () => undefined)
      effects.ring(grid.toPlace(counter), (2.5 * LANDED_SIZE) / grid.cell)
      effects.sound(count < 0 ? 'refuse' : 'pop', { volume: 0.6 })
    })
  }

  private draw({ thing, count, from, lifted, wait, side, firstScale, picture }: Flight, time: number): void {
    const { context, grid } = this
    const { constants, text } = context.definition
    const { colors, textSizes, timings } = constants
    const counter = this.counters.get(thing)
    const popped = progressOf(time, 0, POP)
    const flown = easeInOut(progressOf(time, POP + wait, timings.flight))
    const start = grid.toScreen({
      x: mix(from.x, lifted.x, easeOut(popped)),
      y: mix(from.y, lifted.y, easeOut(popped)),
    })
    const end = counter ?? { x: start.x, y: start.y - grid.cell / 2 }
    const arc = counter ? 0.6 * grid.cell * thereAndBack(flown) : 0
    const center = { x: mix(start.x, end.x, flown), y: mix(start.y, end.y, flown) - arc }
    const style = { alpha: counter ? 1 : 1 - flown, scale: mix(firstScale, 1, overshoot(popped)) }
    if (picture || !NUMBERS.includes(thing)) {
      const size = side * grid.cell
      const scale = style.scale * mix(1, LANDED_SIZE / size, flown)
      this.drawThing(thing, picture, center, size, { ...style, scale })
      if (count > 0) return
    }
    const words = (count < 0 ? '-' : '+') + formatNumber(text, Math.abs(count))
    const color = count < 0 ? colors.warning : colors.accent
    context.canvas.caption(words, center, { ...style, size: textSizes.heading * 1.3, color, outline: colors.ink })
  }

  /** Its halo tells it from the pieces that it passes over. */
  private drawThing(thing: string, picture: string | undefined, center: Point, size: number, style: SpriteStyle): void {
    const { context } = this
    const { constants, textures } = context.definition
    context.canvas.picture(textures.glow, center, 2 * size, { ...style, color: constants.colors.text })
    if (picture) context.canvas.picture(picture, center, size, style)
    else drawIcon(context, thing, center, size, style)
  }
}
