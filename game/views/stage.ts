import type { Point, Rect } from '../../engine/geometry.ts'
import type { DeviceEvent } from '../../engine/input/events.ts'
import type { ButtonSpec } from '../../engine/ui/kit.ts'
import type { Pointer, Widget } from '../../engine/ui/widget.ts'
import type { Words } from '../core/definition.ts'
import type { Position, RulesGame } from '../core/mode.ts'
import type { GameEvent, TurnResult } from '../core/session.ts'
import type { Action } from './keys.ts'

/** Who makes one side's moves. Those of a record and of a remote player come as `incoming` events. */
export type Player = { readonly name: string } & (
  | { readonly control: 'person' | 'record' | 'remote' }
  | { readonly control: 'computer'; readonly strength: keyof Words['versus']['strengths']; readonly seed: number }
)

/** One side of an online match, as the server has it. */
export interface Standing {
  score: number
  movesLeft: number
  /** Undefined while the player has no move to make. */
  clock: number | undefined
  isAway: boolean
}

export interface Contest {
  /** The player whose board is shown. */
  readonly shown: number
  /** The rival's, where each has their own. */
  readonly otherBoard: Position | undefined
  /** Whether moves made here still wait for the server's answer. */
  readonly isAhead: boolean
  standingOf(player: number): Standing
}

/** The screen that a level is played in: all that differs between play, test play, a replay and an online match. */
export interface Venue {
  readonly players: readonly Player[]
  readonly isManual?: boolean
  /** Whether time stands still, as in the count to a start. */
  readonly isHeld?: boolean
  /** Whether the person here may make no move yet, as in another's turn. */
  readonly mustWait?: boolean
  readonly contest?: Contest
  /** The one move that is taken now, where the level teaches it. */
  readonly guidedMove?: string
  /** With no button in focus, the keys belong to the board. */
  readonly controls?: { focusedId: string | undefined }
}

/** What a stage may know of its `GameLevel`. It changes none of it. */
export interface LevelInPlay<Game extends RulesGame = RulesGame> {
  readonly game: Game
  readonly events: readonly GameEvent[]
  readonly venue: Venue
  /** Events from a record or a server that are still to be played. */
  readonly incoming: readonly GameEvent[]
  /** Seconds played. */
  readonly elapsed: number
}

export interface StageLayout {
  /** Behind the screen's buttons, and in front of them. */
  widgets: Widget[]
  front?: Widget[]
  /** Room for the screen's buttons and its line of text. */
  buttons: Rect[]
  message: Rect
  boards: Rect[]
  /** What else it draws, which the companion keeps clear of. */
  trimmings?: Rect[]
}

/** Where a move lies on the screen. */
export interface Pointing {
  /** Alike for moves that a player cannot tell apart, such as a swap from either end. */
  key: string
  /** What stays bright, and within that what is picked out. */
  lit: Rect[]
  framed: Rect[]
  /** The way that a hand goes. */
  path: Point[]
}

/** Parts pieces of advice, which are shown in turn. */
export const ADVICE_BREAK = '\n'

/** A way to play on when the moves have run out. Its button is made only once it is offered. */
export type Offer = () => ButtonSpec

export type StageMove = Pick<GameEvent, 'move' | 'player'>

/** Shows one game and turns input into moves, which its `GameLevel` takes, plays and hands back as steps. */
export interface Stage<Step = unknown> {
  /** Whether anything that the rules have decided is still to be shown. */
  readonly isMoving: boolean
  /** Whether it stands waiting for the player. */
  readonly isSettled: boolean
  /** Whether time matters, so that play pauses when the player is called away. */
  readonly isRealTime: boolean
  /** Whether the game can be taken back a move now, and whether one key may throw it away. */
  readonly mayUndo: boolean
  readonly mayRestart: boolean
  /** Steps of the last move that wait for the player, which a save keeps. */
  readonly unshownSteps?: number
  /** Its standing advice, with the keys' names still in braces. */
  readonly advice: string | undefined
  /** Its own, which stand before the screen's. */
  readonly buttons?: readonly ButtonSpec[]
  /** None until the last move has been shown. */
  readonly offers?: readonly Offer[]

  /** Both return whether the input is used up. `handle` sees an event before it becomes an action. */
  handle?(event: DeviceEvent): boolean
  act?(action: Action): boolean
  point(pointer: Pointer): void
  /** A dialog has come on top, and releases go unseen. */
  cover?(): void

  /** What is due after `dt` more seconds of play: new moves, and `incoming[0]` in its turn. Each is played before the next is asked for. */
  moves(dt: number): Iterable<StageMove>
  /** With `unshown`, only so many of the last steps are animated. */
  show(turn: TurnResult<Step>, player: number, unshown?: number): void
  /** After an undo. */
  showAfresh(): void
  /** Of a move that is yet to be played, and what it will do. */
  pointAt(turn: TurnResult<Step>): Pointing
  callOut?(words: string): void
  /** For a stage that paces a replay itself. Otherwise each event follows a pause. */
  isReadyFor?(event: GameEvent): boolean

  /** Animations run at `speed`. */
  update(dt: number, speed: number): void
  nextFrameIn(): number
  layOut(buttons: number): StageLayout
  /** What `--trace-ui` prints. */
  describe(): object
}
