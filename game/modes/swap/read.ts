import type { Catalog } from '../../core/catalog.ts'
import { cellName } from '../../core/cell-name.ts'
import type { Design } from '../../core/mode.ts'
import { FILE_START, type Problems } from '../../core/problems.ts'
import { Random } from '../../core/random.ts'
import type { Sheet } from '../../core/text/sheet.ts'
import type { Board } from '../../grid/rules/board.ts'
import { isColor } from '../../grid/rules/cell.ts'
import type { WrittenBoard } from '../../grid/rules/read/board.ts'
import { readGridLevel } from '../../grid/rules/read/level.ts'
import { breakMatches, dealStart } from './deal.ts'
import type { Mix, SwapLevel } from './level.ts'

const SQUARE_ALONE = { longestRun: 0, horizontal: false, crossing: false, square: true }
const MAX_CELLS_NAMED = 12

/** Re-rolls written pieces that start as a match or leave no move. A fixed seed makes every game start alike. */
function mendStart({ board, placeOf }: WrittenBoard, mix: Mix, problems: Problems): void {
  const random = new Random(0)
  const adopt = (mended: Board, fault: string): void => {
    const cells = board.cells.filter((cell) => isColor(board.piece[cell]) && mended.piece[cell] !== board.piece[cell])
    if (cells.length === 0) return
    for (const cell of cells) board.setPiece(cell, mended.piece[cell])
    const named = cells.slice(0, MAX_CELLS_NAMED).map((cell) => board.shape.coordinatesOf(cell))
    const more = cells.length > named.length ? ` and ${cells.length - named.length} more` : ''
    problems.warn(
      placeOf(cells[0]),
      `the grid starts with ${fault}, which was mended by re-rolling ${named.map(cellName).join(', ')}${more}`,
      named,
    )
  }
  const trial = board.clone()
  breakMatches(trial, mix, random)
  adopt(trial, 'matches')
  if (!dealStart(trial, mix, random)) {
    const place = board.cells.length > 0 ? placeOf(board.cells[0]) : FILE_START
    problems.fatal(
      place,
      'no swap could ever make a match on this board; it needs three cells in a line, and a free one beside them',
    )
  }
  adopt(trial, 'no move')
}

export function readSwapLevel(sheet: Sheet, catalog: Catalog): Design<SwapLevel> {
  const { design: grid, written } = readGridLevel(sheet, catalog)
  const design = {
    squares: grid.makeable.some((special) => special.needsSquares ?? special.madeBy?.(SQUARE_ALONE)),
    ...grid,
  }
  mendStart(written, design, sheet.problems)
  return design
}
