import type { Catalog, CatalogBlocker } from '../../../core/catalog.ts'
import { cellName, type Coordinates } from '../../../core/cell-name.ts'
import type { Blocker, Cell } from '../../../core/mechanic.ts'
import { Fault } from '../../../core/problems.ts'
import type { Grid } from '../../../core/text/grid.ts'
import type { Sheet } from '../../../core/text/sheet.ts'
import type { Token } from '../../../core/text/token.ts'
import { readName, readWhole } from '../../../core/text/values.ts'
import type { Content } from '../board.ts'
import { EMPTY, FLOOR } from '../cell.ts'
import type { Shape } from '../shape.ts'
import { groundOf } from './pieces.ts'

function blockerNamed(name: Token, { blockers }: Catalog): CatalogBlocker {
  const layered = blockers.filter(({ token }) => !token)
  const names = layered.map((blocker) => blocker.name)
  return layered[names.indexOf(readName(name, names, 'a layer'))]
}

function checkSize(name: Token, grid: Grid, { width, height }: Shape): void {
  if (grid.length === height && grid[0].length === width) return
  const sizes = `this layer is ${grid[0]?.length ?? 0}x${grid.length}, but the board is ${width}x${height}`
  throw new Fault(name, `${sizes}; write 0 where it has nothing, even all along a row`)
}

/** A layer may repeat the grid's `X` where the board has no cell. */
function readCount(token: Token, blocker: Blocker, isFloor: boolean): number {
  const isBlank = token.text === '.' || (!isFloor && groundOf(token) !== FLOOR)
  return isBlank ? 0 : readWhole(token, 0, blocker.maxLayers)
}

/** A solid blocker shares its cell only with what lies under it. */
function rivalOf(blocker: Blocker, content: Content, { blockers }: Catalog): string | undefined {
  if (blocker.place === 'under') return undefined
  const held = blockers.filter(({ name, place }) => content.layers[name] && place !== 'under')
  if (blocker.place === 'solid') return held[0]?.name ?? content.special
  return held.find(({ place }) => place === 'solid')?.name
}

function addCount(
  token: Token,
  blocker: Blocker,
  place: Coordinates,
  content: Content | undefined,
  catalog: Catalog,
): void {
  const count = readCount(token, blocker, content !== undefined)
  if (count === 0) return
  const blame = (fault: string): Fault => new Fault(token, `${cellName(place)} ${fault}`, [place])
  if (!content) throw blame(`is not a cell that can hold ${blocker.name}; write 0 here`)
  const rival = rivalOf(blocker, content, catalog)
  if (rival) throw blame(`cannot hold both ${rival} and ${blocker.name}; keep one`)
  content.layers[blocker.name] = count
  if (blocker.place === 'solid') content.piece = EMPTY
}

/** Takes the blocks one by one, each from the first cell that is left. */
function checkBlocks(
  { name, size }: CatalogBlocker,
  grid: Grid,
  countAt: (column: number, row: number) => number,
): void {
  if (!size) return
  const taken = new Set<Token | undefined>()
  for (const [index, corner] of grid.flat().entries()) {
    const [left, top] = [index % grid[0].length, Math.floor(index / grid[0].length)]
    const count = countAt(left, top)
    if (!count || taken.has(corner)) continue
    for (let part = 0; part < size.width * size.height; part++) {
      const [column, row] = [left + (part % size.width), top + Math.floor(part / size.width)]
      const token = grid.at(row)?.at(column)
      if (countAt(column, row) !== count || taken.has(token)) {
        const whole = `a ${name} covers ${size.width}x${size.height} cells`
        const own = { column: left, row: top }
        const fault = token ? `write ${count} in ${cellName({ column, row })} too` : 'move it in from the edge'
        throw new Fault(token ?? corner, `${whole}, and the one from ${cellName(own)} is not whole; ${fault}`, [own])
      }
      taken.add(token)
    }
  }
}

/** Adds each `[layer]` to the cells' contents, and returns the names of their blockers. */
export function readLayers(
  { layers, problems }: Sheet,
  catalog: Catalog,
  shape: Shape,
  contents: Map<Cell, Content>,
): string[] {
  const names: string[] = []
  const readLayer = (name: Token, grid: Grid): void => {
    const blocker = blockerNamed(name, catalog)
    if (names.includes(blocker.name)) throw new Fault(name, `there is already a [${blocker.name}] layer; keep one`)
    names.push(blocker.name)
    checkSize(name, grid, shape)
    for (const [index, token] of grid.flat().entries()) {
      const place = { column: index % shape.width, row: Math.floor(index / shape.width) }
      problems.attempt(() =>
        addCount(token, blocker, place, contents.get(shape.cellAt(place.column, place.row)), catalog),
      )
    }
    checkBlocks(blocker, grid, (column, row) => contents.get(shape.cellAt(column, row))?.layers[blocker.name] ?? 0)
  }
  for (const { name, grid } of layers) problems.attempt(() => readLayer(name, grid))
  return names
}
