import { recordOf, type RecordedLevel } from './carried.ts'
import type { RuleNumbers } from './limits.ts'
import type { Clear, Level, RulesGame } from './mode.ts'
import { InputError, quote } from './problems.ts'

/** Raised whenever one record would give another game. Records of every earlier version must still replay. */
export const RULES_VERSION = 1

export interface GameEvent {
  player: number
  /** Milliseconds of play before the event. The rules never read it; replays and clocks do. */
  tick: number
  move: string
}

/** All that is needed to play one game again, on any system. */
export interface GameRecord {
  rulesVersion: number
  level: RecordedLevel
  mechanics: readonly string[]
  /** The numbers of the level's mode. */
  numbers: RuleNumbers
  seed: number
  events: GameEvent[]
}

export interface TurnResult<StepType = unknown> {
  move: string
  accepted: boolean
  /** Why the move was not accepted. */
  refusal?: string
  clears: Clear[]
  steps: StepType[]
}

/** A game with its record. Saves, replays and undo work on this, whatever the mode. */
export class Session<Game extends RulesGame = RulesGame, Step = unknown> {
  readonly events: GameEvent[] = []
  game: Game

  constructor(
    readonly level: Level,
    readonly numbers: RuleNumbers,
    readonly seed: number,
    private readonly newGame: () => Game,
  ) {
    this.game = newGame()
  }

  get record(): GameRecord {
    const { level, numbers, seed } = this
    return {
      rulesVersion: RULES_VERSION,
      level: recordOf(level),
      mechanics: level.mechanics,
      numbers,
      seed,
      events: [...this.events],
    }
  }

  get canUndo(): boolean {
    return this.level.allowsUndo && this.events.length > 0
  }

  play(move: string, tick = 0, player = 0): TurnResult<Step> {
    const steps: Step[] = []
    const refusal = this.enter(move, tick, player, steps)
    if (refusal) return { move, accepted: false, refusal, clears: [], steps }
    return { move, accepted: true, clears: this.game.clearsIn(steps), steps }
  }

  /** Plays and records a move, and returns the reason if it is refused. With no `steps` to fill, none are built. */
  enter(move: string, tick = 0, player = 0, steps?: Step[]): string | undefined {
    const refusal = this.game.play(move, steps, player)
    if (!refusal) this.events.push({ player, tick, move })
    return refusal
  }

  /** The same game, to try moves on. */
  copy(): Session<Game, Step> {
    const copy = new Session<Game, Step>(this.level, this.numbers, this.seed, this.newGame)
    copy.replay(this.events)
    return copy
  }

  undo(): void {
    this.replay(this.events.slice(0, -1))
  }

  /** Starts again and plays these events, each of which must be accepted. */
  replay(events: readonly GameEvent[]): void {
    const game = this.newGame()
    events.forEach(({ move, player }, index) => {
      const refusal = game.play(move, undefined, player)
      if (refusal) throw new InputError(`move ${index + 1}, ${quote(move)}, cannot be played (${refusal})`)
    })
    this.game = game
    this.events.length = 0
    for (const event of events) this.events.push(event)
  }
}
