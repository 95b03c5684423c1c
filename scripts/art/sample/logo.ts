import { portrait } from '../faces/portrait.ts'
import { PIECES } from '../gems.ts'
import { arched } from '../lettering.ts'
import { GOLD, HUES, VIOLET, WHITE, type Tones } from '../palette.ts'
import { box, twinkle } from '../paths.ts'
import type { Sheet } from '../sheet.ts'
import { clipped, downward, fill, glowing, moved, placed, rightward, stroke, turned, type Drawing } from '../svg.ts'
import { pip } from './travellers.ts'

const font = 'Fredoka-SemiBold'
const starfall = arched('Starfall', { font, size: 23, y: 53, arch: 190, spacing: 0.7 })
const gems = arched('GEMS', { font, size: 16, y: 68.5, arch: 175, spacing: 1.3 })
const JEWELS = [HUES.pink, HUES.cyan, HUES.green, HUES.purple]

const bothWords = (colour: string, width: number): Drawing =>
  [starfall, gems].map((word) => word((outline) => stroke(outline, colour, width)))

function letter(outline: string, height: number, { dark, main, light, pale }: Tones): Drawing {
  const paint = (colours: string): Drawing => fill(box(-12, -height, 24, height + 1), colours)
  return [
    moved(0, 0.9, stroke(outline, dark, 1)),
    stroke(outline, pale, 1),
    clipped(outline, paint(downward(pale, light, main, main)), fill('M-12 -30H12V-9Q0 -8.6 -12 -5Z', '#ffffff38')),
  ]
}

const trail = (path: string, colour: string): Drawing => fill(path, rightward(`${colour}00`, `${colour}c0`, colour))

const drawing: Drawing = [
  trail('M10 39Q38 21 72 30L71 38Q40 27 10 39Z', HUES.pink.main),
  trail('M14 36Q40 22 72 30L71 35Q42 25 14 36Z', GOLD.light),
  placed(18.5, 66, 0.125, turned(-16, PIECES['piece-heart'])),
  placed(81.5, 66, 0.125, turned(14, PIECES['piece-hexagon'])),
  placed(8.5, 66, 0.08, turned(-24, PIECES['piece-triangle'])),
  placed(91, 66, 0.08, turned(20, PIECES['piece-diamond'])),
  moved(0, 1.4, bothWords(VIOLET.deep, 5.4)),
  bothWords(VIOLET.light, 5),
  bothWords(VIOLET.deep, 3.8),
  stroke('M16 50Q50 43 84 50M32 62Q50 60 68 62M32 56Q50 53 68 56', VIOLET.deep, 9),
  starfall((outline) => letter(outline, 18, { ...GOLD, dark: HUES.orange.dark, main: '#ffb428' })),
  gems((outline, index) => letter(outline, 13, JEWELS[index])),
  placed(72, 33.6, 0.165, turned(14, portrait(pip, 'happy'))),
  glowing(
    GOLD.main,
    0.5,
    fill(twinkle(13, 43, 2.6) + twinkle(93, 44, 2) + twinkle(33, 29, 1.6) + twinkle(64, 58, 1.8), WHITE),
  ),
]

export const logo: Sheet = { size: 560, aspect: 2, format: 'palette', drawings: { logo: placed(50, 50, 2, drawing) } }
