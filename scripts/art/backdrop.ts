/** The twilight scene. A wide window sees only the band from 22 to 78 down, a tall one the same band across. */
import { PNG } from 'pngjs'
import { mix } from '../../engine/geometry.ts'
import { blend, channels, CREAM, sample } from './palette.ts'
import { box, circle, cyclic, ellipse, polygon, scatter, times, twinkle, type Point } from './paths.ts'
import { blurred, downward, faded, fill, mirrored, outward, render, transformed, type Drawing } from './svg.ts'

const SIZE = 1024
const SKY = [
  '#0c0828',
  '#110c34',
  '#181244',
  '#241a5c',
  '#382474',
  '#5c3088',
  '#96448e',
  '#c8608c',
  '#c8608c',
  '#c8608c',
  '#c8608c',
]

const GLOWS = [
  { x: 13, y: 30, radius: 11, colour: channels('#8c7ce8'), strength: 0.42 },
  { x: 92, y: 60, radius: 17, colour: channels('#ffa078'), strength: 0.75 },
  { x: 4, y: 60, radius: 15, colour: channels('#e868a8'), strength: 0.45 },
  { x: 84, y: 26, radius: 18, colour: channels('#2c64a8'), strength: 0.3 },
  { x: 50, y: 54, radius: 24, colour: channels('#241a5c'), strength: 0.6 },
]

/** Rounding thresholds in a repeating pattern, which hides bands and still compresses well. */
const DITHER = [0.125, 0.625, 0.875, 0.375]

function stars(): Drawing {
  return times(230, (index) => {
    const [x, y, size] = [scatter(index * 3) * 100, scatter(index * 3 + 1) * 56, scatter(index * 3 + 2)]
    const halo = fill(circle(x, y, 0.14 + size ** 4 * 0.18), outward(CREAM, '#d8ccffa0', '#d8ccff00'))
    return faded(
      (0.35 + size * 0.65) * (1 - (y / 60) ** 2),
      halo,
      size < 0.93 ? '' : blurred(0.05, fill(twinkle(x, y, 0.65), '#e8dcff')),
    )
  })
}

const moon = blurred(0.06, fill('M12.6 27.2A2.8 2.8 0 1 0 15.5 31.2A2.5 2.5 0 0 1 12.6 27.2Z', '#fff0d8'))

function clouds(): Drawing {
  const wisps = times(14, (index) => {
    const x = (index % 2 ? 72 : 2) + scatter(index + 900) * 26
    return fill(
      ellipse(x, 41 + index * 1.1, 7 + scatter(index + 950) * 9, 0.45 + scatter(index + 970) * 0.5),
      '#f8a0c830',
    )
  })
  return blurred(0.55, wisps)
}

/** One range of faceted peaks, low in the middle and sinking into mist. `nearness` runs from 0 to 1. */
function range(nearness: number, seed: number): Drawing {
  const base = 67 + nearness * 23
  const lit = blend(['#b070bc', '#7c58c4', '#4c3ca4', '#2c2474'], nearness)
  const shade = blend(['#74489c', '#442e8c', '#281c68', '#161040'], nearness)
  const mist = blend(['#6c4098', '#442c84', '#2e2070', '#17103e'], nearness)
  const count = Math.round(15 - nearness * 7)
  const peaks = times(count, (index) => {
    const chance = (salt: number): number => scatter(seed + index * 7 + salt)
    const x = ((index + chance(0) * 0.6 - 0.3) / (count - 1)) * 100
    const height = (6.5 + (Math.abs(x - 50) / 50) ** 1.6 * (12 + nearness * 7)) * (0.75 + chance(1) * 0.5)
    const width = 4 + height * 0.6
    const at = (across: number, up: number): Point => [x + across * width, base - up * height]
    const [tip, ridge] = [at(0, 1), at(chance(2) * 0.3 - 0.1, 0.5)]
    const [left, right] = [at(-0.42, 0.45 + chance(3) * 0.22), at(0.4, 0.45 + chance(4) * 0.22)]
    const drawing = [
      fill(polygon([at(-1.2, -0.1), left, tip, right, at(1.2, -0.1)]), downward(shade, shade, mist)),
      fill(polygon([tip, right, at(1.2, -0.1), at(-0.15, -0.1), ridge]), downward(lit, mist)),
      fill(polygon([tip, right, ridge]), downward('#e890ff48', '#e890ff08')),
      fill(polygon([tip, left, ridge]), downward('#6060ff38', '#6060ff08')),
    ]
    return { order: chance(5), drawing }
  })
  return [
    blurred(
      0.07,
      peaks.sort((a, b) => a.order - b.order).map(({ drawing }) => drawing),
    ),
    blurred(1.6, fill(box(-20, base - 2, 140, 50), mist)),
  ]
}

