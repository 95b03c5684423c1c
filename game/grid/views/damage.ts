import { easeOut } from '../../../engine/animation/tween.ts'
import type { Cell } from '../../core/mechanic.ts'
import { lookOf } from '../../views/looks.ts'
import { blockAt } from '../rules/blocks.ts'
import type { Layer } from '../rules/layer.ts'
import type { Cleared } from '../rules/steps.ts'
import type { Stance } from './board-painter.ts'
import { middleOf, sizeOf } from './figures.ts'
import { PIECE, type Scene } from './scene.ts'
import { soundOf } from './sounds.ts'

/** A scene knows a blocker that travels as a part of its piece. */
export const thingOf = ({ blocker: { name, place } }: Layer): string =>
  place === 'piece' || place === 'carried' ? PIECE : name

/** It shudders, less and less. */
export function shudder({ blocker }: Layer): (progress: number) => Stance {
  const strength = (blocker.place === 'under' ? 0.04 : 0.16) / sizeOf(blocker).width
  return (progress) => {
    const sway = strength * (1 - progress)
    return { rotation: sway * Math.sin(progress * 5 * Math.PI), scale: 1 + sway * Math.cos(progress * 3 * Math.PI) }
  }
}

/** A blocker that is gone from the board swells and fades, in one piece. `cell` is its top left. */
export function showBreaking(
  { definition, painter, effects }: Scene,
  { blocker }: Layer,
  cell: Cell,
  count: number,
): void {
  const place = middleOf(blocker, painter.placeOf(cell))
  const { width, height } = sizeOf(blocker)
  if (blocker.size) effects.ring(place, 2 * Math.max(width, height), lookOf(definition, blocker.name).color)
  effects.show(definition.constants.timings.clear, (progress) =>
    painter.figures.drawBlocker(blocker, count, place, { scale: 1 + 0.25 * easeOut(progress), alpha: 1 - progress }),
  )
}

function strike(scene: Scene, layer: Layer, cells: readonly Cell[], left: number): void {
  const { definition, painter, effects } = scene
  const { name, place } = layer.blocker
  const had = layer.counts[cells[0]]
  for (const cell of cells) {
    painter.board.setLayers(layer, cell, left)
    effects.burst(painter.placeOf(cell), lookOf(definition, name).color)
  }
  effects.sound(soundOf(painter.context, name))
  if (left > 0) scene.animate(thingOf(layer), cells[0], definition.constants.timings.clear, shudder(layer))
  else if (had > 0 && (layer.blocker.size || place === 'solid' || place === 'piece'))
    showBreaking(scene, layer, cells[0], had)
}

/** A blocker over several cells takes its hit in all of them, as soon as any is reached. */
export function showDamage(scene: Scene, damaged: Cleared['damaged']): void {
  const { painter, timeline, hitAt } = scene
  for (const { cell, blocker, left } of damaged) {
    const layer = painter.board.layerOf(blocker)
    if (!layer || (layer.blocker.size && !painter.isCorner(layer, cell))) continue
    const cells = blockAt(painter.board, layer, cell)
    const times = cells.flatMap((part) => hitAt.get(part) ?? [])
    timeline.after(times.length > 0 ? Math.min(...times) : 0, () => strike(scene, layer, cells, left))
  }
}
