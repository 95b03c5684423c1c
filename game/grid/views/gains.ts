// What a beat gives the player, on its way to the panel.
import type { Point } from '../../../engine/geometry.ts'
import { familyOf } from '../../core/catalog.ts'
import type { Cell } from '../../core/mechanic.ts'
import { emptyBoardGoal } from '../rules/goals.ts'
import type { ChangedCell, Cleared, Step } from '../rules/steps.ts'
import { middleOf, sizeOf } from './figures.ts'
import type { Scene } from './scene.ts'

/** Seconds between the yields of one cell, up to so many. */
const YIELD_GAP = 0.14
const MOST_TURNS = 4

/** How a thing flies, where it is not one cell's worth of its goal's picture. */
interface Cargo {
  place?: Point
  side?: number
  picture?: string
}

/** Each leaves as its cell is hit, and those of one cell take turns. */
export function sendYields({ timeline, hitAt, flights, painter }: Scene, beat: readonly Step[]): void {
  const yields = beat.flatMap((step) => (step.type === 'yielded' ? step.yields : []))
  const sent = new Map<Cell, number>()
  for (const { cell, thing, count } of yields) {
    const earlier = sent.get(cell) ?? 0
    sent.set(cell, earlier + 1)
    const start = (hitAt.get(cell) ?? 0) + Math.min(earlier, MOST_TURNS) * YIELD_GAP
    timeline.after(start, () => flights.send(thing, count, painter.originOf(cell)))
  }
}

/** The pieces, specials and blockers that a step takes fly to their goals. `wanted` is how many of each a goal counts. */
export function sendCollected(scene: Scene, { removed, damaged }: Cleared, wanted: Map<string, number>): void {
  const { definition, painter } = scene
  const { board } = painter
  const send = senderFor(scene, wanted)
  for (const cell of removed) {
    const kind = board.kindAt(cell) - 1
    send(definition.catalog.pieces[kind], cell)
    send(emptyBoardGoal.subject, cell, { picture: definition.textures.pieces[kind] })
    if (board.special[cell]) send(familyOf(board.specials[board.special[cell] - 1]), cell)
  }
  for (const { cell, blocker, left } of damaged) {
    const layer = board.layerOf(blocker)
    if (left > 0 || !layer || !painter.isCorner(layer, cell)) continue
    const { width, height } = sizeOf(layer.blocker)
    send(blocker, cell, { place: middleOf(layer.blocker, painter.placeOf(cell)), side: Math.max(width, height) })
  }
}

/** What spreads to a cell flies to a goal that is to cover the board with it. */
export function sendCovered(scene: Scene, cells: readonly ChangedCell[], wanted: Map<string, number>): void {
  const send = senderFor(scene, wanted)
  for (const { cell, content } of cells) {
    const before = scene.painter.board.contentOf(cell)
    for (const name of Object.keys(content.layers)) if (!before.layers[name]) send(name, cell)
  }
}

/** Sends a thing off as its cell is hit, while its goal wants more. */
function senderFor({ painter, flights, timeline, hitAt }: Scene, wanted: Map<string, number>) {
  return (subject: string, cell: Cell, { place = painter.placeOf(cell), side, picture }: Cargo = {}): void => {
    const count = wanted.get(subject) ?? 0
    if (count <= 0) return
    wanted.set(subject, count - 1)
    timeline.after(hitAt.get(cell) ?? 0, () => flights.collect(subject, place, side, picture))
  }
}
