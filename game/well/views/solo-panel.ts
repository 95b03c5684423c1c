import type { Rect } from '../../../engine/geometry.ts'
import { fillNumbers, formatNumber } from '../../core/words.ts'
import type { Flights } from '../../views/flights.ts'
import { drawCounter, drawGoals, drawScore, type Counter } from '../../views/panel.ts'
import { fallSpeedAfter } from '../rules/controller.ts'
import type { WellTally } from '../rules/steps.ts'
import type { WellGame } from '../rules/game.ts'
import type { Painter } from './look.ts'

export const GAUGES = 3

/** A player's numbers, as far as their steps have been shown. */
export interface Shown {
  tally: WellTally
  score: number
  bestChain: number
  allClears: number
}

function paceCounter({ context, look }: Painter, game: WellGame, { movesLeft }: WellTally): Counter {
  const { constants, text } = context.definition
  if (Number.isFinite(movesLeft))
    return {
      label: look.blocksLeft(text),
      value: formatNumber(text, movesLeft),
      isUrgent: movesLeft <= 1 && game.level.moves > 1,
    }
  const { dropHandling } = constants
  const speed = fallSpeedAfter(game.players[0].placed, dropHandling)
  return { label: text.drop.speed, value: formatNumber(text, speed, 1), isUrgent: speed >= dropHandling.maxFallSpeed }
}

/** The gauges of a game played alone: blocks or speed, goals or best chain, and the score. */
export function drawGauges(
  painter: Painter,
  [first, second, third]: readonly Rect[],
  game: WellGame,
  shown: Shown,
  flights: Flights,
): void {
  const { context, look } = painter
  const { text } = context.definition
  const { goals, stars } = game.level
  const { tally, score, bestChain, allClears } = shown
  const chain = { label: text.drop.bestChain, value: formatNumber(text, bestChain) }
  const chips = goals.map(({ type, count }, index) => {
    const quarry = type === 'clear' ? look.quarry : undefined
    const subject = quarry ?? type
    const left = tally.goals[index] + flights.owedTo(subject)
    const label = quarry ? formatNumber(text, left) : fillNumbers(text, text.drop.goals[type], { count })
    return { subject, label, isMet: left === 0, scale: flights.scaleOf(subject) }
  })
  drawCounter(context, first, paceCounter(painter, game, tally))
  if (chips.length > 0)
    drawGoals(context, second, chips).forEach((center, index) => flights.counters.set(chips[index].subject, center))
  else drawCounter(context, second, look.progress?.(text, game.level, allClears) ?? chain)
  if (stars) drawScore(context, third, score, score, stars)
  else drawCounter(context, third, { label: text.panel.score, value: formatNumber(text, score) })
}
