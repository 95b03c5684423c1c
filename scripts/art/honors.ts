/** The badges, and the icons of the daily level, the records and the credits. */
import { CREAM, GOLD, HUES, ROSE, solid, type Tones } from './palette.ts'
import { box, circle, rounded, starPoints, tile } from './paths.ts'
import type { Sheet } from './sheet.ts'
import { hole, iconSheet, line, shape, slit, soft } from './stencil.ts'
import { domed, downward, fill, masked, mirrored, moved, outlined, placed, shadowed, type Drawing } from './svg.ts'

const FLAME = 'M52 4C56 26 82 38 82 63A32 32 0 0 1 18 63C18 50 24 41 31 34C32 43 36 47 40 48C38 30 42 15 52 4Z'
const EMBER = 'M50 54C54 63 64 67 64 77A14 14 0 0 1 36 77C36 68 46 64 50 54Z'
const star = (x: number, y: number, radius: number): string =>
  rounded(starPoints(5, radius, radius * 0.52, [x, y]), radius / 7)

const calendar = [
  shape(box(12, 18, 76, 72, 12)),
  hole(box(21, 39, 58, 42, 5)),
  mirrored(slit('M32 10V24', 15), line('M32 10V24', 9)),
  shape(star(50, 61, 19)),
]

const EMBLEMS: Record<string, [Drawing, Tones]> = {
  flag: [[line('M24 12V90', 10), shape('M28 14C46 4 60 26 86 14V56C60 68 46 46 28 56Z')], HUES.green],
  star: [shape(star(50, 53, 50)), HUES.blue],
  stars: [shape(star(50, 30, 30) + star(23, 72, 25) + star(77, 72, 25)), HUES.purple],
  crown: [[soft('4,16 30,44 50,6 70,44 96,16 84,70 16,70', 5), shape(box(17, 76, 66, 13, 5))], HUES.red],
  bolt: [soft('64,-2 14,58 45,58 36,102 86,40 55,40', 5), HUES.orange],
  gem: [[soft('26,14 74,14 98,42 50,96 2,42', 6), slit('M6 41H94M38 16L33 41L50 90L67 41L62 16', 4)], HUES.pink],
  calendar: [calendar, HUES.blue],
  flame: [[shape(FLAME), hole(EMBER)], HUES.red],
}

/** A rosette with two tails. */
function badge([emblem, tones]: [Drawing, Tones]): Drawing {
  const stamped = (paint: string): string => placed(50, 43, 0.38, masked(emblem, fill(tile(0, 0), paint)))
  return shadowed(
    mirrored(solid('M30 62L50 72L40 95L33 86L21 88Z', ROSE, 1.2)),
    solid(rounded(starPoints(14, 41, 35, [50, 43]), 4), GOLD, 1.6),
    outlined(circle(50, 43, 27), domed(tones.light, tones.main, tones.dark), GOLD.deep, 1.4),
    moved(0, 1.6, stamped(tones.deep)),
    stamped(CREAM),
  )
}

const streak = shadowed(
  outlined(FLAME, downward(HUES.orange.light, HUES.orange.main, HUES.red.main), HUES.red.deep),
  fill(EMBER, HUES.yellow.light),
)

export const honors: Sheet[] = [
  iconSheet({
    calendar,
    medal: [
      mirrored(soft('20,6 42,6 54,34 36,42', 3)),
      hole(circle(50, 64, 35)),
      shape(circle(50, 64, 30)),
      hole(star(50, 65, 20)),
    ],
    heart: shape('M50 88C22 68 8 52 8 35A22 22 0 0 1 50 26A22 22 0 0 1 92 35C92 52 78 68 50 88Z'),
  }),
  { size: 96, drawings: { streak: placed(50, 50, 0.94, streak) } },
  {
    size: 192,
    drawings: Object.fromEntries(Object.entries(EMBLEMS).map(([name, emblem]) => [`badge-${name}`, badge(emblem)])),
  },
]
