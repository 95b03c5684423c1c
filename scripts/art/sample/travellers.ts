/** The two who make the journey, and the small lights and machines that they meet. */
import { brows, cheeks, eyes, mouth, type Eyes } from '../faces/expression.ts'
import { plush, SHOULDERS, type Character } from '../faces/portrait.ts'
import { GOLD, HUES, STEEL, tones, VIOLET, WHITE } from '../palette.ts'
import { box, circle, ellipse, rounded, starPoints } from '../paths.ts'
import { fill, glowing, mirrored, outlined, outward, piped, stroke, transformed, type Drawing } from '../svg.ts'

const SKIN = tones('#4e2218', '#d98660', '#f7bd94', '#ffd9b8', '#fff0e0')
const HAIR = tones('#3c140e', '#7c2c16', '#b44c22', '#dc7436', '#ffb070')
const TEAL = tones('#0a2c3c', '#12647c', '#1f9aa4', '#50cac4', '#c8fff4')
const LIME = tones('#38500c', '#a8d428', '#e4fa5c', '#fcffc8', '#ffffff')
const TIN = tones('#142c4c', '#3474a8', '#62b0dc', '#a8e0f4', '#f0fcff')

export const pip: Character = {
  head(mood) {
    const look: Eyes = { y: 52, spread: 11.5, size: 6.4, iris: '#e0781c' }
    const star = rounded(starPoints(5, 53, 29, [50, 54]), 12)
    return [
      glowing('#ffd92ec0', 2, plush(star, { ...HUES.yellow, light: '#fff7a8' })),
      stroke('M43 25L48 15M14 42L25 40', '#ffffffd0', 2.6),
      cheeks(62, 19.5, '#ff6a4c80'),
      eyes(mood, look),
      brows(mood, { ...look, line: '#a85c0c' }),
      mouth(mood, 62, 0.85),
    ]
  },
}

const lantern: Drawing = [
  fill(circle(84, 82, 16), outward('#ffe38fd0', '#ffc94d00')),
  piped('M79.5 72a4.5 5.5 0 0 1 9 0', GOLD.main, 0.9, GOLD.deep),
  outlined('M76 76H92L90 92H78Z', outward(WHITE, GOLD.light, GOLD.main), GOLD.deep, 1.4),
  fill('M84 79C88 84 87 89 84 89S80 84 84 79Z', HUES.orange.main),
  plush('M74.5 76L80 71H88L93.5 76Z' + box(77, 92, 14, 2.5, 1), GOLD),
]

export const wren: Character = {
  body: [
    plush(SHOULDERS, TEAL, stroke('M50 80V99', TEAL.deep, 1.2), fill(circle(54, 91, 1.7), GOLD.main)),
    plush('M33 78L28 94L39 96L43 80Z', HUES.red, stroke('M28 89L41 92', GOLD.light, 2)),
    plush('M31 72Q50 66 69 72C74 88 26 88 31 72Z', HUES.red),
  ],
  head(mood) {
    const look: Eyes = { y: 53, spread: 12, size: 5.8, iris: '#2cb890', lashes: true }
    const freckles = circle(31, 62, 0.6) + circle(34.5, 63.4, 0.6) + circle(31.6, 64.8, 0.6)
    return [
      plush('M50 16C16 16 13 46 16 60Q16 66 12 69Q24 77 36 70H64Q76 77 88 69Q84 66 84 60C87 46 84 16 50 16Z', HAIR),
      mirrored(plush(circle(23, 56, 4.5), SKIN)),
      plush('M23 46C23 20 77 20 77 46C79 68 64 76 50 76S21 68 23 46Z', SKIN),
      plush('M20 52C16 18 84 18 80 52Q72 46 69 36Q58 42 46 40L49 35Q40 40 31 38Q28 47 20 52Z', HAIR),
      plush(
        'M17 29C6 12 36 4 52 5S94 14 83 29Q50 22 17 29Z',
        TEAL,
        stroke('M50 5Q34 10 30 26M54 5Q68 11 71 26', TEAL.dark, 1),
      ),
      plush('M19 29Q50 17 81 29Q82 34 76 33Q50 28 24 33Q18 34 19 29Z', { ...TEAL, main: TEAL.dark, light: TEAL.main }),
      outlined(rounded(starPoints(5, 6, 3, [50, 15]), 1), GOLD.main, GOLD.deep, 0.9),
      cheeks(63, 18, '#ff5d6f50'),
      mirrored(fill(freckles, HAIR.main)),
      eyes(mood, look),
      brows(mood, { ...look, line: HAIR.deep }, 2.4),
      stroke('M48.4 60q1.6 1.4 3.2 0', SKIN.dark, 1.3),
      mouth(mood, 65, 0.75),
    ]
  },
  held: lantern,
}

export const tock: Character = {
  body: [
    piped('M72 84H86', GOLD.main, 3, GOLD.deep),
    [78, 90].map((y) => piped(circle(89, y, 4.6), GOLD.main, 3, GOLD.deep)),
    plush(box(27, 72, 46, 24, 9), HUES.red),
    outlined(circle(50, 87, 5.5), GOLD.pale, GOLD.deep, 1.2),
    stroke('M50 87L53 84', HUES.red.dark, 1.4),
    mirrored(fill(circle(35, 87, 2), GOLD.main)),
  ],
  head(mood) {
    const look: Eyes = { y: 46, spread: 13, size: 6.6, iris: '#2b9cff' }
    return [
      piped('M50 22l-4 -3l8 -3l-4 -3', STEEL.light, 1.4, STEEL.deep),
      plush(circle(50, 8.5, 4.8), HUES.red),
      plush(box(10, 39, 80, 18, 5), GOLD),
      plush(box(17, 22, 66, 53, 15), TIN),
      outlined(box(24, 29, 52, 39, 11), '#fff6e5', TIN.deep, 1),
      mirrored(fill(circle(22.5, 27.5, 1.3) + circle(22.5, 68.5, 1.3), TIN.deep)),
      cheeks(58, 19),
      eyes(mood, look),
      brows(mood, look),
      mouth(mood, 57, 0.85),
    ]
  },
}

export const glim: Character = {
  body: [
    mirrored(
      transformed('rotate(24 20 66)', outlined(ellipse(21, 66, 18, 9.5), '#d8f4ffd0', '#6c8cd8', 0.9)),
      transformed('rotate(-20 24 82)', outlined(ellipse(26, 82, 13, 6.5), '#d8f4ffd0', '#6c8cd8', 0.9)),
    ),
    glowing(
      LIME.main,
      2.6,
      plush(ellipse(50, 79, 19, 15), LIME, stroke('M30 79Q50 88 70 79M33 87Q50 94 67 87', LIME.dark, 1.3)),
    ),
  ],
  head(mood) {
    const look: Eyes = { y: 50, spread: 12, size: 6.8, iris: '#8cd020', lashes: true }
    const face = 'M50 37C40 26 24 34 24 51C24 66 38 71 50 71S76 66 76 51C76 34 60 26 50 37Z'
    return [
      mirrored(
        piped('M42 25Q39 10 28 11', VIOLET.light, 1.2, VIOLET.deep),
        glowing(LIME.main, 2, plush(circle(26, 11.5, 4.6), LIME)),
      ),
      plush(ellipse(50, 48, 31, 26), VIOLET, fill(face, '#ffe6c8'), stroke('M33 29Q38 25.5 44 25', '#ffffff90', 2)),
      cheeks(61, 18),
      eyes(mood, look),
      brows(mood, look, 2.2),
      mouth(mood, 61, 0.72),
    ]
  },
}
