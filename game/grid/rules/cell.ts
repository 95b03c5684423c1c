// What a cell can be and hold. The bundler writes these numbers into the code that uses them, which makes the rules
// faster, but only as long as this file imports nothing but types.
import type { Cell } from '../../core/mechanic.ts'

/** A cell in the margin, which never holds anything. */
export const NOWHERE: Cell = 0

export const GAP = 0
export const FLOOR = 1
export const OBSTACLE = 2

export const EMPTY = 0
/** A piece that matches nothing: a colourless special, a blocker, or one that a bot may not see. */
export const COLORLESS = 9
/** A `?` that has not been dealt yet. */
export const UNDEALT = 10

export function isColor(piece: number): boolean {
  return piece !== EMPTY && piece < COLORLESS
}
