import { constants, text } from '../../../constants.ts'
import { around, centerOf } from '../../../engine/geometry.ts'
import { columns } from '../../../engine/ui/layout.ts'
import { isDirection, type Pointer, type Widget } from '../../../engine/ui/widget.ts'
import type { Action, Context } from '../../context.ts'
import { GameLevel } from '../../game-level.ts'
import { withKeyNames } from '../../key-bindings.ts'
import type { SwapSession } from '../../rules/session.ts'
import { writeMove, type Move } from '../../rules/swap/move.ts'
import { writeGrid } from '../../rules/swap/notation.ts'
import type { PlayState } from '../../storage/save-file.ts'
import { lookOf } from '../../views/looks.ts'
import { FEW_SECONDS, SwapView } from '../../views/swap/swap-view.ts'
import { fill, lookUp } from '../../words.ts'
import { BoardInput } from './board-input.ts'
import { Hints } from './hints.ts'
import { PlayScreen, type Exits } from './play-screen.ts'
import { adviceFor, cardsOf } from './swap-advice.ts'
import { panelButtons, steppingButtons, type ButtonState } from './swap-buttons.ts'

/** Moves made while pieces are still moving wait their turn, and the board hurries to meet them. */
const MOST_QUEUED_MOVES = 4
const HURRY = 2

/** Playing a swap level. Keys and the gamepad steer on the board unless one of the buttons has the focus. */
export class SwapScreen extends PlayScreen<SwapSession> {
  readonly controlsCard = 'swap'
  private readonly level: GameLevel
  private readonly view: SwapView
  private readonly input: BoardInput
  private readonly hints: Hints
  private readonly queue: Move[] = []

  constructor(context: Context, session: SwapSession, state: PlayState, exits: Exits) {
    super(context, session, state, exits)
    this.level = new GameLevel(session, state.manual)
    this.level.rewind(state.unshownSteps)
    this.view = new SwapView(context, this.level)
    this.hints = new Hints(session)
    const listener = { move: (move: Move) => this.request(move), picked: () => context.audio.play('select') }
    this.input = new BoardInput(this.level.selection, this.view.board.painter, state.manual, listener)
    if (session.game.level.tutorial && session.events.length === 0) this.hints.show(true)
  }

  get cards(): string[] {
    return cardsOf(this.level.game.level)
  }

  get ending(): string | undefined {
    return this.level.game.ending
  }

  override get playState(): PlayState {
    return { ...super.playState, unshownSteps: this.level.unshownSteps }
  }

  override get isSettled(): boolean {
    return !this.view.board.isMoving && this.queue.length === 0 && (super.isSettled || this.level.awaitsNextStep)
  }

  protected get isCatchingUp(): boolean {
    return this.view.board.isMoving || this.level.unshownSteps > 0
  }

  protected get isRealTime(): boolean {
    return this.level.game.level.seconds !== undefined
  }

  private get secondsLeft(): number {
    return (this.level.game.level.seconds ?? Infinity) - this.elapsed
  }

  private get isAtRest(): boolean {
    return !this.isCatchingUp && !this.isOver
  }

  widgets(): Widget[] {
    const { context, level, view } = this
    const buttons = panelButtons(this.buttonState, {
      useProp: (name, cells) => this.useProp(name, cells),
      hint: () => this.showHint(),
      undo: () => this.undo(),
      pause: () => this.pause(),
    })
    const layout = view.layOut(buttons.length)
    const advice = adviceFor(level, this.input.aiming)
    const row = around(centerOf(layout.stepping), Math.min(layout.stepping.width, 560), constants.layout.buttonHeight)
    const stepping = steppingButtons(this.buttonState, {
      submit: () => this.input.submit(),
      next: () => this.nextStep(),
    })
    return [
      ...view.panel(layout, this.elapsed),
      ...stepping.map((spec, index) => context.kit.button(columns(row, 2, 12)[index], spec)),
      ...buttons.map((spec, index) => context.kit.button(layout.buttons[index], spec)),
      this.message(layout.message, advice && withKeyNames(context, advice)),
      {
        rect: view.board.painter.grid.rect,
        draw: () => view.board.draw(this.hints.current, !this.isOver && !this.controls.focusedId),
      },
    ]
  }

  override enter(): void {
    super.enter()
    this.controls.focusedId = undefined
  }

  override uncover(): void {
    this.controls.focusedId = undefined
  }

  resign(): void {
    this.endBy('resign')
  }

  undo(): void {
    if (!this.session.canUndo || this.view.board.isMoving) return
    this.input.backOut()
    this.hints.reset()
    this.level.undo()
    this.context.audio.play('undo')
    this.autosave()
  }

