/** The board's frame, the fittings that steer pieces, and the markers that follow the player. */
import { BOARD, CLEAR, GOLD, INK, MINT, PEARL, solid, STEEL, VIOLET, WHITE } from './palette.ts'
import { box, circle, ellipse, points, rounded, tile, times, twinkle } from './paths.ts'
import type { Sheet } from './sheet.ts'
import {
  around,
  clipped,
  fill,
  glowing,
  innerGlow,
  mirrored,
  outward,
  piped,
  shadowed,
  stroke,
  type Drawing,
} from './svg.ts'

/** Bands of the rim, outermost first, by how far each reaches from the board. */
const RIM: [reach: number, colour: string][] = [
  [13, INK],
  [11, '#b46c18'],
  [9.6, GOLD.main],
  [8, GOLD.pale],
  [6.4, GOLD.main],
  [4.2, '#c47c1c'],
  [2.4, INK],
]

/** The area runs past the picture wherever the rim must not show. */
function frame(area: string): Drawing {
  return [RIM.map(([reach, colour]) => stroke(area, colour, reach * 2)), fill(area, BOARD)]
}

const wall: Drawing = [
  solid(box(3, 44, 94, 12, 4), STEEL, 1.6),
  stroke('M32 45v10M50 45v10M68 45v10', STEEL.dark, 1.4),
  mirrored(solid(box(2, 42.5, 12, 15, 4), GOLD, 1.6)),
]

const DOWN_ARROW = rounded(points('36,20 64,20 64,46 86,46 50,86 14,46 36,46'), 5)

const spawner: Drawing = shadowed(
  solid(rounded(points('28,58 72,58 50,88'), 5), GOLD, 2.5),
  solid(rounded(points('12,24 88,24 72,54 28,54'), 5), { ...VIOLET, main: VIOLET.light, light: VIOLET.pale }, 2.5),
  solid(box(8, 15, 84, 14, 6), GOLD),
  [38, 50, 62].map((x) => fill(circle(x, 41, 3.6), WHITE)),
)

const MOUTH = ellipse(50, 50, 43, 12)

const portalIn: Drawing = [
  glowing(WHITE, 2.5, fill(MOUTH, '#181828'), stroke(MOUTH, WHITE, 4.5)),
  stroke(ellipse(50, 51, 29, 6.5), '#ffffffb0', 1.8),
  stroke(ellipse(50, 52, 14, 2.6), '#ffffff70', 1.5),
]

const portalOut: Drawing = glowing(
  WHITE,
  2.5,
  fill(MOUTH, outward(WHITE, [0.55, WHITE], '#a8a8b8')),
  stroke(MOUTH, WHITE, 2.5),
  fill(twinkle(24, 70, 6) + twinkle(76, 70, 6) + twinkle(50, 73, 7) + twinkle(36, 31, 5) + twinkle(64, 31, 5), WHITE),
)

const rails: Drawing = [
  [2, 83].map((y) => [
    fill(box(0, y, 100, 15), '#131830'),
    times(4, (index) => fill(`M${index * 25 + 4} ${y + 2}h9l8 5.5l-8 5.5h-9l8 -5.5Z`, MINT.light)),
  ]),
  fill(box(0, 1, 100, 1.6) + box(0, 97.4, 100, 1.6), STEEL.main),
]

const conveyor: Drawing = [
  fill(box(0, 2, 100, 96), '#2c3458'),
  times(8, (slat) => fill(box(slat * 12.5 + 1, 16, 10.5, 68, 2), '#444f7c')),
  rails,
]

const GLOVE =
  'M42 12a8 8 0 0 1 16 0V36c4 -5 12 -3 13 3c5 -4 11 -1 12 5c6 -2 10 2 10 8V62Q93 74 85 82H48C40 77 32 66 24 57c-5 -8 4 -15 11 -9l7 7Z'

const hand: Drawing = shadowed(
  solid(GLOVE, PEARL, 3),
  stroke('M58 36V49M71 39V51M83 44V53', '#9c8cdc', 2),
  solid(box(45, 81, 43, 12, 4), GOLD),
)

const selected: Drawing = [
  fill(tile(5, 14), '#ffc94d20'),
  innerGlow(tile(5, 14), '#ffc94db0', 5),
  glowing(GOLD.main, 1.6, stroke(tile(5, 14), GOLD.main, 5)),
  stroke(tile(5, 14), GOLD.pale, 1.8),
]

const target: Drawing = [
  clipped(tile(5, 14), fill(tile(-20, 0), outward(CLEAR, [0.4, '#3ddc9700'], '#3ddc97c0'))),
  around(4, piped('M5 17Q5 5 17 5M30 5h13M57 5h13', MINT.main, 4.5, MINT.deep)),
]

export const board: Sheet[] = [
  {
    size: 128,
    drawings: {
      'frame-outer': frame('M50 130V65A15 15 0 0 1 65 50H130V130Z'),
      'frame-edge': frame('M-30 50H130V130H-30Z'),
      'frame-inner': frame('M50 -30V32A18 18 0 0 1 32 50H-30V130H130V-30Z'),
    },
  },
  {
    size: 224,
    drawings: {
      wall,
      exit: glowing(MINT.main, 3, solid(DOWN_ARROW, MINT, 3)),
      spawner,
      'portal-in': portalIn,
      'portal-out': portalOut,
      conveyor,
      'conveyor-rails': rails,
      cursor: around(4, piped('M5.5 29V17Q5.5 5.5 17 5.5H29', WHITE, 6, INK)),
      selected,
      target,
      arrow: shadowed(solid(rounded(points('24,18 50,18 80,50 50,82 24,82 53,50'), 6), PEARL, 3)),
      hand,
      cell: fill(tile(3, 13), WHITE),
    },
  },
]
