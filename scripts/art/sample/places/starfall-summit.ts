/** Orla's observatory, above the clouds. */
import { GOLD, HUES, tones } from '../../palette.ts'
import { box, ellipse, times } from '../../paths.ts'
import { arch, lampPost, litWindow, TIMBER } from '../../scenery/buildings.ts'
import { crystals, hill, mountain, shadow, winding } from '../../scenery/land.ts'
import { leaning, stand, standAll, strew } from '../../scenery/layout.ts'
import { pine } from '../../scenery/plants.ts'
import { cloud, glow, motes, shootingStar, sky, stars } from '../../scenery/sky.ts'
import { blurred, domed, downward, fill, rightward, stroke, type Drawing } from '../../svg.ts'
import { SLATE } from './materials.ts'

const SNOWY = tones('#0c1434', '#142850', '#204870', '#b4c4f4', '#ffffff')

export function aurora(y: number, phase: number, colour: string): Drawing {
  const paint = downward('#a060ff00', '#8878ff20', `${colour}48`, [0.92, `${colour}a0`], `${colour}00`)
  const rays = times(100, (x) => {
    const height = 13 + 3 * Math.sin(x * 0.9 + phase) + 4 * Math.sin(x * 0.23)
    return fill(box(x, y + 6 * Math.sin(x / 11 + phase) + 2 * Math.sin(x / 4.3) - height, 1, height), paint)
  })
  return blurred(0.55, rays)
}

const observatory: Drawing = [
  shadow(10),
  stand(
    [-1, -15, 1],
    leaning(-52, fill(box(-1.1, -11, 2.2, 11) + box(-1.5, -13, 3, 2, 0.3), rightward(GOLD.dark, GOLD.pale, GOLD.dark))),
  ),
  fill('M-7 0L-6.4 -12H6.4L7 0Z', rightward(SLATE.main, SLATE.pale, SLATE.light)),
  stroke('M-6.4 -3h3M2 -9.6h3M3.4 -2h3M-5 -10h2.4', `${SLATE.main}90`, 0.25),
  fill('M-6.8 -12C-6.8 -22 6.8 -22 6.8 -12Z', domed('#78d8d8', '#2c84a8', '#1c3c78')),
  stroke('M0 -19.5Q-4 -17 -3.6 -12M0 -19.5Q4 -17 3.6 -12M0 -19.5V-12', '#14306060', 0.2),
  stroke('M-7.2 -12H7.2M0 -19.6V-21.4', GOLD.main, 0.7),
  fill(arch(3.2, 5), downward(TIMBER.light, TIMBER.dark)),
  standAll('-4,-5.6,0.9 0,-7.4,0.9 4,-5.6,0.9', () => litWindow),
]

export const starfallSummit: Drawing = [
  sky(64, '#060624', '#0c1044', '#182068', '#303890', '#6860b8'),
  stars(380, 60),
  aurora(20, 1, '#50f0c0'),
  aurora(39, 3.4, '#58c8f8'),
  shootingStar([20, 32], 0.7, 32),
  shootingStar([60, 9], 0.7, 32),
  shootingStar([80, 29], 0.45, 32, '#ffb8e8'),
  standAll('40,66,0.6 64,66,0.75 24,66,0.95 84,64,1.1 5,66,1.4', (index) =>
    mountain(index + 9, '#5860b8', '#303484', '#6860b8', '#d0d8ff'),
  ),
  strew(20, [0, 65, 100, 74], (x, y, size) => stand([x, y, 0.6 + size * 0.5], cloud('#b8b0f4'))),
  hill('M0 68Q14 66 30 73T62 73T84 67T100 66', '#dce0ff', '#a0a8e8', '#384090'),
  fill(winding(74.5, 24), downward('#5860b020', '#20246470')),
  strew(26, [0, 77, 100, 100], (x, y, size) => fill(ellipse(x, y, 2 + size * 4, 0.3 + size * 0.2), '#c8d0ff20')),
  glow(89, 70, 14, GOLD.main, 0.4, 3),
  stand([89, 70, 1.15], observatory),
  standAll('12,71,0.8 3,75,1.5 20,75,0.7 10,80,1.1 99,78,1.1 78,74,0.5 26,98,1.6 75,101,1.8', () => pine(SNOWY)),
  standAll('16,77,0.35 84,78,0.45 38,97,0.5 64,88,0.45', (index) => crystals(index % 2 ? HUES.cyan : HUES.yellow)),
  stand([38, 84, 0.6], lampPost),
  motes(40, [0, 45, 100, 100], '#c8d8ff'),
]
