import type { Widget } from '../../../engine/ui/widget.ts'
import { whyNotPlayed, type GuidedMove } from '../../core/guide.ts'
import type { RulesGame } from '../../core/mode.ts'
import type { Session, TurnResult } from '../../core/session.ts'
import type { Stage } from '../../views/stage.ts'
import type { Context } from '../context.ts'
import { GuideView } from './guide-view.ts'

/** The guided move that is due, and what it will do. */
interface Lesson extends GuidedMove {
  readonly turn: TurnResult
}

/**
 * Leads a game through its level's first moves. It keeps no count of its own, so it follows an undo and a resumed save.
 * Where the game has gone another way, or chance has spoilt the move, the player goes on alone.
 */
export class Guide {
  private readonly view: GuideView
  private readonly moves: readonly GuidedMove[]
  private known: { game: RulesGame; played: number; lesson: Lesson | undefined } | undefined
  private shown: Lesson | undefined

  /** A level that the player has won has nothing left to teach. */
  constructor(
    private readonly context: Context,
    private readonly session: Session,
    levelKey: string | undefined,
  ) {
    const { guide = [], players } = session.level
    const isWon = levelKey !== undefined && context.storage.progress.resultOf(levelKey) !== undefined
    this.moves = isWon || players > 1 ? [] : guide
    this.view = new GuideView(context)
  }

  get lesson(): Lesson | undefined {
    const { game, events } = this.session
    if (this.known?.game !== game || this.known.played !== events.length)
      this.known = { game, played: events.length, lesson: this.findLesson() }
    return this.known.lesson
  }

  /** From 0 to 1. */
  get presence(): number {
    return this.view.presence
  }

  /** Gives the lesson's move for any that looks like it, and nothing for another. */
  admit(move: string, stage: Stage): string | undefined {
    const { lesson } = this
    if (!lesson) return move
    const turn = this.tryOut(move)
    if (turn && stage.pointAt(turn).key === stage.pointAt(lesson.turn).key) return lesson.move
    this.context.audio.play('refuse')
    this.view.pointAgain()
    return undefined
  }

  /** A lesson waits until the stage `isReady`. */
  update(dt: number, isReady: boolean): void {
    const due = isReady ? this.lesson : undefined
    this.shown = due ?? this.shown
    this.view.update(dt, due !== undefined)
  }

  hide(): void {
    this.view.hide()
  }

  nextFrameIn(): number {
    return this.view.active || (this.lesson && this.presence === 0) ? 0 : Infinity
  }

  widget(stage: Stage, speaker: string | undefined): Widget {
    const draw = (): void => {
      if (this.shown && this.presence > 0) this.view.draw(stage.pointAt(this.shown.turn), this.shown.words, speaker)
    }
    return { rect: this.context.canvas.bounds, draw }
  }

  private findLesson(): Lesson | undefined {
    const { events, game } = this.session
    const due = this.moves.at(events.length)
    const isOnTrack = due && game.status === 'playing' && events.every(({ move }, at) => move === this.moves[at].move)
    const turn = isOnTrack && this.tryOut(due.move)
    return turn ? { ...due, turn } : undefined
  }

  private tryOut(move: string): TurnResult | undefined {
    let turn: TurnResult | undefined
    return whyNotPlayed(() => (turn = this.session.copy().play(move)).refusal) === undefined ? turn : undefined
  }
}
