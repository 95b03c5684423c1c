import { clamp, mix } from '../geometry.ts'

/** Maps progress, from 0 to 1, to how far along a motion is. */
export type Easing = (progress: number) => number

export const easeOut: Easing = (progress) => 1 - (1 - progress) ** 3
export const easeInOut: Easing = (progress) => progress * progress * (3 - 2 * progress)
/** Goes a little too far, and comes back. */
export const overshoot: Easing = (progress) => 1 + 2.7 * (progress - 1) ** 3 + 1.7 * (progress - 1) ** 2
/** Out to 1 and back to 0. */
export const thereAndBack: Easing = (progress) => Math.sin(Math.PI * progress)

/** How far `time` is through a span, from 0 to 1. */
export function progressOf(time: number, start: number, duration: number): number {
  return duration > 0 ? clamp((time - start) / duration, 0, 1) : Number(time >= start)
}

/** A number that eases toward wherever it was last sent. */
export class Tween {
  private start: number
  private elapsed = Infinity
  private duration: number

  constructor(
    public target: number,
    private readonly usualDuration: number,
    private readonly easing: Easing = easeOut,
  ) {
    this.start = target
    this.duration = usualDuration
  }

  get value(): number {
    return this.active ? mix(this.start, this.target, this.easing(this.elapsed / this.duration)) : this.target
  }

  get active(): boolean {
    return this.elapsed < this.duration
  }

  easeTo(target: number, duration = this.usualDuration): this {
    if (target === this.target) return this
    this.start = this.value
    this.target = target
    this.elapsed = 0
    this.duration = duration
    return this
  }

  jumpTo(target: number): this {
    this.target = target
    this.elapsed = Infinity
    return this
  }

  update(dt: number): void {
    this.elapsed += dt
  }
}
