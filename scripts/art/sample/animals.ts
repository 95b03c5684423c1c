/** The furry folk along the way. */
import { brows, cheeks, eyes, mouth, type Eyes } from '../faces/expression.ts'
import { plush, SHOULDERS, type Character } from '../faces/portrait.ts'
import { CREAM, GOLD, HUES, INK, MINT, PEARL, ROSE, STONE, tones, WHITE, WOOD } from '../palette.ts'
import { box, circle, ellipse, rounded, starPoints } from '../paths.ts'
import {
  around,
  fill,
  glowing,
  mirrored,
  outlined,
  outward,
  piped,
  placed,
  stroke,
  transformed,
  type Drawing,
} from '../svg.ts'

const BADGER = tones('#1c1830', '#b4b0cc', '#f0eef8', '#ffffff', '#ffffff')
const SPINES = tones('#301408', '#5c2c14', '#844420', '#ac6430', '#e0a060')
const FAWN = tones('#4e2410', '#e0a46c', '#ffdcac', '#fff0d4', '#ffffff')
const OTTER = tones('#34180c', '#74401e', '#a86838', '#c88c54', '#f8dcb4')
const MOLE = tones('#201630', '#4c3c68', '#756494', '#9888b4', '#d8ccec')
const SNOW = tones('#38285c', '#c4c0e4', '#faf8ff', '#ffffff', '#ffffff')
const { blue, green, orange, pink, red, yellow } = HUES

/** Wide at the cheeks. */
const HEAD = 'M50 23C70 23 79 36 82 53C84 70 66 78 50 78S16 70 18 53C21 36 30 23 50 23Z'

function nose(y: number, size: number, colour = '#2c1230'): Drawing {
  const tip = 'M42 48C42 43 58 43 58 48C58 52 53 55 50 55S42 52 42 48Z'
  return placed(50, y, size, outlined(tip, colour, '#2c1230', 1), fill(ellipse(47.5, 47, 2.8, 1.2), '#ffffffa0'))
}

const whiskers = (y: number, colour: string): Drawing =>
  mirrored(stroke(`M29 ${y}l-17 -3M29 ${y + 3}l-16 3`, colour, 1))

const rocket: Drawing = transformed(
  'rotate(16 86 80)',
  piped('M86 84V96', WOOD.light, 1, WOOD.deep),
  plush(box(81, 66, 10, 21, 1), PEARL, stroke('M79 74l14 -5M79 82l14 -5M79 90l14 -5', red.main, 3.6)),
  plush('M78.5 66L86 54L93.5 66Z', GOLD),
)

export const bruno: Character = {
  body: [
    plush(SHOULDERS, STONE),
    plush(
      'M31 74H69Q64 88 50 94Q36 88 31 74Z',
      red,
      fill(circle(44, 84, 1.4) + circle(56, 84, 1.4) + circle(50, 89, 1.4), CREAM),
    ),
  ],
  head(mood) {
    const look: Eyes = { y: 49, spread: 15, size: 5.8, iris: '#e09030', line: CREAM }
    const stripe = fill('M29 20H43Q46 44 42 58Q36 70 27 64Q18 52 29 20Z', '#403a5c')
    return [
      mirrored(plush(circle(23, 27, 9), BADGER, fill(circle(24, 28, 6), '#403a5c'))),
      plush(
        'M50 21C70 21 79 34 82 48L89 56L84 58L87 64C78 74 64 78 50 78S22 74 13 64L16 58L11 56L18 48C21 34 30 21 50 21Z',
        BADGER,
        mirrored(stripe),
      ),
      piped('M24 31Q50 20 76 31', WOOD.dark, 3.4, WOOD.deep),
      mirrored(
        plush(circle(40, 23, 8.4), GOLD),
        outlined(circle(40, 23, 5), HUES.cyan.main, GOLD.deep, 0.8),
        stroke('M37.5 23l3 -3', WHITE, 1.4),
      ),
      eyes(mood, look),
      brows(mood, look),
      mouth(mood, 67, 0.8),
      nose(60, 0.85),
    ]
  },
  held: rocket,
}

const daisy: Drawing = [
  around(6, outlined(ellipse(50, 26, 14, 20), pink.light, pink.deep, 4)),
  outlined(circle(50, 50, 14), yellow.main, yellow.deep, 4),
]

