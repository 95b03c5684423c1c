/** Bruno's fairground. */
import { GOLD, HUES, type Tones } from '../../palette.ts'
import { box, circle, cyclic, polar, regularPoints, scatter, times } from '../../paths.ts'
import { bulb, garland, LAMPLIGHT, pennant } from '../../scenery/buildings.ts'
import { disc, hill, shadow, winding } from '../../scenery/land.ts'
import { leaning, stand, standAll, strew } from '../../scenery/layout.ts'
import { bush, meadow, pine } from '../../scenery/plants.ts'
import { cloud, glow, sky, stars } from '../../scenery/sky.ts'
import { clipped, domed, downward, fill, rightward, stroke, tinted, type Drawing } from '../../svg.ts'
import { NIGHT_LEAVES } from './materials.ts'

const { red, yellow, cyan, pink, purple, blue, green } = HUES
const FESTIVE = [red, yellow, cyan, pink, green]
const ORIGIN = [0, 0] as const

function firework({ main, light, pale }: Tones, seed: number): Drawing {
  const ring = (count: number, reach: number, colour: string): Drawing =>
    times(count, (index) => {
      const length = reach * (0.85 + scatter(seed + index + count) * 0.2)
      const trail = fill(`M0 ${-length * 0.35}L0.2 ${-length}H-0.2Z`, downward(colour, `${main}00`))
      return leaning(
        ((index + 0.3) * 360) / count,
        trail,
        disc(0, -length, 0.22, pale),
        disc(0, -length - 0.9, 0.11, light),
      )
    })
  return [
    glow(0, 0, 17, main, 0.5),
    ring(26, 9, light),
    ring(17, 6.2, pale),
    ring(9, 3.2, GOLD.pale),
    glow(0, 0, 2.5, pale, 1),
  ]
}

function tent({ dark, main }: Tones): Drawing {
  const roof = 'M0 -17Q3 -11 11 -8H-11Q-3 -11 0 -17Z'
  const stripe = (index: number): string => (index % 2 ? '#f4d4d0' : main)
  const shade = rightward('#200c4090', '#200c4000', '#200c4060')
  return [
    shadow(13),
    times(9, (index) => fill(box(index * 2.2 - 9.9, -8, 2.25, 8), stripe(index))),
    fill(box(-9.9, -8, 19.85, 8), downward(`${dark}e0`, '#200c4050')),
    glow(0, -1, 11, LAMPLIGHT),
    fill('M0 -7Q1 -2 4 0H-4Q-1 -2 0 -7Z', downward(LAMPLIGHT, GOLD.pale)),
    times(9, (index) => disc(index * 2.44 - 9.76, -8, 1.22, stripe(index))),
    clipped(
      roof,
      times(9, (index) => fill(`M0 -17L${index * 2.44 - 11} -9.5v1.6h2.5v-1.6Z`, stripe(index))),
      fill(roof, shade),
    ),
    stroke('M0 -17V-20.4', GOLD.dark, 0.25),
    fill('M0 -20.4q2 0.2 3.6 1.1q-2 0.2 -3.6 0.9Z', GOLD.main),
    garland([-11, -8.4], [11, -8.4], 0, 9, bulb),
  ]
}

const gondola = ({ dark, main }: Tones): Drawing => [
  stroke('M-1.3 1V3M1.3 1V3', '#d8b0e8', 0.16),
  fill('M-1.7 1.1Q0 -1 1.7 1.1ZM-1.7 2.4H1.7Q1.7 4.2 0 4.2T-1.7 2.4Z', downward(main, dark)),
]

const wheel: Drawing = [
  glow(0, 0, 24, pink.main, 0.35),
  stroke(
    regularPoints(12, 14, ORIGIN)
      .map((end) => `M0 0L${end}`)
      .join('') +
      circle(0, 0, 9) +
      circle(0, 0, 12.8),
    '#a878d0',
    0.22,
  ),
  stroke(circle(0, 0, 14), '#d8a8e8', 0.45),
  stroke('M-7 22L0 0L7 22M-4.4 14H4.4', '#7c50b0', 0.9),
  regularPoints(12, 14, ORIGIN).map(([x, y], index) => stand([x, y, 0.9], gondola(cyclic(FESTIVE, index)))),
  times(36, (index) => stand([...polar(index * 10, index % 3 ? 14 : 9, [0, -0.3]), 0.7], bulb(index))),
  glow(0, 0, 5, GOLD.main),
  disc(0, 0, 1.2, GOLD.light),
]

const balloons: Drawing = [
  [-2, -9],
  [2, -9.6],
  [0, -12],
].map(([x, y], index) => {
  const { light, main, dark } = cyclic([red, cyan, yellow], index)
  return [stroke(`M0 0Q0 -4 ${x} ${y}`, '#e8d0f0a0', 0.1), disc(x, y, 1.8, domed(light, main, dark))]
})

const ROAD = winding(65, 44)

export const fireworkFair: Drawing = [
  sky(64, '#0e0830', '#1e0e4c', '#401468', '#80247c', '#d04c7c'),
  stars(130, 45),
  standAll('22,52,1 80,50,-1.1 52,44,0.7', () => cloud('#c860a8')),
  standAll('88,33,1 40,11,0.85 63,18,0.6 26,29,0.5 73,42,0.42 5,26,0.45 52,33,0.3', (index) =>
    firework(cyclic([pink, yellow, cyan, green, yellow, blue, purple], index), index * 50),
  ),
  hill('M0 58Q20 56 40 62T74 60T100 57', '#c864a0', '#502078', '#301860'),
  tinted(
    '#582480',
    0.5,
    strew(22, [0, 62, 100, 64], (x, y, size) => stand([x, y, 0.2 + size * 0.2], pine(NIGHT_LEAVES))),
    standAll('36,65,0.3 45,64.6,0.2 60,64.8,0.24 69,65.4,0.34', (index) => tent(index % 2 ? blue : red)),
  ),
  hill('M0 66Q25 64 50 65T100 66', '#a058a0', '#44286c', '#180f3c'),
  meadow(68, '#54408c', ['#ff9cc8', '#ffd86a']),
  fill(ROAD, downward('#b06890', '#703c78', '#381c54')),
  strew(120, [25, 72, 75, 100], (x, y, turn, index) =>
    stand([x, y, (y - 60) / 40], leaning(turn * 180, fill(box(0, 0, 0.6, 0.3), `${cyclic(FESTIVE, index).light}90`))),
  ),
  stand([12, 49, 1], wheel),
  tinted(
    '#301458',
    0.18,
    standAll('81,70,0.62 94,76,1.15 5,78,0.7 25,73,0.45', (index) => tent([blue, red, purple, red][index])),
  ),
  standAll('77,77,0.7 30,94,1.1 71,97,-1.2', () => balloons),
  standAll('17,80,0.7 85,81,0.7 27,101,1.2 74,103,1.3', (index) => bush(NIGHT_LEAVES, index * 30)),
  garland([20, -1], [80, -1], 4.5, 17, (index) => leaning(14 - index * 1.65, pennant(cyclic(FESTIVE, index).dark))),
]
