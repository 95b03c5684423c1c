import { writeFileSync } from 'node:fs'
import { render, type Drawing } from './svg.ts'

/** Drawings by texture name, and the width in pixels at which they are rendered. */
export interface Sheet {
  size: number
  drawings: Record<string, Drawing>
}

export function saveSheets(folder: URL, sheets: readonly (Sheet | Sheet[])[]): void {
  for (const { size, drawings } of sheets.flat()) {
    for (const [name, drawing] of Object.entries(drawings)) {
      writeFileSync(new URL(`${name}.png`, folder), render(drawing, size).asPng())
    }
  }
}
