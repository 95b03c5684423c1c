/** The large things on the sample's map, each of which stands there once. */
import { arch, cottage, door, halo, litWindow, lump, PLASTER, ROCK, shadow, SNOW, tones, wall } from '../map/parts.ts'
import { CREAM, GOLD, HUES, INK, MINT, ROSE, VIOLET, WHITE, WOOD, type Tones } from '../palette.ts'
import { box, circle, cyclic, ellipse, polygon, regularPoints, rounded, starPoints, times, twinkle } from '../paths.ts'
import type { Sheet } from '../sheet.ts'
import { around, downward, fill, mirrored, outlined, piped, placed, stroke, turned, type Drawing } from '../svg.ts'
import { pond, tent, WATER } from './scenery.ts'

const TILES = tones('#5c1824', '#b83c3c', '#e85c4c', '#ff9478')
const BRIGHT = [ROSE, HUES.yellow, HUES.blue, MINT]

const star = (x: number, y: number, radius: number): Drawing => [
  halo(x, y, 2.2 * radius),
  outlined(rounded(starPoints(5, radius, radius / 2, [x, y]), 1), downward(GOLD.pale, GOLD.main), GOLD.deep, 0.5),
]

function tower(x: number, top: number, width: number, walls: Tones, roof: Tones): Drawing {
  const [left, turn] = [x - width / 2, x + width / 5]
  return [
    wall(box(left, top, width, 88 - top, 1), walls, turn),
    wall(
      `M${left - 3} ${top + 1}L${x} ${top - width}L${left + width + 3} ${top + 1}Q${x} ${top + 4} ${left - 3} ${top + 1}Z`,
      roof,
      x + 2,
    ),
    litWindow(x, top + 8, width / 3),
  ]
}

const peak = (x: number, y: number, scale: number): Drawing =>
  placed(
    x,
    y,
    scale,
    wall(
      'M8 86L34 36L40 41L52 16L92 86Q50 94 8 86Z',
      ROCK,
      53,
      fill('M20 56L32 50L38 58L47 47L56 57L63 48L76 54L60 0H30Z', SNOW.main),
    ),
  )

