/** Hazel's apple trees, in the last of the sun. */
import { HUES } from '../../palette.ts'
import { box, regularPoints, times } from '../../paths.ts'
import { cottage, fence, lantern, TIMBER } from '../../scenery/buildings.ts'
import { disc, hill, shadow, winding } from '../../scenery/land.ts'
import { leaning, stand, standAll, strew } from '../../scenery/layout.ts'
import { bush, flower, foliage, leaf, meadow, tree } from '../../scenery/plants.ts'
import { cloud, glow, motes, shafts, sky } from '../../scenery/sky.ts'
import { domed, downward, fill, stroke, tinted, type Drawing } from '../../svg.ts'
import { NIGHT_LEAVES, RED_TILES, SUNNY_LEAVES } from './materials.ts'

const { red, purple } = HUES

const apple: Drawing = [
  fill('M0 -0.5C1.2 -1.2 1.1 0.9 0 0.7C-1.1 0.9 -1.2 -1.2 0 -0.5Z', domed('#ffb070', red.main, red.dark)),
  stand([0, -0.5, 0.25], leaning(50, leaf(SUNNY_LEAVES.pale))),
]

const berry: Drawing = [...regularPoints(6, 0.42, [0, 0]), [0, 0]].map(([x, y]) =>
  disc(x, y, 0.3, domed(purple.light, purple.dark, purple.deep)),
)

const bramble = (seed: number): Drawing => [
  stroke('M-4 -2C-9 -12 0 -12 -2 -8M3 -2C4 -11 11 -9 9 -5', '#582848', 0.3),
  standAll('-5.6,-6,0.6 -4.6,-9.6,-0.6 4.6,-6.6,0.6 8,-8,0.6', (index) =>
    leaning(index * 40 - 60, leaf(SUNNY_LEAVES.main)),
  ),
  bush({ ...NIGHT_LEAVES, main: '#1c5c48', light: '#40884c' }, seed),
  standAll('-4.6,-2,1 -1.6,-4.8,1 1,-2,1 2.2,-5,0.9 5,-2.4,1 9,-4.6,0.9 -2,-7.6,0.8', () => berry),
  standAll('-2,0,0.9 3.4,-1.6,0.8', () => flower('#ffe8f0', '#0000')),
]

const basket: Drawing = [
  shadow(4),
  standAll('-1.7,-3.3,1.1 1.7,-3.3,1.1 0,-3.4,1.1 -0.8,-4.4,1.1 0.9,-4.4,1.1 4.4,-0.5,1.1', () => apple),
  fill('M-3 -3H3L2.3 0H-2.3Z', downward(TIMBER.pale, TIMBER.light)),
  stroke('M-2.7 -2H2.7M-2.5 -1H2.5M-1.4 -3V0M0 -3V0M1.4 -3V0', TIMBER.main, 0.14),
  fill(box(-3.3, -3.3, 6.6, 0.7, 0.3), TIMBER.pale),
]

const ladder = leaning(
  -12,
  stroke(`M0 0V-17M2.6 0V-17${times(7, (rung) => `M0 ${-2 - rung * 2.2}h2.6`).join('')}`, TIMBER.pale, 0.42),
)

const appleTree = (index: number): Drawing => tree(SUNNY_LEAVES, index * 37, apple)

export const brambleOrchard: Drawing = [
  sky(60, '#143c58', '#1c5c70', '#3c8480', '#98a870', '#f4bc6c'),
  glow(58, 56, 36, '#ffe0a0', 0.8, 1.4),
  shafts([58, 56], '#fff0b0', [112, 136, 160, 184, 208, 232, 254]),
  disc(58, 56, 3.4, '#fff0c0'),
  standAll('34,42,0.9 70,36,-0.8 48,27,0.6', () => cloud('#ffe0a8')),
  hill('M0 54Q20 49 42 57T76 56T100 52', '#f0d890', '#789468', '#487858'),
  hill('M0 62Q30 55 54 60T100 58', '#d8d880', '#588850', '#306848'),
  tinted(
    '#80985c',
    0.45,
    stand([66, 61, -0.28], cottage(RED_TILES)),
    standAll('30,59.6,0.2 36,59.6,0.18 42,60,0.17 73,61.6,0.22 79,61.4,0.24', appleTree),
  ),
  hill('M0 65Q25 62 50 63.4T100 64', '#c0d070', '#4c8844', '#123830'),
  meadow(66, '#64a04c', ['#fff0e0', '#ffb8c8']),
  fill(winding(63.4, 26), downward('#e0c078', '#a08050', '#544034')),
  tinted('#588850', 0.25, standAll('36,66,0.42 68,67,-0.46 25,69,0.72 78,70,-0.76', appleTree)),
  standAll('14,75,0.9 87,76,-0.9', () => fence(8)),
  standAll('6,76,2.2 96,77,-2.3', appleTree),
  stand([11, 77, 1.3], ladder),
  stroke('M85 54V58', TIMBER.deep, 0.2),
  stand([85, 58, 1], lantern),
  standAll('88,78,0.9 64,90,1.3', () => basket),
  standAll('1,80,1 22,80,-0.75 100,81,-1 29,100,1.5 73,102,-1.5', (index) => bramble(index * 20)),
  strew(54, [0, -9, 100, 4], (x, y, size, index) =>
    stand([x, y + Math.abs(x - 50) / 5, 0.9 + size * 0.4], foliage(SUNNY_LEAVES, index * 9)),
  ),
  standAll('29,10,1.7 36,5,1.6 45,6.6,1.6 56,4,1.7 64,8,1.6 72,9,1.7', () => apple),
  motes(24, [0, 40, 100, 96]),
]
