// A blocker over several cells is painted and taken off whole.
import { clamp } from '../../../../engine/geometry.ts'
import { cellName, type Coordinates } from '../../../core/cell-name.ts'
import type { Draft } from '../../../views/editing.ts'
import type { BlockerBrush, Flip } from '../../../views/editing/brush.ts'
import { heightOf, isSame, widthOf } from '../../../views/editing/draft.ts'
import { withStacks } from '../../../views/editing/stacks.ts'
import { BLANK } from '../../../views/editing/tables.ts'
import { sizeOf } from '../figures.ts'
import { blockFrom, blocksIn } from '../tiling.ts'
import { holdsPiece } from './cells.ts'

function blocksOf({ layers }: Draft, blocker: BlockerBrush['blocker']): Coordinates[][] {
  const rows = layers.find(({ name }) => name === blocker.name)?.rows ?? []
  const held = rows.map(({ cells }) => cells.map((count) => count !== BLANK))
  return blocksIn(held, sizeOf(blocker))
}

/** Takes off each of the draft's big blockers that is about to lose a cell. */
export function withoutBlocksAt(draft: Draft, isLost: (cell: Coordinates, blocker: string) => boolean): Draft {
  return draft.catalog.blockers.reduce((edited, blocker) => {
    const { name, size } = blocker
    const lost = size ? blocksOf(draft, blocker).filter((block) => block.some((cell) => isLost(cell, name))) : []
    if (lost.length === 0) return edited
    return withStacks(edited, lost.flat(), (stack) => ({ ...stack, layers: { ...stack.layers, [name]: BLANK } }))
  }, draft)
}

/** The cells of as many blocks as fit along a stroke. Each starts at a cell, or is the one that lies there already. */
export function blocksAlong(
  draft: Draft,
  { blocker }: BlockerBrush,
  path: readonly Coordinates[],
  flips: readonly Flip[],
): Coordinates[] {
  const size = sizeOf(blocker)
  const old = blocksOf(draft, blocker).filter(({ length }) => length === size.width * size.height)
  const blockAt = (cell: Coordinates): Coordinates[] => {
    const column = clamp(cell.column, 0, widthOf(draft) - size.width)
    const row = clamp(cell.row, 0, heightOf(draft) - size.height)
    return old.find((block) => block.some((part) => isSame(part, cell))) ?? blockFrom({ column, row }, size)
  }
  const covered = new Map<string, Coordinates>()
  const isFree = (cell: Coordinates): boolean => holdsPiece(draft, cell) && !covered.has(cellName(cell))
  for (const block of path.map(blockAt).flatMap((cells) => flips.toReversed().map((flip) => cells.map(flip))))
    if (block.every(isFree)) for (const cell of block) covered.set(cellName(cell), cell)
  return [...covered.values()]
}
