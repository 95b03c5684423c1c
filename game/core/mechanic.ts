// What a special, blocker, goal or prop is, and what it may do. The package exports these types.

/** A cell of one board. Get it from `cellAt`, and read it with `columnOf`, `rowOf` and `nameOf`. */
export type Cell = number

export interface BoardView {
  readonly width: number
  readonly height: number
  /** Every cell that can hold a piece, row by row. */
  readonly cells: readonly Cell[]
  /** Columns and rows count from 0. Off the board it gives a cell that holds nothing and is safe to hit. */
  cellAt(column: number, row: number): Cell
  columnOf(cell: Cell): number
  rowOf(cell: Cell): number
  nameOf(cell: Cell): string
  /** 1 to 8, or 0 where there is no piece or it has no colour. */
  kindAt(cell: Cell): number
  specialAt(cell: Cell): string | undefined
  layersAt(blocker: string, cell: Cell): number
  /** How many cells have any of a blocker. */
  cellsHolding(blocker: string): number
  /** Whether the cell holds a free, coloured piece that is nothing more than that. */
  isPlain(cell: Cell): boolean
  /** The cells beside this one with no wall between. */
  neighborsOf(cell: Cell): readonly Cell[]
}

/** What a special does when it goes off. Within one step of a cascade no cell takes more than one hit. */
export interface Blast {
  readonly board: BoardView
  hit(cell: Cell): void
  /** Sets off a special's blast at a cell, as if one stood there. */
  fire(special: string, cell: Cell): void
  /** The cell, of those not hit yet, whose hit would do most for the level's goals. */
  mostUsefulCell(): Cell
}

/** Runs and squares of one kind that share cells. */
export interface MatchShape {
  longestRun: number
  /** Whether the longest run lies in a row. */
  horizontal: boolean
  /** Whether a row's run and a column's meet, as in an L, a T or a cross. */
  crossing: boolean
  square: boolean
}

export interface Special {
  name: string
  /** The name that levels and combos use, where several specials share one. */
  family?: string
  /** The letter after a piece's number in a grid; for a colourless special, the whole cell. */
  token: string
  /** A colourless special matches nothing, and goes off when swapped with any coloured piece. */
  colorless?: boolean
  /** Of the specials that a match could make, the one registered last is made. */
  madeBy?(shape: MatchShape): boolean
  /** `kind` is its own, or that of the piece it was swapped with, or else 0. */
  blast(blast: Blast, cell: Cell, kind: number): void
  /** What it does when swapped with a special of each family. Without an entry in either, both go off. */
  combos?: Record<string, (blast: Blast, cell: Cell, partner: { name: string; kind: number }) => void>
}

export interface GameView {
  readonly board: BoardView
  readonly score: number
  /** How many of a shape, special or blocker are gone so far. */
  collected(name: string): number
}

/** What blockers and props may do. Every change made through it becomes a step. */
export interface Turn {
  readonly board: BoardView
  /** A whole number below `limit`, from the game's own seeded stream. */
  random(limit: number): number
  /** Whether this move has hit any of this blocker. */
  hasDamaged(blocker: string): boolean
  /** Sets a blocker's layers in a cell. One that fills the cell or is a piece replaces the piece there. */
  setLayers(blocker: string, cell: Cell, layers: number): void
  /** Hits cells as a special would. `effect` names the look. */
  blast(effect: string, cell: Cell, aim: (blast: Blast) => void): void
  addMoves(count: number): void
  /** Loses the level, unless this same move wins it. */
  lose(reason: string): void
}

export interface Blocker<TurnType = Turn> {
  name: string
  /**
   * - `under`: lies under pieces, and loses a layer when the piece on it is cleared.
   * - `over`: pins its piece, and takes the hits meant for it.
   * - `solid`: fills its cell, and is hit by blasts and by matches beside it.
   * - `carried`: travels with a piece, and goes when the piece does.
   * - `piece`: is a colourless piece that nothing can hit.
   */
  place: 'under' | 'over' | 'solid' | 'carried' | 'piece'
  maxLayers: number
  /** For `carried`, the letter before its number, as in `3t9`; for `piece`, the cell. The others have a [layer]. */
  token?: string
  /**
   * Whether those on the board make more, so that a goal may ask for more than a level starts with. Left out, a blocker
   * with a hook is taken to.
   */
  spreads?: boolean
  /**
   * For `piece`: whether it stops at an exit and is delivered there, while more come in as long as a goal needs them.
   * Left out, it does so in a level that has a `deliver` goal for it.
   */
  leavesByExit?: boolean
  /** Runs whenever falling has ended, before new pieces arrive. If it changes anything, pieces fall again. */
  afterFall?(turn: TurnType): void
  /** Runs once the board rests after a move that counts. */
  endTurn?(turn: TurnType): void
}

/** One item of a level's `goals`, such as `collect 20 star`. */
export interface GoalTerms {
  count: number | undefined
  /** A shape, a special's family or a blocker. */
  subject: string | undefined
}

export interface Goal {
  /** What the panel shows for it: a shape, a special, a blocker, `score`, or the name of a picture. */
  subject: string
  /** The goal is met when this is 0 or less. */
  remaining(game: GameView): number
}

export interface GoalType {
  name: string
  /** Returns the goal, or a sentence that says what is wrong with the terms. */
  create(terms: GoalTerms): Goal | string
}

export interface Prop<TurnType = Turn> {
  name: string
  /** How many cells the player picks: the move reads `name`, `name:c3` or `name:c3-d3`. */
  cells: 0 | 1 | 2
  /** Whether holding one keeps a level alive in a dead end, or with no moves left. */
  rescues?: 'dead-end' | 'out-of-moves'
  /** The reason why it cannot be used, if there is one. It must change nothing. */
  refusal?(turn: TurnType, cells: readonly Cell[]): string | undefined
  use(turn: TurnType, cells: readonly Cell[]): void
}
