/** The map of The Shallows: an islet for each level. Its edges are all open sea, of the chapter's `ground` colour. */
import { box, cyclic, ellipse, polar, rounded, scatter, times } from '../art/paths.ts'
import { stand, standAll, strew } from '../art/scenery/layout.ts'
import type { Sheet } from '../art/sheet.ts'
import { blurred, faded, fill, moved, placed, stroke, turned, type Drawing } from '../art/svg.ts'
import { puffer, starfish, turtle } from './creatures.ts'
import { barrel, pearl } from './fittings.ts'
import { coral, shoal } from './seabed.ts'
import { palm, shell, shop, stone, wreck } from './shore.ts'
import { bubble, FOAM, HUES, SAND } from './style.ts'

const { pink, yellow, purple, orange, red } = HUES
const SEA = '#1288ac'

/** The middle of each, and how far it reaches across and down. */
const ISLETS = [
  [40, 82, 17, 7.5],
  [61, 66, 15, 6],
  [38, 51, 12, 5],
  [61, 35, 13, 5.6],
  [43, 19, 14, 6.4],
].map(([x, y, across, down], islet) =>
  rounded(
    times(11, (corner) => {
      const [dx, dy] = polar((corner * 360) / 11, 0.9 + 0.25 * scatter(islet * 20 + corner), [0, 0])
      return [x + dx * across, y + dy * down]
    }),
    20,
  ),
)

const shallows = (colour: string, width: number): Drawing => ISLETS.map((islet) => stroke(islet, colour, width))

const drawing: Drawing = [
  fill(box(0, 0, 100, 100), SEA),
  blurred(1.4, shallows('#1ca4bc', 11)),
  shallows('#34c0cc', 6.4),
  shallows('#70e0d8', 3.4),
  moved(0, 0.4, shallows(FOAM, 1.3)),
  strew(40, [17, 3, 80, 97], (x, y) => stroke(`M${x} ${y}q0.6 0.7 1.2 0q0.6 0.7 1.2 0`, '#ffffff38', 0.2)),
  [shoal(19, 33, 3), shoal(65, 46, 60), shoal(64, 84, 21)],
  ISLETS.map((islet) => [moved(0, 0.7, fill(islet, SAND[2])), fill(islet, SAND[1])]),
  stand([31, 81, 0.62], shop),
  fill(ellipse(51, 84, 3.6, 1.6), '#34c0cc'),
  standAll('47.6,83.6,0.3 50,82.6,0.36 54,83.4,0.4 53,86,0.3 31,53,0.5 69,38,0.45 52,22,0.5', () => stone),
  standAll('68,65,0.6 73,67,-0.44 54,81,-0.4 34,18,0.56 54,18,-0.42', () => palm),
  stand([27, 50, 0.6], wreck),
  placed(45, 48.6, 0.036, barrel(2)),
  placed(69.6, 32.6, 0.085, pearl),
  standAll('52,35,0.45 35,22,0.4 64,31,0.4', (index) => coral(0, 0, 4, 0, cyclic([pink, red, purple], index)[1])),
  standAll('35,86.6,0.4 39,87.6,0.34 66,70,0.4 51,67,0.36 44,54,0.36 54,38,0.34', (index) =>
    shell(cyclic([pink, yellow, purple, orange], index)),
  ),
  placed(29, 85.4, 0.036, turned(-14, starfish())),
  placed(28, 65, 0.06, turned(30, turtle)),
  placed(70, 19, 0.065, turned(10, puffer(0, false))),
  faded(
    0.9,
    strew(14, [58, 8, 76, 26], (x, y, size) => bubble(x, y, 0.5 + size * 1.3)),
  ),
]

export const chart: Sheet = { size: 1800, aspect: 0.7, format: 'webp', drawings: { map: drawing } }
