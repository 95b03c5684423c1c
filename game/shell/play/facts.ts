import type { Words } from '../../core/definition.ts'
import type { Session } from '../../core/session.ts'
import { lookUp } from '../../core/words.ts'
import type { PlayState } from '../../storage/save-file.ts'
import type { Brief } from '../../views/brief.ts'
import { lookOf } from '../../views/looks.ts'
import { withCatalog } from '../../views/with-catalog.ts'
import type { Context } from '../context.ts'
import { tipFor } from '../key-names.ts'
import { rivalFor } from './rivals.ts'

/** The card that explains the controls, then those of the level's mechanics. */
export function cardsFor(context: Context, { level, game }: Session, extra: PlayState['extra']): string[] {
  const { definition } = withCatalog(context, level.catalog)
  const cards = context.modes[level.mode].cards(definition, game, rivalFor(level, extra) === 'human' ? 2 : 1)
  return cards.filter((card, index) => index === 0 || tipFor(context, lookOf(definition, card).help ?? card) !== '')
}

export function briefOf(context: Context, { level, game }: Session): Brief {
  return context.modes[level.mode].brief(withCatalog(context, level.catalog), game)
}

/** Why the game ended, as a key of `text.result.endings`. */
export function endingOf({ modes }: Context, { level, game }: Session): string | undefined {
  return modes[level.mode].ending?.(game) ?? game.ending
}

export function refusalWords({ refusals }: Words, refusal: string): string {
  return lookUp(refusals, refusal) ?? refusals.other
}
