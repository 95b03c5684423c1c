import type { DeviceEvent } from '../../../engine/input/events.ts'
import type { ButtonSpec } from '../../../engine/ui/kit.ts'
import type { Pointer } from '../../../engine/ui/widget.ts'
import type { GameEvent, TurnResult } from '../../core/session.ts'
import { translate } from '../../core/words.ts'
import type { ViewContext } from '../../views/context.ts'
import type { Action } from '../../views/keys.ts'
import type { LevelInPlay, Pointing, Stage, StageLayout, StageMove } from '../../views/stage.ts'
import { writeWell } from '../rules/notation.ts'
import type { WellStep } from '../rules/steps.ts'
import { Steering } from './steering.ts'
import type { WellGame } from '../rules/game.ts'
import { Hints } from './hints.ts'
import { pointingOf } from './pointing.ts'
import type { WellLook } from './look.ts'
import { HumanSeat, isPlacement, isPuzzle, RecordedSeat, seatOf, type Seat } from './seats.ts'
import { GameView } from './view.ts'

/** The keys are named under the well until this many blocks have been placed. */
const LEARNING_BLOCKS = 5

/** One well or two. It hands each seat a block whenever its well has come to rest, and passes on where the block locks. */
export class WellStage implements Stage<WellStep> {
  readonly isRealTime = true
  private view!: GameView
  private seats!: Seat[]
  private steering!: Steering
  private hints!: Hints

  constructor(
    private readonly context: ViewContext,
    private readonly level: LevelInPlay<WellGame>,
    private readonly look: WellLook,
  ) {
    this.showAfresh()
  }

  get isMoving(): boolean {
    return this.view.isMoving || this.level.incoming.length > 0
  }

  get isSettled(): boolean {
    return this.isOn && this.seats[0].block !== undefined
  }

  get mayUndo(): boolean {
    return this.isOn
  }

  /** Only a puzzle is short enough to be thrown away by one stray key. */
  get mayRestart(): boolean {
    return isPuzzle(this.level.game)
  }

  get advice(): string | undefined {
    const { advice } = this.context.definition.text
    const { level, players } = this.level.game
    const people = players.filter(({ index }) => this.seats[index] instanceof HumanSeat)
    if (this.looksOver || people.length === 0) return undefined
    const isLearning = people[0].placed < LEARNING_BLOCKS
    if (level.tip && (level.goals.length > 0 || isLearning))
      return translate(this.context.definition.text, 'level tip', level.tip)
    if (!isLearning) return undefined
    return people.length > 1 ? advice.twoPlayers : advice.dropKeys
  }

  get buttons(): ButtonSpec[] {
    const { icons } = this.context.definition.textures
    const hint = { id: 'hint', icon: icons.hint, disabled: this.looksOver, press: () => this.showHint() }
    return this.look.offersHints && this.isSolo ? [hint] : []
  }

  /** A gamepad's hint button turns the block, so the one that shuffles elsewhere stands in. */
  act(action: Action): boolean {
    const asksForHint = this.isSolo && (action === 'hint' || (action === 'shuffle' && this.context.input === 'pad'))
    if (asksForHint) this.showHint()
    return asksForHint
  }

  handle(event: DeviceEvent): boolean {
    return this.steering.handle(event)
  }

  point(pointer: Pointer): void {
    this.steering.point(pointer)
  }

  cover(): void {
    this.steering.releaseAll()
  }

