import type { Direction, Pointer } from '../../../engine/ui/widget.ts'
import type { Words } from '../../core/definition.ts'
import type { Cell } from '../../core/mechanic.ts'
import type { ViewContext } from '../../views/context.ts'
import type { LevelInPlay } from '../../views/stage.ts'
import type { GridGame } from '../rules/game.ts'
import type { BoardView, Marks } from './board-view.ts'
import type { Hint } from './hints.ts'

/** Turns directions, confirms, clicks and drags on the board into moves. */
export interface BoardInput {
  /** Whether it holds a whole move, which in manual mode waits for its button. */
  readonly isComplete: boolean
  steer(direction: Direction): void
  confirm(): void
  point(pointer: Pointer): void
  submit(): void
  /** Returns whether there was anything to back out of. */
  backOut(): boolean
}

/** All that differs between the stages of a grid's modes: how input becomes a move, and what shows meanwhile. */
export interface Hand {
  readonly input: BoardInput
  /** The cells of the move in the making, where they are not the selection's picks. */
  readonly held?: readonly Cell[]
  /** For one frame. `isLive` is whether what the player has in hand shows. */
  marks(hint: Hint | undefined, isLive: boolean): Marks
  /** The button and the advice of manual mode, and the advice for each first move of a tutorial. */
  wordsIn(text: Words): { confirm: string; manual: string; tutorial: readonly string[] }
  refused(cells: readonly Cell[], reason: string): void
  played?(): void
  /** The board takes no input for now, so a release would go unseen. */
  letGo?(): void
}

/** What the stage lends a hand. */
export interface Table<Game extends GridGame = GridGame> {
  readonly context: ViewContext
  readonly level: LevelInPlay<Game>
  readonly board: BoardView
  /** Picks one cell or two neighbours, as props need. */
  readonly picker: BoardInput
  play(cells: readonly Cell[]): void
}
