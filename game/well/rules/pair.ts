import { columnName, parseColumn } from '../../core/cell-name.ts'
import { InputError, quote } from '../../core/problems.ts'
import type { Random } from '../../core/random.ts'
import type { WellLevel } from './level.ts'
import { COLUMN_OFFSET, columnOf, DOWN, placementOf, ROW_OFFSET, sideOf, type Placement } from './move.ts'
import { pairOf, type Block } from './pieces.ts'
import { FallingBlock, type Shape } from './shape.ts'
import { HIDDEN_ROW, type Piece, type Well } from './well.ts'

const SIDE_NAMES = ['up', 'right', 'down', 'left']

export function dealPair(random: Random, { colors }: WellLevel): Block {
  return pairOf(random.below(colors) + 1, random.below(colors) + 1)
}

/** The pivot's row when a pair that comes straight down first touches. */
export function touchingRow(well: Well, placement: Placement): number {
  const column = columnOf(placement)
  const side = sideOf(placement)
  return Math.min(well.freeRow(column), well.freeRow(column + COLUMN_OFFSET[side])) - (side === DOWN ? 1 : 0)
}

/** Two pieces, of which the partner turns round the pivot, and starts above it. */
export class FallingPair extends FallingBlock {
  /** Two that lie side by side part. */
  protected override atRest(pieces: Piece[]): Piece[] {
    if (pieces[0].column === pieces[1].column) return pieces
    return pieces.map((piece) => ({ ...piece, row: this.well.freeRow(piece.column) }))
  }

  /** Where the partner has no room, it pushes the pivot the other way: off a wall or a stack, or up from the floor. */
  protected rotate(side: number): boolean {
    const { column, row } = this
    if (this.moveTo(column, row, side)) return true
    if (this.moveTo(column - COLUMN_OFFSET[side], row - ROW_OFFSET[side], side)) return true
    if (COLUMN_OFFSET[side] === 0) return false
    // In a one-wide gap, the second press makes the two change places.
    if (this.isWedged) return this.moveTo(column, row + ROW_OFFSET[this.side], (this.side + 2) % 4)
    this.isWedged = true
    return false
  }

  protected fits(column: number, row: number, side: number): boolean {
    return (
      row >= HIDDEN_ROW && this.isFree(column, row) && this.isFree(column + COLUMN_OFFSET[side], row + ROW_OFFSET[side])
    )
  }
}

export const PAIR: Shape = {
  size: 2,
  turns: 4,
  form: /^[a-z]+:[a-z]+$/,

  parse(text) {
    const parts = /^([a-z]{1,3}):(up|right|down|left)$/.exec(text.toLowerCase())
    if (parts) return placementOf(parseColumn(parts[1]), SIDE_NAMES.indexOf(parts[2]))
    throw new InputError(`${quote(text)} is not a move; write a column and a side: c:up, c:right, c:down or c:left`)
  },

  write: (placement) => `${columnName(columnOf(placement))}:${SIDE_NAMES[sideOf(placement)]}`,
  falling: (well, block) => new FallingPair(PAIR, well, block),

  isInside({ width }, placement) {
    const partnerColumn = columnOf(placement) + COLUMN_OFFSET[sideOf(placement)]
    return columnOf(placement) < width && partnerColumn >= 0 && partnerColumn < width
  },

  isRepeat: (block, placement) => block[0] === block[1] && sideOf(placement) >= DOWN,

  /** One of the two may hang in the air until the well settles. */
  lock(well, placement, block, placed) {
    const column = columnOf(placement)
    const side = sideOf(placement)
    const row = touchingRow(well, placement)
    well.put(column, row, block[0], placed)
    well.put(column + COLUMN_OFFSET[side], row + ROW_OFFSET[side], block[1], placed)
  },
}
