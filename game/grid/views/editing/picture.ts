import type { ViewContext } from '../../../views/context.ts'
import type { Draft, Editing, Showing } from '../../../views/editing.ts'
import { PIECES } from '../../../views/editing/brush.ts'
import { drawEmptyPlace, drawRandom, eachCell } from '../../../views/editing/marks.ts'
import { BLANK } from '../../../views/editing/tables.ts'
import { UNDEALT } from '../../rules/cell.ts'
import { BoardPainter } from '../board-painter.ts'
import { withoutLayers } from './layers.ts'
import { layoutOf } from './links.ts'

/** The board with its gaps and random pieces shown. */
export function gridPicture(
  context: ViewContext,
  draft: Draft,
  { hidden = [], isThumbnail }: Showing = {},
): ReturnType<Editing['picture']> {
  const layout = layoutOf(withoutLayers(draft, hidden))
  const painter = new BoardPainter(context, layout, layout.board)
  const { board, grid } = painter
  const draw = (): void => {
    if (!isThumbnail) eachCell(draft, (token, place) => token === BLANK && drawEmptyPlace(context, grid, place))
    painter.drawFloor()
    painter.drawUnderlay()
    for (const cell of hidden.includes(PIECES) ? [] : board.cells) {
      const place = painter.placeOf(cell)
      if (board.piece[cell] === UNDEALT && !isThumbnail) drawRandom(context, grid.toScreen(place), grid.cell)
      painter.drawPiece(board.contentOf(cell), place)
    }
    painter.drawFixtures()
  }
  return { grid, draw }
}
