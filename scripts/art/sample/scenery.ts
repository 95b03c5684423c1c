/** The small things beside the road of the sample's map. */
import { cottage, FIR, halo, LEAF, lump, pine, PLASTER, shadow, SNOW, tones, tree, wall } from '../map/parts.ts'
import { CREAM, GOLD, HUES, INK, ROSE, WHITE, WOOD, type Tones } from '../palette.ts'
import { box, circle, ellipse, points, polygon, times, twinkle } from '../paths.ts'
import type { Sheet } from '../sheet.ts'
import { downward, fill, outlined, piped, placed, stroke, transformed, type Drawing } from '../svg.ts'

export const WATER = tones('#1c5c8c', '#3a9bd8', '#5cc4ee', '#b8f0ff')
const AUTUMN = tones('#6a2a12', '#d2641e', '#f5962e', '#ffcb5c')
const BLOSSOM = tones('#7a2858', '#e878ac', '#ffa8cc', '#ffe0ee')

export function tent(cloth: Tones): Drawing {
  const stripes = (top: number, slant: number): Drawing =>
    times(4, (index) =>
      fill(
        polygon([
          [50 + (index * 20 - 35) * slant, top],
          [50 + (index * 20 - 25) * slant, top],
          [25 + index * 20 + (1 - slant) * (index * 8 - 10), top + 42],
          [15 + index * 20 + (1 - slant) * (index * 8 - 14), top + 42],
        ]),
        CREAM,
      ),
    )
  return [
    shadow(42),
    stroke('M50 22V5', INK, 1.4),
    outlined('M50 5L64 9L50 14Z', GOLD.main, GOLD.deep, 0.6),
    wall('M19 52H81L84 87Q50 93 16 87Z', cloth, 66, stripes(50, 1)),
    fill('M50 60Q46 78 38 90H62Q54 78 50 60Z', downward(GOLD.main, GOLD.pale)),
    wall('M50 18Q62 42 88 53Q50 64 12 53Q38 42 50 18Z', cloth, 62, stripes(18, 0)),
    times(7, (index) =>
      outlined(circle(17 + 11 * index, 59 - 0.45 * (index - 3) ** 2, 1.8), GOLD.pale, GOLD.dark, 0.4),
    ),
  ]
}

export function pond(...afloat: Drawing[]): Drawing {
  const shore = 'M6 60C6 42 30 38 48 41S94 38 94 60S66 82 48 80S6 80 6 60Z'
  return [
    stroke(shore, '#e8d8a4', 5),
    outlined(shore, downward(WATER.dark, WATER.main), WATER.deep, 0.6),
    stroke('M18 64h10M66 72h12M70 50h9', WATER.light, 1.4),
    afloat,
  ]
}

const lily = (x: number, y: number): Drawing => [
  outlined(ellipse(x, y, 8, 4), LEAF.light, LEAF.deep, 0.5),
  outlined(`M${x - 4} ${y - 5}l2.5 2l1.5-4l1.5 4l2.5-2q0 6-4 6t-4-6Z`, BLOSSOM.main, BLOSSOM.deep, 0.4),
]

const balloon = (x: number, y: number, hue: Tones): Drawing => [
  stroke(`M${x} ${y}Q${x} 66 50 84`, CREAM, 0.9),
  lump(ellipse(x, y, 11, 13), hue, 1, 2.5),
  fill(ellipse(x - 4, y - 6, 2.4, 3.4), hue.pale),
]

const shard = (hue: Tones): Drawing =>
  wall('M42 86L39 40L50 22L61 40L58 86Z', hue, 51, stroke('M44 42L46 78', hue.pale, 1.8))

