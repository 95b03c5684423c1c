import { Timeline } from '../../engine/animation/timeline.ts'
import { easeOut, progressOf, thereAndBack } from '../../engine/animation/tween.ts'
import { around, mix, type Point } from '../../engine/geometry.ts'
import { Particles } from '../../engine/graphics/particles.ts'
import type { PlayOptions } from '../../engine/host.ts'
import type { ViewContext } from './context.ts'
import { FloatingWords } from './floating-words.ts'
import type { Grid } from './grid.ts'

const MAX_PARTICLES = 600
/** However much happens, no more rings, beams and vanishing pieces than this show at once, and so many bursts start in a frame. */
const MOST_CLIPS = 320
const MOST_BURSTS = 75
/** One sound is not started again within this time, however many cells make it. */
const SOUND_GAP = 0.06
/** Each step of a cascade is a note higher, on a scale that stays in key with the music. */
const CASCADE_PITCHES = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3, 2]

export function cascadePitch(depth: number): number {
  return CASCADE_PITCHES[Math.min(depth, CASCADE_PITCHES.length) - 1]
}

/** Sparks, beams, floating words and sounds over a board. Nothing waits for them. Places are in cells. */
export class Effects {
  private readonly timeline = new Timeline()
  private readonly particles = new Particles(MAX_PARTICLES)
  private readonly words: FloatingWords
  private readonly soundedAt = new Map<string, number>()
  private bursts = 0

  constructor(
    private readonly context: ViewContext,
    private readonly grid: Grid,
  ) {
    this.words = new FloatingWords(context, grid)
  }

  get active(): boolean {
    return this.timeline.active || this.words.active || this.particles.active
  }

  /** With reduced motion there is no shaking and no flashing. */
  private get isCalm(): boolean {
    return this.context.settings.reducedMotion
  }

  /** Draws something for a while, unless too much is showing already. */
  show(seconds: number, draw: (progress: number) => void, delay = 0): void {
    if (this.timeline.clipCount < MOST_CLIPS) this.timeline.show(delay, seconds, draw)
  }

  sound(name: string | undefined, options?: PlayOptions): void {
    const { time } = this.timeline
    if (!name || time - (this.soundedAt.get(name) ?? -Infinity) < SOUND_GAP) return
    this.soundedAt.set(name, time)
    this.context.audio.play(name, options)
  }

  shake(pieces: number): void {
    const { least, perPiece, most, seconds } = this.context.definition.constants.shake
    const { canvas } = this.context
    const strength = Math.min(most, least + perPiece * Math.max(0, pieces - 3))
    if (!this.isCalm) canvas.graphics.post.shake(strength * canvas.unit, seconds)
  }

  burst(place: Point, color: string = this.context.definition.constants.colors.text): void {
    if (this.isCalm || this.bursts++ >= MOST_BURSTS) return
    const { canvas } = this.context
    const { cell } = this.grid
    const center = this.grid.toScreen(place)
    const shards = { count: 6, speed: cell * 4.5, size: cell * 0.3, life: 0.65, gravity: cell * 12, spin: 10, color }
    canvas.spray(this.particles, this.context.definition.textures.shard, center, shards)
    canvas.spray(this.particles, this.context.definition.textures.spark, center, {
      count: 2,
      speed: cell * 2,
      size: cell * 0.55,
      life: 0.4,
      additive: true,
    })
  }

  /** A ring that widens to `reach` cells across. */
  ring(place: Point, reach: number, color?: string): void {
    if (this.isCalm) return
    this.show(0.4, (progress) => {
      const style = { color, additive: true, alpha: 1 - progress, scale: mix(0.2, 1, easeOut(progress)) }
      this.context.canvas.picture(
        this.context.definition.textures.ring,
        this.grid.toScreen(place),
        this.grid.cell * reach,
        style,
      )
    })
  }

  /** Lights up one cell. */
  flash(place: Point, color: string = this.context.definition.constants.colors.accent): void {
    if (this.isCalm) return
    this.show(0.5, (progress) => {
      const { cell } = this.grid
      const style = { color, additive: true, alpha: 0.6 * (1 - progress ** 2), scale: mix(0.7, 1, easeOut(progress)) }
      this.context.canvas.frame(
        this.context.definition.textures.pill,
        around(this.grid.toScreen(place), cell),
        cell / 4,
        style,
      )
    })
  }

  /** A streak of light that shoots from one place to another. */
  beam(from: Point, to: Point, thickness: number, color?: string): void {
    if (this.isCalm) return
    this.show(0.42, (progress) => {
      const reach = easeOut(progressOf(progress, 0, 0.45))
      const middle = this.grid.toScreen({ x: mix(from.x, to.x, reach / 2), y: mix(from.y, to.y, reach / 2) })
      const length = Math.hypot(to.x - from.x, to.y - from.y) * reach + thickness
      const style = {
        color,
        additive: true,
        alpha: Math.min(1, 2.5 * (1 - progress)),
        rotation: Math.atan2(to.y - from.y, to.x - from.x),
      }
      const { cell } = this.grid
      this.context.canvas.stretched(
        this.context.definition.textures.beam,
        middle,
        length * cell,
        thickness * cell * (0.6 + 0.4 * thereAndBack(progress)),
        style,
      )
    })
  }

  floatPoints(place: Point, points: number): void {
    this.words.float(place, points)
  }

  /** Large words over the board, which grow with their `grade` of praise. */
  callOut(words: string, grade?: number): void {
    this.words.callOut(words, grade)
  }

  praise(grade: number): void {
    const words = this.context.definition.text.cheers.slice(0, grade).at(-1)
    if (!words) return
    this.callOut(words, grade)
    this.sound('star', { pitch: cascadePitch(grade), volume: 0.5 })
  }

  update(dt: number): void {
    this.bursts = 0
    this.timeline.update(dt)
    this.words.update(dt)
    this.particles.update(dt)
  }

  draw(): void {
    this.timeline.draw()
    this.particles.draw(this.context.canvas.graphics.sprites)
    this.words.draw()
  }
}
