import { shuffleIn } from '../../core/catalog.ts'
import type { Cell, GameView, Goal } from '../../core/mechanic.ts'
import type { Status } from '../../core/mode.ts'
import { Random } from '../../core/random.ts'
import type { Board } from './board.ts'
import { Collection } from './collection.ts'
import { scoreGoal } from './goals.ts'
import type { GridLevel } from './level.ts'
import type { GridNumbers } from './numbers.ts'
import type { Change, Step, Tally } from './steps.ts'

/** How a game on a grid stands. The phases of a turn change it. */
export class GridState<OwnLevel extends GridLevel = GridLevel> implements GameView {
  readonly board: Board
  readonly random: Random
  readonly collection: Collection
  readonly goals: readonly Goal[]
  readonly moveLimit: number
  /** Replaced, never changed, so that copies of the game share it. */
  props: Readonly<Record<string, number>>
  status: Status = 'playing'
  /** Why it ended: `goals`, `moves`, `time`, `dead-end`, `stuck`, `resigned`, or a blocker's reason. */
  ending: string | undefined = undefined
  score = 0
  /** `Infinity` where moves are not limited. A finale spends what is left. */
  movesLeft: number
  /** Props aside. */
  movesMade = 0
  /** Whether no move is legal, so that only a prop can help. */
  isDeadEnd = false
  /** A blind game fills gaps with pieces that match nothing, so a bot learns only what the visible ones guarantee. */
  isBlind = false
  /** Where the steps of the move in progress go, if anyone asked for them. */
  steps: Step[] | undefined = undefined

  constructor(
    readonly level: OwnLevel,
    readonly numbers: GridNumbers,
    seed: number,
  ) {
    this.board = level.board.clone()
    this.random = new Random(seed)
    this.collection = new Collection(this.board, level.catalog.pieces, level.catalog.yields)
    this.goals = level.goals ?? [scoreGoal(numbers.target)]
    this.movesLeft = this.moveLimit = level.moves ?? numbers.moves
    const shuffle = shuffleIn(level.catalog)
    this.props = { ...(shuffle && { [shuffle.name]: numbers.shuffles }), ...level.props }
  }

  get tally(): Tally {
    const goals = this.goals.map((goal) => Math.max(0, goal.remaining(this)))
    return { score: this.score, movesLeft: this.movesLeft, goals }
  }

  /** Takes on the state of another game of the same level, all but its random stream. */
  copyFrom(other: GridState): void {
    this.board.copyFrom(other.board)
    this.collection.copyFrom(other.collection)
    this.props = other.props
    this.status = other.status
    this.ending = other.ending
    this.score = other.score
    this.movesLeft = other.movesLeft
    this.movesMade = other.movesMade
    this.isDeadEnd = other.isDeadEnd
  }

  setProps(name: string, count: number): void {
    const props: Record<string, number> = {}
    for (const other in this.props) props[other] = other === name ? count : this.props[other]
    this.props = props
  }

  collected(name: string): number {
    return this.collection.count(name)
  }

  /** What remains of the goal for a shape, special or blocker; 0 if it has none. */
  stillNeeds(subject: string): number {
    const { goals } = this
    for (let index = 0; index < goals.length; index++)
      if (goals[index].subject === subject) return goals[index].remaining(this)
    return 0
  }

  emit(change: Change): void {
    this.steps?.push({ ...change, after: this.tally })
  }

  /** Lets two cells' pieces trade places. */
  trade(from: Cell, to: Cell): void {
    this.board.exchange(from, to)
    if (this.steps) this.emit({ type: 'swapped', from, to })
  }
}
