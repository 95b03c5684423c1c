import { easeInOut, thereAndBack } from '../../../engine/animation/tween.ts'
import { mix, type Point } from '../../../engine/geometry.ts'
import type { Definition } from '../../core/definition.ts'
import type { FullLook } from '../../core/look.ts'
import type { Cell } from '../../core/mechanic.ts'
import { drawIcon } from '../../views/icons.ts'
import { lookOf } from '../../views/looks.ts'
import type { BlastReport } from '../rules/steps.ts'
import { middleOf } from './figures.ts'
import type { Scene } from './scene.ts'
import { soundOf } from './sounds.ts'

/** Shows a blast from `start` on, and returns how long after that it reaches each cell. */
type BlastShow = (scene: Scene, blast: BlastReport, start: number) => (cell: Cell) => number

/** A colour bomb on a huge board draws no more rays than this. */
const MAX_RAYS = 40
/** Of more blasts than this in one step, the rest are seen only in what they take. */
const MOST_SHOWN = 64
const MOST_FLOWN_TO = 3
const SWING = 0.28
const COMPASS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })))

export const isProp = ({ catalog }: Definition, name: string): boolean =>
  catalog.props.some((prop) => prop.name === name)

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y)

/** A blocker over several cells bursts from its middle. */
function centerOf({ painter }: Scene, { effect, cell }: BlastReport): Point {
  const blocker = painter.board.layerOf(effect)?.blocker
  return blocker ? middleOf(blocker, painter.originOf(cell)) : painter.originOf(cell)
}

function spreading(scene: Scene, blast: BlastReport): (hit: Cell) => number {
  const center = centerOf(scene, blast)
  return (hit) => distance(center, scene.painter.placeOf(hit)) * scene.definition.constants.timings.blastSpread
}

function beams(across: boolean, along: boolean, thickness: number): BlastShow {
  return (scene, blast, start) => {
    const { painter, effects } = scene
    const { x, y } = painter.placeOf(blast.cell)
    const rowEnds = across ? [-0.5, painter.board.width - 0.5].map((end) => ({ x: end, y })) : []
    const columnEnds = along ? [-0.5, painter.board.height - 0.5].map((end) => ({ x, y: end })) : []
    scene.timeline.after(start, () =>
      [...rowEnds, ...columnEnds].forEach((end) => effects.beam({ x, y }, end, thickness)),
    )
    return spreading(scene, blast)
  }
}

/** The far ends of the straight lines of hits that reach beyond `core`. */
function armsOf(center: Point, hits: readonly Point[], core: number): Point[] {
  return COMPASS.flatMap((way) => {
    const isOnArm = ({ x, y }: Point): boolean => {
      const steps = Math.max(Math.abs(x - center.x), Math.abs(y - center.y))
      return Number.isInteger(steps) && steps > 0 && x === center.x + steps * way.x && y === center.y + steps * way.y
    }
    const arm = hits.filter(isOnArm).sort((a, b) => distance(center, b) - distance(center, a))
    return arm.length > 1 && distance(center, arm[0]) > core ? [arm[0]] : []
  })
}

/** Any shape: each cell lights up as it is reached, a ring fills the shape's solid core, and beams run along its arms. */
const shockWave: BlastShow = (scene, blast, start) => {
  const { painter, effects, timeline, hitAt } = scene
  const { color } = lookOf(scene.definition, blast.effect)
  const center = centerOf(scene, blast)
  const hits = new Set(blast.hits)
  let [radius, core] = [0.5, Infinity]
  for (const cell of painter.board.cells) {
    const away = distance(center, painter.placeOf(cell))
    if (hits.has(cell)) radius = Math.max(radius, away)
    else if (!hitAt.has(cell)) core = Math.min(core, away)
  }
  const delayOf = spreading(scene, blast)
  for (const hit of hits) timeline.after(start + delayOf(hit), () => effects.flash(painter.placeOf(hit), color))
  timeline.after(start, () => {
    effects.ring(center, 2 * Math.min(core, radius + 0.75), color)
    const places = blast.hits.map((hit) => painter.placeOf(hit))
    for (const end of armsOf(center, places, core)) effects.beam(center, end, 0.9, color)
  })
  return delayOf
}

const rays: BlastShow = ({ definition: { constants }, painter, effects, timeline }, { cell, hits }, start) => {
  const center = painter.placeOf(cell)
  const color = constants.colors.pieces[painter.board.kindAt(hits[0]) - 1]
  timeline.after(start, () => {
    effects.ring(center, 3)
    for (const hit of hits.slice(0, MAX_RAYS)) effects.beam(center, painter.placeOf(hit), 0.45, color)
  })
  return () => constants.timings.blastWave
}

