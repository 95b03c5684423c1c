/** The attic where Tock lives. */
import { GOLD, HUES, type Tones } from '../../palette.ts'
import { box, circle, cyclic, ellipse, rounded, starPoints, times, twinkle } from '../../paths.ts'
import { bulb, garland, LAMPLIGHT, pennant, shelf, TIMBER, windowOn } from '../../scenery/buildings.ts'
import { disc, floor, shadow } from '../../scenery/land.ts'
import { leaning, stand, standAll } from '../../scenery/layout.ts'
import { cloud, crescent, glow, shafts, sky, stars } from '../../scenery/sky.ts'
import { clipped, domed, downward, fill, rightward, stroke, tinted, type Drawing } from '../../svg.ts'

const { red, yellow, blue, green, orange, pink, purple } = HUES
const PAINTS = [red, blue, yellow, green, purple, orange]
const painted = ({ light, main, dark }: Tones): string => downward(light, main, dark)
const star = (radius: number, y: number): string => rounded(starPoints(5, radius, radius / 2, [0, y]), radius / 5)

function block(index: number): Drawing {
  const paint = cyclic(PAINTS, index)
  const mark = cyclic([star(1.7, -2.9), circle(0, -3, 1.3), 'M0 -4.4L1.4 -1.9H-1.4Z'], index)
  return [
    fill(box(-3, -6, 6, 6, 0.7), painted(paint)),
    fill(box(-2.2, -5.2, 4.4, 4.4, 0.5), paint.dark),
    fill(mark, paint.pale),
  ]
}

const ball: Drawing = [
  shadow(4),
  disc(0, -4, 4, '#fff0e0'),
  clipped(circle(0, -4, 4), fill('M1 -8Q-5 -5 -2 0H-5V-8Z', red.main), fill('M1 -8Q3 -3 1 0H5V-8Z', blue.main)),
  disc(0, -4, 4, domed('#ffffff70', '#ffffff00', '#200c4080')),
]

const wheels = (...places: number[]): Drawing =>
  places.map((x) => [disc(x, -1.2, 1.3, red.dark), disc(x, -1.2, 0.5, GOLD.light)])

const train: Drawing = [
  stand([-5, 0, 1], shadow(13)),
  stroke('M-14 -1.8H4', TIMBER.deep, 0.4),
  fill('M2.4 -5L1.8 -8H4.4L3.8 -5Z', painted(yellow)),
  fill(box(-1, -5.4, 6.4, 4, 1.4), painted(green)),
  fill(box(-4.6, -7.6, 4.2, 6.2, 0.4), painted(blue)),
  fill(box(-3.6, -6.6, 2.2, 2, 0.4), GOLD.pale),
  fill(box(-5.2, -8.4, 5.4, 1, 0.5), red.main),
  standAll('-11.6,-4,0.45 -8.6,-4,0.45', block),
  fill(box(-14, -4.4, 7.8, 3, 0.4), painted(orange)),
  wheels(-12, -8.2, -2.6, 1, 3.8),
]

const FUR = domed('#e8b070', '#bc7c48', '#80482c')

const teddy: Drawing = [
  fill(ellipse(0, -3.4, 3.2, 3.5), FUR),
  [-1, 1].map((side) => [
    disc(side * 2.3, -10.8, 1.2, FUR),
    disc(side * 3.2, -4.4, 1.3, FUR),
    disc(side * 2.7, -1.3, 1.6, FUR),
    disc(side * 2.8, -1.2, 0.8, '#f8dcb0'),
  ]),
  disc(0, -8.6, 2.9, FUR),
  fill(ellipse(0, -7.7, 1.3, 1), '#f8dcb0'),
  fill(circle(-1.1, -9.1, 0.3) + circle(1.1, -9.1, 0.3) + ellipse(0, -8, 0.45, 0.3), TIMBER.deep),
  fill('M0 -5.7L-1.7 -6.4V-4.8L1.7 -6.4V-4.8Z', red.main),
]

