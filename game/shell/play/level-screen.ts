import type { DeviceEvent } from '../../../engine/input/events.ts'
import type { ButtonSpec } from '../../../engine/ui/kit.ts'
import { isDirection, type Pointer, type Widget } from '../../../engine/ui/widget.ts'
import type { Ambience } from '../../core/ambience.ts'
import type { Session, TurnResult } from '../../core/session.ts'
import { GameLevel, type Setting } from '../../game-level.ts'
import type { PlayState } from '../../storage/save-file.ts'
import type { Action } from '../../views/keys.ts'
import { drawMessage } from '../../views/panel.ts'
import type { Player } from '../../views/stage.ts'
import type { Context } from '../context.ts'
import { withKeyNames } from '../key-names.ts'
import { Screen } from '../screen.ts'
import { ambienceOf } from '../surroundings.ts'
import { Countdown } from './countdown.ts'
import { refusalWords } from './facts.ts'
import { playersAgainst, rivalFor, type Rival } from './rivals.ts'

/** A level that is played at this computer: its buttons, its line of advice, pausing, and the way to the result. */
export abstract class LevelScreen extends Screen implements Setting {
  readonly players: readonly Player[]
  readonly isManual: boolean
  protected readonly level: GameLevel
  private readonly rival: Rival | undefined
  private readonly countdown = new Countdown(this.context)
  private notice: { words: string; isWarning: boolean; secondsLeft: number } | undefined
  /** Seconds since the end of the game was shown. */
  private overFor = 0

  constructor(
    context: Context,
    readonly session: Session,
    protected readonly start: PlayState,
  ) {
    super(context)
    this.rival = rivalFor(session.level, start.extra)
    this.players = playersAgainst(context, this.rival)
    this.isManual = start.manual
    this.level = new GameLevel(context, session, this, start)
  }

  abstract restart(): void
  protected abstract pause(): void
  protected abstract showResult(): void

  override get ambience(): Ambience {
    return ambienceOf(this.context, this.session.level, this.start.levelKey)
  }

  get isHeld(): boolean {
    return this.countdown.isRunning
  }

  override get isSettled(): boolean {
    const { stage, isOver } = this.level
    return super.isSettled && stage.isSettled && !this.isHeld && (!isOver || stage.isMoving)
  }

  widgets(): Widget[] {
    const { context, notice } = this
    const specs = this.buttons()
    const { widgets, front = [], buttons, message, boards } = this.level.stage.layOut(specs.length)
    const draw = (): void => {
      const words = notice?.words ?? withKeyNames(context, this.level.stage.advice ?? '')
      const color = notice?.isWarning ? context.definition.constants.colors.warning : undefined
      if (words) drawMessage(context, message, words, color)
      if (context.navigator.top === this) this.countdown.draw(boards)
    }
    const pressable = specs.map((spec, index) => context.kit.button(buttons[index], spec))
    return [...widgets, ...pressable, { rect: message, draw }, ...front]
  }

  /** Shows a line under the board for a few seconds. */
  say(words: string, isWarning = false): void {
    this.notice = { words, isWarning, secondsLeft: this.context.definition.constants.timings.message }
  }

  played({ refusal }: TurnResult<unknown>, player: number): void {
    if (refusal) this.say(refusalWords(this.context.definition.text, refusal), true)
    else if (this.players[player].control === 'person') this.notice = undefined
  }

  resign(): void {
    this.countdown.skip()
    this.level.play({ move: 'resign', player: 0 })
  }

  undo(): void {
    this.level.undo()
    this.context.audio.play('undo')
  }

  override enter(): void {
    super.enter()
    this.getReady()
  }

  /** The command line goes straight into play. */
  override skipEntrance(): void {
    super.skipEntrance()
    this.countdown.skip()
  }

  override cover(): void {
    super.cover()
    this.level.stage.cover?.()
  }

  override uncover(): void {
    this.getReady()
  }

  override intercept(event: DeviceEvent): boolean {
    const { level } = this
    const { advice } = this.context.definition.text
    if (event.type === 'plug') this.say(event.connected ? advice.padPlugged : advice.padUnplugged)
    const isCalledAway = event.type === 'focus' ? !event.focused : event.type === 'plug' && !event.connected
    if (isCalledAway && level.stage.isRealTime && !level.isOver) this.pause()
    return level.handle(event)
  }

  /** Keys and the gamepad work the board, unless one of the buttons has the focus. */
  override act(action: Action): void {
    const { level } = this
    const isOnButtons = !level.mode.steers && this.controls.focusedId !== undefined
    if (action === 'undo') this.tryToUndo()
    else if (action === 'restart' && level.stage.mayRestart) this.restart()
    else if (action === 'buttons' ? !level.mode.steers : action === 'back' && isOnButtons) this.toggleButtonFocus()
    else if (isOnButtons && (action === 'confirm' || isDirection(action))) super.act(action)
    else if (!level.act(action) && (action === 'pause' || action === 'back')) this.pause()
  }

  override point(pointer: Pointer): void {
    if (pointer.phase === 'down') this.controls.focusedId = undefined
    if (!this.controls.point(pointer)) this.level.point(pointer)
  }

  override update(dt: number): void {
    const { level } = this
    super.update(dt)
    level.update(dt)
    this.countdown.update(dt, level.stage)
    if (this.notice && (this.notice.secondsLeft -= dt) <= 0) this.notice = undefined
    if (!this.isAtEnd) this.overFor = 0
    else if ((this.overFor += dt) >= this.context.definition.constants.timings.resultDelay) this.showResult()
  }

  override nextFrameIn(): number {
    if (this.isAtEnd || this.isHeld) return 0
    return Math.min(super.nextFrameIn(), this.level.stage.nextFrameIn(), this.notice?.secondsLeft ?? Infinity)
  }

  override describe(): object {
    const { level, game } = this.session
    const { status, score } = game
    return {
      title: level.name,
      status,
      score,
      message: this.notice?.words,
      ...this.level.stage.describe(),
      rival: this.rival,
    }
  }

  private get isAtEnd(): boolean {
    return this.level.isOver && !this.level.stage.isMoving
  }

  private buttons(): ButtonSpec[] {
    const { session } = this
    const { stage, mode, isOver } = this.level
    const { icons } = this.context.definition.textures
    const undo = {
      id: 'undo',
      icon: icons.undo,
      disabled: !session.canUndo || (mode.steers && isOver),
      press: () => this.tryToUndo(),
    }
    return [
      ...(stage.buttons ?? []),
      ...(session.level.allowsUndo ? [undo] : []),
      ...(mode.steers && stage.mayRestart ? [{ id: 'restart', icon: icons.restart, press: () => this.restart() }] : []),
      { id: 'pause', icon: icons.pause, press: () => this.pause() },
    ]
  }

  private getReady(): void {
    this.controls.focusedId = undefined
    if (this.level.mode.steers && !this.level.isOver) this.countdown.start()
  }

  private tryToUndo(): void {
    if (this.session.canUndo && this.level.stage.mayUndo) this.undo()
  }

  private toggleButtonFocus(): void {
    if (this.controls.focusedId) this.controls.focusedId = undefined
    else this.controls.focus()
    this.context.audio.play('focus')
  }
}
