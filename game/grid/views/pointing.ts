import { around, type Rect } from '../../../engine/geometry.ts'
import type { Cell } from '../../core/mechanic.ts'
import type { Pointing } from '../../views/stage.ts'
import type { Step } from '../rules/steps.ts'
import type { BoardPainter } from './board-painter.ts'

/** Lights a move's cells, the match that it makes, and the blockers that the match itself hits. */
export function pointingOf(painter: BoardPainter, cells: readonly Cell[], steps: readonly Step[]): Pointing {
  const { grid } = painter
  const first = steps.find((step) => step.type === 'cleared')
  const matched = first?.matches.flatMap((match) => match.cells) ?? []
  const hit = first?.blasts.length === 0 ? first.damaged.map(({ cell }) => cell) : []
  const lit = [...new Set([...cells, ...matched, ...hit])].sort((a, b) => a - b)
  const squareOf = (cell: Cell): Rect => around(grid.toScreen(painter.placeOf(cell)), grid.cell)
  return {
    key: lit.join(),
    lit: lit.map(squareOf),
    framed: [...new Set(cells)].map(squareOf),
    path: cells.map((cell) => grid.toScreen(painter.placeOf(cell))),
  }
}
