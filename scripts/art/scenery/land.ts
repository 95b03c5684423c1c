import { type Tones } from '../palette.ts'
import { box, circle, ellipse, points, polygon, rounded, scatter, times, type Point } from '../paths.ts'
import { clipped, downward, fill, stroke, type Drawing } from '../svg.ts'
import { leaning, standAll } from './layout.ts'
import { glow } from './sky.ts'

/** Ground under a skyline that runs from the left edge to the right. Light catches its crest. */
export function hill(skyline: string, crest: string, top: string, bottom: string): Drawing {
  const path = `${skyline}V101H0Z`
  const light = [5, 3.6, 2.4, 1.4, 0.6].map((width) => stroke(skyline, `${crest}20`, width))
  return [fill(path, downward(top, [0.7, bottom])), clipped(path, light)]
}

/** About 20 high and 36 wide. Its foot is lost in `mist`. */
export function mountain(seed: number, lit: string, shade: string, mist: string, snow?: string): Drawing {
  const rough = (text: string): Point[] =>
    points(text).map(([x, y], index) => (y === -20 ? [x, y] : [x + scatter(seed * 31 + index) * 1.6 - 0.8, y]))
  const outline = rounded(rough('-26,6 -13,-6 -10,-7 -5,-15 -3,-16 0,-20 4,-14.5 6,-14 10,-7 13,-6 26,6'), 0.5)
  const litSide = polygon(rough('0,-20 -0.8,-15 1.6,-11 -0.6,-7 3,-2 1,6 30,6 30,-21'))
  const cap = polygon(rough('-12,-9 -7,-10 -5.5,-12 -3.5,-9 -1.5,-12 1,-8.5 3.4,-11.6 6,-9 7,-11 12,-9 12,-22 -12,-22'))
  return clipped(
    outline,
    fill(outline, downward(shade, shade, mist)),
    fill(litSide, downward(lit, lit, mist)),
    snow ? [fill(cap, `${snow}70`), clipped(litSide, fill(cap, snow))] : '',
  )
}

/** A way that winds from the horizon to the viewer: a road or a river. */
export function winding(horizon: number, width: number): string {
  const y = (share: number): number => horizon + (101 - horizon) * share
  const [middle, near] = [width * 0.2, width / 2]
  return (
    `M51 ${horizon}C40 ${y(0.07)} ${59 - middle} ${y(0.14)} ${54 - middle} ${y(0.3)}S${44 - near} ${y(0.55)} ${48 - near} 101H${52 + near}` +
    `C${46 + near} ${y(0.75)} ${46 + middle} ${y(0.6)} ${55 + middle} ${y(0.38)}S${46} ${y(0.09)} 53 ${horizon}Z`
  )
}

export function boulder({ dark, main, light }: Tones): Drawing {
  const outline = rounded(points('-5,0 -4,-3 -1,-4.6 3,-3.8 5,0'), 1)
  return [
    fill(ellipse(0, 0, 6, 0.8), '#00000038'),
    clipped(outline, fill(outline, downward(main, dark)), fill('M-5 -3.4L-0.5 -2.6L4 -3.4L3 -6H-3Z', light)),
  ]
}

/** A glowing cluster, about 14 high. */
export function crystals({ deep, dark, main, light, pale }: Tones): Drawing {
  const spike = [
    fill('M-1.2 0L-1.9 -11L0 -14L1.9 -11L1.2 0Z', downward(main, dark, deep)),
    fill('M0 0L0.4 -10.4L1.9 -11L1.2 0Z', downward(light, main, dark)),
    fill('M0 -14L1.9 -11L0.4 -10.4Z', pale),
    fill('M0 -14L-1.9 -11L0.4 -10.4Z', light),
    stroke('M0.4 -10.4L0.2 -4', `${pale}90`, 0.14),
  ]
  const leans = [-44, 48, -20, 24, 2]
  return [
    glow(0, -6, 17, main, 0.55),
    standAll('-2,0,0.45 2,0,0.5 -1,0,0.74 1,0,0.66 0,0,1', (index) => leaning(leans[index], spike)),
    fill('M-5 0.6Q-4 -1.4 -2 -0.8Q0 -2 2 -0.9Q4.4 -1.4 5.4 0.6Q0 1.4 -5 0.6Z', deep),
  ]
}

/** Boards or tiles from `horizon` down, in perspective. */
export function floor(horizon: number, far: string, near: string, joint: string, rows = 0): Drawing {
  const lengthwise = times(25, (line) => `M${50 + (line - 12) * 5} ${horizon}L${50 + (line - 12) * 13} 100`)
  const across = times(rows, (row) => `M0 ${horizon + (100 - horizon) * (row / rows) ** 1.6}H100`)
  return [
    fill(box(0, horizon, 100, 100 - horizon), downward(far, near)),
    stroke([...lengthwise, ...across].join(''), joint, 0.2),
  ]
}

export const shadow = (width: number): Drawing => fill(ellipse(0, 0, width, width / 7), '#08041c48')

export const disc = (x: number, y: number, radius: number, paint: string): Drawing => fill(circle(x, y, radius), paint)
