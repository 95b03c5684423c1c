import type { GameLevel } from '../../game-level.ts'
import { writeGrid } from '../../rules/swap/notation.ts'
import type { BoardView, Hint } from '../../views/swap/board-view.ts'

/** What `--trace-ui` prints of a swap board, as it is shown. */
export function describeBoard({ shown, selection }: GameLevel, { painter }: BoardView, hint?: Hint): object {
  const names = (cells: readonly number[]): string[] => cells.map((cell) => shown.nameOf(cell))
  return {
    board: { ...painter.canvas.toPixels(painter.grid.rect), rows: writeGrid(shown) },
    cursor: shown.nameOf(selection.cursor),
    picks: names(selection.picks),
    hint: hint && names(hint.cells).join('-'),
  }
}
