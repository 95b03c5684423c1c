/** What grows beside the road of any game's map. */
import { GOLD, HUES, WHITE } from '../palette.ts'
import { circle, ellipse, regularPoints } from '../paths.ts'
import type { Sheet } from '../sheet.ts'
import { fill, stroke, type Drawing } from '../svg.ts'
import { FIR, LEAF, lump, pine, ROCK, shadow, tree } from './parts.ts'

function flower(x: number, y: number, colour: string): Drawing {
  return [
    stroke(`M${x} ${y}v13`, LEAF.deep, 1.8),
    regularPoints(5, 4.4, [x, y]).map((petal) => fill(circle(...petal, 3.4), colour)),
    fill(circle(x, y, 2.7), GOLD.main),
  ]
}

export const scenery: Sheet = {
  size: 224,
  format: 'palette',
  drawings: {
    'map-tree': tree(LEAF),
    'map-pine': pine(FIR),
    'map-bush': [
      shadow(30, 74),
      lump([circle(50, 50, 16), circle(33, 61, 12), circle(67, 61, 12), ellipse(50, 65, 17, 10)], LEAF, 1.3, 3),
      fill(
        circle(44, 45, 2.4) + circle(31, 59, 2.4) + circle(57, 52, 2.4) + circle(49, 64, 2.4) + circle(69, 60, 2.4),
        HUES.pink.light,
      ),
    ],
    'map-flowers': [flower(50, 42, HUES.pink.light), flower(32, 54, WHITE), flower(66, 58, HUES.yellow.light)],
    'map-rocks': [
      shadow(28, 72),
      lump('M26 70Q24 50 38 43Q56 38 62 54L64 70Q45 76 26 70Z', ROCK),
      lump('M56 74Q56 60 67 60Q78 62 77 74Q66 78 56 74Z', ROCK, 1.3, 2.5),
      stroke('M32 55Q35 48 43 47', ROCK.light, 2.5),
    ],
  },
}
