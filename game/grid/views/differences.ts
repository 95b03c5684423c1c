// A step says only what each cell holds now. What has moved, come or gone follows from what differs.
import type { Cell } from '../../core/mechanic.ts'
import type { Board, Content } from '../rules/board.ts'
import type { Layer } from '../rules/layer.ts'
import type { ChangedCell } from '../rules/steps.ts'
import type { BoardPainter } from './board-painter.ts'
import { thingOf } from './damage.ts'
import { PIECE } from './scene.ts'

/** One cell's change. */
export interface Difference {
  cell: Cell
  before: Content
  after: Content
  /** The piece and the blockers that have come from the cell `from`, and those that have gone to another. */
  from: Cell
  come: string[]
  gone: string[]
  /** Where the change was sent from, if nothing moved in. */
  sender: Cell | undefined
  /** The blockers that had their top left in this cell. */
  corners: Layer[]
}

/** Whether two cells' pieces look the same, with all that travels with them. */
export function isSamePiece({ layers }: Board, a: Content, b: Content): boolean {
  const differs = (layer: Layer): boolean =>
    thingOf(layer) === PIECE && a.layers[layer.blocker.name] !== b.layers[layer.blocker.name]
  return a.piece === b.piece && a.special === b.special && !layers.some(differs)
}

function differenceOf(painter: BoardPainter, cause: string, change: ChangedCell): Difference {
  const { board } = painter
  const { cell, content: after, from = cell, source = from } = change
  const [before, origin] = [board.contentOf(cell), board.contentOf(from)]
  const hasCome = (name: string): boolean =>
    after.layers[name] > 0 && origin.layers[name] > 0 && (name === cause || !before.layers[name])
  const blockers = board.layers.filter(({ blocker }) => hasCome(blocker.name)).map(thingOf)
  const isItsPiece = after.piece > 0 && after.piece === origin.piece && after.special === origin.special
  const hasPieceCome = isItsPiece && (blockers.includes(PIECE) || !isSamePiece(board, before, after))
  const come = from === cell ? [] : [...blockers.filter((thing) => thing !== PIECE), ...(hasPieceCome ? [PIECE] : [])]
  const sender = source !== cell && come.length === 0 ? source : undefined
  const corners = board.layers.filter((layer) => painter.isCorner(layer, cell))
  return { cell, before, after, from, come, gone: [], sender, corners }
}

/** Against the shown board, which the step has not changed yet. */
export function differencesOf(painter: BoardPainter, cause: string, cells: readonly ChangedCell[]): Difference[] {
  const byCell = new Map(cells.map((change) => [change.cell, differenceOf(painter, cause, change)]))
  for (const { from, come } of byCell.values()) byCell.get(from)?.gone.push(...come)
  return [...byCell.values()]
}
