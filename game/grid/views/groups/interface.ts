import { lookUp } from '../../../core/words.ts'
import type { ModeInterface } from '../../../views/mode-interface.ts'
import type { GridGame } from '../../rules/game.ts'
import { gridBrief } from '../brief.ts'
import { cardsOf } from '../cards.ts'
import type { Hand, Table } from '../hand.ts'
import { drawGridPreview } from '../preview.ts'
import { GridStage } from '../stage.ts'
import { dressed, type Skin } from './skin.ts'

/** The interface of a mode in which the player picks pieces of one kind. `ownCards` follow that of its controls. */
export function groupInterface<Game extends GridGame>(
  mode: Skin,
  handAt: (table: Table<Game>) => Hand,
  ownCards: (game: Game) => string[] = () => [],
): ModeInterface<Game> {
  // These cards speak of swaps and lines.
  const specials = `${mode}-specials`
  const standIns = { line: specials, bomb: specials, seeker: specials, 'color-bomb': specials, wall: 'group-wall' }
  return {
    steers: false,
    introduces: true,
    stage: (context, level) => new GridStage(dressed(context, mode), level, handAt),
    drawPreview: (context, area, position) => drawGridPreview(dressed(context, mode), area, position),
    brief: (context, game) => gridBrief(dressed(context, mode), game),
    cards: (definition, game) => [
      `${mode}-controls`,
      ...ownCards(game),
      ...(game.level.refills ? [] : ['no-refill']),
      ...new Set(cardsOf(definition, game.level).map((card) => lookUp(standIns, card) ?? card)),
    ],
    extraGames: ({ textures: { icons } }) => [
      { id: `${mode}-endless`, icon: icons.endless, level: `${mode}-endless` },
      { id: `${mode}-timed`, icon: icons.clock, level: `${mode}-timed` },
      { id: 'custom', icon: icons.custom },
    ],
  }
}
