import { Random } from '../../core/random.ts'
import type { GameEvent } from '../../core/session.ts'
import type { ViewContext } from '../../views/context.ts'
import type { LevelInPlay, StageMove } from '../../views/stage.ts'
import { Controller } from '../rules/controller.ts'
import type { FallingBlock, BlockInput } from '../rules/shape.ts'
import { Pilot, type Pace } from '../rules/pilot.ts'
import type { Held } from './block-view.ts'
import { think, thinkWhile } from '../bots/index.ts'
import type { Thinking } from '../bots/search.ts'
import type { Strength } from '../bots/styles.ts'
import type { WellGame } from '../rules/game.ts'

/** Whoever steers one well's blocks. */
export interface Seat extends Held {
  block: FallingBlock | undefined
  /** How loud its shifts and turns are. */
  readonly volume: number
  /** Whether its moves are made here, and do not come from a record or a server. */
  readonly decides: boolean
  /** Whether it moves with no input. */
  readonly needsTime: boolean
  /** `placed` is how many blocks came before. */
  start(block: FallingBlock, placed: number): void
  /** Returns the move once the block locks, and holds no block from then on. */
  update(seconds: number): string | undefined
}

export const isPlacement = ({ move }: StageMove): boolean => move.includes(':')

/** A puzzle has goals, and gives every one of its blocks. */
export function isPuzzle({ level: { goals, queue, moves } }: WellGame): boolean {
  return goals.length > 0 && moves <= queue.length
}

export function seatOf(context: ViewContext, level: LevelInPlay<WellGame>, index: number): Seat {
  const player = level.venue.players[index]
  if (player.control === 'person') return new HumanSeat(context, level)
  if (player.control === 'computer')
    return new ComputerSeat(context, level, index, player.strength, new Random(player.seed))
  return player.control === 'record' ? new RecordedSeat(context, level, index) : new RemoteSeat(context, level, index)
}

/** A person at the controls. A shift or turn that comes a moment before its block is kept for it. */
export class HumanSeat extends Controller implements Seat {
  readonly volume = 1
  readonly decides = true
  private early: { input: BlockInput; age: number }[] = []
  /** A puzzle or a guide leaves each block at the top until it is steered, which gives time to think. */
  private isHanging = false

  constructor(
    private readonly context: ViewContext,
    private readonly level: LevelInPlay<WellGame>,
  ) {
    super(context.definition.constants.dropHandling)
  }

  get needsTime(): boolean {
    return !this.isHanging && !this.isWaiting
  }

  private get isWaiting(): boolean {
    return Boolean(this.level.venue.isHeld || this.level.venue.mustWait)
  }

  override start(block: FallingBlock, placed: number): void {
    const { dropHandling } = this.context.definition.constants
    const isGuided = this.level.venue.guidedMove !== undefined
    // A guided block falls only when it is dropped.
    this.handling = isGuided ? { ...dropHandling, maxFallSpeed: 0 } : dropHandling
    super.start(block, placed)
    this.isHanging = isGuided || isPuzzle(this.level.game)
    for (const { input } of this.early.splice(0)) block.apply(input)
  }

  /** While time stands still, a block can be shifted and turned but not dropped outright. */
  override press(input: BlockInput): boolean {
    if (input === 'hardDrop' && this.level.venue.isHeld) return false
    if (!this.block && input !== 'softDrop' && input !== 'hardDrop') this.early.push({ input, age: 0 })
    this.isHanging = false
    return super.press(input)
  }

  override update(seconds: number): string | undefined {
    if (this.isWaiting) return undefined
    const { earlyPress } = this.context.definition.constants.dropHandling
    this.early = this.early.filter((press) => (press.age += seconds) < earlyPress)
    return super.update(this.isHanging ? 0 : seconds)
  }
}

/** Steers each block to a move that is chosen for it. The block waits at the top until the move is known. */
abstract class PilotSeat implements Seat {
  readonly volume: number = 0.3
  readonly decides: boolean = false
  readonly needsTime: boolean = false
  block: FallingBlock | undefined
  private pilot: Pilot | undefined

  constructor(
    protected readonly context: ViewContext,
    protected readonly level: LevelInPlay<WellGame>,
    protected readonly player: number,
  ) {}

  /** The move for the block in hand. It is asked for in each frame until there is one. */
  protected abstract choose(): string | undefined

  protected get pace(): Pace {
    return this.context.definition.constants.dropHandling.replay
  }

  /** Whether a block that has landed may lock yet. */
  protected get mayLock(): boolean {
    return true
  }

  get progress(): number {
    return this.pilot?.progress ?? 0
  }

  start(block: FallingBlock): void {
    this.block = block
  }

  update(seconds: number): string | undefined {
    if (this.block && !this.pilot) {
      const chosen = this.choose()
      if (chosen) this.pilot = new Pilot(this.block, chosen, this.pace)
    }
    const move = this.pilot?.update(seconds)
    if (!move || !this.mayLock) return undefined
    this.block = this.pilot = undefined
    return move
  }
}

/** Only placements cross the network, so another's block waits at the top until it is known where it went. */
class RemoteSeat extends PilotSeat {
  protected choose(): undefined {
    return undefined
  }
}

/** Steers a player's next recorded move, but locks it only in its turn: the order of events decides where garbage goes. */
export class RecordedSeat extends PilotSeat {
  protected override get mayLock(): boolean {
    return this.level.incoming[0] === this.next
  }

  protected choose(): string | undefined {
    return this.next?.move
  }

  private get next(): GameEvent | undefined {
    return this.level.incoming.find((event) => event.player === this.player && isPlacement(event))
  }
}

/** The computer, which thinks for a short slice of each frame. */
class ComputerSeat extends PilotSeat {
  override readonly decides = true
  override readonly needsTime = true
  private thinking: Thinking | undefined

  constructor(
    context: ViewContext,
    level: LevelInPlay<WellGame>,
    player: number,
    private readonly strength: Strength,
    private readonly random: Random,
  ) {
    super(context, level, player)
  }

  protected override get pace(): Pace {
    return this.context.definition.constants.dropHandling.computer[this.strength]
  }

  protected choose(): string | undefined {
    const deadline = performance.now() + 1000 * this.context.definition.constants.dropHandling.thinkingSlice
    this.thinking ??= think(this.strength, this.level.game, this.player, this.random)
    const move = thinkWhile(this.thinking, () => performance.now() < deadline)
    if (move) this.thinking = undefined
    return move
  }
}
