/** Otto's river and its mill, by moonlight. */
import { GOLD, HUES } from '../../palette.ts'
import { box, circle, ellipse, regularPoints, scatter, times } from '../../paths.ts'
import { cottage, LAMPLIGHT, lantern, TIMBER } from '../../scenery/buildings.ts'
import { boulder, mountain } from '../../scenery/land.ts'
import { leaning, stand, standAll, strew } from '../../scenery/layout.ts'
import { bush, foliage, leaf, pine, tree, vine } from '../../scenery/plants.ts'
import { cloud, fullMoon, glow, motes, sky, stars } from '../../scenery/sky.ts'
import { downward, fill, stroke, tinted, type Drawing } from '../../svg.ts'
import { NIGHT_LEAVES, RED_TILES, SLATE } from './materials.ts'

const millWheel: Drawing = [
  stroke(
    regularPoints(12, 5.8, [0, 0])
      .map((end) => `M0 0L${end}`)
      .join(''),
    TIMBER.main,
    0.55,
  ),
  stroke(circle(0, 0, 4.8) + circle(0, 0, 1), TIMBER.light, 0.8),
  glow(0, 5.6, 7, '#d8f8ff', 0.8, 5),
]

const bridge: Drawing = [
  fill('M-15 0V-3Q0 -9 15 -3V0H11Q8 -5 5 0H4C3 -6 -3 -6 -4 0H-5Q-8 -5 -11 0Z', downward(SLATE.light, SLATE.main)),
  stroke('M-15 -3.2Q0 -9.2 15 -3.2', SLATE.pale, 0.5),
  standAll('-6,-7.8,0.5 6,-7.8,0.5', () => lantern),
]

const boat: Drawing = [
  glow(6, 3, 8, LAMPLIGHT, 0.5, 2),
  fill(ellipse(0, 0.4, 8, 0.9), '#08204870'),
  stroke('M3 -2V-8Q3 -10 6 -9', TIMBER.dark, 0.35),
  fill('M-8 -3.4Q0 -1.4 8.4 -4Q7 0 4 0.3H-5Q-7.4 -0.4 -8 -3.4Z', downward(RED_TILES.main, RED_TILES.deep)),
  stroke('M-8 -3.4Q0 -1.4 8.4 -4', TIMBER.pale, 0.5),
  stand([6, -9, 0.8], lantern),
]

const lily = (index: number): Drawing => [
  fill('M0 0L3.4 0.7A4 1.4 0 1 1 4 -0.2Z', downward('#48a888', '#206c68')),
  index % 2
    ? ''
    : [
        glow(0, -1, 5, HUES.pink.main, 0.5),
        [-70, 70, -38, 38, 0].map((angle) => leaning(angle, leaf(downward('#fff0f8', HUES.pink.main)))),
      ],
]

const floatingLight: Drawing = [
  glow(0, -0.6, 5, LAMPLIGHT, 0.7),
  stroke('M-0.9 0.7h1.8M-0.6 1.4h1.2M-0.3 2.1h0.6', '#ffd88080', 0.22),
  fill(box(-0.8, -1.8, 1.6, 1.8, 0.3), downward(GOLD.pale, LAMPLIGHT)),
]

const reeds: Drawing = times(9, (index) =>
  stand(
    [index * 0.6 - 2.4, 0, 0.7 + scatter(index) * 0.5],
    leaning(
      (index - 4) * 6,
      fill('M-0.25 0Q-0.4 -6 0.6 -11Q0.1 -6 0.25 0Z', index % 2 ? '#2c7870' : '#14485c'),
      index % 3 ? '' : stroke('M0.15 -8L0.45 -10', TIMBER.light, 0.7),
    ),
  ),
)

const willow: Drawing = [
  fill('M-3 0Q0 -10 -3 -26H0Q4 -10 3 0Z', TIMBER.deep),
  standAll('-7,-28,1.1 4,-30,1.3 -2,-32,1.2 -12,-25,0.7', (index) => foliage(NIGHT_LEAVES, index * 11)),
  times(10, (index) =>
    stand(
      [index * 2.3 - 15, -25 - scatter(index) * 3, 0.8],
      vine(11 + Math.round(scatter(index + 5) * 16), NIGHT_LEAVES),
    ),
  ),
]

export const windingWaters: Drawing = [
  sky(60, '#081438', '#0e285c', '#164c84', '#2c80a4', '#70c0c0'),
  stars(200, 46),
  stand([60, 15, 1.1], fullMoon),
  standAll('66,21,0.8 40,14,-0.7 16,34,1.1 56,42,0.8', () => cloud('#90c8e8')),
  standAll('10,58,1 32,60,0.7 72,60,0.8', (index) => mountain(index + 4, '#4088b0', '#2c6498', '#58a4b4')),
  fill(box(0, 60, 100, 40), downward('#68bcc8', [0.25, '#2880ac'], '#0a2858')),
  glow(57, 74, 16, '#d8f8ff', 0.35, 0.8),
  strew(150, [10, 61, 90, 100], (x, y, size) =>
    stroke(`M${x} ${y}h${((y - 55) / 9) * (0.4 + size)}`, '#c8f4ff30', (y - 50) / 170),
  ),
  fill(
    'M0 56Q24 55 52 60Q46 61.4 34 62.4L0 66ZM100 55Q74 56 58 60.4Q62 62 52 63.4Q60 66 100 68Z',
    downward('#2c7490', '#1c5478'),
  ),
  tinted(
    '#2c7098',
    0.45,
    standAll('27,59,0.4 31,60,0.3 36,60.4,0.34 41,60.4,0.2 66,61,0.3 70,61,0.42 75,61,0.5 80,62,0.4', () =>
      pine(NIGHT_LEAVES),
    ),
    stand([47, 63.6, 0.7], bridge),
  ),
  fill(
    'M0 62Q26 61 38 65Q40 67 28 69Q18 71 22 74Q16 79 0 80ZM100 63Q76 63 68 68Q68 70 78 72Q84 74 80 77Q86 81 100 82Z',
    downward('#28707c', '#123850'),
  ),
  standAll('2,66,1.3 24,65,0.55', (index) => tree(NIGHT_LEAVES, index)),
  stand([5, 73, 1.15], cottage(RED_TILES)),
  stand([20, 70, 1], millWheel),
  stand([96, 74, 1.25], willow),
  standAll('30,68,0.4 13,78,0.6 73,70.6,0.45 84,78,0.7', () => boulder(SLATE)),
  standAll('2,79,0.8 97,79,0.9', (index) => bush(NIGHT_LEAVES, index)),
  standAll('42,69,0.5 57,72,0.6 33,76,0.75 48,87,1.1 58,94,1.3', () => floatingLight),
  stand([70, 77, -0.75], boat),
  standAll('36,90,1.1 41,94,0.8 65,88,0.9 68,91.6,0.7 25,77.6,0.55 48,98,1', lily),
  standAll('8,80,0.9 89,80,1 28,101,1.7 73,102,1.8', () => reeds),
  motes(18, [0, 52, 100, 90], '#c8ffb0'),
]
