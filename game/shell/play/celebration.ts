import { Timeline } from '../../../engine/animation/timeline.ts'
import { overshoot, progressOf } from '../../../engine/animation/tween.ts'
import { centerOf, type Rect } from '../../../engine/geometry.ts'
import { Particles } from '../../../engine/graphics/particles.ts'
import { cascadePitch } from '../../views/effects.ts'
import type { Context } from '../context.ts'

const STAR_BEAT = 0.28
const SHOWER = { count: 12, speed: 1300, size: 26, life: 2.2, gravity: 900, spin: 9, spread: 0.8 }
const LEAN = 0.45

/** The show that comes with a result: a jingle, the stars one by one, and confetti. */
export class Celebration {
  private readonly timeline = new Timeline()
  private readonly confetti = new Particles(200)
  private stars = 0

  constructor(private readonly context: Context) {}

  /** Whether stars are still coming in. */
  get isCounting(): boolean {
    return this.timeline.active
  }

  get active(): boolean {
    return this.isCounting || this.confetti.active
  }

  start(isHappy: boolean, stars: number): void {
    const { constants, textures } = this.context.definition
    const { audio, canvas, settings } = this.context
    this.stars = stars
    audio.play(isHappy ? 'win' : 'lose')
    for (let star = 1; star <= stars; star++)
      this.timeline.after(star * STAR_BEAT, () => audio.play('star', { pitch: cascadePitch(star) }))
    this.timeline.after((stars + 1) * STAR_BEAT, () => undefined)
    if (!isHappy || settings.reducedMotion) return
    const { width, height } = canvas.bounds
    for (const side of [-1, 1]) {
      const corner = { x: (width * (1 + side)) / 2, y: height }
      const angle = -Math.PI / 2 - side * LEAN * canvas.rightward
      for (const color of constants.colors.pieces)
        canvas.spray(this.confetti, textures.confetti, corner, { ...SHOWER, color, angle })
    }
  }

  update(dt: number): void {
    this.timeline.update(dt)
    this.confetti.update(dt)
  }

  drawStars(rect: Rect): void {
    const { textures } = this.context.definition
    const { canvas } = this.context
    const { x, y } = centerOf(rect)
    for (let star = 1; star <= 3; star++) {
      const side = star - 2
      const center = { x: x + side * 118, y: y + Math.abs(side) * 14 }
      const size = side ? 100 : 126
      const rotation = side * 0.22 * canvas.rightward
      const scale = overshoot(progressOf(this.timeline.time, star * STAR_BEAT, STAR_BEAT))
      canvas.picture(textures.emptyStar, center, size, { rotation })
      if (star <= this.stars && scale > 0.01) canvas.picture(textures.fullStar, center, size, { rotation, scale })
    }
  }

  drawConfetti(): void {
    this.confetti.draw(this.context.canvas.graphics.sprites)
  }
}
