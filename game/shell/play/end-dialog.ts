import { clamp } from '../../../engine/geometry.ts'
import type { Pointer, Widget } from '../../../engine/ui/widget.ts'
import type { Action } from '../../views/keys.ts'
import type { Context } from '../context.ts'
import { Screen } from '../screen.ts'
import { Celebration } from './celebration.ts'

/** While presses keep coming, each keeps it deaf for this share of its first spell, and it is so for this many at most. */
const ECHO = 0.6
const MOST_SPELLS = 4
const FAINT = 0.3
const WAKING_SECONDS = 0.2

/** Comes up unasked as play ends. Presses that were meant for the board must not answer it, so it is deaf at first. */
export abstract class EndDialog extends Screen {
  override readonly isDialog = true
  protected readonly celebration = new Celebration(this.context)
  private readonly spell: number
  private deafFor: number
  private age = 0

  /** `wasHurried` if the game was one against time, in which hands are busy to the last. */
  constructor(context: Context, wasHurried: boolean) {
    super(context)
    const { resultGuard, screenSlide } = context.definition.constants.timings
    this.deafFor = this.spell = wasHurried ? resultGuard : screenSlide
  }

  protected abstract content(): Widget[]

  override get isSettled(): boolean {
    return super.isSettled && this.deafFor <= 0 && !this.celebration.isCounting
  }

  /** Its buttons are faint until they work, and confetti falls behind it, where it hides no word. */
  widgets(): Widget[] {
    const alpha = clamp(1 - this.deafFor / WAKING_SECONDS, FAINT, 1)
    const confetti = { rect: this.context.canvas.bounds, draw: () => this.celebration.drawConfetti() }
    const content: Widget[] = this.content().map((widget) =>
      widget.id === undefined || alpha === 1
        ? widget
        : { ...widget, draw: (state) => this.context.canvas.group({ alpha }, () => widget.draw(state)) },
    )
    return [confetti, ...content]
  }

  override act(action: Action): void {
    if (this.hears()) super.act(action)
  }

  override point(pointer: Pointer): void {
    if (pointer.phase !== 'down' || this.hears()) super.point(pointer)
  }

  override update(dt: number): void {
    super.update(dt)
    this.age += dt
    this.deafFor -= dt
    this.celebration.update(dt)
  }

  override nextFrameIn(): number {
    return this.deafFor > 0 || this.celebration.active ? 0 : super.nextFrameIn()
  }

  private hears(): boolean {
    const { deafFor, spell } = this
    if (deafFor > 0) this.deafFor = Math.min(Math.max(deafFor, ECHO * spell), MOST_SPELLS * spell - this.age)
    return deafFor <= 0
  }
}
