import type { Cell } from '../../../core/mechanic.ts'
import type { Hand, Table } from '../../../grid/views/hand.ts'
import { nudgeOf } from '../../../grid/views/hints.ts'
import { drawHintOutline } from '../../../grid/views/outline.ts'

/** How far a hint's pieces lean toward each other, in cells. */
const LEAN = 0.16

/** A swap is two picks. A hint shows its pieces leaning toward each other. */
export function swapHand({ board, picker }: Table): Hand {
  const { painter } = board
  return {
    input: picker,
    wordsIn: ({ advice, panel }) => ({ confirm: panel.confirmSwap, manual: advice.pickTwo, tutorial: advice.tutorial }),
    refused: (cells, reason) => board.showRefusedSwap(cells, reason),
    marks(hint) {
      const cells: readonly Cell[] = hint?.cells ?? []
      const [from, to] = cells
      const nudge = nudgeOf(hint)
      return {
        under: () => cells.forEach((cell) => painter.drawGlow(cell)),
        stanceOf(cell) {
          if (!cells.includes(cell)) return undefined
          const [start, end] = [painter.placeOf(cell), painter.between(cell, from + to - cell, LEAN * nudge)]
          return { shift: { x: end.x - start.x, y: end.y - start.y } }
        },
        over() {
          if (!hint) return
          drawHintOutline(painter, cells)
          painter.drawArrow(from, to, 0.62)
          painter.drawArrow(to, from, 0.62)
          if (hint.pointed) painter.drawHand(painter.between(from, to, nudge))
        },
      }
    },
  }
}
