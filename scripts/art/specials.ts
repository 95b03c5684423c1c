import { blend, GOLD, HUES, INK, PEARL, solid, WHITE } from './palette.ts'
import { box, circle, ellipse, points, polar, rounded, starPoints, twinkle } from './paths.ts'
import type { Sheet } from './sheet.ts'
import {
  bevel,
  clipped,
  domed,
  downward,
  fill,
  glowing,
  innerGlow,
  mirrored,
  outlined,
  outward,
  piped,
  placed,
  rightward,
  stroke,
  transformed,
  turned,
  type Drawing,
} from './svg.ts'

/** A special lies over a piece of any colour, so it has both a dark edge and a light one. */
function standingOut(outline: string): Drawing {
  return glowing('#ffe9a8', 1.6, stroke(outline, WHITE, 6), stroke(outline, INK, 4))
}

function line(): Drawing {
  const arrow = rounded(points('3,50 23,31 23,44.5 77,44.5 77,31 97,50 77,69 77,55.5 23,55.5 23,69'), 3.5)
  return [
    standingOut(arrow),
    fill(arrow, rightward(GOLD.light, [0.2, WHITE], [0.8, WHITE], GOLD.light)),
    bevel(arrow, 2, WHITE, '#9c8cdc80'),
  ]
}

function bomb(): Drawing {
  const shell = circle(50, 56, 21)
  const fuse = 'M60 38Q64 24 76 23'
  return [
    standingOut(shell),
    piped(fuse, GOLD.pale, 3.6, INK),
    transformed('rotate(30 50 56)', solid(box(43, 30, 14, 8, 2), GOLD, 1.4)),
    fill(shell, domed('#7c70c0', [0.45, '#30285c'], INK)),
    stroke('M36 53Q37 44 45 42', '#ffffffd0', 3.4),
    stroke('M66 60Q64 70 55 73', '#ff9c5090', 2),
    glowing(GOLD.main, 3, outlined(rounded(starPoints(7, 16, 8, [80, 20]), 0.8), HUES.orange.main, HUES.red.deep, 1.2)),
    fill(rounded(starPoints(7, 11, 5.5, [80, 20]), 0.8), outward(WHITE, GOLD.pale, HUES.yellow.main)),
  ]
}

function seeker(): Drawing {
  const wing = 'M39 50C36 34 18 34 7 18C2 28 5 38 12 42C5 47 11 56 19 56C17 64 26 69 32 64C37 66 41 60 39 50Z'
  const feathers = stroke('M12 42Q20 46 28 46M19 56Q26 57 31 54', HUES.blue.light, 2.4)
  return mirrored(placed(40, 52, 0.8, standingOut(wing), fill(wing, downward(WHITE, WHITE, HUES.cyan.light)), feathers))
}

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
  drawings: {
    'special-line': line(),
    'special-bomb': placed(52, 50, 0.84, bomb()),
    'special-seeker': seeker(),
    'special-rainbow': rainbow(),
  },
}
