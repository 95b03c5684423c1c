import { fillNumbers } from '../../core/words.ts'
import type { ModeInterface } from '../../views/mode-interface.ts'
import type { WellGame } from '../rules/game.ts'
import { wellBrief } from './brief.ts'
import { steeringKeys } from './keys.ts'
import type { WellLook } from './look.ts'
import { drawWellPreview } from './preview.ts'
import { WellStage } from './stage.ts'

/** What one mode tells its players. */
export interface Teaching {
  /** The cards of its rules, which follow those of the controls. */
  cards(game: WellGame): string[]
  /** The key in `text.result.endings` for running out of blocks. */
  outOfBlocks: string
}

/** All of a mode's interface but its games in the menu. */
export function wellInterface(look: WellLook, teaching: Teaching): Omit<ModeInterface<WellGame>, 'extraGames'> {
  return {
    steers: true,
    stage: (context, level) => new WellStage(context, level, look),
    drawPreview: (context, area, position) => drawWellPreview({ context, look }, area, position),
    brief: (context, game) => wellBrief({ context, look }, game),
    cards: (_, game, people) => [people > 1 ? 'drop-two' : 'drop-keys', ...teaching.cards(game), 'drop-pointer'],
    ending: ({ ending, status }) => (ending !== 'moves' ? ending : status === 'won' ? 'goals' : teaching.outOfBlocks),
    sides: ({ text }, { players, winner }) =>
      players.map(({ index, score, bestChain }) => ({
        score,
        detail: fillNumbers(text, text.versus.bestChain, { count: bestChain }),
        isWinner: index === winner,
      })),
    keys: steeringKeys,
  }
}
