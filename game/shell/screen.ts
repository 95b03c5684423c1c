import { Tween } from '../../engine/animation/tween.ts'
import type { DeviceEvent } from '../../engine/input/events.ts'
import { Controls } from '../../engine/ui/controls.ts'
import { isDirection, type Pointer, type Widget } from '../../engine/ui/widget.ts'
import type { Ambience } from '../core/ambience.ts'
import type { Action } from '../views/keys.ts'
import type { Context } from './context.ts'

/** How far a screen slides as it comes in, in points. */
const SLIDE = 60

/** One state of the `Game`. A screen that is only widgets needs nothing but `name` and `widgets`. */
export abstract class Screen {
  abstract readonly name: string
  /** A dialog stands over the screen before it, which stays in sight. */
  readonly isDialog: boolean = false
  /** Whether notices must wait, so as not to cover its board or what it says. */
  readonly holdsNotices: boolean = false
  readonly controls: Controls
  /** The widget that has the focus as the screen opens, unless the constructor has chosen one. */
  protected readonly firstFocus?: string
  protected readonly entrance: Tween

  constructor(protected readonly context: Context) {
    this.entrance = new Tween(0, context.definition.constants.timings.screenSlide)
    this.controls = new Controls(
      () => this.widgets(),
      (sound) => context.audio.play(sound),
      () => context.canvas.isMirrored,
    )
  }

  /** Laid out for the window as it is now, from back to front. */
  abstract widgets(): Widget[]

  /** The backdrop, music and colours, for this screen and those over it that have none. */
  get ambience(): Ambience | undefined {
    return undefined
  }

  /** Whether it hides all of the backdrop, which then need not be drawn. */
  get isOpaque(): boolean {
    return false
  }

  /** Whether all that the last input set off has been shown. */
  get isSettled(): boolean {
    return !this.entrance.active && !this.controls.scroller.offset.active
  }

  enter(): void {
    this.entrance.easeTo(1)
    this.controls.focusedId ??= this.firstFocus
    this.controls.focus(this.controls.focusedId)
    if (this.context.settings.reducedMotion) this.skipEntrance()
  }

  skipEntrance(): void {
    this.entrance.jumpTo(1)
  }

  /** Another screen has come on top. */
  cover(): void {
    this.skipEntrance()
    this.controls.release()
  }

  uncover(): void {
    this.skipEntrance()
    this.controls.focus(this.controls.focusedId)
  }

  leave(): void {
    this.controls.release()
  }

  /** In place of `leave`, after a crash: lets go of whatever would keep the program alive, and saves nothing. */
  abandon?(): void

  /** Sees each event before it becomes an action. Returns whether it is used up. */
  intercept(event: DeviceEvent): boolean {
    if (this.context.typing.handle(event, this.controls.focused?.field)) return true
    if (event.type === 'key' && event.down && event.key === 'tab' && event.shift) this.controls.cycle(-1)
    return event.type === 'key' && event.key === 'tab' && event.shift
  }

  act(action: Action): void {
    if (isDirection(action)) this.controls.move(action)
    else if (action === 'buttons') this.controls.cycle(1)
    else if (action === 'confirm') this.controls.confirm()
    else if (action === 'back') this.goBack()
  }

  point(pointer: Pointer): void {
    this.controls.point(pointer)
  }

  update(dt: number): void {
    this.entrance.update(dt)
    this.controls.update(dt)
    this.context.typing.update(dt)
  }

  /** 0 while anything moves, `Infinity` at rest, else the seconds until a timer is due. */
  nextFrameIn(): number {
    return this.entrance.active || this.controls.active || this.context.typing.active ? 0 : Infinity
  }

  draw(): void {
    const { canvas, navigator } = this.context
    const shown = this.entrance.value
    // A finger has no use for a focus, but to see which field it types into.
    const showsFocus =
      navigator.top === this && (this.context.input !== 'touch' || this.controls.focused?.field !== undefined)
    if (this.isDialog) canvas.fill(canvas.bounds, this.context.definition.constants.colors.veil, shown)
    canvas.group({ y: SLIDE * (1 - shown), alpha: shown }, () => this.controls.draw(canvas, showsFocus))
  }

  /** What `--trace-ui` prints beside the widgets. */
  describe(): object {
    return {}
  }

  protected goBack(): void {
    this.context.audio.play('back')
    this.context.navigator.pop()
  }
}
