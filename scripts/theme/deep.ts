/** The Deep: its backdrop, and what stands on the map. */
import { levelButton, pin } from '../art/map/road.ts'
import type { Tones } from '../art/palette.ts'
import { circle, ellipse, points, scatter, tile, times } from '../art/paths.ts'
import { stand } from '../art/scenery/layout.ts'
import type { Sheet } from '../art/sheet.ts'
import { downward, faded, fill, moved, outward, stroke, type Drawing } from '../art/svg.ts'
import { coral, shoal, sunbeams, weed } from './seabed.ts'
import { shell, stone, wreck } from './shore.ts'
import { body, bubble, DEEP, face, FOAM, HUES, ROCK, SAND, type Hue } from './style.ts'

const { pink, green, orange, purple, yellow, red, cyan } = HUES

const tonesOf = ([light, main, dark]: Hue): Tones => ({ deep: DEEP, dark, main, light, pale: light })
const shade = fill(ellipse(50, 86, 26, 5), '#03202b50')
const bubbles = (spots: string, radius: number): Drawing =>
  points(spots).map(([x, y], index) => bubble(x, y, radius * (0.5 + scatter(index))))
const surf = (colour: string): Drawing =>
  times(7, (index) => fill(circle(17 + 11 * index, 50 + 4 * (index % 2), 8 + 4 * scatter(index)), colour))

const jellyfish: Drawing = [
  fill(circle(50, 42, 44), outward('#ffdcec70', '#ffdcec00')),
  times(4, (arm) => stroke(`M${36 + 9.3 * arm} 52q-5 8 0 16t0 16`, pink[0], 3)),
  body('M24 54Q22 18 50 18T76 54Q50 62 24 54Z', pink),
  face(50, 39),
]

const depths: Drawing = [
  fill(tile(0, 0), downward('#12709c', [0.45, '#0b4a78'], '#062648')),
  faded(0.3, sunbeams),
  [shoal(4, 30, 3), shoal(80, 22, 60)],
  fill('M0 34Q14 40 12 60T26 84H76Q90 76 88 56T100 30V100H0Z', '#07305a'),
  fill('M0 74Q24 72 44 84T100 76V100H0Z', '#041c3a'),
  times(14, (index) =>
    weed(index < 7 ? 2.6 * index : 66 + 2.6 * index, 84, 14 + 20 * scatter(index), '#12706c', index),
  ),
  [coral(21, 82, 4, 0, purple[2]), coral(79, 84, 4.6, 0, pink[2])],
  times(46, (index) =>
    fill(
      circle(100 * scatter(index + 90), 100 * scatter(index + 200), 0.4 + scatter(index)),
      outward(cyan[1], `${cyan[1]}00`),
    ),
  ),
]

export const deep: Sheet[] = [
  { size: 1280, format: 'webp', drawings: { 'backdrop-deep': depths } },
  {
    size: 224,
    format: 'palette',
    drawings: {
      'map-level-won': levelButton(tonesOf(red), tonesOf(SAND)),
      'map-level-open': levelButton(tonesOf(green), tonesOf(SAND)),
      'map-level-locked': levelButton(tonesOf(ROCK), tonesOf(ROCK)),
      'map-pin': pin(tonesOf(SAND), '#1288ac'),
      'map-tuft': stroke('M8 50q14 18 28 0q14 18 28 0q14 18 28 0', FOAM, 9),
      kelp: [
        shade,
        [-3, 0, 3].map((x, index) =>
          stand([50, 86, 4.6], weed(x, 0, 11 + 5 * scatter(index), green[1 + (index % 2)], index)),
        ),
      ],
      fan: [shade, stand([50, 84, 5], coral(0, 0, 4.2, 0, orange[1]))],
      antlers: [shade, stand([50, 84, 4.4], coral(0, 0, 4.2, 0, purple[0]))],
      boulder: [shade, stand([44, 84, 7], stone), stand([70, 88, 4], shell(yellow))],
      bubbles: bubbles('44,76 58,56 42,38 56,20', 8),
    },
  },
  {
    size: 400,
    format: 'palette',
    drawings: {
      'map-cloud': [
        moved(0, 3, surf(cyan[2])),
        surf(cyan[1]),
        moved(0, -2.4, surf(FOAM)),
        bubbles('24,32 52,30 74,34', 3),
      ],
      jellyfish,
      hulk: [shade, stand([50, 82, 3.4], wreck)],
    },
  },
]
