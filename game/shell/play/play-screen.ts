import { messageOf } from '../../../engine/errors.ts'
import type { Chapter } from '../../content/campaign.ts'
import type { TurnResult } from '../../core/session.ts'
import { fill, translate } from '../../core/words.ts'
import { startSession } from '../../modes/levels.ts'
import { randomName } from '../../storage/names.ts'
import type { PlayState } from '../../storage/save-file.ts'
import type { Saves } from '../../storage/saves.ts'
import { Ledger } from '../honors/ledger.ts'
import { announceOpened, awaitingStars } from '../journey/way.ts'
import { MessageDialog } from '../message.ts'
import type { GameInPlay, Honors } from '../navigator.ts'
import { RecurringProblems } from '../reporter.ts'
import { LevelScreen } from './level-screen.ts'

/** Play that counts: it is saved after each move, and its result is kept. */
export class PlayScreen extends LevelScreen implements GameInPlay {
  readonly name = 'play'
  private honors: Honors = {}
  /** The chapters that wanted only stars until this game was won. */
  private awaited: Chapter[] = []
  private readonly attempt = this.start.attempt ?? randomName(16)
  private readonly ledger = new Ledger(this.context)
  /** Whether the autosave is this game's. */
  private hasRoom = false
  private isDiscarded = false
  private readonly storeProblems = new RecurringProblems((problem) => this.context.report(problem))

  get playState(): PlayState {
    const { start, attempt, level } = this
    return { ...start, attempt, elapsed: level.tick, unshownSteps: level.stage.unshownSteps ?? 0 }
  }

  /** With no cards, so that trying again is quick. A day has one deal. */
  restart(seed = this.session.seed): void {
    const { levelKey, extra, manual } = this.start
    const { constants } = this.context.definition
    const session = startSession(this.session.level, constants, extra?.daily ? this.session.seed : seed)
    this.isDiscarded = true
    this.context.navigator.to.play(session, { levelKey, extra, manual, elapsed: 0, unshownSteps: 0 })
  }

  override askToRestart(seed?: number): void {
    const { context } = this
    const { pause } = context.definition.text
    if (!this.isUnderWay) return this.restart(seed)
    const title = seed === undefined ? pause.restart : pause.newGame
    context.navigator.push(new MessageDialog(context, title, pause.loseMoves, () => this.restart(seed)))
  }

  /** A result is stored as soon as the rules decide it, so that closing the window in the last cascade loses nothing. */
  override played(turn: TurnResult<unknown>, player: number): void {
    super.played(turn, player)
    if (!turn.accepted) return
    const isOwn = this.players[player].control === 'person'
    if (isOwn) this.ledger.note(turn)
    if (this.level.isOver) this.conclude()
    // Saving takes a moment, which is best spent on the player's own move.
    else if (isOwn) this.autosave()
  }

  override undo(): void {
    super.undo()
    this.autosave()
  }

  override leave(): void {
    super.leave()
    this.ledger.store()
    this.ledger.tell()
    if (!this.isUnderWay) return
    this.store((saves) => {
      if (this.isDiscarded) saves.clearAutosave()
      else saves.autosave(this.session, this.playState)
      this.keepTry()
    })
  }

  protected pause(): void {
    this.context.navigator.to.pause(this)
  }

  protected showResult(): void {
    this.context.navigator.to.result(this, this.honors)
    if (this.awaited.length > 0) announceOpened(this.context, this.awaited.splice(0))
    this.ledger.tell()
  }

  private get isUnderWay(): boolean {
    return this.session.events.length > 0 && !this.level.isOver
  }

  private autosave(): void {
    this.store((saves) => saves.autosave(this.session, this.playState))
  }

  private conclude(): void {
    const { progress } = this.context.storage
    const { status, stars, score } = this.session.game
    const { levelKey, extra } = this.start
    if (levelKey !== undefined && status === 'won') {
      this.awaited = awaitingStars(this.context)
      const hadResult = progress.resultOf(levelKey) !== undefined
      this.honors = { isBest: progress.recordWin(levelKey, stars, score).isBest && hadResult }
    } else if (typeof extra?.table === 'string') {
      const rank = score > 0 ? progress.recordScore(extra.table, score) : undefined
      this.honors = { rank, isBest: rank === 1 }
    }
    if (this.ledger.conclude(this.session.game, this.start)) this.honors = { isBest: true }
    this.store((saves) => {
      saves.keepReplay(this.session, { ...this.playState, unshownSteps: 0 })
      saves.clearAutosave()
      this.keepTry()
    })
  }

  private keepTry(): void {
    const { levelKey } = this.start
    if (levelKey !== undefined) this.context.storage.tries.keep(levelKey, this.attempt, this.session)
  }

  /** Puts the game that was behind Continue among the saves, and says so. */
  private makeRoom(saves: Saves): void {
    const { constants, text } = this.context.definition
    const name = saves.makeRoomFor(this.session, this.playState)
    this.hasRoom = true
    if (name === undefined || !constants.menu.saves) return
    const title = fill(text.saves.setAside, { level: translate(text, 'level name', name) })
    this.context.notices.show({ title, words: text.saves.whereKept })
  }

  private store(write: (saves: Saves) => void): void {
    const { saves } = this.context.storage
    try {
      if (!this.hasRoom) this.makeRoom(saves)
      write(saves)
      this.storeProblems.clear()
    } catch (error) {
      this.storeProblems.report(messageOf(error))
    }
  }
}
