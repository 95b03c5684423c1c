import { constants, text } from '../../../constants.ts'
import { overshoot, progressOf } from '../../../engine/animation/tween.ts'
import { centerOf } from '../../../engine/geometry.ts'
import type { Context } from '../../context.ts'
import type { WellView } from '../../views/drop/well-view.ts'

const BEATS = 3

/** "3, 2, 1, Go!" over each well, before the pairs start to fall. */
export class Countdown {
  private secondsLeft = 0

  constructor(private readonly context: Context) {}

  get isRunning(): boolean {
    return this.secondsLeft > 0
  }

  private get beats(): number {
    return this.secondsLeft / constants.timings.readyBeat
  }

  start(): void {
    this.secondsLeft = BEATS * constants.timings.readyBeat
  }

  skip(): void {
    this.secondsLeft = 0
  }

  update(dt: number, wells: readonly WellView[]): void {
    if (!this.isRunning) return
    const before = Math.ceil(this.beats)
    this.secondsLeft -= dt
    if (Math.ceil(this.beats) < before) this.context.audio.play(this.isRunning ? 'tick' : 'select')
    if (!this.isRunning) for (const { effects } of wells) effects.callOut(text.callOuts.go)
  }

  draw(wells: readonly WellView[]): void {
    if (!this.isRunning) return
    const { canvas, storage } = this.context
    const { colors, textSizes } = constants
    const count = Math.min(BEATS, Math.ceil(this.beats))
    const scale = storage.settings.values.reducedMotion ? 1 : overshoot(progressOf(count - this.beats, -0.1, 0.5))
    const style = { size: textSizes.title, color: colors.accent, outline: colors.ink, shadow: colors.shadow, scale }
    for (const { grid } of wells)
      canvas.caption(String(count), { x: centerOf(grid.rect).x, y: grid.rect.y + grid.rect.height * 0.36 }, style)
  }
}
