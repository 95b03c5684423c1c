import type { CatalogSpecial } from '../../core/catalog.ts'
import type { Cell, Goal } from '../../core/mechanic.ts'
import type { Level } from '../../core/mode.ts'
import type { Board } from './board.ts'
import type { Flow } from './flow.ts'

/** Of each one. */
export const MAX_PROPS = 99

/** What a level file says. Where a number is `undefined`, the rule numbers decide. */
export interface GridLevel extends Level {
  readonly colors: number
  /** Each kind as many times as it weighs. */
  readonly bag: readonly number[]
  /** The board as written, its `?` cells not dealt. */
  readonly board: Board
  readonly flow: Flow
  readonly conveyors: readonly (readonly Cell[])[]
  readonly exits: readonly Cell[]
  /** Where more of what leaves by an exit comes in. */
  readonly entries: readonly Cell[]
  /** The specials that matches make, in order of precedence. */
  readonly makeable: readonly CatalogSpecial[]
  /** Whether it is known that none of them is made by three pieces alone. */
  readonly needsFour: boolean
  /** The blockers, and then the specials, that can be on its board and act after each move. */
  readonly restless: readonly Pick<CatalogSpecial, 'name' | 'endTurn'>[]
  /** For each layer of the board, the subjects of the goals that hitting it serves. */
  readonly serves: readonly (readonly string[])[]
  /** The blockers that a goal wants more of. */
  readonly covering: readonly string[]
  /** Those that a goal counts as they go, and that something else makes: the more that appear, the better. */
  readonly crops: readonly string[]
  /** `Infinity` for no limit. */
  readonly moves: number | undefined
  readonly seconds: number | undefined
  /** With none, the game runs to its limit and is played for the score. */
  readonly goals: readonly Goal[] | undefined
  readonly stars: readonly number[] | undefined
  readonly props: Readonly<Record<string, number>>
  /** Whether new pieces come. If not, lanes that are empty close up. */
  readonly refills: boolean
  readonly autoShuffle: boolean
  readonly finale: boolean
  /** Whether the controls are taught. */
  readonly tutorial: boolean
}
