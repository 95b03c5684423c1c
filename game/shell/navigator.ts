import type { LevelEntry } from '../content/campaign.ts'
import type { Occasion } from '../content/story/occasions.ts'
import type { Words } from '../core/definition.ts'
import type { Level } from '../core/mode.ts'
import type { Session } from '../core/session.ts'
import type { Game, State } from '../game.ts'
import type { PlayState } from '../storage/save-file.ts'

export type Strength = keyof Words['versus']['strengths']

/** Where a game came from, which decides where its result goes. */
export type Origin = Pick<PlayState, 'levelKey' | 'extra'> & { manual?: boolean }

/** A game under way, as the dialogs over it see it. */
export interface GameInPlay extends State {
  readonly session: Session
  readonly playState: PlayState
  /** With the same pieces, unless another seed is given. */
  restart(seed?: number): void
  /** Likewise, but asks first if moves would be lost. */
  askToRestart(seed?: number): void
  resign(): void
  undo(): void
  /** Shows a line under the board for a few seconds. */
  say(words: string): void
}

/** What a result earned beyond its stars. */
export interface Honors {
  isBest?: boolean
  /** Its place in the table of high scores, from 1. */
  rank?: number
}

/** Where a screen can ask to go, and what it must bring. */
export interface Places {
  /** With a level's key, the map or the list opens over the menu, on that level. */
  menu(levelKey?: string): void
  /** The map, or the list. */
  levels(levelKey?: string): void
  /** Starts a level of the campaign, after its chapter's title card and the scenes that come before it. */
  enter(entry: LevelEntry): void
  /** Leaves a level that was just won: by its scenes and the map to the `next` level, or only as far as the `levels`. */
  onward(levelKey: string, goal: 'next' | 'levels'): void
  modes(): void
  custom(mode: string): void
  strength(mode: string, choose: (strength: Strength) => void): void
  /** With a path, that file is first taken in among the saves. */
  saves(newcomer?: string): void
  daily(): void
  records(): void
  credits(): void
  settings(): void
  keys(): void
  languages(): void
  /** Starts a level, with the cards of its goals and of what in it the player has not met. */
  level(level: Level, origin: Origin, seed?: number): void
  /** Goes straight to a game's board. */
  play(session: Session, state: PlayState): void
  replay(session: Session, extra?: PlayState['extra']): void
  cards(cards: readonly string[], level: Level): void
  /** Plays those of these scenes that the game has and the player has not seen, over the top screen, and then goes on. */
  scenes(occasions: readonly Occasion[], then: () => void): void
  /** Lists the scenes that the player has seen, to be read again. */
  storybook(): void
  pause(play: GameInPlay): void
  save(play: GameInPlay): void
  result(play: GameInPlay, honors: Honors): void
  online(): void
  /** Goes back into the online match whose seat is held. */
  rejoin(): void
  /** A player's copy has none. */
  editor?(): void
}

/** Screens ask for a place, and only `routes.ts` knows which screen that is. A screen's own dialogs it pushes itself. */
export interface Navigator extends Pick<Game, 'top' | 'push' | 'pop' | 'popTo'> {
  readonly to: Places
}
