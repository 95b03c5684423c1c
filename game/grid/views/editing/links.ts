// What joins cells: it is written in the header by cell name, and edited here as lists of cells.
import type { Catalog } from '../../../core/catalog.ts'
import { cellName, type Coordinates } from '../../../core/cell-name.ts'
import type { Cell } from '../../../core/mechanic.ts'
import type { Draft } from '../../../views/editing.ts'
import { areaBetween, cellsOf } from '../../../views/editing/area.ts'
import type { Brush } from '../../../views/editing/brush.ts'
import { isSame, perDraft, sheetOf, valueOf, withKey, withList } from '../../../views/editing/draft.ts'
import { readBoard } from '../../rules/read/board.ts'
import { readFlow } from '../../rules/read/flow.ts'
import { readGoals } from '../../rules/read/goals.ts'

export const LINK_KEYS = ['walls', 'portals', 'conveyors', 'spawns', 'exits'] as const
export type LinkKey = (typeof LINK_KEYS)[number]
/** What their brushes and their layers are called. */
export const LINK_NAMES = { walls: 'wall', portals: 'portal', conveyors: 'conveyor', spawns: 'spawner', exits: 'exit' }

/** A wall's two sides, a portal's two ends, a belt's whole path, or one spawn cell or exit. */
export interface Link {
  cells: readonly Coordinates[]
  /** What a spawn cell gives, such as `star 2 circle`. */
  kinds?: string
}

const isInLine = (a: Coordinates, b: Coordinates): boolean => a.column === b.column || a.row === b.row

/** As much of a draft's board and flow as can be read. */
export const layoutOf = perDraft((draft) => {
  const sheet = sheetOf(draft, ['gravity', ...LINK_KEYS])
  const { catalog } = draft
  // Exits that were painted show as they would with something to deliver.
  const delivery = valueOf(draft, 'exits') && catalog.goals.find(({ delivers }) => delivers)?.name
  const goals = readGoals(sheetOf(withKey(draft, 'goals', delivery), ['goals']), catalog)
  const { board } = readBoard(sheet, catalog, goals)
  return { board, ...readFlow(sheet, board.shape, catalog) }
})

function writeBag(bag: readonly number[], { pieces }: Catalog): string {
  const weighed = pieces.map((name, index) => ({ name, weight: bag.filter((kind) => kind === index + 1).length }))
  return weighed.flatMap(({ name, weight }) => (weight > 1 ? [name, weight] : weight ? [name] : [])).join(' ')
}

export function linksOf(draft: Draft, key: LinkKey): Link[] {
  if (!valueOf(draft, key)) return []
  const { board, flow, conveyors, exits } = layoutOf(draft)
  const { shape } = board
  const link = (cells: readonly Cell[]): Link => ({
    cells: cells.map((cell) => ({ column: shape.columnOf(cell), row: shape.rowOf(cell) })),
  })
  const wallsOf = (cell: Cell): Link[] =>
    [cell + 1, cell + shape.stride].filter((next) => shape.hasWall(cell, next)).map((next) => link([cell, next]))
  const spawners = flow.hasChosenSpawners ? flow.spawners : []
  const read: Record<LinkKey, () => Link[]> = {
    walls: () => shape.cells.flatMap(wallsOf),
    portals: () => flow.portals.map(({ from, to }) => link([from, to])),
    conveyors: () => conveyors.map(link),
    spawns: () => spawners.map(({ cell, bag }) => ({ ...link([cell]), kinds: bag && writeBag(bag, draft.catalog) })),
    exits: () => exits.map((cell) => link([cell])),
  }
  return read[key]()
}

function cornersOf(path: readonly Coordinates[]): Coordinates[] {
  return path.filter(
    (_, index) => index === 0 || index === path.length - 1 || !isInLine(path[index - 1], path[index + 1]),
  )
}

/** Joins single cells that stand side by side, as in `a1-c1`. */
function writeRuns(links: readonly Link[]): string[] {
  const runs: { first: Coordinates; last: Coordinates; kinds?: string }[] = []
  const sorted = links.toSorted(({ cells: [a] }, { cells: [b] }) => a.row - b.row || a.column - b.column)
  for (const { cells, kinds } of sorted) {
    const [cell] = cells
    const run = runs.at(-1)
    if (run && run.kinds === kinds && isSame(run.last, { ...cell, column: cell.column - 1 })) run.last = cell
    else runs.push({ first: cell, last: cell, kinds })
  }
  return runs.map(({ first, last, kinds }) => {
    const range = first === last ? cellName(first) : `${cellName(first)}-${cellName(last)}`
    return kinds ? `${range} ${kinds}` : range
  })
}

export function withLinks(draft: Draft, key: LinkKey, links: readonly Link[]): Draft {
  if (key === 'spawns' || key === 'exits') return withList(draft, key, writeRuns(links))
  const mark = key === 'walls' ? '|' : '>'
  const items = links.map(({ cells }) => cornersOf(cells).map(cellName).join(mark))
  return withList(draft, key, items)
}

/** The belt on those cells of a path that hold one. It runs over the others, but cannot turn on one, so it ends there. */
export function beltAlong(path: readonly Coordinates[], holds: (cell: Coordinates) => boolean): Link[] {
  const held = path.filter(holds)
  const turnsBefore = (cell: Coordinates, index: number): boolean => {
    const stretch = path.slice(path.indexOf(held[index - 1]), path.indexOf(cell))
    return stretch.some(({ column }) => column !== cell.column) && stretch.some(({ row }) => row !== cell.row)
  }
  const end = held.findIndex((cell, index) => index > 0 && turnsBefore(cell, index))
  const cells = end < 0 ? held : held.slice(0, end)
  return cells.length > 1 ? [{ cells }] : []
}

/** The pieces into which a belt falls where it loses cells, among them the gaps that it runs over. */
export function stretchesOf({ cells }: Link, keeps: (cell: Coordinates) => boolean): Link[] {
  const stretches: Coordinates[][] = [[]]
  cells.forEach((cell, index) => {
    const passed = cellsOf(areaBetween(cells[Math.max(0, index - 1)], cell))
    if (!passed.every(keeps)) stretches.push([])
    if (keeps(cell)) stretches[stretches.length - 1].push(cell)
  })
  return stretches.filter(({ length }) => length > 1).map((stretch) => ({ cells: stretch }))
}

/**
 * Takes cells out of links. A belt runs on over a new gap, and is cut by the eraser, which `spares` the links of hidden
 * layers. A key that loses nothing stays as it was written.
 */
export function withoutLinksAt(draft: Draft, isGone: (cell: Coordinates) => boolean, brush: Brush): Draft {
  const keeps = (cell: Coordinates): boolean => !isGone(cell)
  const erases = brush.type === 'eraser'
  return LINK_KEYS.reduce((edited, key) => {
    const links = erases && brush.spares?.includes(LINK_NAMES[key]) ? [] : linksOf(draft, key)
    if (!links.some(({ cells }) => cells.some(isGone))) return edited
    const kept = links.flatMap((link) => {
      if (key === 'conveyors') return erases ? stretchesOf(link, keeps) : beltAlong(link.cells, keeps)
      return link.cells.every(keeps) ? [link] : []
    })
    return withLinks(edited, key, kept)
  }, draft)
}
