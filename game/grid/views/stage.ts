import { centerOf } from '../../../engine/geometry.ts'
import type { ButtonSpec } from '../../../engine/ui/kit.ts'
import { isDirection, type Pointer } from '../../../engine/ui/widget.ts'
import { shuffleIn } from '../../core/catalog.ts'
import type { Cell } from '../../core/mechanic.ts'
import type { TurnResult } from '../../core/session.ts'
import { fillNumbers } from '../../core/words.ts'
import { ENDINGS, writeMove, type Move } from '../rules/move.ts'
import { writeGrid } from '../rules/notation.ts'
import type { Step } from '../rules/steps.ts'
import { BoardView } from './board-view.ts'
import { MatchPanel } from './match-panel.ts'
import { movesMade } from './playback.ts'
import { PropButtons, type Aim } from './props.ts'
import { FEW_SECONDS, SoloPanel } from './solo-panel.ts'
import { soundOf } from './sounds.ts'
import type { ViewContext } from '../../views/context.ts'
import type { Action } from '../../views/keys.ts'
import type { LevelInPlay, Offer, Pointing, Stage, StageLayout, StageMove } from '../../views/stage.ts'
import type { GridGame } from '../rules/game.ts'
import { adviceFor } from './advice.ts'
import type { BoardInput, Hand, Table } from './hand.ts'
import { pointingOf } from './pointing.ts'
import { Picker } from './picker.ts'
import { Hints } from './hints.ts'

const HURRY = 2

/** A full board, in any mode. A move may be made while pieces fall: it moves the pieces that the player saw, or none. */
export class GridStage<Game extends GridGame> implements Stage<Step> {
  readonly mayRestart = true
  private readonly board: BoardView
  private readonly panel: SoloPanel | MatchPanel
  private readonly picker: Picker
  private readonly hand: Hand
  private readonly hints: Hints
  private readonly props: PropButtons
  /** The person's next move, in the rules' cells. It waits only while a rival's is being shown. */
  private next: Move | undefined
  private lastMover: number | undefined
  /** The player who is here, if anyone is. */
  private readonly person: number

  constructor(
    private readonly context: ViewContext,
    private readonly level: LevelInPlay<Game>,
    handAt: (table: Table<Game>) => Hand,
  ) {
    const { contest, players, isManual = false } = level.venue
    const board = (this.board = new BoardView(context, level))
    this.panel = contest ? new MatchPanel(context, level, board, contest) : new SoloPanel(context, level, board)
    const picker = (this.picker = new Picker(board.selection, board.painter, isManual, {
      move: (move) => this.request(move),
      picked: () => context.audio.play('select'),
    }))
    this.hand = handAt({
      context,
      level,
      board,
      picker,
      play: (cells) => this.request({ cells }),
    })
    this.person = players.findIndex(({ control }) => control === 'person')
    this.hints = new Hints(context, level)
    this.props = new PropButtons(context, board, (prop) => this.useProp(prop))
    const isFirstLesson = level.game.level.tutorial && level.events.length === 0 && !level.venue.guidedMove
    if (this.isSolo && isFirstLesson) this.hints.show(true)
  }

  get isMoving(): boolean {
    return this.isBusy || this.level.incoming.length > 0
  }

  get isSettled(): boolean {
    return !this.board.isMoving && !this.next
  }

  get isRealTime(): boolean {
    return this.level.game.level.seconds !== undefined
  }

  get mayUndo(): boolean {
    return !this.board.isMoving
  }

  get unshownSteps(): number {
    return this.board.playback.unshownSteps
  }

  get advice(): string | undefined {
    return this.isSolo
      ? adviceFor(this.context.definition, this.level, this.board.playback, this.picker.aiming, this.hand)
      : undefined
  }

  get buttons(): ButtonSpec[] {
    if (!this.isSolo) return []
    const { takesPicks, isAtRest } = this
    const { definition } = this.context
    const state = { aimed: this.picker.aiming?.name, takesPicks, isAtRest }
    return [
      ...this.props.specs(this.level.game, state),
      { id: 'hint', icon: definition.textures.icons.hint, disabled: !takesPicks, press: () => this.showHint() },
    ]
  }

  get offers(): Offer[] {
    return this.isSolo && this.isAtRest && !this.next ? this.props.offers(this.level.game) : []
  }