export const scenery: Sheet = {
  size: 224,
  format: 'palette',
  drawings: {
    'map-cottage': cottage(tones('#5c1824', '#b83c3c', '#e85c4c', '#ff9478')),
    'map-house': cottage(tones('#1c2860', '#3c58b0', '#5c80dc', '#9cb8ff')),
    'map-blossom': tree(BLOSSOM),
    'map-lamp': [
      shadow(11),
      halo(50, 30, 30),
      piped('M50 86V40', '#4a3c80', 2.4, INK),
      outlined(box(44, 82, 12, 6, 2), '#4a3c80', INK, 1),
      outlined('M42 23H58L55 39H45Z', downward(WHITE, GOLD.main), INK, 1.2),
      outlined('M39 23L50 13L61 23Z', '#4a3c80', INK, 1),
    ],
    'map-tent': tent(HUES.blue),
    'map-balloons': [
      shadow(10),
      balloon(50, 22, HUES.yellow),
      balloon(35, 38, ROSE),
      balloon(64, 40, HUES.cyan),
      outlined(box(45, 82, 10, 7, 2), WOOD.main, WOOD.deep, 0.8),
    ],
    'map-rocket': [
      shadow(16),
      transformed(
        'rotate(14 50 88)',
        piped('M50 86V60', WOOD.light, 1.6, WOOD.deep),
        wall(box(41, 32, 18, 34, 2), PLASTER, 53, stroke('M38 48L62 38M38 62L62 52', ROSE.main, 5)),
        wall('M37 33L50 12L63 33Z', HUES.yellow, 53),
      ),
      fill(twinkle(26, 34, 6) + twinkle(80, 52, 4.5), GOLD.pale),
    ],
    'map-apple-tree': tree(
      LEAF,
      points('40,30 58,22 27,50 48,55 62,40 74,52').map(([x, y]) => [
        outlined(circle(x, y, 3.8), HUES.red.main, HUES.red.deep, 0.6),
        fill(circle(x - 1.2, y - 1.2, 1), WHITE),
      ]),
    ),
    'map-maple': tree(AUTUMN),
    'map-pumpkins': [
      shadow(28, 74),
      [
        [42, 0.9],
        [68, 0.55],
      ].map(([x, scale]) =>
        placed(
          x,
          74 - 14 * scale,
          scale,
          piped('M50 36q0-6 4-8', LEAF.dark, 2, LEAF.deep),
          lump(ellipse(50, 50, 21, 16), HUES.orange, 1.3, 3),
          stroke(ellipse(50, 50, 9, 15.5), HUES.orange.deep, 1),
        ),
      ),
    ],
    'map-pond': pond(lily(38, 56), lily(58, 67)),
    'map-reeds': [
      shadow(16, 78),
      stroke('M46 78Q40 58 30 52M54 78Q60 60 72 56', FIR.dark, 3),
      points('41,40 51,28 60,42').map(([x, y]) => [
        stroke(`M50 78Q${x} 64 ${x} ${y - 5}`, FIR.deep, 1.6),
        outlined(box(x - 2.6, y, 5.2, 15, 2.6), WOOD.dark, WOOD.deep, 0.7),
      ]),
    ],
    'map-snow-pine': pine(FIR, SNOW),
    'map-crystals': [
      halo(50, 58, 40, '#d8c4ff'),
      shadow(24),
      transformed('rotate(-26 50 88)', placed(46, 62, 0.7, shard(HUES.cyan))),
      transformed('rotate(24 50 88)', placed(54, 64, 0.62, shard(HUES.pink))),
      shard({ ...HUES.purple, main: HUES.purple.light }),
      fill(twinkle(66, 28, 6), WHITE),
    ],
    'map-column': [
      shadow(22),
      wall(box(38, 28, 24, 54), PLASTER, 54, stroke('M44 28V82M50 28V82M56 28V82', PLASTER.dark, 1.4)),
      wall(box(32, 20, 36, 9, 3), PLASTER, 56),
      wall(box(32, 80, 36, 9, 2), PLASTER, 56),
      stroke('M37 78Q52 72 62 58', LEAF.main, 2.6),
    ],
    'map-toadstools': [
      halo(48, 56, 36, '#8cf2e0'),
      shadow(22, 78),
      [
        [43, 1],
        [68, 0.55],
      ].map(([x, scale]) =>
        placed(
          x,
          78 - 18 * scale,
          scale,
          wall(box(45, 48, 10, 20, 4), PLASTER, 52),
          wall(
            'M30 50Q32 28 50 28T70 50Q50 56 30 50Z',
            tones('#0c4048', '#1ca8a0', '#48e0c8', WHITE),
            58,
            fill(circle(41, 42, 3) + circle(52, 35, 2.4) + circle(59, 45, 3), WHITE),
          ),
        ),
      ),
    ],
  },
}
