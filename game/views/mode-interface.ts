import type { Rect } from '../../engine/geometry.ts'
import type { Constants, Definition, Words } from '../core/definition.ts'
import type { Position, RulesGame } from '../core/mode.ts'
import type { Brief } from './brief.ts'
import type { ViewContext } from './context.ts'
import type { KeySection } from './keys.ts'
import type { LevelInPlay, Stage } from './stage.ts'

/** A game under "More ways to play". Its `id` also names its table of high scores. */
export interface ExtraGame {
  id: Exclude<keyof Words['modes'], 'title' | 'best'>
  icon: string
  /** Without one, the player makes up the level. */
  level?: keyof Constants['modes']
  rival?: 'computer' | 'human'
}

/** How a game between two ended for one of them. */
export interface Side {
  score: number
  detail: string
  isWinner: boolean
}

/** All that the screens know of a mode. */
export interface ModeInterface<Game extends RulesGame = RulesGame> {
  /** Where every key steers, play begins with a count and a card of the controls, and buttons take no focus. */
  readonly steers: boolean
  /** Whether its first level opens with that card all the same. */
  readonly introduces?: boolean
  stage(context: ViewContext, level: LevelInPlay<Game>): Stage
  /** A small picture from level notation alone, so that a save shows without being replayed. */
  drawPreview(context: ViewContext, area: Rect, position: Pick<Position, 'board' | 'layers'>): void
  /** The card that explains the controls to so many people, then those of the level's mechanics. */
  cards(definition: Definition, game: Game, people: number): string[]
  brief(context: ViewContext, game: Game): Brief
  /** Why the game ended, as a key of `text.result.endings`, where that is not the game's own `ending`. */
  ending?(game: Game): string | undefined
  /** For a game that two can play. */
  sides?(definition: Definition, game: Game): Side[]
  keys?(definition: Definition): KeySection[]
  extraGames(definition: Definition): ExtraGame[]
}

export type ModeInterfaces = Readonly<Record<string, ModeInterface>>
