import { CREAM, GOLD, HUES, INK, ROSE, solid, STEEL, STONE, WHITE, WOOD, type Tones } from './palette.ts'
import {
  box,
  circle,
  cyclic,
  type Point,
  ellipse,
  points,
  polar,
  polygon,
  rounded,
  scatter,
  starPoints,
  tile,
  times,
} from './paths.ts'
import type { Sheet } from './sheet.ts'
import {
  bevel,
  clipped,
  domed,
  fill,
  glowing,
  innerGlow,
  moved,
  outlined,
  outward,
  piped,
  placed,
  shadowed,
  slanting,
  stroke,
  turned,
  type Drawing,
} from './svg.ts'

/** A square with the fluted edge of a jelly mould. */
function fluted(radius: number): string {
  const edge = times(120, (step) => {
    const angle = (step * Math.PI) / 60
    const square = (Math.cos(angle) ** 6 + Math.sin(angle) ** 6) ** (-1 / 6)
    return polar(step * 3, radius * square * (1 - 0.03 * Math.cos(12 * angle)))
  })
  return polygon(edge)
}

/** Each layer is a tier, and a paler one, so that the count shows without colour too. */
function jelly(...tiers: [body: string, rim: string][]): Drawing {
  const bubbles = circle(87, 83, 3.4) + circle(79.5, 89, 2) + circle(13, 85, 2.4) + circle(87, 15, 2)
  return [
    tiers.map(([body, rim], tier) => {
      const slab = fluted(47.5 - tier * 5)
      return [
        fill(slab, body),
        innerGlow(slab, rim, 2.6),
        bevel(slab, 2.4, '#ffffffb0', '#80106890'),
        stroke(slab, '#700c5cb0', 1),
      ]
    }),
    // A piece hides these, which show in the goal's icon.
    fill(circle(50, 50, 30), outward('#ffd0f0a0', '#ffd0f000')),
    turned(-30, fill(ellipse(50, 38, 15, 7), '#ffffffa0'), fill(circle(52, 62, 4), '#ffffff70')),
    fill(bubbles, '#ffffff50'),
    stroke(bubbles, '#ffffffc0', 0.8),
    stroke('M9.5 22Q9 9 22 9.5M29 10h0.1', WHITE, 3.6),
  ]
}

function chain(angle: number, metal: Tones): Drawing {
  const rings = times(5, (index) =>
    solid(box(-4 + index * 22.5, 43.5, 18, 13, 6.5) + box(index * 22.5, 47.5, 10, 5, 2.5), metal, 1),
  )
  const pins = times(4, (index) => piped(`M${11 + index * 22.5} 50h10.5`, metal.light, 3.4, metal.deep))
  return turned(angle, rings, pins)
}

function padlock(metal: Tones): Drawing {
  return [
    piped('M42 47V41a8 8 0 0 1 16 0V47', metal.light, 3.6, metal.deep),
    solid(box(37, 45, 26, 21, 5), metal, 1.5),
    fill(circle(50, 53, 3.2), metal.deep),
    stroke('M50 54v6', metal.deep, 2.6),
  ]
}

/** A thorny stem that winds outwards from the centre. */
function briar(): Drawing {
  const along = (step: number, aside = 0): Point => polar(step * 8 - 40, 4 + step * 0.45 + aside)
  const stem = `M${times(80, (step) => along(step)).join(' ')}`
  const thorns = [18, 27, 34, 41, 47, 53, 58, 63, 68, 73, 77].map((step, index) => {
    const half = 60 / (step + 9)
    return polygon([along(step - half), along(step + half * 0.6, index % 3 === 1 ? -10 : 11), along(step + half)])
  })
  return [
    thorns.map((thorn) => outlined(thorn, '#e86ca8', '#2c0824', 1.2)),
    piped(stem, '#7c2c64', 4.2, '#2c0824'),
    moved(-0.5, -0.8, stroke(stem, '#c05898', 1.2)),
  ]
}

