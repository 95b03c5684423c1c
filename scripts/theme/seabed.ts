/** The backdrop. Windows crop it, so its detail lies along the sides and just under the middle. */
import { ellipse, scatter, tile, times } from '../art/paths.ts'
import type { Sheet } from '../art/sheet.ts'
import { downward, faded, fill, stroke, transformed, type Drawing } from '../art/svg.ts'
import { bubble, HUES, SAND } from './style.ts'

export function weed(x: number, y: number, height: number, colour: string, seed: number): Drawing {
  const bend = 1.2 + 2 * scatter(seed)
  const step = height / 3
  return stroke(
    `M${x} ${y}q${bend} ${-step / 2} 0 ${-step}t0 ${-step}t${bend / 2} ${-step}`,
    colour,
    1 + scatter(seed + 7),
  )
}

export function coral(x: number, y: number, length: number, angle: number, colour: string, depth = 3): Drawing {
  const [endX, endY] = [x + length * Math.sin(angle), y - length * Math.cos(angle)]
  const forks =
    depth === 0 ? [] : [-0.55, 0.48].map((turn) => coral(endX, endY, length * 0.78, angle + turn, colour, depth - 1))
  return [stroke(`M${x} ${y}L${endX} ${endY}`, colour, 0.7 + 0.3 * depth), forks]
}

export function shoal(x: number, y: number, seed: number): Drawing {
  return times(8, (fish) => {
    const place = `translate(${x + 13 * scatter(seed + fish)} ${y + 8 * scatter(seed + fish + 40)})`
    return transformed(place, fill(`${ellipse(0, 0, 1.1, 0.5)}M-1.1 0l-0.8 -0.6v1.2Z`, '#0b6f8a70'))
  })
}

export const sunbeams = times(6, (beam) =>
  fill(`M${beam * 17 + 6} -1h${3 + 5 * scatter(beam)}l${beam * 3 - 14} 78h-11Z`, downward('#ffffff40', '#ffffff00')),
)

const seabed: Drawing = [
  fill(tile(0, 0), downward('#8cf0e0', [0.3, '#34c0cc'], [0.65, '#1288ac'], '#0c6690')),
  sunbeams,
  shoal(4, 27, 3),
  shoal(80, 34, 60),
  shoal(44, 8, 21),
  fill('M0 56Q7 47 15 57T34 62T58 64T80 58T100 50V100H0Z', '#1180a2'),
  times(22, (index) => weed(index * 4.7, 76, 10 + 16 * scatter(index + 200), '#0e7f8c', index)),
  fill('M0 70Q16 65 36 71T70 70T100 68V100H0Z', '#5fb0ac'),
  [2, 5, 8, 92, 96, 99].map((x, index) => weed(x, 79, 24 + 14 * scatter(x), index % 2 ? '#2fae6a' : '#1c8f62', x)),
  coral(13, 77, 4.2, 0.05, HUES.pink[2]),
  coral(23, 78, 2.8, -0.1, HUES.orange[1]),
  coral(87, 77, 4.6, -0.08, HUES.red[1]),
  coral(76, 78, 2.8, 0.15, HUES.purple[1]),
  fill('M0 75Q20 73 42 77T78 76T100 75V100H0Z', downward(SAND[1], SAND[2])),
  times(46, (pebble) => {
    const size = 0.3 + 0.7 * scatter(pebble + 300)
    return fill(
      ellipse(100 * scatter(pebble + 400), 78.5 + 21 * scatter(pebble + 500), size, size * 0.55),
      SAND[pebble % 2 ? 0 : 2],
    )
  }),
  faded(
    0.6,
    times(30, (index) =>
      bubble(100 * scatter(index + 600), 66 * scatter(index + 700), 0.3 + 0.8 * scatter(index + 800)),
    ),
  ),
]

export const backdrop: Sheet = { size: 1600, drawings: { backdrop: seabed } }
