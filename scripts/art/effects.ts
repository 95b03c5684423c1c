/** White shapes that the game tints. */
import { CLEAR, WHITE } from './palette.ts'
import { box, circle, polar, twinkle } from './paths.ts'
import type { Sheet } from './sheet.ts'
import { around, downward, fill, masked, outward, rightward, type Drawing } from './svg.ts'

const DISC = circle(50, 50, 49)
const glow = fill(DISC, outward(WHITE, '#ffffffc8', '#ffffff70', '#ffffff2c', '#ffffff0a', CLEAR))

const beam: Drawing = masked(
  fill(box(0, 0, 100, 100), rightward('#000', [0.15, WHITE], [0.85, WHITE], '#000')),
  fill(
    box(0, 2, 100, 96),
    downward(
      CLEAR,
      [0.2, '#ffffff24'],
      [0.36, '#ffffff90'],
      [0.44, WHITE],
      [0.56, WHITE],
      [0.64, '#ffffff90'],
      [0.8, '#ffffff24'],
      CLEAR,
    ),
  ),
)

const rays: Drawing = masked(
  fill(DISC, outward(WHITE, '#999', '#000')),
  around(12, fill(`M50 50L${polar(-7.5, 50)}L${polar(7.5, 50)}Z`, WHITE)),
)

export const effects: Sheet[] = [
  {
    size: 96,
    drawings: {
      glow,
      spark: [fill(circle(50, 50, 30), outward('#ffffffb0', '#ffffff30', CLEAR)), fill(twinkle(50, 50, 48), WHITE)],
      shard: [
        fill('M58 5L84 52L38 95L18 38Z', '#d0d0d0'),
        fill('M58 5L50 48L38 95L18 38Z', '#e8e8e8'),
        fill('M58 5L84 52L50 48L18 38Z', WHITE),
      ],
      beam,
      confetti: fill('M22 20Q48 30 70 12Q86 46 78 80Q54 96 28 88Q36 54 22 20Z', downward(WHITE, WHITE, '#dcdcdc')),
    },
  },
  {
    size: 192,
    drawings: { ring: fill(DISC, outward([0.55, CLEAR], [0.8, '#ffffff48'], [0.88, WHITE], [0.93, WHITE], CLEAR)) },
  },
  { size: 256, drawings: { rays } },
]