export const books = (count: number): Drawing =>
  times(count, (index) => {
    const [x, height] = [index * 1.7, 5.4 + ((index * 7) % 4) * 0.6]
    const { main, dark } = cyclic(PAINTS, index * 5)
    return [
      fill(box(x, -height, 1.6, height, 0.25), rightward(main, dark)),
      stroke(`M${x + 0.3} ${1 - height}h1M${x + 0.3} -1h1`, GOLD.light, 0.2),
    ]
  })

const rings: Drawing = [
  times(5, (index) =>
    fill(box(index * 0.55 - 3.4, -1.5 - index * 1.4, 6.8 - index * 1.1, 1.5, 0.75), painted(PAINTS[index])),
  ),
  disc(0, -7.9, 0.95, painted(pink)),
]

const chest: Drawing = [
  shadow(11),
  fill(box(-8.6, -17, 17.2, 9, 2), downward(TIMBER.main, TIMBER.deep)),
  glow(0, -9, 13, LAMPLIGHT, 0.7),
  stand([-3, -6, 0.95], leaning(-8, teddy)),
  stand([4.4, -7.6, 0.7], leaning(14, block(1))),
  fill(box(-9, -9, 18, 9, 0.7), painted(red)),
  fill(
    box(-9.4, -9.4, 18.8, 1.3, 0.5) + box(-7.4, -8.1, 1.2, 8.1) + box(6.2, -8.1, 1.2, 8.1) + star(2.6, -4),
    painted(GOLD),
  ),
]

const hungStar = (length: number): Drawing => [
  stroke(`M0 0V${length}`, '#c8b8f060', 0.12),
  glow(0, length, 5, GOLD.main, 0.5),
  fill(star(1.7, length), painted(GOLD)),
]

export const toyBox: Drawing = [
  sky(68, '#201850', '#383080', '#54449c'),
  times(13, (stripe) => [
    fill(box(stripe * 8, 0, 4, 68), '#ffffff0a'),
    times(9, (row) => fill(twinkle(stripe * 8 + 6, row * 7 + (stripe % 2) * 3.5, 0.7), '#ffffff1c')),
  ]),
  fill(box(0, 58, 100, 10), downward('#3c2c78', '#2c2060')),
  times(12, (panel) => stroke(box(panel * 9 - 2.6, 60.4, 6.2, 5, 0.4), '#584898', 0.3)),
  stroke('M0 58H100M0 67.6H100', '#6c58ac', 0.9),
  floor(68, '#7c4c60', '#301838', '#20102c60'),
  [30, 27, 23, 17].map((radius, index) =>
    fill(ellipse(50, 85, radius, radius * 0.36), index % 2 ? '#48709c' : '#2c4880'),
  ),
  shafts([50, 8], '#a8c0ff', [-14, 0, 13]),
  glow(50, 16, 26, '#90b0ff', 0.3),
  windowOn(
    circle(50, 15, 9.5),
    'M50 0V30M35 15H65',
    TIMBER,
    sky(26, '#0c1044', '#3858b0'),
    stars(260, 40),
    stand([45.6, 11, 0.75], crescent),
    stand([54, 23, 0.6], cloud('#c8d8ff')),
  ),
  tinted(
    '#302070',
    0.24,
    stand([-1, 42, 1], shelf(22), stand([2, 0, 1], books(6)), stand([17, 0, 0.9], rings)),
    stand([80, 46, 1], shelf(22), stand([13, 0, 0.68], train)),
    standAll('5,75,1 11.4,75,1 17.8,75.6,1 8,69,1 14.4,69,1 11,63,1 68,94,1.1', block),
    stand([89, 75, 1.05], chest),
    standAll('75,76,0.8 63,97,0.9', () => ball),
    stand([42, 93, 1], train),
  ),
  garland([-2, 23], [30, 20], 6, 9, (index) => pennant(cyclic(PAINTS, index).dark)),
  garland([70, 20], [102, 23], 6, 11, bulb),
  garland([30, 20], [24, -1], 0, 1, () => ''),
  garland([70, 20], [76, -1], 0, 1, () => ''),
  standAll('32,0,1 36.6,0,1 63.6,0,1 68,0,1', (index) => hungStar([13, 6, 7, 14][index])),
]
