import { gridBrief } from '../../../grid/views/brief.ts'
import { cardsOf } from '../../../grid/views/cards.ts'
import { drawGridPreview } from '../../../grid/views/preview.ts'
import { GridStage } from '../../../grid/views/stage.ts'
import type { ModeInterface } from '../../../views/mode-interface.ts'
import type { SwapGame } from '../game.ts'
import { swapHand } from './hand.ts'

export const swapInterface: ModeInterface<SwapGame> = {
  steers: false,
  stage: (context, level) => new GridStage(context, level, swapHand),
  drawPreview: drawGridPreview,
  brief: gridBrief,
  cards: (definition, { level }) => ['swap', ...cardsOf(definition, level)],
  extraGames: ({ textures: { icons } }) => [
    { id: 'endless', icon: icons.endless, level: 'endless' },
    { id: 'timed', icon: icons.clock, level: 'timed' },
    { id: 'custom', icon: icons.custom },
  ],
}
