/** The valley where the first gems fell. */
import { HUES } from '../../palette.ts'
import { cyclic, ellipse } from '../../paths.ts'
import { boulder, crystals, hill, mountain } from '../../scenery/land.ts'
import { stand, standAll, strew } from '../../scenery/layout.ts'
import { ferns, meadow } from '../../scenery/plants.ts'
import { cloud, crescent, glow, motes, sky, stars } from '../../scenery/sky.ts'
import { downward, fill, stroke, tinted, type Drawing } from '../../svg.ts'
import { SLATE } from './materials.ts'

const { pink, purple, blue, cyan } = HUES
const cluster = (index: number): Drawing => crystals(cyclic([purple, pink, blue, cyan], index))

export const classic: Drawing = [
  sky(63, '#0c0828', '#181244', '#382474', '#74388c', '#d0688c'),
  stars(280, 52),
  glow(50, 62, 45, '#ffa078', 0.55, 3),
  stand([38, 13, 1.1], crescent),
  standAll('14,38,1.1 84,33,-1 62,22,0.7 50,48,0.8', () => cloud('#c888d8')),
  standAll('40,64,0.45 62,64,0.55 24,64,0.9 78,64,1 4,64,1.4 98,64,1.3', (index) =>
    mountain(index + 20, '#8c58bc', '#50348c', '#985094'),
  ),
  hill('M0 62Q25 65 50 64T100 62', '#c080c8', '#503890', '#181048'),
  meadow(67, '#6450b0', ['#f4b8e0', '#a8e0ff']),
  fill(ellipse(50, 70, 20, 3.8), downward('#e890a8', '#7c50b0')),
  strew(12, [36, 67.6, 58, 72.6], (x, y, size) => stroke(`M${x} ${y}h${2 + size * 4}`, '#ffe0e850', 0.16)),
  tinted('#704098', 0.4, standAll('27,67,0.45 73,67,-0.5 36,65.4,0.25 65,65.4,0.22', cluster)),
  standAll('6,75,1.9 94,76,-2 19,77,0.8 81,78,-0.75 69,96,-1.2 31,93,1', cluster),
  standAll('13,78,0.8 88,79,-0.9 38,96,0.8 62,98,-0.7', () => boulder(SLATE)),
  standAll('0,81,0.9 100,82,0.9 26,103,1.1 75,104,1.1', () => ferns('#28206c')),
  motes(34, [0, 50, 100, 98], '#ffc0f0'),
]
