/** What stands on the beach. Each has its foot at the origin. */
import { box, ellipse, times } from '../art/paths.ts'
import { leaning, stand } from '../art/scenery/layout.ts'
import { clipped, fill, outlined, stroke, type Drawing } from '../art/svg.ts'
import { CORAL } from './fittings.ts'
import { DEEP, FOAM, HUES, ROCK, SAND, WOOD, type Hue } from './style.ts'

const { green, pink, yellow, purple } = HUES

/** The theme's manner, at a scene's scale. */
export function cutOut(path: string, [, main, dark]: Hue, ...markings: Drawing[]): Drawing {
  return [stroke(path, DEEP, 0.6), clipped(path, fill(path, dark), stand([-0.25, -0.6, 1], fill(path, main)), markings)]
}

export const palm: Drawing = [
  fill(ellipse(1, 0, 5, 0.9), '#06303d28'),
  cutOut(
    'M-1.3 0Q-1 -10 3 -17L4.4 -16.4Q1.2 -9 1.3 0Z',
    WOOD,
    stroke(times(6, (ring) => `M-2 ${-2 - ring * 2.5}l8 1`).join(''), WOOD[2], 0.3),
  ),
  [1, -1].map((side) =>
    stand(
      [3.6, -17, side],
      [-52, 34, -10].map((angle) => leaning(angle, cutOut('M0 0Q5 -4.6 10.4 1.4L7.4 0.4L7 1.4L4.6 0.2L4 1.2Z', green))),
    ),
  ),
  [2.6, 4.4].map((x) => cutOut(ellipse(x, -15.8, 1, 1), [WOOD[1], WOOD[2], '#563820'])),
]

export const shell = (hue: Hue): Drawing =>
  cutOut(
    'M-0.8 0L-2.2 -2C-2.2 -4.4 2.2 -4.4 2.2 -2L0.8 0Z',
    hue,
    stroke('M0 0V-4M-0.3 0L-1.4 -3.4M0.3 0L1.4 -3.4', hue[0], 0.3),
  )

export const stone: Drawing = cutOut(
  'M-3.4 0Q-3.6 -3 -1 -3.6Q3 -4.2 3.4 0Q0 0.8 -3.4 0Z',
  ROCK,
  stroke('M-2 -2q0.5 -0.9 1.6 -0.9', ROCK[0], 0.5),
)

export const shop: Drawing = [
  fill(ellipse(0, 0, 10, 1.4), '#06303d28'),
  cutOut(
    box(-6.6, -11, 13.2, 11),
    WOOD,
    fill(box(-5.4, -11, 10.8, 6.6), '#563820'),
    stroke('M-7 -2.2H7', WOOD[2], 0.25),
  ),
  [pink, yellow, purple].map((hue, index) => stand([index * 3.5 - 3.5, -4.8, 0.66], shell(hue))),
  cutOut(box(-7.6, -5, 15.2, 1.3, 0.5), SAND),
  cutOut(
    `M-6 -14H6L8.4 -10${'a1.4 1.4 0 0 1 -2.8 0'.repeat(6)}Z`,
    CORAL,
    [-8.4, -2.8, 2.8].map((x) => fill(`M${x * 0.72} -14h2L${x + 2.8} -10v2h-2.8v-2Z`, FOAM)),
  ),
  stand([0, -13.8, 1.15], shell(pink)),
]

export const wreck: Drawing = leaning(
  -12,
  cutOut(box(-0.5, -19, 1, 14, 0.4), WOOD),
  cutOut('M0.8 -17.6Q7 -15 7.4 -9L5.4 -10L4.4 -8.4L2.8 -9.8L0.8 -8.4Z', [FOAM, FOAM, SAND[1]]),
  cutOut('M-0.6 -19L-4.6 -17.8L-0.6 -16.6Z', HUES.red),
  cutOut(
    'M-12 -8.6H-6V-6.4H7L13 -8.4Q11 0.6 4 1H-7Q-11 -1 -12 -8.6Z',
    [WOOD[0], '#96683f', '#63412a'],
    stroke('M-12 -4.4H12M-12 -1.8H12', '#63412a', 0.3),
    fill('M4 -7L5 -3.4L6.4 -4.4L7.6 -2.4L9 -8Z', DEEP),
    [-7, -3, 1].map((x) => outlined(ellipse(x, -3.6, 0.8, 0.8), HUES.cyan[1], yellow[2], 0.35)),
  ),
)
