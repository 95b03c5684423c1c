// What a board holds, by the names of the brushes that paint it.
import type { Coordinates } from '../../../core/cell-name.ts'
import type { Draft } from '../../../views/editing.ts'
import { PIECES, type Brush } from '../../../views/editing/brush.ts'
import { isSame, perDraft, valueOf } from '../../../views/editing/draft.ts'
import { stackAt } from '../../../views/editing/stacks.ts'
import { BLANK } from '../../../views/editing/tables.ts'
import { lowestFirst } from '../figures.ts'
import { gridBrushes } from './brushes.ts'
import { carries, countIn } from './cells.ts'
import { LINK_KEYS, LINK_NAMES, linksOf } from './links.ts'

/** From the top down. */
export const gridLayers = perDraft((draft): string[] => {
  const isUsed = (name: string): boolean =>
    draft.layers.some(
      (layer) => layer.name === name && layer.rows.some(({ cells }) => cells.some((cell) => cell !== BLANK)),
    )
  const blockers = draft.catalog.blockers.filter(({ name }) => isUsed(name)).sort((a, b) => lowestFirst(b, a))
  const [over, under] = [false, true].map((isUnder) =>
    blockers.filter(({ place }) => (place === 'under') === isUnder).map(({ name }) => name),
  )
  const links = LINK_KEYS.filter((key) => valueOf(draft, key)).map((key) => LINK_NAMES[key])
  return [...over, PIECES, ...under, ...links]
})

export function withoutLayers(draft: Draft, names: readonly string[]): Draft {
  if (names.length === 0) return draft
  const keys: string[] = LINK_KEYS.filter((key) => names.includes(LINK_NAMES[key]))
  return {
    ...draft,
    settings: draft.settings.filter(({ key = '' }) => !keys.includes(key)),
    layers: draft.layers.filter(({ name }) => !names.includes(name)),
  }
}

/** The brushes for what a cell holds besides its plain piece. */
export function gridBrushesAt(draft: Draft, cell: Coordinates): Brush[] {
  const { catalog } = draft
  const stack = stackAt(draft, cell)
  return gridBrushes(catalog).flatMap((brush): Brush[] => {
    const key = LINK_KEYS.find((other) => brush.group === 'board' && LINK_NAMES[other] === brush.name)
    if (key) {
      const beyond = brush.type === 'wall' ? { column: cell.column + brush.column, row: cell.row + brush.row } : cell
      const link = linksOf(draft, key).find(({ cells }) =>
        [cell, beyond].every((wanted) => cells.some((other) => isSame(other, wanted))),
      )
      if (!link) return []
      return [brush.type === 'spawn' ? { ...brush, count: catalog.pieces.indexOf(link.kinds ?? '') + 1 } : brush]
    }
    if (brush.type !== 'blocker') return carries(catalog, stack, brush) ? [brush] : []
    const count = countIn(catalog, stack, brush.blocker.name)
    return count > 0 && (brush.range || count === brush.count) ? [{ ...brush, count }] : []
  })
}
