import { textures } from '../../../constants.ts'
import type { DeviceEvent } from '../../../engine/platform/events.ts'
import type { ButtonSpec } from '../../../engine/ui/kit.ts'
import type { Pointer, Widget } from '../../../engine/ui/widget.ts'
import type { Action, Context } from '../../context.ts'
import { writeWell } from '../../rules/drop/notation.ts'
import { Random } from '../../rules/random.ts'
import type { DropSession } from '../../rules/session.ts'
import type { PlayState } from '../../storage/save-file.ts'
import { DropView } from '../../views/drop/drop-view.ts'
import { adviceFor, cardsOf } from './drop-advice.ts'
import { Countdown } from './drop-countdown.ts'
import { DropInput } from './drop-input.ts'
import { duelOf, namesAgainst, rivalIn, type Rival } from './drop-rivals.ts'
import { ComputerSeat, HumanSeat } from './drop-seats.ts'
import { DropTable, type Seat } from './drop-table.ts'
import type { Duel } from './duel.ts'
import { PlayScreen, type Exits } from './play-screen.ts'

/** All that is built on one `DropGame`. An undo makes a new game, and so a new one of these. */
interface Stage {
  view: DropView
  seats: Seat[]
  table: DropTable
  input: DropInput
}

/** Playing drop mode: endless, a puzzle, or versus. Its buttons take no focus, since every key steers. */
export class DropScreen extends PlayScreen<DropSession> {
  readonly controlsCard: string
  private readonly rival: Rival | undefined
  private readonly countdown = new Countdown(this.context)
  private stage: Stage

  constructor(context: Context, session: DropSession, state: PlayState, exits: Exits) {
    super(context, session, state, exits)
    this.rival = session.game.players.length > 1 ? (rivalIn(state.extra) ?? 'normal') : undefined
    this.controlsCard = this.rival === 'human' ? 'drop-two' : 'drop-keys'
    this.stage = this.newStage()
  }

  get cards(): string[] {
    return cardsOf(this.rival)
  }

  get ending(): string | undefined {
    const { ending, status } = this.session.game
    if (ending !== 'moves') return ending
    return status === 'won' ? 'goals' : 'pairs'
  }

  override get duel(): Duel | undefined {
    return this.rival && duelOf(this.session.game, this.rival)
  }

  override get isSettled(): boolean {
    return super.isSettled && !this.countdown.isRunning && this.stage.seats[0].pair !== undefined
  }

  protected get isCatchingUp(): boolean {
    return this.stage.view.isMoving
  }

  protected get isRealTime(): boolean {
    return true
  }

  private get isPuzzle(): boolean {
    const { goals, queue, moves } = this.session.game.level
    return goals.length > 0 && moves <= queue.length
  }

  widgets(): Widget[] {
    const { context, stage } = this
    const specs = this.buttons()
    const { widgets, buttons, message } = stage.view.layOut(specs.length)
    return [
      ...widgets,
      ...specs.map((spec, index) => context.kit.button(buttons[index], spec)),
      this.message(message, adviceFor(context, this.session.game, this.rival)),
      { rect: context.canvas.bounds, draw: () => context.game.top === this && this.countdown.draw(stage.view.wells) },
    ]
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
    this.stage.input.releaseAll()
  }

  override uncover(): void {
    this.getReady()
  }

  resign(): void {
    this.countdown.skip()
    this.play('resign', 0)
  }

  undo(): void {
    if (!this.session.canUndo) return
    this.session.undo()
    this.stage = this.newStage()
    this.context.audio.play('undo')
    this.autosave()
  }

  override intercept(event: DeviceEvent): boolean {
    this.stage.input.isWaiting = this.countdown.isRunning || this.isOver
    const steers = this.stage.input.handle(event)
    // A drop locks now, so that a key in the same frame goes to the next pair.
    if (steers) this.stage.table.update(0)
    return steers || super.intercept(event)
  }

  override act(action: Action): void {
    if (action === 'undo' && !this.isOver) this.undo()
    // Only a puzzle is short enough to be thrown away by one stray key.
    else if (action === 'restart' && this.isPuzzle) this.restart()
    else if (action === 'pause' || action === 'back') this.pause()
  }

  override point(pointer: Pointer): void {
    if (!this.controls.point(pointer)) this.stage.input.point(pointer)
  }

  override update(dt: number): void {
    const { view, table } = this.stage
    const played = this.countdown.isRunning || this.isOver ? 0 : dt
    this.elapsed += played
    this.countdown.update(dt, view.wells)
    view.update(dt * this.context.storage.settings.values.animationSpeed)
    table.update(played)
    super.update(dt)
  }

  override nextFrameIn(): number {
    const { view, seats } = this.stage
    const isStill = seats.every((seat) => seat instanceof HumanSeat && seat.isHanging) && !view.active
    return isStill && !this.countdown.isRunning ? super.nextFrameIn() : 0
  }

  override describe(): object {
    const { view, seats } = this.stage
    const wells = view.wells.map(({ grid, well }, player) => ({
      ...this.context.canvas.toPixels(grid.rect),
      rows: writeWell(well),
      placed: this.session.game.players[player].placed,
      pair: seats[player].pair?.move,
      garbage: view.garbageOver(player),
    }))
    return { ...super.describe(), wells, rival: this.rival }
  }

  private newStage(): Stage {
    const { context, rival } = this
    const { game } = this.session
    const view = new DropView(context, game, namesAgainst(rival))
    const humans = view.wells
      .slice(0, rival === 'human' ? 2 : 1)
      .map(({ grid }) => ({ seat: new HumanSeat(this.isPuzzle), grid }))
    const seats: Seat[] = humans.map(({ seat }) => seat)
    if (rival && rival !== 'human') seats.push(new ComputerSeat(rival, game, 1, new Random(context.newSeed())))
    const table = new DropTable(game, view, seats, {
      place: (move, player) => this.play(move, player),
      send: (player) => this.play('send', player),
    })
    return { view, seats, table, input: new DropInput(context, humans) }
  }

  private getReady(): void {
    this.controls.focusedId = undefined
    if (!this.isOver) this.countdown.start()
  }

  private buttons(): ButtonSpec[] {
    const { icons } = textures
    const undo = {
      id: 'undo',
      icon: icons.undo,
      disabled: !this.session.canUndo || this.isOver,
      press: () => this.undo(),
    }
    return [
      ...(this.session.level.allowsUndo ? [undo] : []),
      ...(this.isPuzzle ? [{ id: 'restart', icon: icons.restart, press: () => this.restart() }] : []),
      { id: 'pause', icon: icons.pause, press: () => this.pause() },
    ]
  }

  private play(move: string, player: number): void {
    const turn = this.session.play(move, this.tick, player)
    const who = this.rival && player
    this.stage.view.show(turn.steps)
    // Saving takes a moment, which is best spent as the player's own pair lands.
    if (this.isOver || (move !== 'send' && this.stage.seats[player] instanceof HumanSeat)) this.afterTurn(turn, who)
    else this.context.trace.turn(turn, this.session.game, who)
  }
}
