import type { Coordinates } from '../../core/cell-name.ts'
import type { Draft } from '../editing.ts'
import { heightOf, widthOf } from './draft.ts'
import { BLANK, filledRow, type Table } from './tables.ts'

/** One cell's place in the grid and in each layer that has anything there. */
export interface Stack {
  token: string
  layers: Readonly<Record<string, string>>
}

export function stackAt({ grid, layers }: Draft, { column, row }: Coordinates): Stack {
  const held = layers.map(({ name, rows }) => [name, rows[row].cells[column]]).filter(([, count]) => count !== BLANK)
  return { token: grid.rows[row].cells[column], layers: Object.fromEntries(held) }
}

export function withStacks(
  draft: Draft,
  cells: readonly Coordinates[],
  change: (stack: Stack, index: number) => Stack,
): Draft {
  const changes = cells.map((cell, index) => ({ ...cell, stack: change(stackAt(draft, cell), index) }))
  const edit = (table: Table, tokenOf: (stack: Stack) => string): Table => {
    const rows = table.rows.map((row) => ({ ...row, cells: [...row.cells] }))
    for (const { column, row, stack } of changes) rows[row].cells[column] = tokenOf(stack)
    return { ...table, rows }
  }
  const added = new Set(changes.flatMap(({ stack }) => Object.keys(stack.layers)))
  for (const { name } of draft.layers) added.delete(name)
  const blank = Array.from({ length: heightOf(draft) }, () => filledRow(widthOf(draft), BLANK))
  const layers = [...draft.layers, ...[...added].map((name) => ({ name, above: [], rows: blank }))]
  return {
    ...draft,
    grid: edit(draft.grid, ({ token }) => token),
    layers: layers.map((layer) => edit(layer, (stack) => stack.layers[layer.name] ?? BLANK)),
  }
}
