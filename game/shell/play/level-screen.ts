import type { DeviceEvent } from '../../../engine/input/events.ts'
import type { ButtonSpec } from '../../../engine/ui/kit.ts'
import { isDirection, type Pointer, type Widget } from '../../../engine/ui/widget.ts'
import type { Ambience } from '../../core/ambience.ts'
import type { Session, TurnResult } from '../../core/session.ts'
import { GameLevel, type Setting } from '../../game-level.ts'
import type { PlayState } from '../../storage/save-file.ts'
import type { Action } from '../../views/keys.ts'
import type { Player } from '../../views/stage.ts'
import type { Context } from '../context.ts'
import { Screen } from '../screen.ts'
import { ambienceOf } from '../surroundings.ts'
import { AdviceLine } from './advice-line.ts'
import { Company } from './company.ts'
import { Countdown } from './countdown.ts'
import { refusalWords } from './facts.ts'
import { Guide } from './guide.ts'
import { OfferDialog } from './offer.ts'
import { playersAgainst, rivalFor, type Rival } from './rivals.ts'

/** A level that is played at this computer: its buttons, its line of advice, pausing, and the way to the result. */
export abstract class LevelScreen extends Screen implements Setting {
  override readonly holdsNotices = true
  readonly players: readonly Player[]
  readonly isManual: boolean
  protected readonly level: GameLevel
  private readonly rival: Rival | undefined
  private readonly countdown = new Countdown(this.context)
  private readonly line = new AdviceLine(this.context)
  private readonly guide: Guide
  private readonly company: Company
  /** Seconds since the end of the game was shown. */
  private overFor = 0
  /** Seconds since the moves ran out with more on offer. */
  private outFor = 0

  constructor(
    context: Context,
    readonly session: Session,
    protected readonly start: PlayState,
  ) {
    super(context)
    this.rival = rivalFor(session.level, start.extra)
    this.players = playersAgainst(context, this.rival)
    this.isManual = start.manual
    this.guide = new Guide(context, session, start.levelKey)
    this.level = new GameLevel(context, session, this, start)
    this.company = new Company(context, this.level, start.levelKey)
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

  get guidedMove(): string | undefined {
    return this.guide.lesson?.move
  }

  override get isSettled(): boolean {
    const { stage, isOver } = this.level
    return super.isSettled && stage.isSettled && !this.isHeld && !this.isOfferDue && (!isOver || stage.isMoving)
  }

  widgets(): Widget[] {
    const { context, guide, company } = this
    const specs = this.buttons()
    const layout = this.level.stage.layOut(specs.length)
    const { widgets, front = [], buttons, message, boards } = layout
    const draw = (): void => {
      company.draw(layout, 1 - guide.presence)
      this.line.draw(message, guide.lesson?.words ? undefined : this.level.stage.advice)
      if (context.navigator.top === this) this.countdown.draw(boards)
    }
    const pressable = specs.map((spec, index) => context.kit.button(buttons[index], spec))
    return [
      ...widgets,
      ...pressable,
      { rect: message, draw },
      ...front,
      guide.widget(this.level.stage, company.companion),
    ]
  }

  /** Shows a line under the board for a few seconds. */
  say(words: string, isWarning = false): void {
    this.line.say(words, isWarning)
  }

  admit(move: string): string | undefined {
    return this.guide.admit(move, this.level.stage)
  }

  played({ refusal, clears }: TurnResult<unknown>, player: number): void {
    this.company.react(clears, player)
    if (refusal) this.say(refusalWords(this.context.definition.text, refusal), true)
    else if (this.players[player].control === 'person') this.line.notice = undefined
  }

  askToRestart(): void {
    this.restart()
  }

  resign(): void {
    this.countdown.skip()
    if (!this.level.isOver) this.level.play({ move: 'resign', player: 0 })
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
    this.guide.hide()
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
    else if (action === 'restart' && level.stage.mayRestart) this.askToRestart()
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
    this.line.update(dt)
    this.company.update(dt)
    this.guide.update(dt, level.stage.isSettled && !this.isHeld)
    this.offerMoves(dt)
    if (!this.isAtEnd) this.overFor = 0
    else if ((this.overFor += dt) >= this.context.definition.constants.timings.resultDelay) this.showResult()
  }

  override nextFrameIn(): number {
    if (this.isAtEnd || this.isHeld || this.isOfferDue) return 0
    const parts = [this.level.stage, this.line, this.company, this.guide]
    return Math.min(super.nextFrameIn(), ...parts.map((part) => part.nextFrameIn()))
  }

  override describe(): object {
    const { level, game } = this.session
    const { status, score } = game
    return {
      title: level.name,
      status,
      score,
      message: this.line.notice?.words,
      guide: this.guidedMove,
      ...this.line.describe(),
      ...this.company.describe(),
      ...this.level.stage.describe(),
      rival: this.rival,
    }
  }

  private get isAtEnd(): boolean {
    return this.level.isOver && !this.level.stage.isMoving
  }

  private get isOfferDue(): boolean {
    return this.outFor < Infinity && (this.level.stage.offers?.length ?? 0) > 0
  }

  /** Once each time that they run out. */
  private offerMoves(dt: number): void {
    const { context, level } = this
    const { offers = [] } = level.stage
    if (offers.length === 0) this.outFor = 0
    else if (this.isOfferDue && (this.outFor += dt) >= context.definition.constants.timings.resultDelay) {
      this.outFor = Infinity
      context.navigator.push(new OfferDialog(context, this, offers))
    }
  }

  private buttons(): ButtonSpec[] {
    const { session } = this
    const { stage, mode } = this.level
    const { icons } = this.context.definition.textures
    const undo = {
      id: 'undo',
      icon: icons.undo,
      disabled: !session.canUndo || (mode.steers && this.isAtEnd),
      press: () => this.tryToUndo(),
    }
    return [
      ...(stage.buttons ?? []),
      ...(session.level.allowsUndo ? [undo] : []),
      ...(mode.steers && stage.mayRestart
        ? [{ id: 'restart', icon: icons.restart, press: () => this.askToRestart() }]
        : []),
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