const drawings: Record<string, Drawing> = {
  'map-bakery': [
    fill(circle(69, 13, 3.4) + circle(74, 7, 4.4), '#ffffffb0'),
    cottage(tones('#5a2c14', '#b87430', '#e4a048', '#ffd488')),
    wall(
      'M19 58H81L85 66H15Z',
      ROSE,
      70,
      times(5, (index) => fill(box(19 + 14 * index, 56, 7, 12), CREAM)),
    ),
    outlined(circle(50, 41, 9), CREAM, WOOD.deep, 0.8),
    outlined(ellipse(50, 41, 6.4, 3.8), WOOD.main, WOOD.deep, 0.5),
    stroke('M46.5 42l1.5-3M49.5 42l1.5-3M52.5 42l1.5-3', WOOD.pale, 0.9),
  ],
  'map-town-gate': [
    shadow(44),
    wall(box(26, 50, 48, 38), PLASTER, 100, stroke('M26 57H74', PLASTER.dark, 1.2)),
    times(4, (index) => wall(box(33 + 9.5 * index, 45, 5.5, 5), PLASTER, 100)),
    outlined(arch(50, 62, 20, 26), downward(GOLD.main, GOLD.pale), WOOD.deep, 1),
    tower(21, 38, 20, PLASTER, TILES),
    tower(79, 38, 20, PLASTER, TILES),
    star(50, 28, 8),
  ],
  'map-big-wheel': [
    shadow(32, 91),
    halo(50, 44, 48, '#ffb0dc'),
    regularPoints(8, 33, [50, 44]).map((end) => stroke(`M50 44L${end}`, CREAM, 1)),
    stroke(circle(50, 44, 33), ROSE.deep, 3.6),
    stroke(circle(50, 44, 33), ROSE.light, 2),
    stroke(circle(50, 44, 19), CREAM, 1),
    regularPoints(16, 19, [50, 44]).map((bulb) => fill(circle(...bulb, 1.3), GOLD.light)),
    mirrored(piped('M50 44L33 90', VIOLET.pale, 1.4, VIOLET.deep)),
    regularPoints(8, 33, [50, 44]).map(([x, y], index) => [
      wall(`M${x - 6} ${y + 1}a6 4.5 0 0 1 12 0v4a6 5 0 0 1-12 0Z`, cyclic(BRIGHT, index), x + 3),
      fill(box(x - 4.5, y + 0.5, 9, 3.4, 1), GOLD.pale),
    ]),
    star(50, 44, 7),
  ],
  'map-big-top': tent(ROSE),
  'map-windmill': [
    shadow(28),
    wall('M39 38H61L68 87Q50 92 32 87Z', PLASTER, 56),
    wall('M35 40Q36 22 50 20Q64 22 65 40Q50 44 35 40Z', TILES, 56),
    door(50, 11, 17),
    placed(
      50,
      37,
      0.76,
      turned(
        38,
        around(
          4,
          outlined(box(50, 5, 13, 33, 1), CREAM, WOOD.deep, 0.8),
          stroke('M50 13h13M50 21h13M50 29h13', WOOD.main, 1),
          piped('M50 50V4', WOOD.main, 0.6, WOOD.deep),
        ),
      ),
    ),
    outlined(circle(50, 37, 3), GOLD.main, WOOD.deep, 0.8),
  ],
  'map-barn': [
    shadow(42),
    wall(
      'M19 88V52L29 32L50 22L71 32L81 52V88Z',
      TILES,
      70,
      times(8, (index) => stroke(`M${22 + 8 * index} 20V90`, TILES.dark, 0.7)),
    ),
    piped('M15 55L27 30L50 19L73 30L85 55', CREAM, 2.4, WOOD.deep),
    stroke('M37 87V62H63V87ZL63 62M37 62L63 87', CREAM, 1.8),
    litWindow(50, 37, 11),
    lump('M72 90Q72 68 84 68T96 90Z', HUES.yellow, 0.8, 2),
  ],
  'map-lake': placed(
    50,
    46,
    1.02,
    pond(
      stroke('M32 69q6 3 12 0t12 0t12 0', WATER.light, 1),
      wall('M33 59H69Q65 69 57 69H43Q36 68 33 59Z', WOOD, 100),
      stroke('M50 59V22', WOOD.deep, 1.3),
      wall('M52 23Q68 38 67 55H52Z', PLASTER, 100),
      wall('M48 30L35 55H48Z', ROSE, 100),
    ),
  ),
  'map-watermill': [
    placed(56, 72, 0.9, pond()),
    placed(42, 42, 0.82, cottage(tones('#12404a', '#23808a', '#38aab0', '#86e0dc'))),
    placed(
      76,
      64,
      0.38,
      around(8, outlined(box(46, 2, 8, 48), WOOD.main, WOOD.deep, 1.6)),
      stroke(circle(50, 50, 35), WOOD.deep, 12),
      stroke(circle(50, 50, 35), WOOD.light, 7),
      outlined(circle(50, 50, 8), WOOD.dark, WOOD.deep),
    ),
    fill(circle(68, 82, 2.6) + circle(74, 83, 3.2) + circle(81, 82, 2.6), WHITE),
  ],
  'map-peaks': [peak(30, 54, 0.62), peak(72, 56, 0.56), peak(50, 52, 0.92)],
  'map-observatory': [
    lump('M8 90Q14 76 50 76T92 90Q50 97 8 90Z', SNOW, 0.7, 2),
    wall(box(26, 54, 48, 32, 2), PLASTER, 64),
    wall(
      'M23 56A27 27 0 0 1 77 56Q50 61 23 56Z',
      VIOLET,
      62,
      stroke('M30 48Q33 37 43 33', VIOLET.pale, 1.6),
      fill('M52 28Q60 40 60 60H68Q68 40 60 28Z', INK),
    ),
    wall(
      polygon([
        [58, 42],
        [76, 22],
        [83, 28],
        [63, 47],
      ]),
      GOLD,
      100,
    ),
    door(50, 11, 20),
    litWindow(35, 65, 7),
    litWindow(65, 65, 7),
    star(87, 13, 6),
    fill(twinkle(22, 24, 4) + twinkle(42, 14, 3), WHITE),
  ],
  'map-toy-castle': [
    shadow(42),
    tower(50, 30, 22, HUES.yellow, ROSE),
    wall(box(24, 60, 52, 28), MINT, 100),
    door(50, 15, 20),
    tower(21, 50, 19, HUES.pink, HUES.blue),
    tower(79, 50, 19, HUES.cyan, HUES.orange),
  ],
  'map-lighthouse': [
    halo(50, 27, 27),
    shadow(28),
    wall('M41 36H59L65 87Q50 92 35 87Z', PLASTER, 55, stroke('M30 54L70 46M30 74L70 66', ROSE.main, 8)),
    outlined(box(43, 21, 14, 13), downward(WHITE, GOLD.main), INK, 0.8),
    wall('M39 22L50 10L61 22Z', ROSE, 53),
    wall(box(37, 33, 26, 4, 1.5), VIOLET, 55),
    door(50, 8, 12),
  ],
  'map-mine': [
    shadow(44),
    lump('M6 87Q10 54 30 44Q42 22 62 34Q88 42 94 87Q50 93 6 87Z', ROCK, 0.9, 5),
    fill(arch(50, 56, 28, 33), INK),
    halo(50, 76, 14),
    piped('M35 88V58M65 88V58M31 57H69', WOOD.main, 2.4, WOOD.deep),
    [
      [21, 72],
      [76, 58],
      [46, 42],
      [81, 77],
    ].map(([x, y], index) => lump(circle(x, y, 3.6), cyclic(BRIGHT, index), 0.6, 1.2)),
  ],
  'map-temple': [
    shadow(46),
    fill(box(20, 44, 60, 36), downward(WOOD.deep, GOLD.dark)),
    times(5, (index) => wall(box(18 + 14 * index, 44, 8, 36), PLASTER, 23 + 14 * index)),
    wall(box(13, 79, 74, 5, 1), PLASTER, 100),
    wall(box(8, 84, 84, 5, 1), PLASTER, 100),
    wall('M11 46V41L50 19L89 41V46Z', PLASTER, 100, fill('M24 40L50 25L76 40Z', MINT.dark)),
    star(50, 34, 5),
  ],
  'map-clinic': [
    cottage({ ...MINT, main: '#2cc08c' }, { ...SNOW, deep: MINT.deep }),
    outlined(circle(50, 42, 10), WHITE, MINT.deep, 0.8),
    fill('M50 49C38 41 44 33 50 39C56 33 62 41 50 49Z', ROSE.main),
  ],
}

export const landmarks: Sheet = { size: 400, format: 'palette', drawings }
