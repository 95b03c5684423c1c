/**
 * Placing things in a scene. A wide window sees the band from 22 to 78 down and a phone the same band across, so
 * a scene is a cross: its detail lies in the four arms, and its middle, where the board goes, is far away.
 */
import { mix } from '../../../engine/geometry.ts'
import { scatter, times, type Point } from '../paths.ts'
import { transformed, type Drawing } from '../svg.ts'

export type Area = readonly [left: number, top: number, right: number, bottom: number]
export type Spot = readonly [x: number, y: number, scale: number]

/** Scenery is drawn with its foot at the origin. A negative scale turns it to face the other way. */
export function stand([x, y, scale]: Spot, ...content: Drawing[]): Drawing {
  return transformed(`translate(${x} ${y}) scale(${scale} ${Math.abs(scale)})`, content)
}

/** Reads spots written as `x,y,scale x,y,scale ...`, and stands something on each. */
export function standAll(spots: string, draw: (index: number) => Drawing): Drawing {
  return spots.split(' ').map((spot, index) => {
    const [x, y, scale] = spot.split(',').map(Number)
    return stand([x, y, scale], draw(index))
  })
}

export const leaning = (angle: number, ...content: Drawing[]): Drawing => transformed(`rotate(${angle})`, content)

/** Draws at scattered points, from the top down. `chance` is each one's own number from 0 to 1. */
export function strew(
  count: number,
  [left, top, right, bottom]: Area,
  draw: (x: number, y: number, chance: number, index: number) => Drawing,
): Drawing {
  const seed = Math.round(count * 131 + left * 17 + top * 71)
  return times(count, (index) => {
    const [across, down, chance] = times(3, (salt) => scatter(seed + index * 3 + salt))
    return draw(mix(left, right, across), mix(top, bottom, (index + down) / count), chance, index)
  })
}

/** Points along a rope that hangs between two others. */
export function sagging([x1, y1]: Point, [x2, y2]: Point, sag: number, count: number): Point[] {
  return times(count + 1, (index) => {
    const share = index / count
    return [mix(x1, x2, share), mix(y1, y2, share) + 4 * sag * share * (1 - share)]
  })
}
