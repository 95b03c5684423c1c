/** The board's rim, the plates behind text, and the things that lie on the board. */
import { box, circle, ellipse, points, rounded, scatter, starPoints, tile, times } from '../art/paths.ts'
import type { Sheet } from '../art/sheet.ts'
import { around, clipped, fill, mirrored, moved, stroke, turned, type Drawing } from '../art/svg.ts'
import { BOARD, body, bubble, DEEP, FOAM, HUES, ROCK, SAND, WOOD, type Hue } from './style.ts'

const KELP: Hue = ['#a9c94a', '#5f8f2c', '#3b6624']
export const CORAL: Hue = ['#ffb08e', '#f4714f', '#b8432f']
const LAGOON: Hue = ['#5fd6d6', '#1597a8', '#0b6679']
const STAR = rounded(starPoints(5, 50, 24, [50, 54]), 8)

/** A bank of sand round the pool, with a line of foam where it meets the water. */
function rim(pool: string): Drawing {
  const bands = [DEEP, SAND[2], SAND[0], SAND[1], FOAM]
  return [[28, 24, 21, 13, 4].map((width, index) => stroke(pool, bands[index], width)), fill(pool, BOARD)]
}

/** A nine-slice plate: every curve stays within 37 units of a corner. */
function plate([light, main, dark]: Hue, lip: number): Drawing {
  const top = box(2.5, 2.5, 95, 95 - lip, 20)
  return [
    fill(tile(0, 22), DEEP),
    fill(tile(2.5, 20), dark),
    clipped(top, fill(top, light), moved(0, 3, fill(top, main))),
  ]
}

export function barrel(hoops: number): Drawing {
  const staves = stroke('M36 6Q28 50 36 94M64 6Q72 50 64 94M50 6V94', WOOD[2], 2.2)
  const bands = [[50], [28, 72], [24, 50, 76]][hoops - 1].map((y) => [
    stroke(`M0 ${y}H100`, DEEP, 13),
    stroke(`M0 ${y}H100`, ROCK[0], 9),
    fill([26, 50, 74].map((x) => circle(x, y, 1.8)).join(''), ROCK[2]),
  ])
  return body('M22 7H78Q102 50 78 93H22Q-2 50 22 7Z', WOOD, staves, bands)
}

function net(layers: number): Drawing {
  const mesh = (layers > 1 ? [-52, -18, 18, 52] : [-26, 26]).map(
    (shift) => `M${shift} 0l100 100M${100 + shift} 0l-100 100`,
  )
  const ropes = mesh.join('') + tile(7, 14)
  return clipped(tile(3, 17), stroke(ropes, DEEP, 6.5), stroke(ropes, SAND[layers > 1 ? 2 : 0], 3.4))
}

function silt(layers: number): Drawing {
  const grains = times(10 * layers, (grain) => circle(8 + 84 * scatter(grain), 8 + 84 * scatter(grain + 90), 1.3))
  return [fill(tile(2, 14), ['#9c9a72', '#d6bd84', '#fff0c8'][layers - 1]), fill(grains.join(''), '#7d563670')]
}

const kelp: Drawing = [
  fill(tile(2, 14), '#22421f'),
  [20, 80, 50].map((x) =>
    body(
      `M${x} 94C${x - 26} 66 ${x + 2} 48 ${x - 12} 28Q${x - 12} 12 ${x + 2} 6C${x + 22} 30 ${x + 8} 44 ${x + 15} 62Q${x + 18} 84 ${x} 94Z`,
      KELP,
      stroke(`M${x} 90Q${x + 4} 50 ${x} 16`, KELP[0], 2),
    ),
  ),
]

export const pearl: Drawing = [
  body('M50 70L12 48C4 6 96 6 88 48Z', CORAL, mirrored(stroke('M50 70L24 26M50 70L41 18', CORAL[0], 3))),
  body(circle(50, 56, 20), [FOAM, FOAM, '#cfd8ee']),
  body('M9 66Q50 78 91 66C86 98 14 98 9 66Z', CORAL),
]

const rock: Drawing = body(
  rounded(points('20,7 76,5 95,30 93,80 72,94 18,93 5,68 7,26'), 12),
  ROCK,
  points('30,30 68,62 44,70').map(([x, y], index) => [
    fill(circle(x, y, 9 - 2 * index), ROCK[0]),
    fill(circle(x, y, 3.5 - index), DEEP),
  ]),
)

const anemone: Drawing = [
  Object.values(HUES).map((hue, index) => turned(index * 45, body(ellipse(50, 24, 10, 19), hue))),
  body(circle(50, 50, 16), [FOAM, FOAM, HUES.cyan[1]]),
]

export const fittings: Sheet[] = [
  {
    size: 128,
    drawings: {
      'frame-outer': rim('M50 140V70Q50 50 70 50H140V140Z'),
      'frame-edge': rim(box(-40, 50, 180, 90)),
      'frame-inner': rim('M50 -40V30Q50 50 30 50H-40V140H140V-40Z'),
      panel: [plate(SAND, 3), fill(box(7, 7, 86, 83, 16), DEEP), fill(box(8.5, 8.5, 83, 80, 15), '#0c5466')],
      card: plate(['#1c8494', '#0f6577', '#0a4a5a'], 4),
      inset: fill(tile(0, 22), '#073744'),
      button: plate(LAGOON, 9),
      'button-primary': plate(CORAL, 9),
      banner: plate([WOOD[0], '#96683f', '#63412a'], 7),
      'star-full': body(STAR, HUES.yellow),
      'star-empty': body(STAR, [BOARD, '#2b7584', '#1d5f6e']),
      shard: bubble(50, 50, 40),
    },
  },
  {
    size: 224,
    drawings: {
      ...Object.fromEntries([1, 2, 3].map((layers) => [`crate-${layers}`, barrel(layers)])),
      ...Object.fromEntries([1, 2, 3].map((layers) => [`jelly-${layers}`, silt(layers)])),
      ...Object.fromEntries([1, 2].map((layers) => [`lock-${layers}`, net(layers)])),
      growth: kelp,
      ingredient: pearl,
      obstacle: rock,
      wall: body(box(4, 44, 92, 12, 6), WOOD),
      garbage: bubble(50, 50, 42),
      arrow: body(rounded(points('30,16 82,50 30,84'), 10), [FOAM, FOAM, HUES.cyan[1]]),
      'special-rainbow': anemone,
      'special-line': mirrored(body(rounded(points('2,50 22,32 22,68'), 4), [FOAM, FOAM, HUES.cyan[1]])),
      'special-bomb': [bubble(50, 50, 45), around(4, body(circle(16, 16, 8), CORAL))],
    },
  },
]