  act(action: Action): boolean {
    const { input, isSolo } = this
    if ((action === 'confirm' || action === 'back') && this.maySkip) this.board.catchUp()
    else if (action === 'back') {
      if (!input.backOut()) return false
      this.context.audio.play('back')
    } else if (action === 'hint' && isSolo) this.showHint()
    else if (action === 'shuffle' && isSolo) this.useProp(shuffleIn(this.level.game.level.catalog))
    else if (action === 'confirm' && this.board.playback.awaitsNextStep) this.nextStep()
    else if (action === 'confirm' && this.takesPicks) input.confirm()
    else if (isDirection(action) && this.isOpen) input.steer(action)
    else return false
    return true
  }

  point(pointer: Pointer): void {
    if (pointer.phase === 'down' && this.maySkip) this.board.catchUp()
    else if (this.takesPicks) this.input.point(pointer)
  }

  cover(): void {
    this.hand.letGo?.()
  }

  *moves(dt: number): Iterable<StageMove> {
    const { level, person: player } = this
    if (this.isSolo && !level.venue.guidedMove && this.runClock(dt)) yield { move: 'timeout', player }
    if (this.isOver || !this.isOpen || level.incoming.length > 0) this.next = undefined
    if (level.incoming.length > 0 && !this.isBusy) return yield level.incoming[0]
    const { next } = this
    if (!next || (!this.board.playback.isCaughtUp && this.lastMover !== player)) return
    this.next = undefined
    yield { move: writeMove(next, this.board.playback.board), player }
  }

  show({ move, refusal, steps }: TurnResult<Step>, player: number, unshown?: number): void {
    const { board, panel } = this
    const { definition } = this.context
    const { name, cells } = this.level.game.parse(move)
    this.takeFocus()
    if (refusal) {
      board.effects.sound('refuse')
      return name ? board.showRefusedSwap(cells, refusal) : this.hand.refused(cells, refusal)
    }
    this.hints.reset()
    if (ENDINGS.includes(name ?? '')) return void this.input.backOut()
    if (panel instanceof MatchPanel) panel.credit(player)
    const gained = this.level.game.movesLeft - board.playback.latest.movesLeft
    this.lastMover = player
    board.show(steps, unshown)
    if (unshown) return
    if (!name) return this.hand.played?.()
    board.effects.sound(soundOf(this.context, name))
    if (gained > 0 && !steps.some(({ type }) => type === 'yielded'))
      board.effects.callOut(fillNumbers(definition.text, definition.text.callOuts.extraMoves, { count: gained }))
  }

  pointAt(turn: TurnResult<Step>): Pointing {
    return pointingOf(this.board.painter, this.level.game.parse(turn.move).cells, turn.steps)
  }

  showAfresh(): void {
    this.input.backOut()
    this.hints.reset()
    this.board.catchUp()
  }

  update(dt: number, speed: number): void {
    const { level } = this
    const hurry = level.venue.contest ? this.context.definition.online.screen.hurry : HURRY
    const isBehind = this.next !== undefined || level.incoming.length > 0 || this.board.isHeldUp
    const shown = dt * speed * (isBehind ? hurry : 1)
    if (!this.takesPicks) this.hand.letGo?.()
    this.hints.update(dt, this.mayOfferHint)
    this.board.update(shown)
    this.panel.update(shown, dt)
  }

  nextFrameIn(): number {
    const { board, level } = this
    if (board.isLively || this.panel.active || level.incoming.length > 0) return 0
    const nextSecond = this.isSolo && this.isRealTime && !this.isOver ? this.secondsLeft % 1 || 1 : Infinity
    return Math.min(this.hints.nextFrameIn(this.mayOfferHint), nextSecond)
  }

  layOut(buttons: number): StageLayout {
    const { board } = this
    const { venue } = this.level
    const { widgets, stepping, ...room } = this.panel.layOut(buttons)
    const { rect } = board.painter.grid
    this.buttons.forEach(({ id }, index) => board.flights.counters.set(id, centerOf(room.buttons[index])))
    const showsSelection = this.person >= 0 && !this.looksOver && !venue.mustWait && !venue.controls?.focusedId
    const draw = (): void =>
      board.draw(this.hand.marks(this.hints.current, showsSelection && !this.picker.aiming), showsSelection)
    return {
      ...room,
      widgets: [
        ...widgets,
        ...this.steppingButtons().map((spec, index) => this.context.kit.button(stepping[index], spec)),
      ],
      front: [{ rect, draw }],
      boards: [rect],
    }
  }

