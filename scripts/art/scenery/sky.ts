import { CREAM } from '../palette.ts'
import { box, circle, ellipse, times, twinkle, type Point } from '../paths.ts'
import { downward, faded, fill, outward, rightward, type Drawing } from '../svg.ts'
import { leaning, stand, strew, type Area } from './layout.ts'

/** The colours run from the top down to the horizon. */
export function sky(horizon: number, ...colours: string[]): Drawing {
  const stops = colours.map((colour, index) => [(index / (colours.length - 1)) * (horizon / 100), colour] as const)
  return fill(box(0, 0, 100, 100), downward(...stops))
}

/** Light that has no edge. `flatness` squashes it into a band of mist or a pool on the ground. */
export function glow(x: number, y: number, radius: number, colour: string, strength = 0.6, flatness = 1): Drawing {
  const alphas = times(9, (step) => Math.round(255 * strength * (1 - step / 8) ** 2.2))
  const stops = alphas.map((alpha) => colour + alpha.toString(16).padStart(2, '0'))
  return fill(ellipse(x, y, radius, radius / flatness), outward(...stops))
}

export function stars(count: number, depth: number): Drawing {
  return strew(count, [0, 0, 100, depth], (x, y, size) =>
    faded(
      (0.4 + size * 0.6) * (1 - (y / depth) ** 2),
      size < 0.92
        ? fill(circle(x, y, 0.06 + size * 0.09), CREAM)
        : [glow(x, y, 1.5, '#d8ccff'), fill(twinkle(x, y, 0.75), CREAM)],
    ),
  )
}

export function motes(count: number, area: Area, colour = '#ffe38f'): Drawing {
  return strew(count, area, (x, y, size) => [
    glow(x, y, 0.8 + size * 1.3, colour, 0.7),
    fill(circle(x, y, 0.08 + size * 0.13), CREAM),
  ])
}

export const crescent: Drawing = [
  glow(0, 0, 15, '#c8bcff', 0.45),
  fill('M-0.4 -3A3 3 0 1 0 2.8 1.1A2.6 2.6 0 0 1 -0.4 -3Z', '#fff0d8'),
]

export const fullMoon: Drawing = [
  glow(0, 0, 20, '#d8f0ff', 0.6),
  fill(circle(0, 0, 4), downward('#fffbe8', '#e4ecf0')),
  fill(circle(-1.3, -1, 0.9) + circle(1.5, 0.6, 0.6) + circle(-0.2, 2, 0.7) + circle(1.2, -2, 0.35), '#b8c8dc70'),
]

const CLOUD =
  'M-12 0Q-11 -2 -8 -1.8Q-7.5 -4.4 -4.4 -3.8Q-3 -7 0.6 -6.2Q3 -5.8 3.6 -3.6Q6.6 -4.4 7.6 -1.8Q11.4 -2.2 13 0Z'

export const cloud = (colour: string): Drawing => fill(CLOUD, downward(`${colour}a0`, `${colour}58`, `${colour}00`))

/** It falls to the right and down by `angle` degrees, and its tail is 20 times its `size`. */
export function shootingStar([x, y]: Point, size: number, angle: number, colour = '#ffe38f'): Drawing {
  const tail = (width: number, alpha: string): Drawing =>
    fill(`M-20 0L0 ${-width}A${width} ${width} 0 0 1 0 ${width}Z`, rightward(`${colour}00`, colour + alpha))
  return stand(
    [x, y, size],
    leaning(angle, tail(0.7, '40'), tail(0.25, 'ff')),
    glow(0, 0, 4.5, colour, 0.8),
    fill(twinkle(0, 0, 1.6), CREAM),
  )
}

/** Shafts that fan out from a point, at these angles from straight down. */
export function shafts([x, y]: Point, colour: string, angles: number[]): Drawing {
  const shaft = (width: number): Drawing =>
    fill(`M-0.5 0h1L${width} 85H${-width}Z`, downward(`${colour}26`, `${colour}14`, `${colour}00`))
  return stand(
    [x, y, 1],
    angles.map((angle, index) => leaning(angle, shaft(3 + (index % 3) * 1.5), shaft(1.6))),
  )
}
