import { easeInOut, overshoot, thereAndBack } from '../../../engine/animation/tween.ts'
import type { Point } from '../../../engine/geometry.ts'
import type { Cell } from '../../core/mechanic.ts'
import { drawIcon } from '../../views/icons.ts'
import { lookOf } from '../../views/looks.ts'
import type { Content } from '../rules/board.ts'
import type { Layer } from '../rules/layer.ts'
import type { ChangedCell } from '../rules/steps.ts'
import { isProp, swing } from './blasts.ts'
import type { Stance } from './board-painter.ts'
import { showBreaking, shudder, thingOf } from './damage.ts'
import { differencesOf, isSamePiece, type Difference } from './differences.ts'
import { middleOf, sizeOf } from './figures.ts'
import { PIECE, type Scene } from './scene.ts'
import { soundOf } from './sounds.ts'

/** A finale makes many blasters, one after another. */
const FINALE_BEAT = 0.11
/** How high what moves by itself hops, in cells. */
const HOP = 0.3

const swell = (progress: number): Stance => ({ scale: 1 + 0.2 * thereAndBack(progress) })
const grow = (progress: number): Stance => ({ scale: overshoot(progress) })

/** Shows cells that change where they are, whichever mechanic did it. */
class ChangeShow {
  private readonly seconds: number
  private readonly color: string | undefined
  private readonly layers: readonly Layer[]

  constructor(
    private readonly scene: Scene,
    private readonly cause: string,
  ) {
    this.seconds = cause === 'finale' ? FINALE_BEAT : scene.definition.constants.timings.change
    this.color = lookOf(scene.definition, cause).color
    this.layers = scene.painter.board.layers
  }

  play(cells: readonly ChangedCell[]): void {
    const { scene, cause } = this
    const { painter, timeline, hitAt } = scene
    const differences = differencesOf(painter, cause, cells)
    const start = cells.length === 1 && isProp(scene.definition, cause) ? swing(scene, cause, cells[0].cell, 0) : 0
    for (const difference of differences) {
      const { cell, after, sender } = difference
      const arrives = start + (sender ? this.send(sender, difference, start) : 0)
      hitAt.set(cell, arrives)
      timeline.after(arrives, () => painter.board.put(cell, after))
    }
    // Only once all the cells of a big blocker are there is it known which is its top left.
    for (const difference of differences) timeline.after(hitAt.get(difference.cell) ?? 0, () => this.show(difference))
  }

  /** What is new in a cell flies there from its sender, or else a spark does. Returns how long that takes. */
  private send(source: Cell, { cell, before, after }: Difference, start: number): number {
    const { scene, cause, color } = this
    const { painter, effects, definition } = scene
    const { timings } = definition.constants
    const seconds = painter.board.shape.areAdjacent(source, cell) ? timings.swap : timings.flight
    const cargo = Object.keys(after.layers).find((name) => !before.layers[name])
    const sender = painter.board.layerOf(cause)
    if (sender?.counts[source]) scene.animate(thingOf(sender), source, this.seconds, swell)
    const draw = (progress: number): void => {
      const { x, y } = painter.between(source, cell, easeInOut(progress))
      const place = { x, y: y - seconds * thereAndBack(progress) }
      painter.picture(definition.textures.glow, place, { color, additive: true }, 1.2)
      if (cargo) drawIcon(painter.context, cargo, painter.grid.toScreen(place), painter.grid.cell * 0.55)
      else painter.picture(definition.textures.spark, place, { rotation: 4 * progress }, 0.8)
    }
    effects.show(seconds, draw, start)
    return seconds
  }

  private show(difference: Difference): void {
    this.showPiece(difference)
    for (const layer of this.layers) if (thingOf(layer) !== PIECE) this.showFixture(difference, layer)
  }

  /** From its old cell to where the shown board has it already. */
  private arrival({ cell, from }: Difference, hops: boolean): (progress: number) => Stance & { shift: Point } {
    const [start, end] = [from, cell].map((at) => this.scene.painter.placeOf(at))
    return (progress) => {
      const [left, height] = [1 - easeInOut(progress), hops ? thereAndBack(progress) : 0]
      return {
        shift: { x: (start.x - end.x) * left, y: (start.y - end.y) * left - HOP * height },
        scale: 1 + 0.2 * height,
      }
    }
  }

