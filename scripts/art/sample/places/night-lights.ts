/** Glim's wood. */
import { HUES, MINT } from '../../palette.ts'
import { cyclic, scatter, times } from '../../paths.ts'
import { lantern, litWindow, TIMBER } from '../../scenery/buildings.ts'
import { hill, winding } from '../../scenery/land.ts'
import { stand, standAll, strew } from '../../scenery/layout.ts'
import { ferns, foliage, meadow, toadstool, vine } from '../../scenery/plants.ts'
import { glow, motes, shafts, sky, stars } from '../../scenery/sky.ts'
import { downward, fill, rightward, stroke, tinted, type Drawing } from '../../svg.ts'
import { NIGHT_LEAVES } from './materials.ts'

const { cyan, pink, purple, orange } = HUES
const TRUNK =
  'M-9 0Q-3 -3 -3.4 -14Q-3 -30 -5 -44Q-13 -54 -17 -74Q-11 -58 -2.6 -51Q0 -90 0 -150Q3 -90 3 -46Q14 -54 20 -72Q16 -54 10 -47Q5 -44 4 -36Q3 -20 4 -10Q5 -2 10 0Q5 1 2 -0.6Q-2 1.4 -9 0Z'

const oak: Drawing = [
  fill(TRUNK, rightward('#080c24', '#101c3c', '#245068')),
  stroke('M-1 -6Q0 -16 -1 -28M2 -14Q1.4 -24 2 -36M-2.6 -34l-0.6 -8', '#060a2070', 0.3),
]

const hungLantern = (length: number): Drawing => [
  stroke(`M0 0V${length}`, TIMBER.deep, 0.16),
  stand([0, length, 0.85], lantern),
]

export const nightLights: Drawing = [
  sky(66, '#060c28', '#0a1c40', '#10385c', '#1c6878'),
  stars(120, 40),
  glow(50, 58, 36, '#50d8c0', 0.4),
  times(14, (index) =>
    stand(
      [index * 7.4 + scatter(index) * 4, 66, (index % 2 ? -1 : 1) * 0.36],
      fill(TRUNK, downward('#14486000', '#185068')),
    ),
  ),
  hill('M0 63Q25 66 50 64.6T100 63', '#389898', '#185468', '#06142c'),
  tinted(
    '#103c58',
    0.75,
    standAll('21,68,0.7 80,68,-0.74 33,66,-0.5 69,66,0.5', () => oak),
  ),
  shafts([44, -5], '#90f0e0', [-20, -9, 3]),
  meadow(67, '#207078', ['#90f0ff', '#d0a8ff']),
  fill(winding(65, 22), downward('#48b0a8', '#1c5068', '#102848')),
  standAll('5,77,1.35 96,78,-1.4', () => oak),
  standAll('5.6,58,1.2 95.4,52,1.1', () => litWindow),
  strew(44, [-2, -2, 102, 9], (x, y, size, index) =>
    stand(
      [x, y - 2 + (Math.abs(x - 50) / 50) ** 2 * 19, 1.1 + size * 0.5],
      foliage({ ...NIGHT_LEAVES, dark: '#081430', main: '#102c48', light: '#1c5060' }, index * 7),
    ),
  ),
  standAll('2,26,1 11,22,1 23,14,1 78,14,1 88,22,1 98,26,1 46,6,1', (index) =>
    vine(9 + ((index * 5) % 9), NIGHT_LEAVES),
  ),
  standAll('17,18,1 83,18,1 35,8,1 63,7,1', (index) => hungLantern([18, 22, 7, 10][index])),
  standAll(
    '14,76,1.25 86,77,-1.4 21,78,0.6 78,78,0.65 9,79,0.5 37,69,0.3 64,70,0.35 32,94,1.2 69,97,-1.3 38,96,0.55 62,98,0.6',
    (index) => toadstool(cyclic([cyan, pink, purple, MINT, orange], index)),
  ),
  standAll('1,82,0.9 98,83,1 26,103,1.1 76,104,1.1', () => ferns('#14505c')),
  motes(70, [0, 14, 100, 98], '#d8ff70'),
]
