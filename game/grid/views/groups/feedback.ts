// What tap and link show alike.
import { around, type Point } from '../../../../engine/geometry.ts'
import type { BoardPainter } from '../board-painter.ts'

/** A special that is only promised: small and on a dark seal, unlike one that is there. `size` is in cells. */
export function drawSeal(painter: BoardPainter, name: string, place: Point, size: number, alpha = 1): void {
  const { board, context, figures, grid } = painter
  const { constants, textures } = context.definition
  const special = board.specials.find((candidate) => candidate.name === name)
  const side = size * grid.cell
  context.canvas.frame(textures.pill, around(grid.toScreen(place), side), side / 2, {
    color: constants.colors.ink,
    alpha,
  })
  if (special) figures.drawSpecial(special, place, { scale: size * 0.86 })
}