  private showPiece(difference: Difference): void {
    const { scene, cause, seconds } = this
    const { painter, effects, timeline } = scene
    const { cell, before, after, come, gone } = difference
    const place = painter.placeOf(cell)
    const stays = before.piece === after.piece && come.concat(gone).every((thing) => thing !== PIECE)
    if (!stays && before.piece && !gone.includes(PIECE)) this.showLeaving(difference)
    if (come.includes(PIECE)) {
      const arrival = this.arrival(difference, cause in after.layers)
      if (!(cause in after.layers)) return scene.animate(PIECE, cell, seconds, arrival)
      // The mover passes over what makes way for it.
      scene.taken.add(cell)
      timeline.after(seconds, () => scene.taken.delete(cell))
      timeline.show(0, seconds, (progress) => {
        const { shift, scale } = arrival(progress)
        painter.drawPiece(after, { x: place.x + shift.x, y: place.y + shift.y }, { scale })
      })
    } else if (!stays) {
      scene.animate(PIECE, cell, seconds, grow)
    } else if (!isSamePiece(painter.board, before, after)) {
      scene.animate(PIECE, cell, seconds, swell)
      const riders = (content: Content): string => Object.keys(content.layers).join()
      if (before.special !== after.special || riders(before) !== riders(after)) effects.burst(place, this.color)
    }
  }

  /** A piece that a goal counts flies there, one that is delivered sinks, and any other shrinks away. */
  private showLeaving({ cell, before, after }: Difference): void {
    const { painter, effects, timeline, flights } = this.scene
    const place = painter.placeOf(cell)
    const taken = this.layers.find(({ blocker: { name, place } }) => place === 'piece' && before.layers[name])?.blocker
    const isReplaced = after.piece > 0 || painter.board.fixed[cell] > 0
    if (!isReplaced) effects.burst(place, this.color)
    if (!isReplaced && taken && flights.counters.has(taken.name)) {
      flights.send(taken.name, 1, place, 1)
      return this.scene.hold(this.seconds)
    }
    timeline.show(0, this.seconds, (progress) =>
      taken?.leavesByExit && !isReplaced
        ? painter.drawPiece(before, painter.placeOf(cell, progress), { alpha: 1 - progress })
        : painter.drawPiece(before, place, { scale: 1 - progress }),
    )
  }

  private showFixture(difference: Difference, layer: Layer): void {
    const { scene, seconds } = this
    const { painter, effects, flights } = scene
    const { cell, before, after, come, gone, corners } = difference
    const { blocker } = layer
    const { name } = blocker
    const [had, has] = [gone.includes(name) ? 0 : (before.layers[name] ?? 0), after.layers[name] ?? 0]
    const place = middleOf(blocker, painter.placeOf(cell))
    const { color } = lookOf(scene.definition, name)
    if (come.includes(name))
      return scene.animate(name, cell, seconds, this.arrival(difference, blocker.place === 'solid'))
    if (has === had || !(has > 0 ? painter.isCorner(layer, cell) : corners.includes(layer))) return
    if (has < had) effects.burst(place, color)
    else if (had > 0) effects.flash(place, color)
    if (has > 0) return scene.animate(name, cell, seconds, had === 0 ? grow : has > had ? swell : shudder(layer))
    // What takes itself off the board has been collected.
    if (name === this.cause && flights.counters.has(name))
      flights.send(name, 1, place, Math.max(...Object.values(sizeOf(blocker))))
    else showBreaking(scene, layer, cell, had)
    scene.hold(seconds)
  }
}

export function showChanged(scene: Scene, cause: string, cells: readonly ChangedCell[]): void {
  const { definition, effects, painter } = scene
  new ChangeShow(scene, cause).play(cells)
  if (cause === 'deal') effects.callOut(definition.text.callOuts.shuffle)
  effects.sound(lookOf(definition, cause).changeSound ?? soundOf(painter.context, cause))
}
