import { parseCellName } from '../../core/cell-name.ts'
import type { BoardView, Cell } from '../../core/mechanic.ts'
import { InputError, quote } from '../../core/problems.ts'
import type { Board } from './board.ts'
import { EMPTY } from './cell.ts'
import type { GridMove } from './grid-move.ts'
import type { GridLevel } from './level.ts'

/** A move, a prop's use, or one of the events that end a game from outside: `timeout` and `resign`. */
export interface Move {
  /** The mode's own move has none. */
  name?: string
  cells: readonly Cell[]
}

export const ENDINGS = ['timeout', 'resign']

/** Reads `c3-d3`. A cell off the board is the rules' to refuse. */
export function parseCells(text: string, board: BoardView): Cell[] | undefined {
  const places = text.split('-').map(parseCellName)
  if (!places.every((place) => place !== undefined)) return undefined
  return places.map(({ column, row }) => board.cellAt(column, row))
}

/** Reads the mode's own move, or else `shuffle`, `hammer:c3` or `free-swap:c3-d3`. */
export function parseMove(text: string, { board, catalog }: GridLevel, own: GridMove): Move {
  const lower = text.toLowerCase()
  const ownCells = own.parse(lower)
  if (ownCells) return { cells: ownCells }
  const [name, cellNames, ...extra] = lower.split(':')
  const cells = cellNames === undefined ? [] : parseCells(cellNames, board)
  const needed = ENDINGS.includes(name) ? 0 : catalog.props.find((prop) => prop.name === name)?.cells
  if (cells && cells.length === needed && extra.length === 0) return { name, cells }
  throw new InputError(`${quote(text)} is not a move; write ${own.spelling}, or a prop as shuffle or hammer:c3`)
}

export function writeMove({ name, cells }: Move, board: BoardView): string {
  const cellNames = cells.map((cell) => board.nameOf(cell)).join('-')
  return name && cellNames ? `${name}:${cellNames}` : (name ?? cellNames)
}

/** Why two cells' pieces cannot trade places, match or no match. */
export function obstructionBetween(board: Board, a: Cell, b: Cell): string | undefined {
  if (board.piece[a] === EMPTY || board.piece[b] === EMPTY) return 'no-piece'
  if (!board.shape.areAdjacent(a, b)) return 'not-neighbors'
  if (board.fixed[a] || board.fixed[b]) return 'locked'
  return board.shape.hasWall(a, b) ? 'wall' : undefined
}
