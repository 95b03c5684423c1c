/** Mo's mine. */
import { HUES, STEEL, tones } from '../../palette.ts'
import { box, cyclic, polar, rounded, scatter, times } from '../../paths.ts'
import { lantern, TIMBER } from '../../scenery/buildings.ts'
import { boulder, crystals, disc, hill, shadow } from '../../scenery/land.ts'
import { leaning, stand, standAll, strew } from '../../scenery/layout.ts'
import { glow, motes, sky } from '../../scenery/sky.ts'
import { domed, downward, fill, mirrored, rightward, stroke, tinted, type Drawing } from '../../svg.ts'

const { cyan, pink, green, yellow, purple, red } = HUES
const ROCK = tones('#140c28', '#281844', '#48306c', '#705098', '#b090d0')
const ORES = [cyan, pink, green, yellow, purple, red]

/** One ring of the tunnel's wall. */
function cavern(radius: number, colour: string, rim: string): Drawing {
  const mouth = rounded(
    times(26, (index) => polar((index * 360) / 26, radius * (0.9 + scatter(index + radius * 9) * 0.17), [50, 58])),
    1.2,
  )
  return [stroke(mouth, '#0c062430', 3), stroke(mouth, rim, 0.7), fill(box(-5, -5, 110, 110) + mouth, colour)]
}

const stalactite: Drawing = fill(
  'M-2.4 -2Q-1.4 3 -0.9 5L-0.2 10Q0 10.8 0.3 10L1 4.6Q1.8 2 2.4 -2Z',
  rightward(ROCK.deep, ROCK.main),
)

const cart: Drawing = [
  shadow(8),
  glow(0, -8, 11, yellow.main, 0.4),
  standAll('-4,-7,1 4,-7,1 -1.4,-7.4,1 1.6,-7.4,1 -2.4,-9,1 2.6,-9,1 0,-9.8,1', (index) => {
    const { light, main, dark } = cyclic(ORES, index)
    return disc(0, 0, 1.6, domed(light, main, dark))
  }),
  fill('M-6.4 -7H6.4L5 -1.6H-5Z', downward(STEEL.dark, STEEL.deep)),
  fill(box(-7, -7.4, 14, 1.1, 0.4), downward(STEEL.main, STEEL.dark)),
  [-3.2, 3.2].map((x) => [
    disc(x, -1.5, 1.7, STEEL.deep),
    disc(x, -1.5, 1.1, STEEL.dark),
    disc(x * 1.4, -5.2, 0.25, STEEL.main),
  ]),
]

const track: Drawing = [
  times(12, (index) => {
    const near = (index / 11) ** 2
    return fill(
      box(48 - near * 14, 67 + near * 32, 4 + near * 28, 0.2 + near * 1.8, 0.2),
      downward(TIMBER.light, TIMBER.dark),
    )
  }),
  mirrored(fill('M48.7 66.6h0.2L39 101h-1.4Z', downward(STEEL.dark, STEEL.main))),
]

const props: Drawing = [
  mirrored(
    stroke('M9 40L20 27', TIMBER.dark, 1.8),
    fill(box(7, 26, 3.2, 50, 0.4), rightward(TIMBER.dark, TIMBER.light, TIMBER.main)),
    fill(box(6.8, 39, 3.6, 1.2, 0.2) + box(6.8, 64, 3.6, 1.2, 0.2), STEEL.deep),
    stroke('M22 27V34', TIMBER.deep, 0.2),
  ),
  fill(box(-1, 24.6, 102, 2.8), downward(TIMBER.main, TIMBER.dark)),
  stroke('M4 25.6h18M34 26.4h14M58 25.5h11M78 26.2h16', TIMBER.deep, 0.14),
  mirrored(stand([22, 34, 1.1], lantern)),
]

export const dropPuzzles: Drawing = [
  sky(66, '#283070', '#3888b0'),
  glow(50, 60, 16, cyan.main, 0.6),
  cavern(13, '#344c90', '#58a0c8'),
  cavern(22, '#34367c', '#4c68b0'),
  cavern(33, '#2c2464', '#484498'),
  cavern(46, '#20164c', '#40307c'),
  cavern(57, '#160e38', '#302060'),
  strew(70, [0, 0, 100, 60], (x, y, size, index) =>
    Math.hypot(x - 50, y - 58) < 26
      ? ''
      : stand(
          [x, y, 0.4 + size * 0.5],
          glow(0, 0, 3, cyclic(ORES, index).main, 0.4),
          fill('M0 -0.8L0.6 0L0 0.8L-0.6 0Z', `${cyclic(ORES, index).light}a0`),
        ),
  ),
  standAll('27,0,1.5 33,0,0.9 43,0,1.2 49,0,0.6 58,0,1 68,0,0.8 73,0,1.7', () => stalactite),
  standAll('37,0,0.7 63,0,0.8', (index) => leaning(180, crystals(ORES[index]))),
  hill('M0 69Q25 68 50 66.4T100 69', '#6070b8', '#3c3078', '#160c30'),
  strew(50, [0, 70, 100, 100], (x, y, size) => stand([x, y, ((y - 62) / 130) * (0.4 + size)], boulder(ROCK))),
  track,
  tinted(
    '#344088',
    0.4,
    standAll('36,68,0.4 65,68,-0.45 27,70,0.55', (index) => crystals(cyclic(ORES, index + 4))),
  ),
  props,
  standAll('3,78,1.4 98,78,-1.5 17,78,0.7 70,97,-1 29,95,1', (index) => crystals(ORES[index])),
  stand([82, 77, 1], cart),
  motes(24, [0, 30, 100, 96], cyan.main),
]
