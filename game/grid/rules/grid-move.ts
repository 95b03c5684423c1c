import type { Cell } from '../../core/mechanic.ts'
import type { Random } from '../../core/random.ts'
import type { Board } from './board.ts'
import type { Clearing } from './clearing.ts'
import type { Group } from './group.ts'

/** For a mode in which pieces clear by themselves as they come to lie together. */
export interface Cascade {
  /** Returns whether anything on the board clears, and keeps it for `clearFound`. */
  findClears(): boolean
  clearFound(clearing: Clearing): void
  /** Whether the piece in this cell would clear. */
  clearsAt(cell: Cell): boolean
  /** A kind for an empty cell that does not clear there, if there is one. */
  drawCalmKind(random: Random, cell: Cell, bag: readonly number[] | undefined): number
  /** Changes kinds until nothing clears. */
  calm(random: Random): void
}

export interface Forecast {
  cells: Cell[]
  special: string | undefined
  /** The specials that would combine with the one that is picked. */
  partners?: Cell[]
}

/** Is shown moves as a person sees them: what each does at once, and nothing that follows. */
export interface Onlooker {
  /** Whether it sees the next move, of those that are easy to miss. */
  notices(): boolean
  seeMatch(group: Group): void
  /** A special goes off by itself, or with what is in the cell `partner`. */
  seeBlast(cell: Cell, partner: Cell): void
  /** Ends each move, after all that it does. The array may be used again. */
  weigh(move: readonly Cell[]): void
}

/** All that differs between the modes of a grid: what a move is, on one board. Playing one must allocate nothing. */
export interface GridMove {
  /** How one is written, as in "a swap as c3-d3". */
  readonly spelling: string
  readonly cascade?: Cascade
  /** The cells of a move in lower case, unless it is none of this mode's. */
  parse(text: string): Cell[] | undefined
  legal(): Cell[][]
  /** A legal move by lot, if there is one. The array may be used again. */
  any(random: Random): readonly Cell[] | undefined
  hasMove(): boolean
  /** Shows legal moves without playing them. */
  show(onlooker: Onlooker, random: Random): void
  /** What a legal move would clear before any blast, and the special that it would leave. */
  foresee?(cells: readonly Cell[]): Forecast
  /** Why a move is not legal, if it is not. */
  refusal(cells: readonly Cell[]): string | undefined
  /** Makes a legal move and its first clearing. Falling and all that follows are the turn's. */
  apply(cells: readonly Cell[], clearing: Clearing): void
  /** Two pieces have traded places, perhaps by a prop. */
  afterTrade?(from: Cell, to: Cell, clearing: Clearing): void
  /** Deals new kinds into `cells`, so that the board is at rest and has a move. Returns whether it found a way. */
  deal(random: Random, cells: readonly Cell[]): boolean
  /** Likewise for a level's `?` cells. */
  dealStart(random: Random): boolean
}

export type MoveOn = (board: Board) => GridMove
