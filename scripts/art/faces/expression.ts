/** The eyes, brows and mouths that every portrait shares. */
import { GOLD, HUES, WHITE } from '../palette.ts'
import { circle, ellipse, twinkle } from '../paths.ts'
import { clipped, downward, fill, mirrored, outlined, piped, placed, stroke, type Drawing } from '../svg.ts'

export const MOODS = ['calm', 'happy', 'sad', 'wow', 'think'] as const
export type Mood = (typeof MOODS)[number]

export interface Eyes {
  y: number
  /** From the middle of the face to that of an eye. */
  spread: number
  size: number
  iris: string
  /** The colour of brows and closed eyes, for fur too dark to show the usual one. */
  line?: string
  lashes?: boolean
}

const LINE = '#2c1230'
const TONGUE = '#ff7a8e'

/** Where the pupil looks, and how much of the eye it fills. */
const GAZES = {
  calm: { x: 0, y: 0.3, size: 0.86 },
  sad: { x: 0, y: 1.2, size: 0.9 },
  wow: { x: 0, y: 0, size: 0.62 },
  think: { x: 2.4, y: -3, size: 0.74 },
}

/** Each is the left one, over an eye 10 units in radius at the centre of the picture. */
const BROWS: Record<Mood, string> = {
  calm: 'M43 32Q49 28 56 31',
  happy: 'M43 33Q49 28 56 31',
  sad: 'M41 35Q51 35 58 28',
  wow: 'M42 30Q49 23 57 27',
  think: 'M42 33Q50 31 58 34',
}

function openEye(mood: keyof typeof GAZES, iris: string, side: number): Drawing {
  const gaze = GAZES[mood]
  const white = mood === 'wow' ? ellipse(50, 49.5, 11, 13) : ellipse(50, 50, 10, 11.8)
  const pupil = [
    fill(ellipse(50, 50, 10, 11.8), downward([0.35, LINE], [1, iris])),
    fill(ellipse(50, 48.5, 6, 7), LINE),
    fill(circle(46.4, 45, 4) + circle(54.6, 55, 1.8), WHITE),
  ]
  return [
    outlined(white, WHITE, LINE, 1.2),
    clipped(
      white,
      placed(50 + gaze.x - side * 0.8, 50 + gaze.y, gaze.size, pupil),
      mood === 'sad' ? fill('M38 58Q44 55 50 58T62 58V64H38Z', '#a8e4ffe0') : '',
    ),
  ]
}

export function eyes(mood: Mood, { y, spread, size, iris, line = LINE, lashes }: Eyes): Drawing {
  const at = (side: number, drawing: Drawing): Drawing => placed(50 + side * spread, y, size / 10, drawing)
  if (mood === 'happy') {
    return mirrored(at(-1, stroke(`M40 54Q50 38 60 54${lashes ? 'M41 52L36 50' : ''}`, line, 4.6)))
  }
  return [
    lashes ? mirrored(at(-1, stroke('M42 43L37 40M40 47L35.5 46', line, 2.6))) : '',
    [-1, 1].map((side) => at(side, openEye(mood, iris, side))),
  ]
}

export function brows(mood: Mood, { y, spread, size, line = LINE }: Eyes, width = 2.8): Drawing {
  const left = (path: string): Drawing => placed(50 - spread, y, size / 10, stroke(path, line, width))
  if (mood !== 'think') return mirrored(left(BROWS[mood]))
  return [left(BROWS.think), placed(50 + spread, y, size / 10, stroke('M43 28Q51 23 58 30', line, width))]
}

function openMouth(path: string, tongueY: number): Drawing {
  return [outlined(path, '#7a1838', LINE, 1.1), clipped(path, fill(ellipse(50, tongueY, 6.5, 4.5), TONGUE))]
}

const MOUTHS: Record<Mood, Drawing> = {
  calm: stroke('M43.5 49.5Q50 57 56.5 49.5', LINE, 2.3),
  happy: openMouth('M41.5 48.5Q50 50.5 58.5 48.5C58.5 63 41.5 63 41.5 48.5Z', 60),
  sad: stroke('M44.5 55Q50 49 55.5 55', LINE, 2.3),
  wow: openMouth(ellipse(50, 54.5, 4.2, 5.2), 61),
  think: stroke('M46 53.5Q51 51 56 52', LINE, 2.3),
}

/** `y` is that of the upper lip. */
export const mouth = (mood: Mood, y: number, size = 1): Drawing => placed(50, y, size, MOUTHS[mood])

export function cheeks(y: number, spread: number, colour = '#ff5d7f70'): Drawing {
  return mirrored(fill(ellipse(50 - spread, y, 5, 3.2), colour))
}

/** Beside the head, so that a mood shows even where the face is too small to read. */
export const SIGNS: Record<Mood, Drawing> = {
  calm: '',
  happy: outlined(twinkle(89, 13, 8.5) + twinkle(9, 24, 5.5), GOLD.light, GOLD.deep, 0.8),
  sad: [
    outlined('M88 12C91 18 94 21 94 25A6 6 0 0 1 82 25C82 21 85 18 88 12Z', HUES.cyan.main, HUES.cyan.deep, 1.1),
    stroke('M85.4 24q-0.4 3 2 4', WHITE, 1.4),
  ],
  wow: piped('M81 11L83 4M87 15L93 8M90 22L96 19', GOLD.light, 2.4, GOLD.deep),
  think: [
    piped('M84.5 9C85 2 96 3 94.5 10C94 13 89.5 13 89.5 17', WHITE, 2.8, LINE),
    outlined(circle(89.3, 23.5, 1.8), WHITE, LINE, 1.6),
  ],
}
