import { cellName, type Coordinates } from '../../core/cell-name.ts'
import type { Draft, Transfer } from '../editing.ts'
import { cellsOf, isWithin } from './area.ts'
import { isOnBoard } from './draft.ts'
import { stackAt, withStacks } from './stacks.ts'

/** Which of the source's cells land on the board, and which of the board's own stay as they are. */
export interface Fates {
  lands(cell: Coordinates): boolean
  stays(cell: Coordinates): boolean
}

export function fatesOf(draft: Draft, { area, to, lifts }: Transfer): Fates {
  const covered = new Set(
    cellsOf(area)
      .map(to)
      .filter((cell) => isOnBoard(draft, cell))
      .map(cellName),
  )
  return {
    lands: (cell) => isWithin(area, cell) && isOnBoard(draft, to(cell)),
    stays: (cell) => !(lifts && isWithin(area, cell)) && !covered.has(cellName(cell)),
  }
}

export function transferCells(draft: Draft, { source, area, to, lifts }: Transfer): Draft {
  const cells = cellsOf(area)
  const left = lifts ? cells.filter((cell) => isOnBoard(draft, cell)) : []
  const emptied = withStacks(draft, left, () => ({ token: draft.editing.frame.fresh, layers: {} }))
  const landing = cells.filter((cell) => isOnBoard(draft, to(cell)))
  return withStacks(emptied, landing.map(to), (_, index) => stackAt(source, landing[index]))
}
