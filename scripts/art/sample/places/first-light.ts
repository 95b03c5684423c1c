/** Wren's village, just before dawn. */
import { ellipse } from '../../paths.ts'
import { cottage, fence, bulb, garland, lampPost } from '../../scenery/buildings.ts'
import { hill, mountain, winding } from '../../scenery/land.ts'
import { stand, standAll, strew } from '../../scenery/layout.ts'
import { bush, meadow, pine, tree } from '../../scenery/plants.ts'
import { cloud, crescent, glow, motes, shootingStar, sky, stars } from '../../scenery/sky.ts'
import { clipped, downward, fill, stroke, tinted, type Drawing } from '../../svg.ts'
import { BLUE_TILES, NIGHT_LEAVES, RED_TILES } from './materials.ts'

const ROAD = winding(63, 34)

export const hamlet = (index: number): Drawing => cottage(index % 2 ? BLUE_TILES : RED_TILES)

const cobbles = strew(260, [28, 66, 72, 101], (x, y, chance) =>
  stand([x, y, (y - 60) / 30], fill(ellipse(0, 0, 0.8 + chance * 0.6, 0.36), chance < 0.5 ? '#ffd8c828' : '#28184830')),
)

export const firstLight: Drawing = [
  sky(62, '#120e3c', '#221c64', '#443490', '#9450a0', '#f49490'),
  stars(220, 48),
  glow(54, 60, 42, '#ffc890', 0.8, 2.2),
  stand([12, 30, 1], crescent),
  shootingStar([62, 13], 1, 24),
  shootingStar([93, 30], 0.5, 24),
  standAll('20,45,1 84,42,-1.2 44,37,0.6 66,50,0.7 36,23,-0.8', () => cloud('#f0a0c8')),
  standAll('30,63,0.55 76,63,0.62 56,62,0.9', (index) => mountain(index, '#b074b4', '#7c58a4', '#c47ca4', '#ffd8dc')),
  hill('M0 54Q14 50 30 59T62 61T100 53', '#c890c0', '#584898', '#38347c'),
  tinted(
    '#584898',
    0.45,
    standAll('28,60,0.25 31,61.4,0.3 72,61,0.28 69,62,0.22 81,58,0.35', () => pine(NIGHT_LEAVES)),
    standAll('34,63,0.2 40,64,0.16 64,63.6,-0.18 76,62,-0.26 24,61,0.26', hamlet),
  ),
  hill('M0 64Q22 61 50 63.6T100 63', '#7c88b8', '#385480', '#14244c'),
  meadow(66, '#3c7888', ['#f4b8e0', '#c8c0ff']),
  fill(ROAD, downward('#c890ac', '#80609c', '#403468')),
  clipped(ROAD, cobbles),
  stroke(ROAD, '#20285070', 0.3),
  standAll('2,67,1.35 97,66,-1.45', (index) => tree(NIGHT_LEAVES, index * 90)),
  standAll('19,68,0.62 83,68,-0.66 5,75,1.15 96,76,-1.2', hamlet),
  garland([14, 58.5], [23.5, 60], 1.6, 5, bulb),
  standAll('19,76,0.8 81,77,-0.8', () => fence(6)),
  standAll('38,70,0.42 65,72,-0.52 29,88,1.05 72,95,-1.25', () => lampPost),
  standAll('1,79,0.9 17,77,0.45 85,78.5,0.55 100,80,0.9 26,101,1.3 76,103,1.2', (index) =>
    bush(NIGHT_LEAVES, index * 40),
  ),
  motes(26, [0, 60, 100, 98]),
]
