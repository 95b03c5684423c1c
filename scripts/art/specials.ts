import { blend, GOLD, HUES, INK, PEARL, solid, WHITE } from './palette.ts'
import { box, circle, ellipse, points, polar, rounded, starPoints, twinkle } from './paths.ts'
import type { Sheet } from './sheet.ts'
import {
  around,
  clipped,
  downward,
  fill,
  glowing,
  innerGlow,
  mirrored,
  placed,
  outlined,
  outward,
  shadowed,
  stroke,
  turned,
  type Drawing,
} from './svg.ts'

const line: Drawing = [
  glowing(WHITE, 2, outlined(box(16, 42, 68, 4, 2) + box(16, 54, 68, 4, 2), WHITE, '#24164e90', 0.9)),
  shadowed(mirrored(solid(rounded(points('1,50 21,32 21,68'), 4), PEARL))),
]

const bomb: Drawing = [
  shadowed(around(4, solid(rounded(points('5,5 28,8 8,28'), 3), PEARL, 1.2))),
  glowing(WHITE, 3.5, outlined(rounded(starPoints(8, 24, 13), 1), WHITE, PEARL.deep, 1.5)),
  fill(rounded(starPoints(8, 15, 8.5), 1), outward(GOLD.pale, GOLD.main, '#f0501a')),
]

const WING = 'M41 52C38 38 22 36 4 22C1 32 5 40 11 43C6 48 12 55 20 55C18 62 26 66 32 62C36 64 42 60 41 52Z'

const seeker: Drawing = shadowed(
  mirrored(placed(43, 50, 0.8, solid(WING, PEARL), stroke('M11 43Q20 47 28 47M20 55Q27 56 32 54', '#9c8cdc', 1.8))),
)

function rainbow(): Drawing {
  const { red, orange, yellow, green, cyan, blue, purple, pink } = HUES
  const ball = circle(50, 50, 41)
  const blades = [red, orange, yellow, green, cyan, blue, purple, pink].map((hue, index) => {
    const blade = `M50 50Q${polar(-50, 30)} ${polar(0, 44)}A44 44 0 0 1 ${polar(45, 44)}Q${polar(-5, 30)} 50 50Z`
    const paint = downward(blend([hue.main, hue.dark], 0.2), hue.main, hue.light)
    return turned(index * 45, fill(blade, paint), stroke(blade, '#ffffff80', 0.8))
  })
  return [
    glowing('#ffffffe0', 2.6, outlined(ball, INK, GOLD.pale, 2.4)),
    clipped(ball, blades),
    innerGlow(ball, '#2a0c6090', 4),
    stroke(ball, PEARL.deep, 1.2),
    fill(circle(50, 50, 22), outward(WHITE, '#ffffff70', '#ffffff00')),
    turned(-28, fill(ellipse(50, 26, 23, 13), downward('#ffffffd0', '#ffffff08'))),
    glowing(WHITE, 1.5, fill(twinkle(50, 50, 21), WHITE), fill(twinkle(84, 17, 11) + twinkle(16, 82, 8), WHITE)),
  ]
}

export const specials: Sheet = {
  size: 224,
  drawings: { 'special-line': line, 'special-bomb': bomb, 'special-seeker': seeker, 'special-rainbow': rainbow() },
}
