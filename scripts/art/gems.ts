import { blend, CLEAR, HUES, WHITE, type Tones } from './palette.ts'
import {
  between,
  CENTRE,
  circle,
  cyclic,
  points,
  polygon,
  regularPoints,
  rounded,
  starPoints,
  twinkle,
  type Point,
} from './paths.ts'
import type { Sheet } from './sheet.ts'
import {
  bevel,
  blurred,
  clipped,
  faded,
  fill,
  glowing,
  innerGlow,
  outlined,
  shadowed,
  slanting,
  stroke,
  type Drawing,
} from './svg.ts'

interface Cut {
  /** Clockwise corners, from which the facets run to the centre. */
  girdle: Point[]
  outline: string
  centre: Point
  /** The size of the flat top, as a share of the whole. */
  table: number
  glint: Point
}

function straightCut(girdle: Point[], reach: number, centre: Point, table: number, glint: Point): Cut {
  return { girdle, outline: rounded(girdle, reach), centre, table, glint }
}

/** How squarely an edge faces the light at the top left, from -1 to 1. */
function exposure([fromX, fromY]: Point, [toX, toY]: Point): number {
  return ((toX - fromX) * 0.82 - (toY - fromY) * 0.57) / Math.hypot(toX - fromX, toY - fromY)
}

function facets({ girdle, centre, table }: Cut, { deep, dark, main, light, pale }: Tones): Drawing {
  const facet = (corners: Point[], brightness: number): Drawing => {
    const tone = (shift: number): string => blend([deep, dark, main, light, pale], brightness + shift)
    return [fill(polygon(corners), slanting(tone(0.07), tone(-0.05))), stroke(polygon(corners), tone(0.06), 0.4)]
  }
  return girdle.map((from, index) => {
    const to = cyclic(girdle, index + 1)
    const brightness = 0.51 + exposure(from, to) * 0.32
    // Facets overshoot the girdle so that they reach a curved outline.
    const overshoot = [between(centre, from, 1.3), between(centre, to, 1.3)]
    const [innerFrom, innerTo] = [between(centre, from, table), between(centre, to, table)]
    const middle = between(centre, between(from, to, 0.5), 1.02)
    return [
      facet([...overshoot, innerTo, innerFrom], brightness - 0.05),
      facet([innerFrom, middle, innerTo], brightness + 0.07),
    ]
  })
}

function top({ girdle, centre, table }: Cut, { dark, main, light, pale }: Tones): Drawing {
  const face = polygon(girdle.map((corner) => between(centre, corner, table)))
  const [x, y] = centre
  return [
    fill(face, slanting(blend([main, dark], 0.3), [0.45, main], light)),
    clipped(
      face,
      blurred(4, fill(circle(x + 7, y + 14, 10), `${light}d0`)),
      fill(`M${x - 40} ${y + 24}Q${x - 12} ${y - 6} ${x + 40} ${y - 14}V0H0Z`, slanting('#ffffffc0', '#ffffff20')),
    ),
    stroke(face, slanting(WHITE, `${pale}a0`, `${light}c0`), 1.1),
  ]
}

function gem(cut: Cut, tones: Tones): Drawing {
  return [
    shadowed(outlined(cut.outline, tones.main, tones.deep, 1.7)),
    clipped(cut.outline, facets(cut, tones)),
    faded(0.4, innerGlow(cut.outline, tones.main, 2)),
    bevel(cut.outline, 1.2, `${tones.pale}d0`, `${tones.main}b0`),
    top(cut, tones),
    clipped(cut.outline, blurred(5, fill(circle(...cut.glint, 8), slanting('#ffffff90', CLEAR)))),
    glowing(WHITE, 1.2, fill(twinkle(...cut.glint, 8.5), WHITE)),
  ]
}

const BRILLIANT: Cut = {
  girdle: regularPoints(10, 40),
  outline: circle(50, 50, 39.5),
  centre: CENTRE,
  table: 0.58,
  glint: [35, 32],
}

const HEART: Cut = {
  girdle: points('50,26 69,13 87,21 91,42 76,67 50,88 24,67 9,42 13,21 31,13'),
  outline: 'M50 25C59 8 91 9 91 38C91 59 68 76 53 87Q50 89 47 87C32 76 9 59 9 38C9 9 41 8 50 25Z',
  centre: [50, 49],
  table: 0.56,
  glint: [29, 32],
}

const DROP: Cut = {
  girdle: points('50,6 72,34 82,60 73,82 50,91 27,82 18,60 28,34'),
  outline: 'M47.5 9Q50 6 52.5 9C64 24 82 41 82 60A32 31 0 0 1 18 60C18 41 36 24 47.5 9Z',
  centre: [50, 58],
  table: 0.56,
  glint: [38, 43],
}

const SQUARE = points('23,14 77,14 86,23 86,77 77,86 23,86 14,77 14,23')

export const PIECES = {
  'piece-star': gem(straightCut(starPoints(5, 48, 25, [50, 53]), 6, [50, 53], 0.5, [42, 41]), HUES.yellow),
  'piece-triangle': gem(straightCut(points('50,5 97,85 3,85'), 11, [50, 58], 0.52, [44, 39]), HUES.green),
  'piece-circle': gem(BRILLIANT, HUES.red),
  'piece-hexagon': gem(straightCut(regularPoints(6, 43.5), 4, CENTRE, 0.58, [30, 36]), HUES.blue),
  'piece-diamond': gem(straightCut(points('50,4 90,50 50,95 10,50'), 6, CENTRE, 0.54, [39, 37]), HUES.purple),
  'piece-square': gem(straightCut(SQUARE, 4, CENTRE, 0.6, [31, 30]), HUES.orange),
  'piece-heart': gem(HEART, HUES.pink),
  'piece-drop': gem(DROP, HUES.cyan),
}

export const gems: Sheet[] = [
  { size: 224, drawings: PIECES },
  { size: 64, drawings: { 'window-icon': gem(HEART, HUES.pink) } },
]
