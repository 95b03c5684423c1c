/** The colourful pictures of the panel: stars and props. */
import { PIECES } from './gems.ts'
import { GOLD, HUES, MINT, PEARL, ROSE, solid, WHITE, WOOD, type Tones } from './palette.ts'
import { box, CENTRE, circle, cyclic, points, polygon, rounded, starPoints, twinkle } from './paths.ts'
import type { Sheet } from './sheet.ts'
import {
  around,
  bevel,
  clipped,
  downward,
  fill,
  mirrored,
  outlined,
  placed,
  shadowed,
  stroke,
  transformed,
  turned,
  type Drawing,
} from './svg.ts'

const STAR_POINTS = starPoints(5, 50, 26, [50, 53])
const STAR = rounded(STAR_POINTS, 7)

const fullStar: Drawing = [
  shadowed(outlined(STAR, downward(GOLD.light, GOLD.main, '#ffa826'), '#7a3e0a', 2.5)),
  clipped(
    STAR,
    STAR_POINTS.map((corner, index) =>
      fill(polygon([CENTRE, corner, cyclic(STAR_POINTS, index + 1)]), index % 2 ? '#ffffff48' : '#e0700038'),
    ),
  ),
  bevel(STAR, 2.2, '#fffbe6e0', '#c8680ca0'),
  fill(twinkle(38, 39, 10), WHITE),
]

const emptyStar: Drawing = [outlined(STAR, '#1b1440', '#7c68d4', 2.5), bevel(STAR, 3.5, '#08041c', '#32267a')]

function crossingArrow(tones: Tones): Drawing {
  return solid('M8 65H18C36 65 38 21 64 21H70V9L94 28L70 47V35H65C48 35 46 79 19 79H8Z', tones)
}

const shuffle: Drawing = [transformed('matrix(1 0 0 -1 0 100)', crossingArrow(ROSE)), crossingArrow(MINT)]

const hammer: Drawing = turned(
  38,
  solid(box(44, 36, 12, 62, 5), WOOD),
  solid(box(42.5, 76, 15, 23, 5), HUES.purple),
  solid(box(24, 13, 52, 30, 4), ROSE, 3),
  mirrored(solid(box(17, 10, 13, 36, 5), GOLD)),
  fill(twinkle(50, 28, 11), WHITE),
)

const rocket: Drawing = [
  outlined('M28 39Q8 36 -4 50Q8 64 28 61Z', '#ff8a1e', HUES.orange.deep),
  fill('M28 44Q15 43 7 50Q15 57 28 56Z', GOLD.light),
  solid('M52 36L32 18H21L29 50L21 82H32L52 64Z', ROSE),
  solid('M27 38Q68 18 99 50Q68 82 27 62Z', PEARL, 4),
  solid('M78 35Q90 41 99 50Q90 59 78 65Q73 50 78 35Z', ROSE),
  solid(circle(57, 50, 8.5), HUES.blue),
]

const freeSwap: Drawing = [
  placed(29, 70, 0.56, PIECES['piece-circle']),
  placed(71, 30, 0.58, PIECES['piece-diamond']),
  around(2, solid('M9 42Q8 15 32 13V5L50 19L32 33V25Q20 26 21 42Z', PEARL, 1.5)),
]

const extraMoves: Drawing = [
  solid(circle(50, 50, 42), GOLD),
  solid(circle(50, 50, 33), HUES.green),
  solid(rounded(points('43,27 57,27 57,43 73,43 73,57 57,57 57,73 43,73 43,57 27,57 27,43 43,43'), 3), {
    ...PEARL,
    deep: HUES.green.deep,
  }),
  stroke('M25 38Q28 29 37 25', '#ffffffa0', 3),
]

export const props: Sheet = {
  size: 128,
  drawings: {
    'star-full': fullStar,
    'star-empty': emptyStar,
    'prop-shuffle': shadowed(shuffle),
    'prop-hammer': shadowed(placed(48, 50, 0.94, hammer)),
    'prop-row': shadowed(placed(52, 50, 0.92, rocket)),
    'prop-free-swap': shadowed(freeSwap),
    'prop-extra-moves': shadowed(extraMoves),
  },
}
