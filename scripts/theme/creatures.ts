/** The pieces. Each keeps the outline that levels call it by: the starfish is still a star. */
import {
  box,
  circle,
  ellipse,
  points,
  polar,
  polygon,
  regularPoints,
  rounded,
  starPoints,
  times,
} from '../art/paths.ts'
import type { Sheet } from '../art/sheet.ts'
import { around, fill, mirrored, moved, placed, stroke, turned, type Drawing } from '../art/svg.ts'
import { body, DEEP, face, HUES } from './style.ts'

const { yellow, green, red, blue, purple, orange, pink, cyan } = HUES
/** Frames each way of a sprite sheet. */
const SHEET_SIDE = 4
const FRAMES = SHEET_SIDE ** 2

export function starfish(isBlinking = false): Drawing {
  const spots = times(5, (arm) => [26, 34].map((reach) => circle(...polar(arm * 72, reach, [50, 53]), 5 - reach / 11)))
  return [
    body(rounded(starPoints(5, 53, 25, [50, 53]), 13), yellow, fill(spots.flat().join(''), yellow[0])),
    face(50, 50, 8, isBlinking),
  ]
}

const angelfish: Drawing = [
  mirrored(body('M30 56Q12 44 8 58Q14 68 28 68Z', [green[0], green[0], green[1]])),
  body(rounded(points('50,2 97,90 3,90'), 16), green, stroke('M36 30q14 7 28 0M28 42q22 9 44 0', green[0], 4.5)),
  face(50, 63, 11),
]

export function puffer(swell: number, isBlinking: boolean): Drawing {
  const spots = [36, 50, 64].map((x, index) => circle(x, index === 1 ? 23 : 28, 2.8)).join('')
  return [
    body(rounded(starPoints(14, 43 + 3 * swell, 35), 1.5), [red[0], red[0], red[0]]),
    body(circle(50, 50, 36.5 + swell), red, fill(ellipse(50, 88, 32, 20), '#ffd9c4'), fill(spots, red[2])),
    face(50, 46, 12, isBlinking),
  ]
}

export const turtle: Drawing = [
  [48, 132, 228, 312].map((angle) => turned(angle, body(ellipse(50, 8, 8.5, 12), [blue[0], blue[0], blue[1]]))),
  body(
    rounded(regularPoints(6, 44), 7),
    blue,
    around(6, stroke('M50 19V2', blue[2], 3.5)),
    fill(rounded(regularPoints(6, 31), 4), blue[0]),
    stroke(polygon(regularPoints(6, 31)), blue[2], 3),
  ),
  face(50, 47, 10),
]

const ray: Drawing = [
  stroke('M50 76q0 16 13 16', DEEP, 9),
  stroke('M50 76q0 16 13 16', purple[2], 4),
  body(
    'M50 7C62 7 70 30 94 43Q97 47 92 50C72 60 60 72 50 84C40 72 28 60 8 50Q3 47 6 43C30 30 38 7 50 7Z',
    purple,
    mirrored(fill(circle(22, 44, 2.6) + circle(42, 63, 2.4) + circle(31, 55, 1.8), purple[0])),
  ),
  face(50, 37, 9.5),
]

const crab: Drawing = [
  mirrored(
    stroke('M22 72l-11 8M28 80l-8 10', DEEP, 9.5),
    stroke('M22 72l-11 8M28 80l-8 10', orange[2], 4.5),
    body('M21 40C4 36 5 14 16 9L22 23L31 10C41 18 38 36 21 40Z', orange),
  ),
  body(box(15, 33, 70, 51, 15), orange, stroke('M40 39h20', orange[0], 3.5)),
  face(50, 54, 12),
]

const cockle: Drawing = [
  body(
    'M50 91C28 76 7 58 7 35C7 10 40 5 50 25C60 5 93 10 93 35C93 58 72 76 50 91Z',
    pink,
    [-38, -19, 19, 38].map((angle) =>
      stroke(`M${polar(angle, 52, [50, 92])}L${polar(angle, 72, [50, 92])}`, pink[0], 4.5),
    ),
  ),
  face(50, 52, 10),
]

const squid: Drawing = [
  [30, 43, 57, 70].map((x) => body(box(x - 5, 66, 10, 27, 5), [cyan[0], cyan[2], cyan[2]])),
  body('M50 5C62 20 82 38 82 57C82 84 18 84 18 57C18 38 38 20 50 5Z', cyan, stroke('M46 22q-7 7 -11 14', cyan[0], 4)),
  face(50, 54, 11),
]

/** `frame` gets a wave from -1 to 1, and whether to blink. */
function sheet(frame: (wave: number, isBlinking: boolean) => Drawing): Drawing {
  const cell = 100 / SHEET_SIDE
  return times(FRAMES, (index) => {
    const [column, row] = [index % SHEET_SIDE, Math.floor(index / SHEET_SIDE)]
    const drawing = frame(Math.sin((2 * Math.PI * index) / FRAMES), index === FRAMES - 1)
    return placed((column + 0.5) * cell, (row + 0.5) * cell, 0.98 / SHEET_SIDE, drawing)
  })
}

/** In drop mode each creature rides in a bubble, so that colours still differ in shape. */
const PASSENGERS: Record<string, Drawing> = {
  yellow: starfish(),
  green: angelfish,
  red: puffer(0, false),
  blue: turtle,
  purple: ray,
  orange: crab,
  pink: cockle,
  cyan: squid,
}

const MARK = `@${SHEET_SIDE}x${SHEET_SIDE}`

export const creatures: Sheet[] = [
  {
    size: 192 * SHEET_SIDE,
    drawings: {
      [`piece-star${MARK}`]: sheet((wave, isBlinking) => turned(4 * wave, starfish(isBlinking))),
      [`piece-circle${MARK}`]: sheet(puffer),
    },
  },
  {
    size: 224,
    drawings: {
      'piece-triangle': angelfish,
      'piece-hexagon': turtle,
      'piece-diamond': ray,
      'piece-square': crab,
      'piece-heart': cockle,
      'piece-drop': squid,
      'window-icon': moved(0, 1, starfish()),
    },
  },
  {
    size: 160,
    drawings: Object.fromEntries(
      Object.entries(HUES).flatMap(([name, hue]) => [
        [
          `sphere-${name}`,
          [body(circle(50, 50, 45), [hue[0], hue[0], hue[1]]), placed(50, 49, 0.76, PASSENGERS[name])],
        ],
        [`link-${name}`, fill(box(40, 36, 20, 26), hue[0])],
      ]),
    ),
  },
]