  describe(): object {
    const { playback, painter, selection } = this.board
    const { contest } = this.level.venue
    const nameOf = (cell: Cell): string => playback.board.nameOf(cell)
    return {
      board: { ...this.context.canvas.toPixels(painter.grid.rect), rows: writeGrid(playback.board) },
      cursor: nameOf(selection.cursor),
      picks: selection.picks.map(nameOf),
      held: this.hand.held?.map(nameOf),
      hint: this.hints.current?.cells.map(nameOf).join('-'),
      ...(contest
        ? { otherBoard: contest.otherBoard?.board, mayMove: this.takesPicks }
        : { moves: movesMade(this.level), advice: this.advice }),
    }
  }

  private get input(): BoardInput {
    return this.picker.aiming ? this.picker : this.hand.input
  }

  /** Props, hints and the clock are for someone who plays alone. */
  private get isSolo(): boolean {
    return this.person >= 0 && !this.level.venue.contest
  }

  private get isOpen(): boolean {
    const { isHeld, mustWait } = this.level.venue
    return this.person >= 0 && !isHeld && !mustWait
  }

  private get isOver(): boolean {
    return this.level.game.status !== 'playing'
  }

  /** Nothing may give the end away while the move that brings it is being shown. */
  private get looksOver(): boolean {
    const { isCaughtUp, isInFinale } = this.board.playback
    return this.isOver && (isCaughtUp || isInFinale)
  }

  private get maySkip(): boolean {
    return this.board.playback.isInFinale && !this.board.playback.awaitsNextStep
  }

  private get isBusy(): boolean {
    return this.board.isMoving || !this.board.playback.isCaughtUp
  }

  private get isAtRest(): boolean {
    return !this.isBusy && !this.isOver
  }

  private get takesPicks(): boolean {
    return this.isOpen && !this.looksOver && !this.board.playback.awaitsNextStep
  }

  private get mayOfferHint(): boolean {
    return this.isSolo && this.isAtRest && this.context.settings.autoHint && !this.level.venue.guidedMove
  }

  private get secondsLeft(): number {
    return (this.level.game.level.seconds ?? Infinity) - this.level.elapsed
  }

  /** Returns whether time is up. */
  private runClock(dt: number): boolean {
    const before = Math.ceil(this.secondsLeft + dt)
    if (Math.ceil(this.secondsLeft) < before && before <= FEW_SECONDS + 1) this.context.audio.play('tick')
    return this.secondsLeft <= 0 && !this.isOver
  }

  private steppingButtons(): ButtonSpec[] {
    if (!this.level.venue.isManual) return []
    const { text } = this.context.definition
    const mayConfirm = this.takesPicks && this.input.isComplete
    const mayStep = this.board.playback.awaitsNextStep
    return [
      {
        id: `confirm-${this.level.game.level.mode}`,
        label: this.hand.wordsIn(text).confirm,
        primary: mayConfirm,
        disabled: !mayConfirm,
        press: () => this.input.submit(),
      },
      {
        id: 'next-step',
        label: text.panel.nextStep,
        primary: mayStep,
        disabled: !mayStep,
        press: () => this.nextStep(),
      },
    ]
  }

  private takeFocus(): void {
    const { controls } = this.level.venue
    if (controls) controls.focusedId = undefined
  }

  /** Takes a move in the cells that the player sees. */
  private request({ name, cells: seen }: Move): void {
    const { board } = this
    const { game } = this.level
    const cells = seen.flatMap((cell) => board.follow(cell) ?? [])
    const isSettled = seen.every((cell) => board.playback.isSettledAt(cell))
    const hasFollowed = !name && cells.length === seen.length && !game.move.refusal(cells)
    const isTooLate = this.isOver || (!name && game.movesLeft === 0 && !board.playback.isCaughtUp)
    if ((isSettled || hasFollowed) && !isTooLate) this.next = { name, cells }
    else board.wobble(seen)
  }

  private nextStep(): void {
    this.board.playback.releaseStep()
    if (!this.board.playback.awaitsNextStep) this.takeFocus()
  }

  private showHint(): void {
    if (!this.isAtRest || this.level.venue.guidedMove) return
    this.takeFocus()
    this.hints.show()
    this.context.audio.play(this.hints.current ? 'hint' : 'refuse')
  }

  private useProp(prop: Aim | undefined): void {
    if (!prop || !this.takesPicks || this.level.venue.guidedMove) return
    const wasAiming = this.picker.aiming?.name === prop.name
    this.input.backOut()
    this.takeFocus()
    if (prop.cells === 0) this.request({ name: prop.name, cells: [] })
    else if (!wasAiming) this.picker.aiming = prop
  }
}
