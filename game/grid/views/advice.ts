import type { Definition } from '../../core/definition.ts'
import { fill, translate } from '../../core/words.ts'
import type { Hand } from './hand.ts'
import type { Playback } from './playback.ts'
import { holdsShuffle, type Aim } from './props.ts'
import { titleOf } from '../../views/looks.ts'
import { ADVICE_BREAK, type LevelInPlay } from '../../views/stage.ts'
import type { GridGame } from '../rules/game.ts'

/** A level's tip stays for this many moves, after those that it guides. */
const TIP_MOVES = 2

/** What the line under the board says while nothing more pressing does. */
export function adviceFor(
  definition: Definition,
  { game, events, venue }: LevelInPlay<GridGame>,
  playback: Playback,
  aiming: Aim | undefined,
  hand: Hand,
): string | undefined {
  const { advice } = definition.text
  if (aiming) {
    const prop = titleOf(definition, aiming.name)
    return fill(aiming.cells === 1 ? advice.aimOne : advice.aimTwo, { prop })
  }
  if (playback.awaitsNextStep) return advice.stepOn
  if (playback.isInFinale) return advice.skip
  if (playback.isCaughtUp && game.status !== 'playing') return undefined
  if (playback.isCaughtUp && game.movesLeft === 0) return advice.outOfMoves
  if (playback.isCaughtUp && game.isDeadEnd) return holdsShuffle(game) ? advice.deadEnd : advice.deadEndProp
  const { tutorial, manual } = hand.wordsIn(definition.text)
  const { tip, guide = [] } = game.level
  const lesson = game.level.tutorial && !venue.isManual ? tutorial[events.length] : undefined
  const ownTip = tip && events.length < guide.length + TIP_MOVES && translate(definition.text, 'level tip', tip)
  return [lesson, ownTip].filter(Boolean).join(ADVICE_BREAK) || (venue.isManual ? manual : undefined)
}