function crystal(x: number, height: number, lean: number): Drawing {
  const [half, shoulder] = [height * 0.13, -height * 0.8]
  return transformed(
    `translate(${x} 102) rotate(${lean})`,
    fill(
      `M${-half * 0.7} 0L${-half} ${shoulder}L0 ${-height}L${half} ${shoulder}L${half * 0.7} 0Z`,
      downward('#4834a8', '#120c34'),
    ),
    fill(`M0 0L${half * 0.2} ${shoulder + 1}L${half} ${shoulder}L${half * 0.7} 0Z`, downward('#7c58d8', '#1b1448')),
    fill(`M0 ${-height}L${half} ${shoulder}L${half * 0.2} ${shoulder + 1}Z`, downward('#e0b0f8', '#9c70e8')),
  )
}

function scenery(): Drawing {
  const cluster = [
    crystal(3, 23, 5),
    crystal(7, 17, 21),
    crystal(1, 14, -6),
    crystal(10, 12, 40),
    crystal(28, 9, -8),
    crystal(29, 6, 28),
  ]
  const fireflies = times(26, (index) => {
    const mote = circle(scatter(index + 500) * 100, 68 + scatter(index + 600) * 28, 0.25 + scatter(index + 700) * 0.4)
    return fill(mote, outward('#ffe38fc0', '#ffc94d38', '#ffc94d00'))
  })
  const ranges = times(4, (index) => range(index / 3, 100 + index * 211))
  return [stars(), moon, clouds(), ranges, blurred(0.1, mirrored(cluster)), fireflies]
}

function skyAt(x: number, y: number, plain: number[]): number[] {
  return GLOWS.reduce((colour, glow) => {
    const share = glow.strength * Math.exp(-((x - glow.x) ** 2 + (y - glow.y) ** 2) / glow.radius ** 2)
    return colour.map((value, channel) => mix(value, cyclic(glow.colour, channel), share))
  }, plain)
}

/** The sky is computed here rather than in SVG, whose 8-bit gradients would show bands. */
export function backdropPng(): Buffer {
  const front = render(scenery(), SIZE).pixels
  const png = new PNG({ width: SIZE, height: SIZE })
  for (let y = 0; y < SIZE; y++) {
    const plain = sample(SKY, y / SIZE)
    for (let x = 0; x < SIZE; x++) {
      const offset = (y * SIZE + x) * 4
      const uncovered = 1 - front.readUInt8(offset + 3) / 255
      const threshold = cyclic(DITHER, (y % 2) * 2 + (x % 2))
      // The rendered pixels are premultiplied by their alpha.
      skyAt((x * 100) / SIZE, (y * 100) / SIZE, plain).forEach((value, channel) => {
        png.data[offset + channel] = Math.min(255, front.readUInt8(offset + channel) + value * uncovered + threshold)
      })
      png.data[offset + 3] = 255
    }
  }
  return PNG.sync.write(png, { colorType: 2, deflateStrategy: 0 })
}
