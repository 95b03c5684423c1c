import { text } from '../../../constants.ts'
import type { Context } from '../../context.ts'
import type { DropGame } from '../../rules/drop/drop-game.ts'
import { registerLook } from '../../views/looks.ts'
import { withDropKeys } from './drop-keys.ts'
import type { Rival } from './drop-rivals.ts'

/** The keys are named under the well until this many pairs have been placed. */
const LEARNING_PAIRS = 5

export function cardsOf(rival: Rival | undefined): string[] {
  return ['drop-pointer', 'drop', ...(rival ? ['garbage'] : [])]
}

/** Returns the name of the card that explains the keys, which it names as they are bound whenever it is read. */
export function explainKeys(context: Context, rival: Rival | undefined): string {
  const card = rival === 'human' ? 'drop-two' : 'drop-keys'
  registerLook(card, {
    get help() {
      return withDropKeys(context, text.cards[card].help)
    },
  })
  return card
}

export function adviceFor(
  context: Context,
  { level, players }: DropGame,
  rival: Rival | undefined,
): string | undefined {
  if (level.tip && (level.goals.length > 0 || players[0].placed < LEARNING_PAIRS)) return level.tip
  if (players[0].placed >= LEARNING_PAIRS) return undefined
  return withDropKeys(context, rival === 'human' ? text.advice.twoPlayers : text.advice.dropKeys)
}
