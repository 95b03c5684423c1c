/** Plain glyphs are drawn as stencils: white shows, black cuts out. */
import { CREAM, WHITE } from './palette.ts'
import { points, rounded, tile } from './paths.ts'
import type { Sheet } from './sheet.ts'
import { fill, masked, stroke, type Drawing } from './svg.ts'

export const shape = (path: string): string => fill(path, WHITE)
export const soft = (corners: string, reach = 9): string => shape(rounded(points(corners), reach))
export const line = (path: string, width = 12): string => stroke(path, WHITE, width)
export const hole = (path: string): string => fill(path, '#000')
export const slit = (path: string, width = 7): string => stroke(path, '#000', width)

export function iconSheet(stencils: Record<string, Drawing>): Sheet {
  const glyphs = Object.entries(stencils).map(([name, stencil]) => [
    `icon-${name}`,
    masked(stencil, fill(tile(0, 0), CREAM)),
  ])
  return { size: 96, drawings: Object.fromEntries(glyphs) }
}
