/** Nine-slice plates. They are drawn in pixels, as the 48-pixel corners must hold every curve. */
import { GOLD, INK, MINT, ROSE, VIOLET, WHITE, type Tones } from './palette.ts'
import { box } from './paths.ts'
import type { Sheet } from './sheet.ts'
import { bevel, clipped, downward, fill, moved, stroke, transformed, type Drawing } from './svg.ts'

const SIZE = 128
const RADIUS = 40

/** The outline of a plate, `margin` pixels in, and ending `lip` pixels early at the bottom. */
function plate(margin: number, lip = 0, radius = RADIUS): string {
  return box(margin, margin, SIZE - margin * 2, SIZE - margin * 2 - lip, radius - margin)
}

function button({ deep, dark, main, light, pale }: Tones): Drawing {
  const face = plate(3, 11)
  return [
    fill(plate(0), deep),
    fill(plate(3), dark),
    fill(face, downward(light, [0.55, main], main)),
    fill(box(13, 9, 102, 38, 19), downward('#ffffff48', '#ffffff00')),
    stroke(plate(4.2, 11), downward(`${pale}e0`, `${light}60`, `${light}c0`), 2.4),
  ]
}

function goldRimmed(rim: number, paint: string, shade: string): Drawing {
  return [
    fill(plate(0), INK),
    fill(plate(2), downward(GOLD.light, GOLD.main, GOLD.dark)),
    fill(plate(2 + rim), shade),
    fill(plate(4 + rim), paint),
  ]
}

const plates: Record<string, Drawing> = {
  panel: [
    goldRimmed(4, downward('#32267a', '#2a2066', '#221a54'), INK),
    stroke(plate(9), downward('#9c84ff70', '#9c84ff18'), 2),
  ],
  card: [
    fill(plate(0), '#241a5c'),
    fill(plate(0, 5), downward('#533db0', '#433094')),
    stroke(plate(1.2, 5), downward('#a08cf8b0', '#7860d860'), 2.4),
  ],
  inset: [
    fill(plate(0), downward('#0e0828', '#4a35a0')),
    fill(plate(2), '#0c0724'),
    clipped(plate(2), moved(0, 6, fill(plate(2), downward('#140e36', '#1b1440')))),
  ],
  button: button(VIOLET),
  'button-primary': button({ ...MINT, dark: '#0b7449', main: '#17ab68', light: '#3ddc97' }),
  pill: fill(plate(0, 0, 48), WHITE),
  focus: stroke(plate(3.5, 0, RADIUS + 4), WHITE, 7),
  banner: [
    goldRimmed(5, downward('#ff7aa4', '#f44c84', '#dc3672'), ROSE.deep),
    bevel(plate(9), 4, '#ffd0e0a0', '#a01c5490'),
  ],
}

const inPixels = Object.entries(plates).map(([name, drawing]) => [name, transformed(`scale(${100 / SIZE})`, drawing)])

export const panels: Sheet = { size: SIZE, drawings: Object.fromEntries(inPixels) }
