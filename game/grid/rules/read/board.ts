import type { Catalog } from '../../../core/catalog.ts'
import type { Cell } from '../../../core/mechanic.ts'
import { FILE_START, type Place } from '../../../core/problems.ts'
import type { Grid } from '../../../core/text/grid.ts'
import type { Sheet } from '../../../core/text/sheet.ts'
import type { Token } from '../../../core/text/token.ts'
import { readSize } from '../../../core/text/values.ts'
import { Board, type Content } from '../board.ts'
import { UNDEALT } from '../cell.ts'
import { leavingByExit } from '../exits.ts'
import { withEveryKey } from '../layer.ts'
import { Shape } from '../shape.ts'
import { castOf, type Member } from './cast.ts'
import type { WrittenGoal } from './goals.ts'
import { readLayers } from './layers.ts'
import { groundOf, readPiece } from './pieces.ts'

export interface WrittenBoard {
  board: Board
  /** Every mechanic that can come into play. */
  cast: Member[]
  /** Where a cell stands in the file. */
  placeOf(cell: Cell): Place
}

/** The written grid or, where there is only a size, one of `?` cells. */
function gridOf({ grid, header, problems }: Sheet): Grid {
  const size = header.read('size', readSize)
  const place = header.find('size') ?? FILE_START
  if (grid.length === 0) {
    problems.stopOnErrors()
    return Array.from({ length: size?.height ?? 0 }, () =>
      Array.from({ length: size?.width ?? 0 }, () => ({ ...place, text: '?' })),
    )
  }
  if (size && (size.width !== grid[0].length || size.height !== grid.length)) {
    const real = `${grid[0].length}x${grid.length}`
    problems.error(
      place,
      `the size says ${size.width}x${size.height}, but the grid is ${real}; write ${real} or remove the line`,
    )
  }
  return grid
}

/** Blockers that `goals` name, or that the `others` in play can make, get a layer although the grid may have none yet. */
export function readBoard(
  sheet: Sheet,
  catalog: Catalog,
  goals: readonly WrittenGoal[] = [],
  others: string[] = [],
): WrittenBoard {
  const { problems } = sheet
  const grid = gridOf(sheet)
  const shape = new Shape(grid[0].length, grid.length, (column, row) => groundOf(grid[row][column]))
  const placeOf = (cell: Cell): Token => grid[shape.rowOf(cell)][shape.columnOf(cell)]
  const contents = new Map<Cell, Content>()
  for (const cell of shape.cells) {
    contents.set(cell, problems.attempt(() => readPiece(placeOf(cell), catalog)) ?? { piece: UNDEALT, layers: {} })
  }
  const used = new Set([...goals.map(({ goal }) => goal.subject), ...readLayers(sheet, catalog, shape, contents)])
  for (const { layers, special } of contents.values()) {
    for (const name in layers) used.add(name)
    if (special) used.add(special)
  }
  const cast = castOf(catalog, [...used, ...others])

  const isDelivered = (name: string): boolean =>
    goals.some(({ goal, traits }) => traits.delivers && goal.subject === name)
  const needed = catalog.blockers
    .filter((blocker) => cast.includes(blocker))
    .map((blocker) => (blocker.leavesByExit || isDelivered(blocker.name) ? leavingByExit(blocker) : blocker))
  const board = new Board(shape, [...catalog.specials], needed.map(withEveryKey))
  for (const [cell, content] of contents) board.put(cell, content)
  return { board, cast, placeOf }
}
