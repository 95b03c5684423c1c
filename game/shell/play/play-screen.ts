import { messageOf } from '../../../engine/errors.ts'
import type { TurnResult } from '../../core/session.ts'
import { startSession } from '../../modes/levels.ts'
import type { PlayState } from '../../storage/save-file.ts'
import type { Saves } from '../../storage/saves.ts'
import type { GameInPlay, Honors } from '../navigator.ts'
import { RecurringProblems } from '../reporter.ts'
import { LevelScreen } from './level-screen.ts'

/** Play that counts: it is saved after each move, and its result is kept. */
export class PlayScreen extends LevelScreen implements GameInPlay {
  readonly name = 'play'
  private honors: Honors = {}
  private readonly storeProblems = new RecurringProblems((problem) => this.context.report(problem))

  get playState(): PlayState {
    return { ...this.start, elapsed: this.level.tick, unshownSteps: this.level.stage.unshownSteps ?? 0 }
  }

  /** With no cards, so that trying again is quick. */
  restart(seed = this.session.seed): void {
    const { levelKey, extra, manual } = this.start
    const session = startSession(this.session.level, this.context.definition.constants, seed)
    this.context.navigator.to.play(session, { levelKey, extra, manual, elapsed: 0, unshownSteps: 0 })
  }

  /** A result is stored as soon as the rules decide it, so that closing the window in the last cascade loses nothing. */
  override played(turn: TurnResult<unknown>, player: number): void {
    super.played(turn, player)
    if (!turn.accepted) return
    if (this.level.isOver) this.conclude()
    // Saving takes a moment, which is best spent on the player's own move.
    else if (this.players[player].control === 'person') this.autosave()
  }

  override undo(): void {
    super.undo()
    this.autosave()
  }

  override leave(): void {
    super.leave()
    if (this.session.events.length > 0 && !this.level.isOver) this.autosave()
  }

  protected pause(): void {
    this.context.navigator.to.pause(this)
  }

  protected showResult(): void {
    this.context.navigator.to.result(this, this.honors)
  }

  private autosave(): void {
    this.store((saves) => saves.autosave(this.session, this.playState))
  }

  private conclude(): void {
    const { progress } = this.context.storage
    const { status, stars, score } = this.session.game
    const { levelKey, extra } = this.start
    if (levelKey !== undefined && status === 'won') {
      const hadResult = progress.resultOf(levelKey) !== undefined
      this.honors = { isBest: progress.recordWin(levelKey, stars, score).isBest && hadResult }
    } else if (typeof extra?.table === 'string') {
      const rank = score > 0 ? progress.recordScore(extra.table, score) : undefined
      this.honors = { rank, isBest: rank === 1 }
    }
    this.store((saves) => {
      saves.keepReplay(this.session, { ...this.playState, unshownSteps: 0 })
      saves.clearAutosave()
    })
  }

  private store(write: (saves: Saves) => void): void {
    try {
      write(this.context.storage.saves)
      this.storeProblems.clear()
    } catch (error) {
      this.storeProblems.report(messageOf(error))
    }
  }
}
