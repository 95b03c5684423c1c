import type { ButtonSpec } from '../../../engine/ui/kit.ts'
import type { Widget } from '../../../engine/ui/widget.ts'
import type { Ambience } from '../../core/ambience.ts'
import type { GameRecord, Session } from '../../core/session.ts'
import { fillNumbers } from '../../core/words.ts'
import { GameLevel } from '../../game-level.ts'
import { resumeSession } from '../../modes/levels.ts'
import type { PlayState } from '../../storage/save-file.ts'
import type { Action } from '../../views/keys.ts'
import { drawMessage } from '../../views/panel.ts'
import type { Context } from '../context.ts'
import { stepThrough } from '../frames.ts'
import { Screen } from '../screen.ts'
import { ambienceOf } from '../surroundings.ts'
import { namesAgainst, rivalIn } from './rivals.ts'

const SPEEDS = [1, 2, 4, 0.5]

/** Plays a game's record back, with pause, step and speed. */
export class ReplayScreen extends Screen {
  readonly name = 'replay'
  override readonly holdsNotices = true
  protected override readonly firstFocus = 'pause'
  private readonly record: GameRecord
  private level: GameLevel
  private played = 0
  private isPaused = false
  private speed = 1
  private wait = this.context.definition.constants.timings.replayPause

  /** `extra` tells who played. */
  constructor(
    context: Context,
    session: Session,
    private readonly extra?: PlayState['extra'],
  ) {
    super(context)
    this.record = session.record
    this.level = this.newLevel()
  }

  override get ambience(): Ambience {
    const { level } = this.level.session
    return ambienceOf(this.context, level, level.id)
  }

  private get isRunning(): boolean {
    return !this.isPaused && this.played < this.record.events.length
  }

  override get isSettled(): boolean {
    return super.isSettled && !this.level.stage.isMoving
  }

  widgets(): Widget[] {
    const { text, textures } = this.context.definition
    const { kit } = this.context
    const { icons } = textures
    const moves = this.record.events.length
    const specs: ButtonSpec[] = [
      {
        id: 'pause',
        icon: this.played === moves ? icons.restart : this.isPaused ? icons.play : icons.pause,
        press: () => this.togglePause(),
      },
      { id: 'step', icon: icons.step, disabled: this.played === moves, press: () => this.step() },
      { id: 'speed', icon: icons.fast, press: () => (this.speed = stepThrough(SPEEDS, this.speed, 1)) },
      { id: 'back', icon: icons.quit, press: () => this.goBack() },
    ]
    const { widgets, front = [], buttons, message } = this.level.stage.layOut(specs.length)
    const progress = `${fillNumbers(text, text.replay, { move: this.played, moves })}  ·  ${fillNumbers(text, text.speed, { speed: this.speed })}`
    return [
      ...widgets,
      ...front,
      ...specs.map((spec, index) => kit.button(buttons[index], spec)),
      { rect: message, draw: () => drawMessage(this.context, message, progress) },
    ]
  }

  override act(action: Action): void {
    if (action === 'pause') this.togglePause()
    else super.act(action)
  }

  override update(dt: number): void {
    super.update(dt)
    this.level.update(dt * this.speed, 1)
    if (!this.isRunning) return
    const { stage } = this.level
    const isReady = this.played > 0 ? stage.isReadyFor?.(this.record.events[this.played]) : undefined
    if (isReady ?? (!stage.isMoving && (this.wait -= dt * this.speed) <= 0)) this.playNext()
  }

  override nextFrameIn(): number {
    return this.isRunning ? 0 : Math.min(super.nextFrameIn(), this.level.stage.nextFrameIn())
  }

  override describe(): object {
    return { played: this.played, paused: this.isPaused, speed: this.speed }
  }

  private newLevel(): GameLevel {
    const { text, catalog } = this.context.definition
    const session = resumeSession({ ...this.record, events: [] }, catalog)
    const names = namesAgainst(text, rivalIn(this.extra)).slice(0, session.level.players)
    return new GameLevel(this.context, session, { players: names.map((name) => ({ name, control: 'record' })) })
  }

  /** At the end, it starts again. */
  private togglePause(): void {
    if (this.played < this.record.events.length) {
      this.isPaused = !this.isPaused
    } else {
      this.level = this.newLevel()
      this.played = 0
      this.isPaused = false
    }
  }

  private step(): void {
    this.isPaused = true
    if (!this.level.stage.isMoving) this.playNext()
    if (this.played === this.record.events.length) this.controls.focus('pause')
  }

  private playNext(): void {
    this.level.receive(this.record.events[this.played++])
    this.wait = this.context.definition.constants.timings.replayPause
  }
}
