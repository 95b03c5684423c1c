import { type Tones } from '../palette.ts'
import { circle, ellipse, polar, scatter, times } from '../paths.ts'
import { domed, downward, fill, rightward, stroke, type Drawing } from '../svg.ts'
import { disc, shadow } from './land.ts'
import { leaning, stand, standAll, strew } from './layout.ts'
import { glow } from './sky.ts'

export const leaf = (paint: string): Drawing => fill('M0 0Q-1 -1.3 0 -2.8Q1 -1.3 0 0Z', paint)

/** A round mass of leaves, 5 in radius, with a scalloped edge. */
export function foliage({ dark, main, light }: Tones, seed: number): Drawing {
  const mass = (radius: number, x: number, y: number, paint: string): Drawing => {
    const edge = times(12, (index) =>
      polar(index * 30 + scatter(seed + index) * 14, radius * (0.88 + scatter(seed + index + 50) * 0.14), [x, y]),
    )
    const arcs = [...edge.slice(1), edge[0]].map((point) => `A${radius * 0.3} ${radius * 0.3} 0 0 1 ${point}`)
    return fill(`M${edge[0]}${arcs.join('')}Z`, paint)
  }
  return [
    mass(5, 0, 0, downward(main, dark)),
    mass(3.7, 0.4, -1.1, downward(light, main, `${main}00`)),
    times(6, (index) =>
      stand(
        [scatter(seed + index + 90) * 7 - 3.5, scatter(seed + index + 70) * 6 - 2.5, 0.32],
        leaning(110 + index * 25, leaf(`${light}b0`)),
      ),
    ),
  ]
}

/** About 20 high. */
export function tree(leaves: Tones, seed: number, fruit: Drawing = ''): Drawing {
  const trunk = 'M-2.4 0Q-0.6 -2 -1 -7L-4 -11L-3 -11.6L0 -8.6L2.6 -12L3.6 -11.4L1 -7Q0.8 -2 2.6 0Z'
  return [
    shadow(7),
    fill(trunk, rightward('#2c1830', '#5c3838')),
    standAll('0,-17,0.95 -4.8,-14.6,0.8 4.8,-14.8,0.8 -6,-11.6,0.6 6,-11.8,0.62 0,-13,0.74', (index) =>
      foliage(leaves, seed + index * 13),
    ),
    standAll('-6.5,-11,1 -3.6,-15.6,1 -1.4,-11.6,1 1,-18.4,1 2.6,-13.8,1 6,-15.6,1 7,-11,1', () => fruit),
  ]
}

export function bush(leaves: Tones, seed: number): Drawing {
  return standAll('0,-3,0.8 -4.4,-1.4,0.56 4.4,-1.5,0.6 0.6,-0.8,0.5', (index) => foliage(leaves, seed + index * 13))
}

/** About 16 high. Each tier's top is `light`, which may be snow. */
export function pine({ deep, dark, main, light }: Tones): Drawing {
  const tier =
    'M0 -6Q1.6 -2.4 4.6 -0.4Q3.4 0.5 2.3 -0.1Q1.2 0.9 0 0.1Q-1.2 0.9 -2.3 -0.1Q-3.4 0.5 -4.6 -0.4Q-1.6 -2.4 0 -6Z'
  return [
    stroke('M0 0V-3', deep, 1),
    standAll('0,-2,1 0,-5.4,0.84 0,-8.6,0.66 0,-11.6,0.5', () => [
      fill(tier, rightward(dark, main)),
      fill('M0 -6Q1.6 -2.4 4.6 -0.4Q2.6 -0.6 1.8 -1.8Q0.8 -0.8 0 -2.2Q-0.8 -1.4 -1.8 -2.6Q-0.7 -4.2 0 -6Z', light),
    ]),
  ]
}

export function tuft(colour: string): Drawing {
  return fill(
    'M-0.7 0Q-0.8 -1 -1.6 -1.7Q-0.5 -1.3 -0.2 -0.5Q-0.3 -1.7 0.2 -2.6Q0.3 -1.4 0.4 -0.5Q0.8 -1.3 1.7 -1.6Q0.9 -0.9 0.8 0Z',
    colour,
  )
}

export function flower(colour: string, stem: string): Drawing {
  return [
    stroke('M0 0Q-0.3 -1 0 -2', stem, 0.16),
    times(5, (petal) => disc(...polar(petal * 72, 0.42, [0, -2.2]), 0.3, colour)),
    disc(0, -2.2, 0.22, '#ffd86a'),
  ]
}

/** Grass and flowers from `top` down, larger as they come nearer. */
export function meadow(top: number, grass: string, petals: string[]): Drawing {
  return strew(150, [0, top, 100, 101], (x, y, chance, index) =>
    stand(
      [x, y, 0.3 + (y - top) / 45],
      chance < 0.22 ? flower(petals[index % petals.length], grass) : tuft(`${grass}80`),
    ),
  )
}

/** A frond about 14 long, which bends to the right. */
export function fern(colour: string): Drawing {
  return times(11, (step) => {
    const spot = [step ** 2 * 0.045, -step * 1.25 - 1, 1.3 - step * 0.09] as const
    return stand(
      spot,
      [-62, 62, 0].map((side) => leaning(side + step * 4, leaf(colour))),
    )
  })
}

export const ferns = (colour: string): Drawing =>
  standAll('0,0,-0.8 0,0,-1 0,0,1 0,0,0.75', (index) => leaning([34, 4, 10, 42][index], fern(colour)))

/** It hangs from the origin. */
export function vine(length: number, { main, light }: Tones): Drawing {
  return times(length, (step) =>
    stand([Math.sin(step * 0.6) * 0.5, step, 0.62], leaning(step % 2 ? 140 : 220, leaf(step % 3 ? main : light))),
  )
}

/** About 10 high, and lit from within. */
export function toadstool({ dark, main, light, pale }: Tones): Drawing {
  return [
    glow(0, -6, 14, main, 0.6),
    fill('M-1.3 0Q-0.4 -3 -0.8 -6.4H0.9Q0.9 -3 1.5 0Q0 0.6 -1.3 0Z', downward(pale, light, dark)),
    fill(ellipse(0, -6.2, 4.8, 0.9), pale),
    fill('M-5.2 -6.2C-5 -11.6 5 -11.6 5.2 -6.2Q0 -7.4 -5.2 -6.2Z', domed(light, main, dark)),
    fill(
      ellipse(-2.4, -8, 0.8, 0.55) +
        ellipse(0.4, -9.2, 0.7, 0.4) +
        ellipse(2.8, -7.8, 0.6, 0.45) +
        circle(0.2, -7.6, 0.3),
      pale,
    ),
  ]
}
