/** Sage's temple, at sunset. */
import { GOLD, HUES, MINT, tones } from '../../palette.ts'
import { box, times } from '../../paths.ts'
import { arch, LAMPLIGHT } from '../../scenery/buildings.ts'
import { disc, floor, hill, shadow } from '../../scenery/land.ts'
import { stand, standAll } from '../../scenery/layout.ts'
import { ferns, vine } from '../../scenery/plants.ts'
import { cloud, glow, motes, sky, stars } from '../../scenery/sky.ts'
import { downward, fill, mirrored, rightward, stroke, tinted, type Drawing } from '../../svg.ts'
import { SUNNY_LEAVES } from './materials.ts'

const SAND = tones('#381838', '#703448', '#b06458', '#e09c6c', '#ffd8a0')
const ROUND = rightward(SAND.deep, SAND.dark, SAND.main, SAND.light, SAND.main)

const inlay = (x: number, y: number, size: number): Drawing =>
  stand([x, y, size], glow(0, 0, 3.5, MINT.main, 0.5), fill('M0 -1.3L1 0L0 1.3L-1 0Z', downward(MINT.light, MINT.dark)))

/** 50 high. */
const column: Drawing = [
  shadow(8),
  fill('M-3.8 -3L-3.2 -45H3.2L3.8 -3Z', ROUND),
  stroke(times(5, (flute) => `M${flute * 1.35 - 2.7} -5L${flute * 1.15 - 2.3} -39`).join(''), `${SAND.deep}50`, 0.3),
  fill('M-3.2 -44Q-5.4 -46 -5.4 -48H5.4Q5.4 -46 3.2 -44Z', ROUND),
  [box(-6, -50, 12, 2, 0.3), box(-5.6, -2, 11.2, 2, 0.3), box(-4.7, -3.6, 9.4, 1.6, 0.8)].map((slab) =>
    fill(slab, ROUND),
  ),
  fill(box(-3.6, -44.4, 7.2, 0.7, 0.3) + box(-3.6, -40.4, 7.2, 0.7, 0.3), rightward(GOLD.deep, GOLD.main, GOLD.dark)),
  inlay(0.4, -42, 0.9),
]

const pyramid: Drawing = [
  times(5, (step) => {
    const half = 17 - step * 2.8
    return fill(`M${-half} ${-step * 3}l1 -3H${half - 1}l1 3Z`, downward(SAND.main, SAND.dark))
  }),
  fill('M-3.4 0L-1.8 -15H1.8L3.4 0Z', SAND.light),
  stroke(times(14, (step) => `M${step * 0.11 - 3.2} ${-step - 1}h${6.4 - step * 0.22}`).join(''), SAND.main, 0.2),
  fill(box(-3.4, -19.4, 6.8, 4.4) + box(-4.2, -20.4, 8.4, 1), SAND.dark),
  stand([0, -15, 1], fill(arch(2.2, 3.2), GOLD.pale)),
]

const brazier: Drawing = [
  shadow(3.4),
  glow(0, -9, 15, LAMPLIGHT, 0.7),
  fill(
    'M-2.2 -7C-3.4 -10 -0.6 -10.6 -0.4 -14Q1.4 -12.4 1.2 -10.4L2 -11.4Q3.2 -9 2.2 -7Z',
    downward(HUES.orange.main, GOLD.main),
  ),
  fill('M-1.1 -7Q-1.6 -9 0 -10.8Q1.8 -8.6 1.1 -7Z', GOLD.pale),
  fill(
    'M-3.4 -7.2H3.4Q3 -4.8 0.8 -4.4V-1.2L2.4 0H-2.4L-0.8 -1.2V-4.4Q-3 -4.8 -3.4 -7.2Z',
    rightward(GOLD.deep, GOLD.dark, GOLD.deep),
  ),
]

const lintel: Drawing = [
  fill(box(0, 0, 100, 7), downward(SAND.deep, SAND.dark)),
  stroke(times(20, (index) => `M${index * 5} 5.2v-3.4h3.4v2.2h-1.8M${index * 5} 5.2h5`).join(''), SAND.main, 0.35),
  fill(box(0, 6.6, 100, 1.2), downward(SAND.light, SAND.dark)),
  disc(50, 5, 4.2, SAND.dark),
  disc(50, 5, 3.4, downward(GOLD.main, GOLD.dark)),
  inlay(50, 5, 1.8),
]

export const columnTemple: Drawing = [
  sky(64, '#1c1040', '#3c1c5c', '#782c68', '#c05060', '#f8a060'),
  stars(120, 36),
  glow(50, 50, 34, '#ffc070', 0.6),
  disc(50, 50, 10, downward('#ffd890', '#f89060')),
  standAll('30,40,0.9 72,35,-1 44,23,0.7 64,52,0.6', () => cloud('#ffa888')),
  hill('M0 58Q16 54 34 61T68 61T100 56', '#ffb880', '#a04c64', '#783860'),
  tinted('#a04868', 0.45, stand([50, 66, 0.85], pyramid)),
  floor(66, '#a85860', '#301434', '#28102c58', 8),
  glow(50, 68, 26, '#ffc070', 0.4, 2.5),
  mirrored(
    tinted('#a04868', 0.5, stand([29, 68, 0.36], column)),
    tinted('#783060', 0.3, stand([19.5, 71, 0.64], column)),
    stand([6, 78, 1.16], column),
    fill(box(-2, 15, 17, 5, 0.4), downward(SAND.deep, SAND.dark)),
    standAll('16,78,0.85 32,95,1.15', () => brazier),
    standAll('0,82,0.9 25,103,1.1', () => ferns(SUNNY_LEAVES.dark)),
  ),
  lintel,
  standAll('1,20,1 3,20,1 11,20,1 89,20,1 96,20,1 98.4,20,1 28,6,1 30.4,6,1 35,6,1 67,6,1 71,6,1', (index) =>
    vine(6 + ((index * 7 + 12) % 15), SUNNY_LEAVES),
  ),
  motes(22, [0, 45, 100, 92]),
]
