/** Coral the hermit crab, who keeps the shell shop, and Finn, who forgets. */
import { brows, cheeks, eyes, mouth, type Eyes } from '../art/faces/expression.ts'
import { portraits, type Character } from '../art/faces/portrait.ts'
import { circle, ellipse, rounded, starPoints } from '../art/paths.ts'
import type { Sheet } from '../art/sheet.ts'
import { fill, mirrored, outlined, stroke } from '../art/svg.ts'
import { CORAL } from './fittings.ts'
import { body, DEEP, FOAM, HUES } from './style.ts'

const { pink, purple, yellow, blue, cyan } = HUES

export const hermit: Character = {
  body: mirrored(
    ['M30 80Q24 86 26 95', 'M40 84Q36 89 39 96'].map((leg) => [stroke(leg, DEEP, 7.5), stroke(leg, CORAL[1], 3.4)]),
  ),
  head(mood) {
    const look: Eyes = { y: 61, spread: 12, size: 6.4, iris: '#1597a8', line: DEEP, lashes: true }
    const claw =
      mood === 'sad'
        ? 'M20 80C16 70 2 74 4 88L10 84L10 94C22 94 24 86 20 80Z'
        : 'M20 76C6 80 0 66 6 56L11 64L16 55C24 62 24 72 20 76Z'
    return [
      body('M44 20Q46 6 57 3Q64 10 62 22Z', pink),
      body('M32 34C30 12 68 10 71 34Z', purple, stroke('M32 28Q52 28 66 17', purple[0], 3)),
      body('M17 56C8 20 90 16 83 56Z', pink, stroke('M18 44Q46 42 66 26M50 44Q70 42 80 35', pink[0], 3.4)),
      outlined(rounded(starPoints(5, 9, 4.6, [27, 34]), 2), yellow[1], DEEP, 1.6),
      body(ellipse(50, 65, 30, 22), CORAL),
      mirrored(body(claw, CORAL)),
      cheeks(70, 20, '#ffd9c480'),
      eyes(mood, look),
      brows(mood, look),
      mouth(mood, 71.5, 0.8),
    ]
  },
}

export const finn: Character = {
  head(mood) {
    const look: Eyes = { y: 50, spread: 14, size: 8, iris: blue[1], line: DEEP }
    return [
      body('M68 76Q84 70 96 78Q90 84 83 85Q84 92 79 97Q66 92 64 80Z', yellow),
      body('M36 28Q36 6 62 5Q57 14 66 28Z', yellow, stroke('M44 24Q45 15 51 11M53 24Q52 19 54 15', yellow[2], 1.8)),
      mirrored(body(mood === 'sad' ? 'M20 56Q4 64 8 80Q20 78 26 68Z' : 'M20 56Q10 44 4 50Q2 70 22 70Z', yellow)),
      body(
        ellipse(50, 55, 35, 33),
        blue,
        fill(ellipse(50, 86, 30, 24), cyan[0]),
        fill(circle(44, 28, 2) + circle(52, 27, 2.6) + circle(59, 30, 1.7), blue[0]),
      ),
      stroke('M24 40Q27 32 34 29', FOAM, 2.4),
      cheeks(63, 23, '#ff9ac8c0'),
      eyes(mood, look),
      brows(mood, look),
      mouth(mood, 68, 1.05),
    ]
  },
}

export const cast: Sheet = { size: 384, format: 'palette', drawings: portraits({ coral: hermit, finn }) }
