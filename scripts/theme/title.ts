/** The front door: the logo, and the beach behind it. */
import { portrait } from '../art/faces/portrait.ts'
import { arched } from '../art/lettering.ts'
import { box, circle, cyclic } from '../art/paths.ts'
import { stand, standAll, strew } from '../art/scenery/layout.ts'
import { glow, sky } from '../art/scenery/sky.ts'
import type { Sheet } from '../art/sheet.ts'
import { clipped, downward, faded, fill, moved, placed, stroke, turned, type Drawing } from '../art/svg.ts'
import { finn, hermit } from './cast.ts'
import { puffer, starfish, turtle } from './creatures.ts'
import { coral, shoal, weed } from './seabed.ts'
import { palm, shell, shop, stone, wreck } from './shore.ts'
import { bubble, DEEP, FOAM, HUES, SAND } from './style.ts'

const { pink, yellow, purple, orange, red, cyan } = HUES
const word = arched('Tidepool', { font: 'Nunito-ExtraBold', size: 20.5, y: 63, arch: 260, spacing: 0.3 })
const WAVE = 'M-12 -6q2 -1.6 4 0t4 0t4 0t4 0t4 0t4 0'

const logo: Drawing = [
  placed(36, 38.5, 0.25, turned(-6, portrait(hermit, 'calm'))),
  placed(64, 39, 0.23, turned(10, portrait(finn, 'happy'))),
  moved(
    0,
    1.2,
    word((outline) => stroke(outline, DEEP, 4.2)),
  ),
  word((outline) => stroke(outline, DEEP, 4.2)),
  word((outline) => [
    stroke(outline, FOAM, 1.2),
    clipped(
      outline,
      fill(box(-12, -17, 24, 17), downward(FOAM, SAND[1])),
      fill(`${WAVE}V6H-12Z`, downward('#34d0dc', '#1288c8')),
      stroke(WAVE, FOAM, 0.7),
    ),
  ]),
  [bubble(12, 43, 2.4), bubble(17, 37, 1.5), bubble(84, 40, 2), bubble(89, 35, 1.2)],
]

const cloud = fill(
  'M-8 0a2.4 2.4 0 0 1 2 -4a3.6 3.6 0 0 1 6.6 -1.6a2.8 2.8 0 0 1 4.6 1.8a2 2 0 0 1 1.4 3.8Z',
  '#ffffffb0',
)
const SURFACE = `M0 52${'q2.5 -1.4 5 0t5 0'.repeat(10)}`

const beach: Drawing = [
  sky(50, '#1470b4', '#2ca4d4', '#b8f0e8'),
  glow(66, 12, 24, '#fff3cf', 0.6),
  fill(circle(66, 12, 4.4), '#fff09a'),
  standAll('34,12,0.9 22,29,0.8 78,27,-0.7 52,42,0.5', () => cloud),
  fill(box(0, 47, 100, 10), '#2cb4cc'),
  fill('M0 45Q16 43 28 53V60H0ZM100 45Q84 44 74 53V60H100Z', downward(SAND[0], SAND[1], SAND[2])),
  standAll('2,47,1.1 98,47,-1.15 89,48,-0.7', () => palm),
  stand([13, 48.6, 0.8], shop),
  standAll('81,50.6,0.6 23,51,0.5', () => stone),
  fill(`${SURFACE}V100H0Z`, downward('#34c0cc', [0.4, '#1288ac'], '#0a5480')),
  stroke(SURFACE, FOAM, 0.6),
  fill('M0 70Q10 62 22 72T52 76T80 72T100 66V100H0Z', '#0e749c'),
  [shoal(20, 56, 3), shoal(66, 58, 60)],
  faded(0.55, stand([86, 75, 0.85], wreck)),
  fill('M0 75Q16 74 28 84T54 92T78 83T100 75V100H0Z', downward('#7cbcac', '#3c8c9c')),
  [1, 4, 7, 95, 98, 28, 31, 69, 72].map((x, index) =>
    weed(x, index < 5 ? 79 : 99, 13 + (x % 7), index % 2 ? '#2fae6a' : '#1c8f62', x),
  ),
  [
    coral(13, 79, 3.6, 0.05, pink[1]),
    coral(36, 99, 3.4, -0.1, orange[1]),
    coral(64, 99, 3.8, 0.1, red[1]),
    coral(78, 84, 3, 0.1, purple[1]),
  ],
  standAll('43,97,0.7 57,98,0.8 20,80,0.7', (index) => shell(cyclic([pink, yellow, cyan], index))),
  placed(14, 61, 0.085, turned(-12, puffer(0, false))),
  placed(76, 63, 0.07, turned(14, turtle)),
  placed(50, 96, 0.06, turned(12, starfish())),
  faded(
    0.6,
    strew(26, [0, 55, 100, 92], (x, y, size) => bubble(x, y, 0.3 + size * 0.7)),
  ),
]

export const title: Sheet[] = [
  { size: 560, aspect: 2, format: 'palette', drawings: { logo: placed(50, 50, 2, logo) } },
  { size: 1600, format: 'webp', drawings: { 'backdrop-title': beach } },
]
