/** The two who know the old stories. */
import { brows, cheeks, eyes, mouth, type Eyes, type Mood } from '../faces/expression.ts'
import { plush, SHOULDERS, type Character } from '../faces/portrait.ts'
import { CREAM, GOLD, HUES, PEARL, tones, VIOLET, WHITE, WOOD } from '../palette.ts'
import { circle, ellipse, rounded, starPoints, times, twinkle } from '../paths.ts'
import { fill, mirrored, moved, outlined, piped, stroke, type Drawing } from '../svg.ts'

const FEATHERS = tones('#241848', '#6c54a8', '#9c84d4', '#c0acec', '#f8f0ff')
const MOSS = tones('#1c3818', '#58943c', '#8cc45c', '#bce484', '#ecffc8')

function beak(mood: Mood): Drawing {
  const isOpen = mood === 'happy' || mood === 'wow'
  return [
    isOpen ? outlined('M44 60Q50 80 56 60Z', '#c43858', GOLD.deep, 1.4) : '',
    plush(`M44 58Q50 52 56 58Q54 63 50 ${isOpen ? 64 : 68}Q46 63 44 58Z`, HUES.orange),
  ]
}

export const orla: Character = {
  body: [
    plush(
      SHOULDERS,
      { ...VIOLET, main: VIOLET.dark, light: VIOLET.main },
      fill(twinkle(31, 88, 3.4) + twinkle(69, 88, 3.4) + twinkle(61, 93, 2), GOLD.light),
    ),
    outlined(rounded(starPoints(5, 7, 3.6, [50, 86]), 1), GOLD.main, GOLD.deep, 1),
  ],
  head(mood) {
    const look: Eyes = { y: 49, spread: 15, size: 7.4, iris: '#ffb020', lashes: true }
    return [
      plush(
        'M50 19Q62 19 68 21Q78 18 85 10Q88 22 82 32C94 62 76 77 50 77S6 62 18 32Q12 22 15 10Q22 18 32 21Q38 19 50 19Z',
        FEATHERS,
        mirrored(fill(ellipse(35, 50, 18, 20), FEATHERS.pale)),
        stroke('M46 25l4 4l4 -4M47 31l3 3l3 -3', FEATHERS.dark, 1.4),
      ),
      cheeks(64, 21),
      eyes(mood, look),
      mirrored(stroke(circle(35, 49, 12), GOLD.deep, 2.8), stroke(circle(35, 49, 12), GOLD.main, 1.5)),
      stroke('M47 47Q50 44.5 53 47', GOLD.dark, 1.8),
      moved(0, -2, brows(mood, { ...look, line: FEATHERS.deep })),
      beak(mood),
    ]
  },
}

export const sage: Character = {
  body: [
    plush(
      'M7 88C4 28 96 28 93 88Z',
      { ...WOOD, main: WOOD.dark, light: WOOD.main },
      mirrored(stroke('M6 68L19 72L27 60L20 48M19 72L22 88', WOOD.deep, 1.4)),
    ),
    piped('M8 89H92', WOOD.light, 5, WOOD.deep),
    plush(SHOULDERS, HUES.orange, stroke('M66 72L38 98', HUES.red.dark, 5)),
    times(7, (bead) => outlined(circle(32 + bead * 6, 84 - (bead - 3) ** 2 * 0.9, 2.4), WOOD.dark, WOOD.deep, 0.8)),
  ],
  head(mood) {
    const look: Eyes = { y: 43, spread: 13, size: 5.6, iris: '#a07828' }
    const spots = ellipse(44, 19, 3.4, 2) + ellipse(54, 18, 2.4, 1.5) + ellipse(60, 22, 2, 1.4)
    return [
      plush('M43 68Q42 80 51 87Q51 82 55 79Q58 74 57 68Z', PEARL),
      plush('M50 13C68 13 76 26 77 42C84 62 68 71 50 71S16 62 23 42C24 26 32 13 50 13Z', MOSS, fill(spots, MOSS.dark)),
      cheeks(54, 20, '#ff7a5c60'),
      eyes(mood, look),
      brows(mood, { ...look, line: MOSS.deep }, 10),
      brows(mood, { ...look, line: WHITE }, 7),
      mirrored(fill(circle(47.5, 51, 0.9), MOSS.deep), stroke('M28 45l-2.5 1M28.5 48l-2 2', MOSS.dark, 1)),
      mouth(mood, 56, 1),
      fill(ellipse(36, 22, 3.6, 1.8), `${CREAM}70`),
    ]
  },
}
