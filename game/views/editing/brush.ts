import type { CatalogBlocker } from '../../core/catalog.ts'
import type { Coordinates } from '../../core/cell-name.ts'

type Effect =
  /** Replaces what the grid holds. */
  | { type: 'token'; token: string }
  | { type: 'special'; token: string }
  /** A blocker that rides on a piece, or one that has a layer. */
  | { type: 'blocker'; blocker: CatalogBlocker; count: number }
  /** Between a cell and the one so far from it. */
  | { type: 'wall'; column: number; row: number }
  /** `count` is the one kind that it gives, or 0 for the level's mix. */
  | { type: 'spawn'; count: number }
  | { type: 'exit' | 'portal' | 'conveyor' }
  /** `spares` names the layers that it leaves alone. */
  | { type: 'eraser'; spares?: readonly string[] }

export type Brush = Effect & {
  id: string
  /** The shape, colour or mechanic that gives it its label. */
  name: string
  group: 'own' | 'pieces' | 'board' | 'blockers'
  /** The least and the most of its `count`, if the designer chooses it. */
  range?: [number, number]
}

export type BlockerBrush = Extract<Brush, { type: 'blocker' }>

/** One of the ways in which the mirror repeats a cell. */
export type Flip = (cell: Coordinates) => Coordinates

export const ERASER: Extract<Brush, { type: 'eraser' }> = {
  type: 'eraser',
  id: 'eraser',
  name: 'eraser',
  group: 'pieces',
}

/** The layer that is the grid itself. Every other has the name of its brush. */
export const PIECES = 'the pieces'

export function tokenBrush(group: Brush['group'], name: string, token: string): Brush {
  return { type: 'token', id: name, name, group, token }
}

/** Whether it is drawn from one cell to another, instead of on each cell. */
export const followsPath = ({ type }: Brush): boolean => type === 'portal' || type === 'conveyor'