const flight: BlastShow = ({ definition: { constants }, painter, timeline }, { effect, cell, hits }, start) => {
  const { context, grid, board } = painter
  const [name] = effect.split('+')
  const flier = board.specialAt(cell) === name ? board.contentOf(cell) : undefined
  for (const hit of hits) {
    timeline.show(start, constants.timings.flight, (progress) => {
      const { x, y } = painter.between(cell, hit, easeInOut(progress))
      const height = thereAndBack(progress)
      const place = { x, y: y - height }
      const style = { scale: 1 + 0.4 * height, rotation: 0.25 * Math.sin(progress * 4 * Math.PI) }
      if (flier) painter.drawPiece(flier, place, style)
      else drawIcon(context, name, grid.toScreen(place), grid.cell, style)
    })
  }
  return () => constants.timings.flight
}

/** Swings a prop at a cell, and returns how long until it strikes. */
export function swing({ painter, timeline }: Scene, prop: string, cell: Cell, start: number): number {
  timeline.show(start, SWING, (progress) => {
    const { x, y } = painter.originOf(cell)
    const raised = 1 - progress ** 3
    const center = painter.grid.toScreen({ x: x + 0.4 + 0.3 * raised, y: y - 0.2 - 0.5 * raised })
    drawIcon(painter.context, prop, center, painter.grid.cell * 1.3, { rotation: mix(-1.2, 0.3, raised) })
  })
  return SWING
}

const SHOWS: Record<NonNullable<FullLook['blast']>, BlastShow> = {
  row: beams(true, false, 1.1),
  column: beams(false, true, 1.1),
  cross: beams(true, true, 1.1),
  'wide-cross': beams(true, true, 3.2),
  rays,
  flight,
  blow: () => () => 0,
  unseen: () => () => 0,
}

/** When a blast begins. One that was fired at a cell which nothing hit is first carried there by what fired it. */
function startOf(scene: Scene, blast: BlastReport, earlier: readonly BlastReport[]): number {
  const { definition, hitAt } = scene
  const { cell, wave } = blast
  const parents = earlier.filter((other) => other.wave === wave - 1)
  const parent = parents.findLast(({ hits }) => hits.length === 0) ?? parents.at(-1)
  if (!parent) return (hitAt.get(cell) ?? 0) + (wave > 0 ? definition.constants.timings.blastWave / 2 : 0)
  const sent = hitAt.get(parent.cell) ?? 0
  return sent + flight(scene, { ...parent, hits: [cell] }, sent)(cell)
}

/** A few hits, none of them near, are flown to. */
function usualShow({ painter }: Scene, { cell, hits }: BlastReport): BlastShow {
  const isFar = (hit: Cell): boolean => distance(painter.placeOf(cell), painter.placeOf(hit)) > 1.5
  return hits.length <= MOST_FLOWN_TO && hits.length > 0 && hits.every(isFar) ? flight : shockWave
}

/** Shows each blast once the one that set it off has arrived. Adds to the scene's `hitAt` when each cell is first hit. */
export function showBlasts(scene: Scene, blasts: readonly BlastReport[]): void {
  const { definition, hitAt, painter } = scene
  blasts.slice(0, MOST_SHOWN).forEach((blast, index) => {
    const { effect, cell } = blast
    const show = lookOf(definition, effect).blast
    const sound = effect.includes('+') ? 'combo' : soundOf(painter.context, effect)
    let start = startOf(scene, blast, hitAt.has(cell) ? [] : blasts.slice(0, index))
    scene.timeline.after(start, () => scene.effects.sound(sound))
    if (show ? show === 'blow' : index === 0 && isProp(definition, effect)) start += swing(scene, effect, cell, start)
    if (!hitAt.has(cell)) hitAt.set(cell, start)
    const delayOf = (show ? SHOWS[show] : usualShow(scene, blast))(scene, blast, start)
    for (const hit of blast.hits) if (!hitAt.has(hit)) hitAt.set(hit, start + delayOf(hit))
  })
  for (const { cell, hits } of blasts.slice(MOST_SHOWN)) {
    const start = hitAt.get(cell) ?? 0
    for (const hit of hits) if (!hitAt.has(hit)) hitAt.set(hit, start)
  }
}
