// Steps that share no cell can be shown in any order, or at once.
import type { Cell } from '../../core/mechanic.ts'
import type { Board } from '../rules/board.ts'
import type { Change } from '../rules/steps.ts'

/** Visits each cell that a step changes, passes through or hits, some more than once. */
export function visitFootprint(board: Board, step: Change, visit: (cell: Cell) => void): void {
  switch (step.type) {
    case 'swapped':
      return [step.from, step.to].forEach(visit)
    case 'cleared':
      step.removed.forEach(visit)
      for (const { cell } of [...step.damaged, ...step.created]) visit(cell)
      for (const { cells } of step.matches) cells.forEach(visit)
      return step.blasts.forEach(({ hits }) => hits.forEach(visit))
    case 'fell':
      return step.paths.forEach((path) => path.forEach(visit))
    case 'spawned':
      return step.pieces.forEach(({ path }) => path.forEach(visit))
    case 'moved':
      return step.moves.forEach(({ from, to }) => [from, to].forEach(visit))
    case 'changed':
      return step.cells.forEach(({ cell, from = cell }) => [cell, from].forEach(visit))
    case 'finale':
      return board.cells.forEach(visit)
  }
}

/** Where the piece in a cell is after a step. Undefined if it is gone, or has become something else. */
export function cellAfter(step: Change, cell: Cell): Cell | undefined {
  const unless = (isLost: boolean): Cell | undefined => (isLost ? undefined : cell)
  switch (step.type) {
    case 'swapped':
      return cell === step.from ? step.to : cell === step.to ? step.from : cell
    case 'cleared':
      return unless(step.removed.includes(cell))
    case 'fell':
      return step.paths.find((path) => path[0] === cell)?.at(-1) ?? unless(step.paths.some(endsAt(cell)))
    case 'spawned':
      return unless(step.pieces.some(({ path }) => endsAt(cell)(path)))
    case 'moved':
      return step.moves.find(({ from }) => from === cell)?.to ?? unless(step.moves.some(({ to }) => to === cell))
    case 'changed':
      return unless(step.cells.some((change) => change.cell === cell))
    default:
      return cell
  }
}

const endsAt = (cell: Cell) => (path: readonly Cell[]) => path.at(-1) === cell