  *moves(dt: number): Iterable<StageMove> {
    const { game, incoming } = this.level
    while (
      incoming.length > 0 &&
      !(isPlacement(incoming[0]) && this.seats[incoming[0].player] instanceof RecordedSeat)
    ) {
      // The server has placed this block, wherever it was being steered.
      if (isPlacement(incoming[0])) this.seats[incoming[0].player].block = undefined
      yield incoming[0]
    }
    for (const [player, seat] of this.seats.entries()) {
      const well = this.view.wells[player]
      const move = this.isOn && seat.update(dt)
      if (move) yield seat instanceof RecordedSeat ? incoming[0] : { move, player }
      if (this.isOn && !seat.block && !well.isMoving) {
        // The chain has been seen to end, so its garbage may fall.
        if (seat.decides && game.rivalOf(player)?.garbage.looming) yield { move: 'send', player }
        const own = game.players[player]
        seat.start(game.variant.shape.falling(own.well, own.blocks[0]), own.placed)
      }
      if (this.isOn) well.block.follow(seat, seat.volume)
      else well.block.letGo()
    }
    this.hints.follow(this.isOn && this.isSolo ? this.seats[0].block : undefined, this.level.venue.guidedMove)
  }

  show({ steps }: TurnResult<WellStep>): void {
    this.view.show(steps)
  }

  /** An undo makes a new game, and so a new view and new seats. */
  showAfresh(): void {
    const { context, level, look } = this
    const { players } = level.venue
    this.view = new GameView({ context, look }, level.game, players)
    this.seats = players.map((_, player) => seatOf(context, level, player))
    const people = this.seats.flatMap((seat, player) =>
      seat instanceof HumanSeat ? { seat, grid: this.view.wells[player].grid } : [],
    )
    this.steering = new Steering(context, people)
    this.hints = new Hints(context, level.game)
  }

  pointAt({ move }: TurnResult<WellStep>): Pointing {
    return pointingOf(this.view.wells[0].grid, this.level.game, move)
  }

  callOut(words: string): void {
    for (const { effects } of this.view.wells) effects.callOut(words)
  }

  /** In versus, both wells play at once. */
  isReadyFor({ player }: GameEvent): boolean {
    return !this.view.wells[player].isMoving && this.level.incoming.every((event) => event.player !== player)
  }

  update(dt: number, speed: number): void {
    this.view.update(dt * speed)
    this.hints.update(dt, this.mayOfferHint)
  }

  nextFrameIn(): number {
    const isSteered = this.isOn && this.seats.some(({ needsTime }) => needsTime)
    return this.view.active || this.isMoving || isSteered ? 0 : this.hints.nextFrameIn(this.mayOfferHint)
  }

  layOut(buttons: number): StageLayout {
    const { context, look, view } = this
    const layout = view.layOut(buttons)
    const [{ grid }] = view.wells
    const hint = { rect: grid.rect, draw: () => this.hints.draw({ context, look }, grid) }
    return { ...layout, widgets: [...layout.widgets, hint], boards: view.wells.map((well) => well.grid.rect) }
  }

  describe(): object {
    const { view, seats } = this
    const { game, venue } = this.level
    if (venue.contest) {
      const mayMove = seats.some((seat) => seat instanceof HumanSeat && seat.needsTime && seat.block)
      return { wells: view.wells.map(({ well }) => writeWell(well)), mayMove }
    }
    const wells = view.wells.map(({ grid, well }, player) => ({
      ...this.context.canvas.toPixels(grid.rect),
      rows: writeWell(well),
      placed: game.players[player].placed,
      pair: seats[player].block?.move,
      garbage: view.garbageOver(player),
    }))
    return { wells, hint: this.hints.move }
  }

  private showHint(): void {
    if (!this.isOn) return
    this.hints.show()
    if (this.hints.move) this.context.audio.play('hint')
  }

  private get isSolo(): boolean {
    return this.seats.length === 1 && this.seats[0] instanceof HumanSeat
  }

  /** Only while a puzzle's block hangs at the top. */
  private get mayOfferHint(): boolean {
    const isHanging = this.isSolo && this.isSettled && !this.seats[0].needsTime && !this.level.venue.isHeld
    return isHanging && this.look.offersHints && this.context.settings.autoHint
  }

  /** Nothing may give the end away while the chain that brings it is being shown. */
  private get looksOver(): boolean {
    return !this.isOn && !this.view.isMoving
  }

  private get isOn(): boolean {
    return this.level.game.status === 'playing'
  }
}
