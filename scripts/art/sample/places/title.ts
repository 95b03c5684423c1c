/** The whole journey in one view: the village, the river, and the summit that the stars fall from. */
import { HUES } from '../../palette.ts'
import { lampPost } from '../../scenery/buildings.ts'
import { crystals, hill, mountain, winding } from '../../scenery/land.ts'
import { stand, standAll, strew } from '../../scenery/layout.ts'
import { bush, ferns, meadow, pine, tree } from '../../scenery/plants.ts'
import { cloud, glow, motes, shootingStar, sky, stars } from '../../scenery/sky.ts'
import { downward, faded, fill, tinted, type Drawing } from '../../svg.ts'
import { hamlet } from './first-light.ts'
import { NIGHT_LEAVES } from './materials.ts'
import { aurora } from './starfall-summit.ts'

const { pink, cyan, yellow } = HUES

export const title: Drawing = [
  sky(64, '#0a0830', '#181458', '#342484', '#7c3c9c', '#e8789c'),
  stars(380, 56),
  faded(0.45, aurora(30, 2.2, '#68c8ff')),
  glow(50, 62, 50, '#ffb890', 0.6, 3),
  shootingStar([20, 40], 1.1, 38),
  shootingStar([92, 36], 0.75, 38, pink.light),
  shootingStar([9, 46], 0.45, 38, cyan.main),
  shootingStar([66, 12], 0.7, 38, cyan.main),
  shootingStar([38, 8], 0.45, 38, pink.light),
  standAll('12,54,1.1 66,48,-0.9 38,52,0.7', () => cloud('#f0a0d0')),
  glow(80, 38, 13, yellow.light, 0.6),
  standAll('8,65,0.75 30,65,0.5 60,65,0.55 98,65,0.9 80,64,1.3', (index) =>
    mountain(index + 30, '#9464c0', '#543c98', '#b064a4', '#ffe0ec'),
  ),
  hill('M0 60Q18 58 40 64T76 64T100 61', '#d090c8', '#50408c', '#282868'),
  fill(winding(65, 30), downward('#ffb8b8', [0.25, '#7058b0'], [0.5, '#383488'], '#282c80')),
  tinted(
    '#48408c',
    0.35,
    strew(16, [66, 66, 100, 71], (x, y, size) => stand([x, y, 0.25 + size * 0.25], pine(NIGHT_LEAVES))),
    standAll('22,64,0.22 30,65.6,0.2 15,65,0.26 36,68,0.24 25,69,0.32 66,71,-0.26', hamlet),
  ),
  hill('M0 69Q16 68 30 78T56 86T78 77T100 71', '#7890c0', '#284878', '#0c143c'),
  faded(0.45, meadow(86, '#306c84', ['#f4b8e0', '#c8c0ff'])),
  stand([1, 73, 1.35], tree(NIGHT_LEAVES, 5)),
  stand([11, 76, 1.15], lampPost),
  standAll('95,77,1.05 89.5,78,0.5', (index) => crystals(index ? cyan : pink)),
  standAll('2,80,0.9 100,80,0.7', (index) => bush(NIGHT_LEAVES, index * 9)),
  standAll('26,103,1 75,103,1', () => ferns('#142c54')),
  motes(24, [0, 52, 100, 86]),
]