function growth(): Drawing {
  const tufts = times(26, (index) => {
    const isRim = index < 16
    const rimRadius = cyclic([34, 37, 44, 37], index)
    const centre = isRim ? polar(index * 22.5, rimRadius) : polar(index * 137, (26 - index) * 2.7)
    const paint = domed(isRim ? '#8cc040' : '#a8d450', '#4c9034', '#245c2c')
    return outlined(rounded(starPoints(7, 15, 10.5, centre), 4), paint, '#143c24', 0.9)
  })
  return [shadowed(fill(tile(8, 14), '#143c24'), tufts), shadowed(briar())]
}

function obstacle(): Drawing {
  const block = rounded(points('13,4 87,4 96,13 96,86 87,95 13,95 4,86 4,13'), 3)
  const face = polygon(points('20,15 80,15 85,20 85,77 80,82 20,82 15,77 15,20'))
  const carving = 'M50 27L72 49L50 71L28 49ZM50 41l8 8l-8 8l-8 -8Z'
  return [
    shadowed(outlined(block, STONE.main, STONE.deep)),
    clipped(
      block,
      fill('M0 0H100L50 50Z', STONE.pale),
      fill('M0 0V100L50 48Z', STONE.light),
      fill('M100 0V100L50 48Z', '#4e516e'),
      fill('M0 98H100L50 48Z', STONE.dark),
    ),
    outlined(face, slanting(STONE.light, STONE.main), '#ffffff38', 0.8),
    times(16, (index) =>
      fill(circle(20 + scatter(index) * 60, 20 + scatter(index + 40) * 58, 0.8 + scatter(index + 80)), '#20203830'),
    ),
    moved(0.5, 1.3, stroke(carving, '#c6c9dca0', 3.4)),
    stroke(carving, STONE.dark, 3.4),
  ]
}

function acorn(): Drawing {
  const nut = 'M23 44C20 70 36 83 46 88Q50 95 54 88C64 83 80 70 77 44Z'
  const cap = 'M17 44C16 12 84 12 83 44Q83 51 74 51Q50 47 26 51Q17 51 17 44Z'
  const scales = times(4, (row) =>
    times(8, (column) => stroke(`M${8 + column * 11 + (row % 2) * 5.5} ${21 + row * 7}q5.5 9 11 0`, '#3c1c0c90', 1.3)),
  )
  const body = [
    piped('M50 24Q49 14 44 10', WOOD.dark, 4.5, WOOD.deep),
    solid('M52 20C54 6 70 5 80 9C76 20 64 25 52 20Z', HUES.green, 1),
    outlined(nut, domed(WOOD.pale, '#e89c40', '#a04e18'), WOOD.deep),
    stroke('M31 58Q33 70 41 76', '#fff6e5c0', 3.5),
    outlined(cap, domed('#bc7c44', '#84461e', '#582810'), WOOD.deep),
    clipped(cap, scales),
    bevel(cap, 1.6),
  ]
  return glowing('#ffe38fc0', 2.2, placed(50, 50, 0.96, turned(14, body)))
}

/** An alarm clock, so that it is not taken for the bomb that helps. */
const countdown: Drawing = [
  [-42, 42].map((angle) => turned(angle, solid('M34 12C34 -10 66 -10 66 12Z', GOLD, 1.6))),
  piped('M27 82L20 92M73 82L80 92', GOLD.main, 5, INK),
  outlined(circle(50, 50, 40), ROSE.main, INK, 3),
  bevel(circle(50, 50, 40), 2),
  fill(circle(50, 50, 35.5), domed('#3c3468', '#1a1238', '#0c0720')),
  times(12, (hour) => turned(hour * 30, stroke('M50 17.5v2', CREAM, 1.6))),
]

export const blockers: Sheet = {
  size: 224,
  drawings: {
    'jelly-1': jelly(['#ff50c8a8', '#ff98e0']),
    'jelly-2': jelly(['#f860c8', '#ff98e0'], ['#fca8f0', '#ffe0f8']),
    'jelly-3': jelly(['#ffa0e0', '#ffc0ec'], ['#ffd8f4', WHITE], ['#fff4fc', WHITE]),
    'lock-1': shadowed(chain(-45, STEEL), placed(50, 50, 0.78, padlock(STEEL))),
    'lock-2': shadowed(chain(45, STEEL), chain(-45, STEEL), placed(50, 50, 0.78, padlock(GOLD))),
    growth: growth(),
    obstacle: obstacle(),
    ingredient: acorn(),
    countdown,
  },
}
