import { Random } from '../../core/random.ts'
import { Garbage } from './garbage.ts'
import type { WellGoal, WellLevel } from './level.ts'
import type { WellNumbers } from './numbers.ts'
import { GARBAGE, type Block } from './pieces.ts'
import type { Popper } from './popper.ts'
import { Routes } from './routes.ts'
import type { Variant } from './variant.ts'
import type { Well } from './well.ts'

const BLOCKS_IN_SIGHT = 3

/** What both players play by. */
export interface Setup {
  readonly variant: Variant
  readonly level: WellLevel
  readonly numbers: WellNumbers
  readonly popper: Popper
}

/** One player's side of a game. Each has its own random streams, so the order of events cannot change the blocks. */
export class Player {
  readonly routes: Routes
  readonly garbage: Garbage
  readonly random: Random
  score = 0
  /** How many blocks have been placed. */
  placed = 0
  bestChain = 0
  allClears = 0
  private readonly upcoming: Block[]

  constructor(
    readonly index: number,
    readonly well: Well,
    private readonly setup: Setup,
    seed: number,
  ) {
    const { variant, level, numbers } = setup
    const makeGarbage = (random: Random): number => variant.garbage?.(random, level) ?? GARBAGE
    this.random = new Random(seed)
    this.garbage = new Garbage(numbers, this.random.next(), makeGarbage)
    this.routes = new Routes(variant.shape, well)
    this.upcoming = Array.from({ length: BLOCKS_IN_SIGHT }, (_, number) => this.deal(number))
  }

  get movesLeft(): number {
    return this.setup.level.moves - this.placed
  }

  /** The current block and the two next ones, as far as the move limit goes. */
  get blocks(): Block[] {
    return this.upcoming.slice(0, Math.min(BLOCKS_IN_SIGHT, this.movesLeft))
  }

  takeBlock(): Block {
    const block = this.upcoming[0]
    this.upcoming.copyWithin(0, 1)
    this.upcoming[BLOCKS_IN_SIGHT - 1] = this.deal(BLOCKS_IN_SIGHT + this.placed++)
    return block
  }

  /** What a goal still lacks: steps of a chain, pieces in the well, or points. */
  remaining({ type, count }: WellGoal): number {
    if (type === 'clear') return this.allClears > 0 ? 0 : Math.max(1, this.setup.popper.leftIn(this.well))
    return Math.max(0, count - (type === 'chain' ? this.bestChain : this.score))
  }

  private deal(number: number): Block {
    const { variant, level, numbers } = this.setup
    return number < level.queue.length ? level.queue[number] : variant.deal(this.random, level, number, numbers)
  }
}
