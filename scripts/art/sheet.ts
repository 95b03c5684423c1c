import { mkdirSync, writeFileSync } from 'node:fs'
import sharp from 'sharp'
import { isAsked } from '../asked.ts'
import { render, type Drawing } from './svg.ts'

/** Drawings by texture name, and the height in pixels at which they are rendered. */
export interface Sheet {
  size: number
  /** Width over height, for pictures that are not square. */
  aspect?: number
  /** `palette` is a PNG of 256 colours, a third of the size. `webp` is for scenes, and has to be imported by the game. */
  format?: keyof typeof ENCODERS
  drawings: Record<string, Drawing>
}

const ENCODERS = {
  png: async (png: Buffer) => png,
  palette: (png: Buffer) => sharp(png).png({ palette: true, dither: 0.6 }).toBuffer(),
  webp: (png: Buffer) => sharp(png).webp({ quality: 86, smartSubsample: true, effort: 5 }).toBuffer(),
}

export async function saveSheets(folder: URL, sheets: readonly (Sheet | Sheet[])[]): Promise<void> {
  mkdirSync(folder, { recursive: true })
  for (const { size, aspect, format = 'png', drawings } of sheets.flat()) {
    for (const [name, drawing] of Object.entries(drawings).filter(([name]) => isAsked(name))) {
      const file = new URL(`${name}.${format === 'webp' ? 'webp' : 'png'}`, folder)
      writeFileSync(file, await ENCODERS[format](render(drawing, size, aspect).asPng()))
    }
  }
}
