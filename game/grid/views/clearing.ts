import { overshoot } from '../../../engine/animation/tween.ts'
import type { Cell } from '../../core/mechanic.ts'
import { cascadePitch } from '../../views/effects.ts'
import type { Content } from '../rules/board.ts'
import { EMPTY, isColor } from '../rules/cell.ts'
import type { Cleared } from '../rules/steps.ts'
import { showBlasts } from './blasts.ts'
import { showDamage } from './damage.ts'
import type { Scene } from './scene.ts'

const LONGEST_RIPPLE = 0.3

/** A piece goes in a burst of its colour. It swells and shrinks away, unless its picture has an animation for this. */
function pop({ definition, painter, effects }: Scene, cell: Cell): void {
  const { constants } = definition
  const content = painter.board.contentOf(cell)
  const place = painter.placeOf(cell)
  painter.board.removePiece(cell)
  effects.burst(place, constants.colors.pieces[content.piece - 1])
  const texture = definition.textures.pieces[content.piece - 1]
  const seconds = isColor(content.piece) ? painter.context.canvas.pictures.secondsOf(texture, 'clearing') : 0
  if (seconds > 0) effects.show(seconds, (progress) => painter.picture(texture, place, { pose: 'clearing', progress }))
  const shrinking = seconds > 0 ? { ...content, piece: EMPTY } : content
  effects.show(constants.timings.clear, (progress) =>
    painter.drawPiece(shrinking, place, { scale: overshoot(1 - progress) * 1.1 }),
  )
}

function showScore({ painter, effects, timeline }: Scene, step: Cleared, end: number): void {
  for (const { cells, score } of step.matches)
    effects.floatPoints(painter.between(cells[0], cells[cells.length - 1], 0.5), score)
  const rest = step.matches.reduce((left, { score }) => left - score, step.score)
  const origin = step.blasts[0]?.hits.at(-1) ?? step.damaged[0]?.cell
  if (rest > 0 && origin && step.blasts.length > 0)
    timeline.after(end, () => effects.floatPoints(painter.placeOf(origin), rest))
}

/** Takes each cell's piece and layers off the shown board at the moment that a match or a blast reaches it. Returns when the last is reached. */
export function showClearing(scene: Scene, step: Cleared, ripple: number): number {
  const { painter, effects, timeline, hitAt } = scene
  for (const { cells } of step.matches)
    cells.forEach((cell, index) => hitAt.set(cell, index * Math.min(ripple, LONGEST_RIPPLE / cells.length)))
  showBlasts(scene, step.blasts)
  for (const cell of step.removed) timeline.after(hitAt.get(cell) ?? 0, () => pop(scene, cell))
  showDamage(scene, step.damaged)

  const end = [...hitAt.values()].reduce((latest, time) => Math.max(latest, time), 0)
  const duration = end + scene.definition.constants.timings.clear
  for (const { cell, piece, special } of step.created) {
    const content: Content = { piece, special, layers: {} }
    timeline.show(end, duration - end, (progress) =>
      painter.drawPiece(content, painter.placeOf(cell), { scale: overshoot(progress) }),
    )
    timeline.after(end, () => {
      effects.ring(painter.placeOf(cell), 2.2)
      effects.sound('special')
    })
  }
  scene.hold(duration)
  effects.sound('match', { pitch: cascadePitch(step.depth) })
  effects.shake(step.removed.length)
  showScore(scene, step, end)
  return end
}