  override act(action: Action): void {
    const { input, controls } = this
    if (action === 'hint') this.showHint()
    else if (action === 'shuffle') this.useProp('shuffle', 0)
    else if (action === 'undo') this.undo()
    else if (action === 'buttons' || (action === 'back' && controls.focusedId)) this.toggleButtonFocus()
    else if (controls.focusedId) super.act(action)
    else if (action === 'back') return input.backOut() ? this.context.audio.play('back') : this.pause()
    else if (action === 'confirm' && this.level.awaitsNextStep) this.nextStep()
    else if (action === 'confirm' && this.takesPicks) input.confirm()
    else if (isDirection(action)) input.steer(action)
    else super.act(action)
  }

  override point(pointer: Pointer): void {
    if (pointer.phase === 'down') this.controls.focusedId = undefined
    if (!this.controls.point(pointer) && this.takesPicks) this.input.point(pointer)
  }

  override update(dt: number): void {
    const speed = this.context.storage.settings.values.animationSpeed * (this.queue.length > 0 ? HURRY : 1)
    this.hints.update(dt, this.mayOfferHint)
    this.view.update(dt * speed)
    this.runClock(dt)
    this.playQueued()
    super.update(dt)
  }

  override nextFrameIn(): number {
    if (this.view.active) return 0
    const nextSecond = this.isRealTime && !this.isOver ? this.secondsLeft % 1 || 1 : Infinity
    return Math.min(super.nextFrameIn(), this.hints.nextFrameIn(this.mayOfferHint), nextSecond)
  }

  override describe(): object {
    const { shown, selection } = this.level
    const { painter } = this.view.board
    const names = (cells: readonly number[]): string[] => cells.map((cell) => shown.nameOf(cell))
    return {
      ...super.describe(),
      board: { ...painter.canvas.toPixels(painter.grid.rect), rows: writeGrid(shown) },
      moves: this.session.events.length,
      cursor: shown.nameOf(selection.cursor),
      picks: names(selection.picks),
      hint: this.hints.current && names(this.hints.current.cells).join('-'),
      advice: adviceFor(this.level, this.input.aiming),
    }
  }

  private get takesPicks(): boolean {
    return !this.isOver && !this.level.awaitsNextStep
  }

  private get mayOfferHint(): boolean {
    return this.isAtRest && this.context.storage.settings.values.autoHint
  }

  private get buttonState(): ButtonState {
    const { level, input, takesPicks, isAtRest } = this
    return { level, aimedProp: input.aiming?.name, takesPicks, isAtRest }
  }

  private toggleButtonFocus(): void {
    if (this.controls.focusedId) this.controls.focusedId = undefined
    else this.controls.focus()
    this.context.audio.play('focus')
  }

  private nextStep(): void {
    this.level.releaseStep()
    if (!this.level.awaitsNextStep) this.controls.focusedId = undefined
  }

  private showHint(): void {
    if (!this.isAtRest) return
    this.controls.focusedId = undefined
    this.hints.show()
    this.context.audio.play(this.hints.current ? 'hint' : 'refuse')
  }

  private useProp(name: string, cells: number): void {
    if (!this.takesPicks) return
    const wasAiming = this.input.aiming?.name === name
    this.input.backOut()
    this.controls.focusedId = undefined
    if (cells === 0) this.request({ name, cells: [] })
    else if (!wasAiming) this.input.aiming = { name, cells }
  }

  private request(move: Move): void {
    if (this.queue.length < MOST_QUEUED_MOVES) this.queue.push(move)
    this.playQueued()
  }

  private playQueued(): void {
    if (this.isOver) this.queue.length = 0
    const move = this.isCatchingUp ? undefined : this.queue.shift()
    if (!move) return
    const { level, view } = this
    const { movesLeft } = level.game
    const turn = level.play(writeMove(move, level.shown), this.tick)
    this.controls.focusedId = undefined
    this.afterTurn(turn)
    if (turn.refusal) {
      this.say(lookUp(text.refusals, turn.refusal) ?? text.refusals.other, true)
      return view.board.showRefusal(move.cells, turn.refusal)
    }
    this.hints.reset()
    view.board.effects.sound(lookOf(move.name).sound)
    const gained = level.game.movesLeft - movesLeft
    if (gained > 0) view.board.effects.callOut(fill(text.callOuts.extraMoves, { count: gained }))
  }

  private runClock(dt: number): void {
    if (this.isOver) return
    const before = Math.ceil(this.secondsLeft)
    this.elapsed += dt
    if (Math.ceil(this.secondsLeft) < before && before <= FEW_SECONDS + 1) this.context.audio.play('tick')
    if (this.secondsLeft <= 0) this.endBy('timeout')
  }

  /** Ends the game at once, whatever is still being shown. */
  private endBy(event: string): void {
    this.input.backOut()
    this.hints.reset()
    this.afterTurn(this.session.play(event, this.tick))
  }
}
