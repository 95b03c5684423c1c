// What each brush does to one cell. It takes away whatever could not share the cell, so painting makes few errors.
import type { Catalog } from '../../../core/catalog.ts'
import type { Coordinates } from '../../../core/cell-name.ts'
import type { Draft } from '../../../views/editing.ts'
import type { BlockerBrush, Brush } from '../../../views/editing/brush.ts'
import { isOnBoard, Lenient } from '../../../views/editing/draft.ts'
import type { Stack } from '../../../views/editing/stacks.ts'
import { BLANK, RANDOM } from '../../../views/editing/tables.ts'
import { isColor, UNDEALT } from '../../rules/cell.ts'
import { readPiece } from '../../rules/read/pieces.ts'

export const isFloor = (token: string): boolean => token !== BLANK && token !== 'x'

export const holdsPiece = (draft: Draft, cell: Coordinates): boolean =>
  isOnBoard(draft, cell) && isFloor(draft.grid.rows[cell.row].cells[cell.column])

function without({ blockers }: Catalog, layers: Stack['layers'], ...places: string[]): Stack['layers'] {
  const stays = (name: string): boolean =>
    !blockers.some((other) => other.name === name && places.includes(other.place))
  return Object.fromEntries(Object.entries(layers).filter(([name]) => stays(name)))
}

/** A coloured piece in its three parts. Any other token counts as a plain random piece. */
function partsOf(catalog: Catalog, token: string): { base: string; special: string; carried: Record<string, number> } {
  const content = new Lenient().attempt(() => readPiece({ text: token, line: 1, column: 1 }, catalog))
  if (!content || !(isColor(content.piece) || content.piece === UNDEALT))
    return { base: RANDOM, special: '', carried: {} }
  const special = catalog.specials.find(({ name }) => name === content.special)?.token ?? ''
  return { base: token[0], special, carried: content.layers }
}

function joined({ blockers }: Catalog, { base, special, carried }: ReturnType<typeof partsOf>): string {
  const riders = blockers.filter(({ name }) => carried[name])
  return (
    base +
    special +
    riders.map(({ name, token, maxLayers }) => `${token}${maxLayers > 1 ? carried[name] : ''}`).join('')
  )
}

function withBlocker(
  catalog: Catalog,
  { token, layers }: Stack,
  { blocker: { name, place, token: mark }, count }: BlockerBrush,
): Stack {
  const parts = partsOf(catalog, token)
  const own = { [name]: String(count) }
  if (place === 'solid') return { token: RANDOM, layers: { ...without(catalog, layers, 'solid', 'over'), ...own } }
  if (place === 'piece') return { token: `${mark}${count > 1 ? count : ''}`, layers: without(catalog, layers, 'solid') }
  if (place === 'carried') {
    return {
      token: joined(catalog, { ...parts, carried: { ...parts.carried, [name]: count } }),
      layers: without(catalog, layers, 'solid'),
    }
  }
  return { token, layers: { ...(place === 'over' ? without(catalog, layers, 'solid') : layers), ...own } }
}

/** Layers and specials skip gaps and obstacles, so a broad stroke keeps the board's shape. */
export function painted(catalog: Catalog, stack: Stack, brush: Brush): Stack {
  const { token, layers } = stack
  if (brush.type === 'token')
    return { token: brush.token, layers: isFloor(brush.token) ? without(catalog, layers, 'solid') : {} }
  if (!isFloor(token)) return stack
  if (brush.type === 'blocker') return withBlocker(catalog, stack, brush)
  if (brush.type !== 'special') return stack
  return {
    token: joined(catalog, { ...partsOf(catalog, token), special: brush.token }),
    layers: without(catalog, layers, 'solid'),
  }
}

/** Takes off what this brush puts on, and no more. */
export function unpainted(catalog: Catalog, stack: Stack, brush: Brush): Stack {
  const parts = partsOf(catalog, stack.token)
  if (brush.type === 'special' && parts.special === brush.token)
    return { ...stack, token: joined(catalog, { ...parts, special: '' }) }
  if (brush.type !== 'blocker') return stack
  const { name } = brush.blocker
  if (parts.carried[name])
    return { ...stack, token: joined(catalog, { ...parts, carried: { ...parts.carried, [name]: 0 } }) }
  return { ...stack, layers: { ...stack.layers, [name]: BLANK } }
}

/** How many layers of a blocker the cell has, wherever they are written. */
export function countIn(catalog: Catalog, { token, layers }: Stack, blocker: string): number {
  const content = new Lenient().attempt(() => readPiece({ text: token, line: 1, column: 1 }, catalog))
  return Number(layers[blocker] ?? content?.layers[blocker] ?? 0)
}

/** Whether the cell has just what this brush adds. */
export function carries(catalog: Catalog, { token, layers }: Stack, brush: Brush): boolean {
  if (brush.type === 'special') return partsOf(catalog, token).special === brush.token
  if (brush.type !== 'blocker') return false
  const { name } = brush.blocker
  return Number(layers[name] ?? partsOf(catalog, token).carried[name]) === brush.count
}
