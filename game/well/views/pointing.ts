import { inset } from '../../../engine/geometry.ts'
import { RIM, type Grid } from '../../views/grid.ts'
import type { Pointing } from '../../views/stage.ts'
import type { WellGame } from '../rules/game.ts'

/** Lights the well and the block over it. The hand goes down to where the move lands, which the hint shows. */
export function pointingOf(grid: Grid, { variant: { shape }, players: [own] }: WellGame, move: string): Pointing {
  const pieces = shape.falling(own.well, own.blocks[0]).piecesAfter(shape.parse(move))
  const [{ column, row }] = pieces
  const well = inset(grid.rect, -RIM * grid.cell)
  const over = (shape.size - 1) * grid.cell
  return {
    key: pieces
      .map(({ column, row, piece }) => `${column} ${row} ${piece}`)
      .sort()
      .join(),
    lit: [{ ...well, y: well.y - over, height: well.height + over }],
    framed: [],
    path: [grid.toScreen({ x: column, y: 0 }), grid.toScreen({ x: column, y: row })],
  }
}
