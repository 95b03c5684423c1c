import { overshoot, progressOf, thereAndBack } from '../../../engine/animation/tween.ts'
import { mix, type Point } from '../../../engine/geometry.ts'
import type { Cell } from '../../core/mechanic.ts'
import { fallDistance, fallTime } from '../../views/fall.ts'
import { lookOf } from '../../views/looks.ts'
import type { Content } from '../rules/board.ts'
import type { Portal } from '../rules/flow.ts'
import type { Change } from '../rules/steps.ts'
import type { Scene } from './scene.ts'

/** How high a piece bounces, in cells. */
const BOUNCE = 0.09

interface Leg {
  from: Point
  to: Point
  length: number
  /** Its opacity at either end: pieces fade through portals and out of spawn cells. */
  alphas: [number, number]
}

/** A straight stretch is one leg, however long. */
function legsAlong({ definition, painter, effects }: Scene, path: readonly Cell[], portals: readonly Portal[]): Leg[] {
  const isBend = (cell: Cell, index: number): boolean =>
    cell - path[index - 1] !== path[index + 1] - cell || portals.some(({ from, to }) => from === cell || to === cell)
  const bends = path.filter(isBend)
  return bends.slice(1).flatMap((cell, index): Leg[] => {
    const previous = bends[index]
    const [from, to] = [painter.placeOf(previous), painter.placeOf(cell)]
    if (!portals.some((portal) => portal.from === previous && portal.to === cell)) {
      return [{ from, to, length: Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)), alphas: [1, 1] }]
    }
    effects.sound(lookOf(definition, 'portal').sound)
    return [
      { from, to: painter.placeOf(previous, 0.5), length: 0.5, alphas: [1, 0] },
      { from: painter.placeOf(cell, -0.5), to, length: 0.5, alphas: [0, 1] },
    ]
  })
}

/** `wait` is how many cells behind its first leg the piece starts. Returns what draws it at a time. */
function travel(
  { definition, painter }: Scene,
  content: Content,
  legs: Leg[],
  wait: number,
): { lands: number; draw(time: number): void } {
  const { constants } = definition
  const lands = fallTime(
    constants.timings,
    legs.reduce((sum, { length }) => sum + length, wait),
  )
  const draw = (time: number): void => {
    let distance = fallDistance(constants.timings, time) - wait
    if (distance < 0) return
    for (const { from, to, length, alphas } of legs) {
      const amount = distance / length
      distance -= length
      if (amount >= 1) continue
      const place = { x: mix(from.x, to.x, amount), y: mix(from.y, to.y, amount) }
      return painter.drawPiece(content, place, { alpha: mix(alphas[0], alphas[1], amount) })
    }
    const lift = BOUNCE * thereAndBack(progressOf(time, lands, constants.timings.bounce))
    const { x, y } = legs[legs.length - 1].to
    painter.drawPiece(content, { x: x - painter.down.x * lift, y: y - painter.down.y * lift })
  }
  return { lands, draw }
}

/** Falling and arriving pieces share one acceleration, so those in a column keep their distance. */
export function showFalling(scene: Scene, steps: readonly Change[], portals: readonly Portal[]): void {
  const { painter, timeline, effects } = scene
  const { bounce, change } = scene.definition.constants.timings
  const arrivals = steps.flatMap((step) => (step.type === 'spawned' ? step.pieces : []))
  const paths = steps.flatMap((step) => (step.type === 'fell' ? step.paths : []))
  const travellers = paths.map((path) => {
    scene.taken.add(path[0])
    return travel(scene, painter.board.contentOf(path[0]), legsAlong(scene, path, portals), 0)
  })
  for (const { path, queued, content } of arrivals) {
    if (queued === undefined) continue
    const entry: Leg = { from: painter.placeOf(path[0], -1), to: painter.placeOf(path[0]), length: 1, alphas: [0, 1] }
    travellers.push(travel(scene, content, [entry, ...legsAlong(scene, path, portals)], queued))
  }
  const lastLanding = travellers.reduce((latest, { lands }) => Math.max(latest, lands), 0)
  const inPlace = arrivals.filter(({ queued }) => queued === undefined)
  for (const lands of new Set(travellers.map((traveller) => traveller.lands))) {
    timeline.after(lands, () => effects.sound('land', { volume: 0.6 }))
  }
  timeline.show(0, Math.max(lastLanding + bounce, inPlace.length > 0 ? lastLanding / 2 + change : 0), () => {
    for (const { draw } of travellers) draw(timeline.time)
    const scale = overshoot(progressOf(timeline.time, lastLanding / 2, change))
    for (const { path, content } of inPlace)
      if (scale > 0.01) painter.drawPiece(content, painter.placeOf(path[0]), { scale })
  })
}
