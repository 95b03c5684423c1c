import { cellName, type Coordinates } from '../../../core/cell-name.ts'
import type { Draft } from '../../../views/editing.ts'
import { followsPath, PIECES, type Brush, type Flip } from '../../../views/editing/brush.ts'
import { isSame } from '../../../views/editing/draft.ts'
import { stackAt, withStacks, type Stack } from '../../../views/editing/stacks.ts'
import { RANDOM } from '../../../views/editing/tables.ts'
import { blocksAlong, withoutBlocksAt } from './blocks.ts'
import { carries, holdsPiece, isFloor, painted, unpainted } from './cells.ts'
import { beltAlong, linksOf, withLinks, withoutLinksAt, type Link, type LinkKey } from './links.ts'

const LINK_KEY: Partial<Record<Brush['type'], LinkKey>> = {
  wall: 'walls',
  portal: 'portals',
  conveyor: 'conveyors',
  spawn: 'spawns',
  exit: 'exits',
}

/** Two links of a kind cannot share any of these. */
function claimsOf(key: LinkKey, { cells }: Link): string[] {
  const names = cells.map(cellName)
  if (key === 'walls') return [names.sort().join()]
  return key === 'portals' ? names.map((name, end) => `${name}:${end}`) : names
}

function linksAlong(draft: Draft, brush: Brush, path: readonly Coordinates[], flip: Flip): Link[] {
  const holds = (cell: Coordinates): boolean => holdsPiece(draft, cell)
  if (brush.type === 'conveyor') return beltAlong(path.map(flip), holds)
  const kinds = brush.type === 'spawn' ? draft.catalog.pieces[brush.count - 1] : undefined
  const sidesOf = (cell: Coordinates): Coordinates[] =>
    brush.type === 'wall' ? [cell, { column: cell.column + brush.column, row: cell.row + brush.row }] : [cell]
  const groups = brush.type === 'portal' ? [[path[0], path[path.length - 1]]] : path.map(sidesOf)
  return groups
    .map((cells) => ({ cells: cells.map(flip), kinds }))
    .filter(({ cells }) => cells.every(holds) && (cells.length === 1 || !isSame(cells[0], cells[1])))
}

function paintLinks(
  draft: Draft,
  key: LinkKey,
  brush: Brush,
  path: readonly Coordinates[],
  flips: readonly Flip[],
): Draft {
  const old = linksOf(draft, key)
  if (path.length === 1 && followsPath(brush)) {
    const isHit = ({ cells }: Link): boolean => cells.some((cell) => flips.some((flip) => isSame(cell, flip(path[0]))))
    const kept = old.filter((link) => !isHit(link))
    return kept.length < old.length ? withLinks(draft, key, kept) : draft
  }
  const drawn = flips.flatMap((flip) => linksAlong(draft, brush, path, flip))
  if (drawn.length === 0) return draft
  const first = linksAlong(draft, brush, path.slice(0, 1), (cell) => cell).at(0)
  const isFirst = (link: Link): boolean =>
    first !== undefined && link.kinds === first.kinds && claimsOf(key, link)[0] === claimsOf(key, first)[0]
  const lastClaim = new Map([...old, ...drawn].flatMap((link) => claimsOf(key, link).map((claim) => [claim, link])))
  const kept = (old.some(isFirst) ? old : [...old, ...drawn]).filter((link) =>
    claimsOf(key, link).every((claim) => lastClaim.get(claim) === link),
  )
  return withLinks(draft, key, kept)
}

function erased({ token, layers }: Stack, spared: readonly string[] = []): Stack {
  const kept = Object.entries(layers).filter(([name]) => spared.includes(name))
  return { token: spared.includes(PIECES) ? token : RANDOM, layers: Object.fromEntries(kept) }
}

function paintCells(draft: Draft, brush: Brush, path: readonly Coordinates[], flips: readonly Flip[]): Draft {
  const { catalog } = draft
  const change = carries(catalog, stackAt(draft, path[0]), brush) ? unpainted : painted
  const isBig = brush.type === 'blocker' && brush.blocker.size !== undefined
  const cells =
    isBig && change === painted ? blocksAlong(draft, brush, path, flips) : flips.flatMap((flip) => path.map(flip))
  const names = new Set(cells.map(cellName))
  const edit = (stack: Stack): Stack =>
    brush.type === 'eraser' ? erased(stack, brush.spares) : change(catalog, stack, brush)
  const isLost = (cell: Coordinates, blocker: string): boolean =>
    names.has(cellName(cell)) && ((isBig && blocker === brush.name) || !edit(stackAt(draft, cell)).layers[blocker])
  const cleared = withoutBlocksAt(draft, isLost)
  const unlinks = brush.type === 'eraser' || (brush.type === 'token' && !isFloor(brush.token))
  return withStacks(
    unlinks ? withoutLinksAt(cleared, (cell) => names.has(cellName(cell)), brush) : cleared,
    cells,
    edit,
  )
}

/** If a stroke's first cell has what the brush adds already, the stroke takes that off instead. */
export function paintGrid(draft: Draft, brush: Brush, path: readonly Coordinates[], flips: readonly Flip[]): Draft {
  const key = LINK_KEY[brush.type]
  return key ? paintLinks(draft, key, brush, path, flips) : paintCells(draft, brush, path, flips)
}