export const hazel: Character = {
  body: plush(
    SHOULDERS,
    FAWN,
    outlined('M32 70H38V86H62V70H68V100H32Z', green.dark, green.deep, 1),
    mirrored(fill(circle(35, 88, 1.8), GOLD.main)),
  ),
  head(mood) {
    const look: Eyes = { y: 52, spread: 12.5, size: 5.6, iris: '#b07028', lashes: true }
    const spines = (outer: number, inner: number): string => rounded(starPoints(17, outer, inner, [50, 46]), 1.6)
    return [
      transformed('translate(0 4) scale(1 0.88)', plush(spines(45, 35), SPINES, fill(spines(35, 27), SPINES.light))),
      mirrored(plush(circle(25, 37, 6.5), FAWN, fill(circle(25.5, 38, 3.6), pink.light))),
      plush('M50 37C40 24 22 34 22 55C22 72 38 79 50 79S78 72 78 55C78 34 60 24 50 37Z', FAWN),
      placed(71, 24, 0.22, daisy),
      cheeks(63, 19),
      eyes(mood, look),
      brows(mood, look, 2.4),
      mouth(mood, 67, 0.75),
      nose(61, 0.52),
    ]
  },
}

export const otto: Character = {
  body: plush(SHOULDERS, PEARL, stroke('M20 78Q50 88 80 78M20 87Q50 97 80 87', blue.dark, 4)),
  head(mood) {
    const look: Eyes = { y: 48, spread: 15, size: 5.4, iris: '#a86028' }
    return [
      mirrored(plush(circle(19, 38, 6), OTTER, fill(circle(19.5, 38.5, 3), OTTER.deep))),
      plush(HEAD, OTTER, fill('M14 62Q28 54 38 57Q50 47 62 57Q72 54 86 62V82H14Z', OTTER.pale)),
      plush('M27 24C12 10 36 5 50 5S88 10 73 24Z', PEARL),
      plush('M27 21Q50 16 73 21L75 28Q50 36 25 28Z', { ...blue, main: blue.deep, light: blue.dark, deep: INK }),
      stroke('M28 24.5Q50 20.5 72 24.5', GOLD.main, 1.4),
      stroke('M50 8V16M47.5 10.5h5M46 13.5Q50 19 54 13.5', GOLD.dark, 1.4),
      cheeks(60, 23, '#ff5d6f50'),
      eyes(mood, look),
      brows(mood, look),
      whiskers(63, CREAM),
      mouth(mood, 65, 0.9),
      nose(57, 0.85),
    ]
  },
}

const paw: Drawing = [
  piped('M24 85l-1 -6M29 84v-6M34 85l1 -6', CREAM, 1.8, pink.deep),
  plush(ellipse(29, 89, 8.5, 6.5), { ...pink, main: pink.light, light: pink.pale }),
]

export const mo: Character = {
  body: plush(SHOULDERS, orange, stroke('M20 89H80', CREAM, 3.4)),
  head(mood) {
    const look: Eyes = { y: 50, spread: 14, size: 4.6, iris: '#8060c0' }
    return [
      plush(HEAD, MOLE, fill(ellipse(50, 67, 17, 12), MOLE.pale)),
      plush('M21 33C21 0 79 0 79 33Z', yellow),
      plush('M15 33Q50 26 85 33Q88 38 82 38Q50 33 18 38Q12 38 15 33Z', yellow),
      plush(circle(50, 19, 9), STONE),
      glowing(WHITE, 2.4, fill(circle(50, 19, 6.2), outward(WHITE, WHITE, GOLD.light))),
      cheeks(61, 23),
      eyes(mood, look),
      brows(mood, look, 3.4),
      whiskers(63, MOLE.pale),
      mouth(mood, 67, 0.8),
      nose(59, 1.05, pink.main),
    ]
  },
  held: mirrored(paw),
}

export const minty: Character = {
  body: [
    plush(SHOULDERS, MINT),
    mirrored(outlined('M50 80L41 90L32 78Z', WHITE, MINT.deep, 1)),
    fill(circle(50, 91, 1.8), WHITE),
  ],
  head(mood) {
    const look: Eyes = { y: 57, spread: 13, size: 5.8, iris: '#20c090', lashes: true }
    const droop = mood === 'sad' ? -42 : -13
    const ear = plush(ellipse(35, 23, 8, 19.5), SNOW, fill(ellipse(35, 25, 4, 14), pink.light))
    const heart = 'M50 29C52 25 57 27 55 31Q53 34 50 36Q47 34 45 31C43 27 48 25 50 29Z'
    return [
      mirrored(transformed(`rotate(${droop} 37 42)`, ear)),
      placed(50, 57.5, 0.9, plush(HEAD, SNOW)),
      plush('M37 40L34 27Q50 19 66 27L63 40Q50 36 37 40Z', { ...MINT, main: MINT.light, light: MINT.pale }),
      fill(heart, ROSE.main),
      cheeks(67, 20),
      eyes(mood, look),
      brows(mood, look, 2.2),
      mouth(mood, 70, 0.72),
      nose(65, 0.42, pink.main),
    ]
  },
}
