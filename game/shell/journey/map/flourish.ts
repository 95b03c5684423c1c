import { Timeline } from '../../../../engine/animation/timeline.ts'
import { easeInOut, easeOut, overshoot, progressOf, thereAndBack } from '../../../../engine/animation/tween.ts'
import { mix, type Point } from '../../../../engine/geometry.ts'
import { Particles } from '../../../../engine/graphics/particles.ts'
import type { ViewContext } from '../../../views/context.ts'
import { cascadePitch } from '../../../views/effects.ts'
import type { Stop } from './layout.ts'

/** What a win has changed. */
export interface News {
  /** The level that was won, and the one that it opened. */
  readonly from: Stop
  readonly to?: Stop
  readonly hadStars: number
  readonly stars: number
}

const SECONDS = { wait: 0.3, star: 0.18, flight: 0.6, walk: 0.65, walkOn: 0.3, burst: 0.7 }
const CONFETTI = { count: 7, speed: 620, size: 20, life: 1.1, gravity: 900, spin: 9 }

/** The show after a win: stars fly to their count, the player walks on, and the next level bursts open. */
export class Flourish {
  private readonly timeline = new Timeline()
  private readonly confetti = new Particles(100)
  private readonly walk: { start: number; seconds: number }

  /** `onScreen` tells where in the window a level is. */
  constructor(
    private readonly context: ViewContext,
    readonly news: News,
    private readonly onScreen: (stop: Stop) => Point,
  ) {
    const { audio } = context
    const { from, to, hadStars, stars } = news
    for (let star = hadStars + 1; star <= stars; star++)
      this.timeline.after(this.timeOf(star), () => audio.play('star', { pitch: cascadePitch(star) }))
    const start = this.timeOf(stars + 1) + SECONDS.star
    this.walk = { start, seconds: to ? SECONDS.walk + SECONDS.walkOn * (to.knot - from.knot - 1) : 0 }
    if (to) this.timeline.after(start + this.walk.seconds, () => this.burst(to))
    this.timeline.after(start + this.walk.seconds + SECONDS.burst, () => undefined)
  }

  get isOver(): boolean {
    return !this.timeline.active
  }

  /** From 0 to 1. */
  get walked(): number {
    return easeInOut(progressOf(this.timeline.time, this.walk.start, this.walk.seconds))
  }

  /** How high the player is off the ground, from 0 to 1. */
  get hop(): number {
    return this.news.to ? Math.abs(Math.sin(Math.PI * this.walked * Math.round(this.walk.seconds / 0.3))) : 0
  }

  /** 0 while the next level is still locked, and 1 once it has sprung to its size. */
  get opened(): number {
    return progressOf(this.timeline.time, this.walk.start + this.walk.seconds, SECONDS.burst)
  }

  /** How many have yet to reach the count. */
  get starsOnTheirWay(): number {
    return [1, 2, 3].filter((star) => this.isNew(star) && this.flightOf(star) < 1).length
  }

  /** That of a star under the level that was won. */
  scaleOf(star: number): number {
    return this.isNew(star) ? overshoot(progressOf(this.timeline.time, this.timeOf(star), 0.3)) : 1
  }

  update(dt: number): void {
    this.timeline.update(dt)
    this.confetti.update(dt)
  }

  /** `counter` is where the stars are counted. */
  draw(counter: Point): void {
    const { canvas, definition } = this.context
    const { textures, constants } = definition
    const { from, to } = this.news
    const { opened } = this
    if (to && opened > 0) {
      const center = this.onScreen(to)
      const light = { color: constants.colors.accent, additive: true, alpha: 1 - opened }
      canvas.picture(textures.ring, center, 300, { ...light, scale: 0.3 + easeOut(opened) })
      const thrown = { x: center.x + 110 * opened, y: center.y - 420 * opened + 520 * opened ** 2 }
      canvas.picture(textures.icons.lock, thrown, 44, { rotation: 5 * opened, alpha: 1 - opened ** 3 })
    }
    const start = this.onScreen(from)
    for (const star of [1, 2, 3].filter((star) => this.isNew(star))) {
      const flight = this.flightOf(star)
      if (flight === 0 || flight === 1) continue
      const center = {
        x: mix(start.x + (star - 2) * 30, counter.x, flight ** 3),
        y: mix(start.y + from.size / 2, counter.y, easeInOut(flight)),
      }
      canvas.picture(textures.fullStar, center, 64, { scale: 0.6 + 0.6 * thereAndBack(flight), rotation: 2.5 * flight })
    }
    this.confetti.draw(canvas.graphics.sprites)
  }

  private burst(stop: Stop): void {
    const { audio, canvas, definition } = this.context
    audio.play('lock')
    audio.play('goal')
    for (const color of definition.constants.colors.pieces)
      canvas.spray(this.confetti, definition.textures.confetti, this.onScreen(stop), { ...CONFETTI, color })
  }

  private isNew(star: number): boolean {
    return star > this.news.hadStars && star <= this.news.stars
  }

  private timeOf(star: number): number {
    return SECONDS.wait + SECONDS.star * (star - this.news.hadStars - 1)
  }

  private flightOf(star: number): number {
    return progressOf(this.timeline.time, this.timeOf(star) + 0.1, SECONDS.flight)
  }
}
