import type { Catalog } from '../core/catalog.ts'
import type { Coordinates } from '../core/cell-name.ts'
import type { Constants, Definition } from '../core/definition.ts'
import type { Level } from '../core/mode.ts'
import type { ViewContext } from './context.ts'
import type { Area } from './editing/area.ts'
import type { Brush, Flip } from './editing/brush.ts'
import type { Field, GoalItem } from './editing/fields.ts'
import type { Setting, Table } from './editing/tables.ts'
import type { Grid } from './grid.ts'

/** A level being edited, right or wrong. It never changes: an edit makes a new one, so undo is a list of them. */
export interface Draft {
  readonly editing: Editing
  readonly catalog: Catalog
  readonly settings: readonly Setting[]
  /** Every cell, the hidden rows first. */
  readonly grid: Table
  readonly layers: readonly Table[]
  /** The comments at the end of the file. */
  readonly closing: readonly string[]
}

/** How a mode's cells lie in its files. */
export interface Frame {
  /** Without the hidden rows, as `size` is written. */
  readonly usualSize: { width: number; height: number }
  /** Rows over the top, which have no number. */
  readonly hiddenRows: number
  /** What a new cell holds. */
  readonly fresh: string
  /** Whether the written rows are the lowest of more, so that it grows and shrinks at its top. */
  readonly restsOnFloor: boolean
  /** Whether players and messages call its cells `c3`. */
  readonly namesCells: boolean
}

/** Cells that go to other places. Pasting, moving, flipping and resizing are each one of these. */
export interface Transfer {
  readonly source: Draft
  readonly area: Area
  readonly to: Flip
  /** Whether they leave their old places. The source is then the board that they land on, as it was before. */
  readonly lifts: boolean
}

/** What a picture of a draft leaves out. */
export interface Showing {
  readonly hidden?: readonly string[]
  /** A thumbnail has no marks for gaps and random pieces. */
  readonly isThumbnail?: boolean
}

/** All that the editor knows of a mode. `Played` is the mode's own kind of level. */
export interface Editing<Played extends Level = Level> {
  readonly frame: Frame
  /** The File menu's words for a new level, and the text that it starts as. */
  start(definition: Definition): { label: string; template: string }

  /** The names of pieces 1 to 8. */
  kinds(catalog: Catalog): readonly string[]
  /** Those beyond the kinds, `?` and the eraser. */
  brushes(catalog: Catalog): Brush[]
  /** One whole stroke along `path`, repeated by each of `flips`. */
  paint(draft: Draft, brush: Brush, path: readonly Coordinates[], flips: readonly Flip[]): Draft
  /** Brings cells onto the board, with all that lies on them and joins them. */
  transfer(draft: Draft, transfer: Transfer): Draft
  /** The brushes for what a cell holds besides its piece. */
  brushesAt?(draft: Draft, cell: Coordinates): Brush[]
  /** Those that the draft uses, from the top down, which can each be hidden. */
  layers?(draft: Draft): string[]

  /** Shows a draft as the game would, errors and all. The editor fits the grid before each `draw`. */
  picture(context: ViewContext, draft: Draft, showing?: Showing): { readonly grid: Grid; draw(): void }
  /** For a mode whose pieces have pictures of their own. */
  dress?(context: ViewContext): ViewContext
  /** The pictures of its kinds, brushes and goals that have no look. */
  icons(definition: Definition): Record<string, { texture: string; scale?: number }>

  /** Its own rows of the Rules tab, and those under Limits on the Goals tab. */
  rules(draft: Draft, definition: Definition): Field<Draft>[]
  limits(draft: Draft, definition: Definition): Field<Draft>[]
  goals(draft: Draft): GoalItem[]
  /** The goals that can be added. A score is asked for with `target`. */
  goalChoices(catalog: Catalog): GoalItem[]
  /** The target of a draft that names none, or 0. */
  usualTarget(draft: Draft, constants: Constants): number
  /** The numbers from which a level's own star scores start. */
  scoring(constants: Constants): { target: number; twoStarPercent: number; threeStarPercent: number }

  /** How many kinds it is played with. */
  colorsOf(level: Played): number
  /** A level with no goal cannot be won, so its score is all there is to measure. */
  hasGoal(level: Played): boolean
}
