import type { DeviceEvent } from '../engine/input/events.ts'
import type { Pointer } from '../engine/ui/widget.ts'
import type { RulesGame } from './core/mode.ts'
import type { GameEvent, Session, TurnResult } from './core/session.ts'
import type { ViewContext } from './views/context.ts'
import type { Action } from './views/keys.ts'
import type { ModeInterface, ModeInterfaces } from './views/mode-interface.ts'
import type { LevelInPlay, Stage, StageMove, Venue } from './views/stage.ts'
import { withCatalog } from './views/with-catalog.ts'

export interface Setting extends Venue {
  /** What is played for a move that the stage offers, if anything is. */
  admit?(move: string): string | undefined
  /** After each move, refused ones too. `isIncoming` if it came from a record or a server. */
  played?(turn: TurnResult<unknown>, player: number, isIncoming: boolean): void
}

export interface TurnTrace {
  turn(turn: TurnResult<unknown>, game: RulesGame, player?: number): void
}

/** One level in play, in any mode: it takes moves from its stage, plays them in its session, and hands back the steps. */
export class GameLevel implements LevelInPlay {
  readonly stage: Stage
  readonly incoming: GameEvent[] = []
  elapsed: number

  /** A game that was saved part of the way through a move goes on from there. */
  constructor(
    private readonly context: ViewContext & { readonly modes: ModeInterfaces; readonly trace: TurnTrace },
    readonly session: Session,
    readonly venue: Setting,
    { elapsed = 0, unshownSteps = 0 } = {},
  ) {
    const unfinished = unshownSteps > 0 ? session.events.at(-1) : undefined
    if (unfinished) session.undo()
    this.elapsed = elapsed / 1000
    this.stage = this.mode.stage(withCatalog(context, session.level.catalog), this)
    if (!unfinished) return
    const { move, tick, player } = unfinished
    this.stage.show(session.play(move, tick, player), player, unshownSteps)
  }

  get mode(): ModeInterface {
    return this.context.modes[this.session.level.mode]
  }

  get game(): RulesGame {
    return this.session.game
  }

  get events(): readonly GameEvent[] {
    return this.session.events
  }

  get isOver(): boolean {
    return this.game.status !== 'playing'
  }

  /** Milliseconds played. */
  get tick(): number {
    return Math.round(this.elapsed * 1000)
  }

  handle(event: DeviceEvent): boolean {
    return this.afterInput(this.stage.handle?.(event))
  }

  act(action: Action): boolean {
    return this.afterInput(this.stage.act?.(action))
  }

  point(pointer: Pointer): void {
    this.stage.point(pointer)
    this.afterInput(true)
  }

  /** An event from a record or a server, which is played once the stage is ready for it. */
  receive(event: GameEvent): void {
    this.incoming.push(event)
    this.playDue(0)
  }

  update(dt: number, speed = this.context.settings.animationSpeed): void {
    const { isHeld, guidedMove, players } = this.venue
    const played = isHeld || this.isOver ? 0 : dt
    if (!guidedMove && players.some(({ control }) => control === 'person')) this.elapsed += played
    this.stage.update(dt, speed)
    this.playDue(played)
  }

  play({ move, player }: StageMove, isIncoming = false): void {
    const turn = this.session.play(move, this.tick, player)
    this.stage.show(turn, player)
    this.context.trace.turn(turn, this.game, this.venue.players.length > 1 ? player : undefined)
    this.venue.played?.(turn, player, isIncoming)
  }

  undo(): void {
    this.session.undo()
    this.stage.showAfresh()
  }

  /** A move is played at once, so that the next input of the same frame meets what it has left. */
  private afterInput(isUsedUp = false): boolean {
    if (isUsedUp) this.playDue(0)
    return isUsedUp
  }

  private playDue(dt: number): void {
    for (const move of this.stage.moves(dt)) {
      const event = move === this.incoming[0] ? this.incoming.shift() : undefined
      if (event) this.elapsed = event.tick / 1000
      const admitted = this.venue.admit ? this.venue.admit(move.move) : move.move
      if (admitted !== undefined) this.play({ ...move, move: admitted }, event !== undefined)
    }
  }
}
