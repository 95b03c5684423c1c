import { GOLD, tones, type Tones } from '../palette.ts'
import { box, circle, cyclic, times, type Point } from '../paths.ts'
import { clipped, downward, fill, rightward, stroke, type Drawing } from '../svg.ts'
import { disc, shadow } from './land.ts'
import { sagging, stand, standAll } from './layout.ts'
import { glow } from './sky.ts'

export const TIMBER = tones('#22122a', '#40243a', '#6c4044', '#9c6450', '#d09868')
const IRON = '#1c1434'
export const LAMPLIGHT = '#ffb84c'

/** A doorway or window with a round top, standing on the origin. */
export const arch = (width: number, height: number): string =>
  `M${-width / 2} 0V${width / 2 - height}a${width / 2} ${width / 2} 0 0 1 ${width} 0V0Z`

export const litWindow: Drawing = [
  glow(0, -1.2, 4.5, LAMPLIGHT, 0.6),
  stroke(arch(1.9, 2.6), TIMBER.dark, 0.5),
  fill(arch(1.9, 2.6), downward(GOLD.pale, LAMPLIGHT)),
  stroke('M0 0V-2.6M-0.95 -1.2H0.95M-1.3 0.2H1.3', TIMBER.dark, 0.2),
]

/** About 16 high and 20 wide, with its gable to the viewer. */
export function cottage(roof: Tones): Drawing {
  const gable = 'M-5 0V-7.6L0 -14.4L5 -7.6V0Z'
  const slope = 'M0 -15.4Q5 -14.4 9.6 -14.8Q11 -10 13.8 -6.6H6Z'
  const tiles = times(5, (row) => `M${row % 2} ${-13.6 + row * 1.6}${'q0.8 1 1.6 0'.repeat(9)}`)
  return [
    stand([3.5, 0, 1], shadow(12)),
    fill(box(5, -7.4, 7.4, 7.4), downward('#483460', '#7c5c80')),
    fill(box(6, -17.4, 1.9, 4) + box(5.7, -18.1, 2.5, 0.7, 0.2), '#6c4868'),
    clipped(slope, fill(slope, downward(roof.main, roof.dark)), stroke(tiles.join(''), `${roof.deep}70`, 0.18)),
    fill(gable, downward('#98789c', '#e0b4a4')),
    stroke('M-4.8 0V-7.2H4.8V0M-3.4 -9.6L-2.2 -7.2M3.4 -9.6L2.2 -7.2', TIMBER.main, 0.42),
    stroke('M-6.2 -6.6Q-2.4 -10.4 0 -15Q2.4 -10.4 6.2 -6.6', roof.deep, 1.3),
    stroke('M-6.2 -6.9Q-2.4 -10.7 0 -15.3Q2.4 -10.7 6.2 -6.9', roof.light, 0.7),
    stand([-2, 0, 1], fill(arch(2.8, 5), downward(roof.main, roof.deep)), disc(0.8, -2.2, 0.2, GOLD.main)),
    standAll('2.2,-2.4,1 0,-8.4,0.9 8.8,-2.4,0.95', () => litWindow),
  ]
}

/** It hangs from the origin. */
export const lantern: Drawing = [
  glow(0, 2.4, 10, LAMPLIGHT, 0.75),
  fill('M-1.3 1.3H1.3L0.9 3.9H-0.9Z', downward(GOLD.pale, GOLD.main)),
  disc(0, 2.7, 0.55, '#fff'),
  stroke('M-1.3 1.3L-0.9 3.9H0.9L1.3 1.3', IRON, 0.22),
  fill('M-1.8 1.4Q-0.4 0.8 0 -0.3Q0.4 0.8 1.8 1.4Z', IRON),
]

export const lampPost: Drawing = [
  glow(3, 0, 11, LAMPLIGHT, 0.5, 3.5),
  stroke('M0 0V-15C0 -19 4 -19 4 -16M0 -13.4q1.8 -0.4 1.6 -2.2', IRON, 0.45),
  fill('M-1 0.2L-0.6 -0.8L-0.4 -4H0.4L0.6 -0.8L1 0.2Z' + box(-0.6, -4.5, 1.2, 0.5, 0.2), IRON),
  stand([4, -16, 1], lantern),
]

export function fence(posts: number): Drawing {
  return [
    stroke(`M0 -1.2H${(posts - 1) * 2.2}M0 -2.8H${(posts - 1) * 2.2}`, TIMBER.main, 0.45),
    times(posts, (post) =>
      fill(`M${post * 2.2 - 0.45} 0v-3.6l0.45 -0.6l0.45 0.6V0Z`, rightward(TIMBER.main, TIMBER.light)),
    ),
  ]
}

/** A rope with something hung at each of `count` points along it. */
export function garland(from: Point, to: Point, sag: number, count: number, hang: (index: number) => Drawing): Drawing {
  const knots = sagging(from, to, sag, count)
  return [stroke(`M${knots.join(' ')}`, IRON, 0.16), knots.map(([x, y], index) => stand([x, y, 1], hang(index)))]
}

export function bulb(index: number): Drawing {
  const colour = cyclic(['#ffd86a', '#ff8cb4', '#8ce8ff', '#ffb060'], index)
  return [glow(0, 0.4, 2.2, colour, 0.75), fill(circle(0, 0.4, 0.36), colour), disc(0, 0.4, 0.18, '#fff')]
}

export function pennant(colour: string): Drawing {
  return fill('M-1.2 0H1.2L0 3Z', downward(colour, `${colour}c0`))
}

/** Its top is at the origin, and it runs to the right. */
export function shelf(width: number): Drawing {
  return [
    fill(box(0, 1, width, 2.4), downward('#08041c58', '#08041c00')),
    [2, width - 3].map((x) => fill(`M${x} 1h1v2.2l-1 -0.6Z`, TIMBER.dark)),
    fill(box(0, 0, width, 1.1, 0.3), downward(TIMBER.pale, TIMBER.light, TIMBER.main)),
  ]
}

/** A window of this outline, which shows `view`. */
export function windowOn(outline: string, bars: string, frame: Tones, ...view: Drawing[]): Drawing {
  return [
    clipped(outline, view, stroke(bars, frame.main, 0.5)),
    stroke(outline, frame.dark, 1.7),
    stroke(outline, frame.light, 0.9),
  ]
}
