/** Minty's dispensary. */
import { CREAM, GOLD, HUES, MINT, ROSE, tones } from '../../palette.ts'
import { box, cyclic, ellipse, times } from '../../paths.ts'
import { arch, LAMPLIGHT, shelf, TIMBER, windowOn } from '../../scenery/buildings.ts'
import { disc, floor, hill, shadow } from '../../scenery/land.ts'
import { leaning, stand, standAll } from '../../scenery/layout.ts'
import { ferns, pine, vine } from '../../scenery/plants.ts'
import { crescent, glow, sky, stars } from '../../scenery/sky.ts'
import { clipped, downward, fill, mirrored, rightward, stroke, tinted, type Drawing } from '../../svg.ts'
import { NIGHT_LEAVES, RED_TILES, SUNNY_LEAVES } from './materials.ts'
import { books } from './toy-box.ts'

const { red, yellow, blue, pink, purple, orange } = HUES
const PAINT = tones('#0c2c38', '#185058', '#2c7c7c', '#68b8a8', '#c8f0dc')
const HEART = 'M0 1.6C-3.4 -0.6 -1.4 -2.8 0 -1C1.4 -2.8 3.4 -0.6 0 1.6Z'
const FLASKS = [
  'M-0.7 -6V-4.4C-3.6 -3.4 -2.8 0 -1.2 0H1.2C2.8 0 3.6 -3.4 0.7 -4.4V-6Z',
  'M-0.7 -6V-5L-1.6 -4.2V-0.4L-1.2 0H1.2L1.6 -0.4V-4.2L0.7 -5V-6Z',
  'M-0.7 -6V-4L-2.4 -0.6Q-2.5 0 -2 0H2Q2.5 0 2.4 -0.6L0.7 -4V-6Z',
]

function potion(index: number): Drawing {
  const [flask, { light, main, dark }] = [
    cyclic(FLASKS, index),
    cyclic([pink, yellow, blue, MINT, purple, orange, red], index),
  ]
  return [
    glow(0, -2, 5.5, main, 0.4),
    fill(box(-0.55, -6.9, 1.1, 1.2, 0.2), TIMBER.pale),
    clipped(flask, fill(flask, '#d8fff838'), fill(box(-3, -3, 6, 3), downward(light, main, dark))),
    stroke(flask, '#d8fff890', 0.16),
    stroke('M-1 -2.6l-0.15 1.4', '#ffffffc0', 0.25),
  ]
}

const potions = (first: number): Drawing => [
  shelf(22),
  times(4, (index) => stand([3.4 + index * 5.1, 0, 0.85 + (index % 2) * 0.15], potion(first + index))),
]

const drawers: Drawing = [
  stand([10, 0, 1], shadow(13)),
  fill(box(0, -14, 20, 14, 0.4), downward(TIMBER.main, TIMBER.dark)),
  times(12, (index) => {
    const [x, y] = [0.9 + (index % 4) * 4.65, -13 + Math.floor(index / 4) * 4.1]
    return [
      fill(box(x, y, 4.2, 3.6, 0.3), downward(TIMBER.light, TIMBER.main)),
      disc(x + 2.1, y + 2.2, 0.35, GOLD.main),
      fill(box(x + 1.2, y + 0.6, 1.8, 0.7), `${CREAM}a0`),
    ]
  }),
  fill(box(-0.8, -15, 21.6, 1.2, 0.4), TIMBER.pale),
]

const bed: Drawing = [
  stand([10, 0, 1], shadow(13)),
  stroke('M0 0V-8M21 0V-12', TIMBER.light, 1.4),
  fill(box(0, -5.6, 21, 3.4, 0.6), '#d8e4e0'),
  stand([17.4, -7, 1], leaning(-16, fill(box(-3, -1.4, 6, 2.8, 1.4), CREAM))),
  fill('M0.7 -1.6V-6Q7 -8.6 14.4 -7V-1.6Z', downward(ROSE.light, ROSE.dark)),
  standAll('3.4,-4.2,0.5 7.4,-4.8,0.5 11.4,-4.2,0.5', () => fill(HEART, ROSE.pale)),
]

const pottedFern: Drawing = [
  shadow(4),
  stand([0, -4, 0.62], ferns(SUNNY_LEAVES.main)),
  fill('M-3 -4.6H3L2.2 0H-2.2ZM-3.4 -5.6H3.4V-4.6H-3.4Z', rightward(RED_TILES.dark, RED_TILES.light, RED_TILES.main)),
]

const lamp: Drawing = [
  stroke('M0 0V12', GOLD.dark, 0.25),
  glow(0, 16, 17, LAMPLIGHT, 0.5),
  disc(0, 15, 1.1, GOLD.pale),
  fill('M-3.4 15C-3 10.6 3 10.6 3.4 15Z', downward(GOLD.main, GOLD.dark)),
]

export const capsuleClinic: Drawing = [
  sky(68, '#0c2c3c', '#185460', '#247074'),
  times(25, (stripe) => fill(box(stripe * 4, 0, 0.5, 56), '#ffffff0c')),
  fill(box(0, 56, 100, 12), downward('#3c8c88', '#286c70')),
  stroke(times(26, (index) => `M${index * 4} 56v12`).join('') + 'M0 60H100M0 64H100', '#18505870', 0.2),
  stroke('M0 56H100M0 67.7H100', PAINT.light, 0.7),
  floor(68, '#386878', '#102438', '#a8e8e024', 7),
  [25, 23.4, 22].map((radius, index) =>
    fill(ellipse(50, 87, radius, radius * 0.34), index % 2 ? '#b07888' : '#70405c'),
  ),
  stand(
    [50, 51, 1],
    windowOn(
      arch(22, 27),
      'M0 0V-27M-11 -15H11',
      PAINT,
      stand(
        [-20, -30, 0.4],
        sky(75, '#101450', '#3c4ca0', '#9878b8'),
        stars(90, 60),
        hill('M0 68Q30 58 60 68T100 64', '#8890d0', '#303878', '#202860'),
      ),
      stand([5, -20, 0.6], crescent),
      standAll('-7,0,0.5 -3.6,0,0.34 8,0,0.42', () => pine(NIGHT_LEAVES)),
    ),
    stand([-13, 0, 1], shelf(26)),
  ),
  stand(
    [50, 12, 1],
    disc(0, 0, 5.2, GOLD.dark),
    disc(0, 0, 4.6, PAINT.pale),
    stand([0, 0.3, 1.6], fill(HEART, ROSE.main)),
  ),
  tinted(
    '#104050',
    0.2,
    standAll('-1,35,1 -1,47,1 79,37,1', (index) => potions(index * 4)),
    stand([79, 50, 1], shelf(22), stand([2, 0, 1], books(7)), stand([18, 0, 1], potion(3))),
    stand([0, 75, 1], drawers, stand([5, -15, 1.1], potion(6)), stand([15, -15, 0.6], pottedFern)),
    stand([78, 76, 1], bed),
    standAll('30,95,1.4 70,96,-1.3 27,70,0.75', () => pottedFern),
  ),
  mirrored(
    stand([34, 0, 1], lamp),
    standAll('1,20,1 22,14,1 24,0,1 27,0,1', (index) => vine([8, 12, 22, 9][index], SUNNY_LEAVES)),
  ),
]
