/** The parts that every map is made of. Those that the game tints are white. */
import { CLEAR, GOLD, INK, MINT, ROSE, STONE, WHITE, type Tones } from '../palette.ts'
import { box, circle, ellipse } from '../paths.ts'
import type { Sheet } from '../sheet.ts'
import { blurred, clipped, downward, fill, moved, outlined, outward, stroke, type Drawing } from '../svg.ts'

/** A squat button in a rim, seen from a little above. */
export function levelButton(face: Tones, rim: Tones): Drawing {
  const drum = (top: number, depth: number, rx: number, ry: number): string =>
    `M${50 - rx} ${top}a${rx} ${ry} 0 0 1 ${2 * rx} 0v${depth}a${rx} ${ry} 0 0 1 ${-2 * rx} 0Z`
  return [
    blurred(1.6, fill(ellipse(50, 60, 46, 34), '#0a052060')),
    outlined(drum(48, 7, 44, 35), rim.dark, rim.deep, 1.6),
    fill(ellipse(50, 48, 44, 35), downward(rim.pale, rim.main, rim.light)),
    outlined(drum(42, 6, 35, 28), face.dark, face.deep, 1.3),
    fill(ellipse(50, 42, 35, 28), downward(face.light, face.main, face.main)),
    fill(ellipse(50, 28, 24, 11), downward('#ffffff90', CLEAR)),
  ]
}

export function pin(rim: Tones, inside: string): Drawing {
  const drop = 'M50 97L37 77A38 38 0 1 1 63 77Z'
  return [
    outlined(drop, downward(rim.pale, rim.main, rim.dark), rim.deep, 1.8),
    outlined(circle(50, 41, 32), inside, rim.deep, 1),
  ]
}

const PUFFS = [circle(22, 56, 13), circle(38, 45, 17), circle(59, 43, 19), circle(78, 55, 14), ellipse(50, 59, 32, 12)]
const puffs = (paint: string): Drawing => PUFFS.map((puff) => fill(puff, paint))

export const road: Sheet[] = [
  {
    size: 224,
    format: 'palette',
    drawings: {
      'map-level-won': levelButton(ROSE, GOLD),
      'map-level-open': levelButton({ ...MINT, main: '#1cba73' }, GOLD),
      'map-level-locked': levelButton(STONE, { ...STONE, main: STONE.light, light: STONE.pale, dark: STONE.main }),
      'map-pin': pin(GOLD, downward('#5f45cf', '#2a2066')),
      'map-focus': [stroke(ellipse(50, 51, 45, 39), INK, 7), stroke(ellipse(50, 51, 45, 39), WHITE, 4.4)],
    },
  },
  {
    size: 320,
    format: 'palette',
    drawings: {
      'map-cloud': [blurred(2, moved(0, 6, puffs('#1b144030'))), puffs('#d5cff5'), moved(-0.6, -3.4, puffs('#fdfbff'))],
    },
  },
  {
    size: 64,
    drawings: {
      'map-road': fill(box(-10, 4, 120, 92), WHITE),
      'map-dot': [fill(circle(50, 54, 38), '#8a7a70'), fill(circle(50, 46, 36), WHITE)],
      'map-patch': fill(ellipse(50, 50, 50, 32), outward([0.6, WHITE], CLEAR)),
      'map-tuft': stroke('M50 76V30M34 78Q32 56 18 46M66 78Q68 56 82 46', WHITE, 11),
    },
  },
  {
    // It repeats from side to side.
    size: 96,
    aspect: 8,
    drawings: {
      'map-edge': clipped(
        box(-350, 0, 800, 100),
        fill(
          'M-360 55H-350C-290 55-270 8-190 8S-80 84 10 84S130 26 220 26S290 70 350 70S410 55 450 55H460V110H-360Z',
          WHITE,
        ),
      ),
    },
  },
]
