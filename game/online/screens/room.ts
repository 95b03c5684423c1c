import type { DeviceEvent } from '../../../engine/input/events.ts'
import type { Pointer, Widget } from '../../../engine/ui/widget.ts'
import type { Context } from '../../shell/context.ts'
import { MessageDialog } from '../../shell/message.ts'
import { Screen } from '../../shell/screen.ts'
import type { Action } from '../../views/keys.ts'
import { shortAddress } from '../client/address.ts'
import { OnlineClient } from '../client/client.ts'
import type { Call } from '../client/line.ts'
import type { Memory } from '../client/memory.ts'
import { keepReplay } from '../client/replay.ts'
import { wordProblem } from '../protocol/problem.ts'
import { now } from '../time.ts'
import { Invitation } from './invitation.ts'
import { lobby } from './lobby.ts'
import { MatchView } from './match-view.ts'
import { OutcomeDialog } from './outcome.ts'
import { RoomMenu } from './room-menu.ts'

/** Clocks show whole seconds, and are redrawn this often. */
const CLOCK_MS = 250
const LONGEST_STEP = 0.1

/** A stay in one room, from connecting through any number of rounds. */
export class RoomScreen extends Screen {
  readonly name = 'room'
  override readonly holdsNotices = true
  private readonly client: OnlineClient
  private readonly ticker: ReturnType<typeof setInterval>
  private readonly invitation: Invitation
  private view: MatchView | undefined
  /** Runs down once the round is over and all of it has been shown. */
  private outcomeIn = Infinity
  private keptRound = 0
  private advancedAt = now()

  /** `addresses` are those at which others can reach the room. */
  constructor(
    context: Context,
    private readonly memory: Memory,
    call: Call,
    private readonly addresses: readonly string[] = [shortAddress(call.url)],
  ) {
    super(context)
    const client = (this.client = new OnlineClient(context.definition, context.host.connect, call))
    this.invitation = new Invitation(context, client, addresses[0])
    memory.follow(client)
    client.on('round', () => this.startRound())
    client.on('event', (event, wasForeseen) => this.view?.follow(event, wasForeseen))
    client.on('retract', () => this.view?.rebuild())
    client.on('change', () => this.notice())
    const hasClocks = (): boolean => !client.isFinished && (client.match !== undefined || !client.line.isUp)
    this.ticker = setInterval(() => hasClocks() && context.wake(), CLOCK_MS)
  }

  override get isSettled(): boolean {
    return super.isSettled && !this.view?.level.stage.isMoving
  }

  widgets(): Widget[] {
    return (
      this.view?.widgets(() => this.openMenu()) ??
      lobby(this.context, this.client, this.addresses, this.invitation, this.exit)
    )
  }

  override cover(): void {
    super.cover()
    this.view?.level.stage.cover?.()
  }

  override uncover(): void {
    if (!this.view) super.uncover()
  }

  /** A window that closes in mid-match keeps its seat, to be resumed. */
  override leave(): void {
    super.leave()
    clearInterval(this.ticker)
    if (this.view && !this.client.isFinished) this.client.line.close()
    else this.giveUpSeat()
  }

  override abandon(): void {
    clearInterval(this.ticker)
    this.client.line.close()
  }

  override intercept(event: DeviceEvent): boolean {
    return this.view?.level.handle(event) ?? false
  }

  override act(action: Action): void {
    const { view } = this
    if (!view) return super.act(action)
    if (view.level.act(action)) return
    if (action === 'confirm' && view.maySwitch) view.switchSides()
    else if (action === 'back' || action === 'pause' || action === 'buttons') this.openMenu()
  }

  override point(pointer: Pointer): void {
    if (!this.controls.point(pointer)) this.view?.level.point(pointer)
  }

  override update(dt: number): void {
    super.update(dt)
    this.advance(dt)
  }

  override nextFrameIn(): number {
    return this.needsFrames ? 0 : super.nextFrameIn()
  }

  /** Only the top screen is given time, but the match does not wait for a dialog. */
  override draw(): void {
    if (this.context.navigator.top !== this) {
      this.advance(Math.min(LONGEST_STEP, now() - this.advancedAt))
      if (this.needsFrames) this.context.wake()
    }
    super.draw()
  }

  override describe(): object {
    const { line, seat, round, match, room, pending } = this.client
    return {
      ...this.view?.level.stage.describe(),
      code: room && line.code,
      addresses: this.addresses,
      link: this.invitation.link,
      names: room?.players.map(({ name }) => name),
      message: this.view?.message.words,
      seat,
      round,
      scores: match?.scores,
      moves: match?.movesMade,
      pending: pending.length,
    }
  }

  protected override goBack(): void {
    this.exit()
  }

  private get needsFrames(): boolean {
    const { view, client } = this
    return (
      view !== undefined &&
      (view.level.stage.nextFrameIn() === 0 || view.isCounting || (client.isFinished && this.outcomeIn < Infinity))
    )
  }

  private readonly exit = (): void => {
    this.keepReplay()
    this.giveUpSeat()
    this.close()
  }

  private giveUpSeat(): void {
    if (this.client.problem) return
    this.client.leave()
    this.memory.forget(this.client)
  }

  private close(): void {
    this.context.navigator.popTo(this)
    this.context.navigator.pop()
  }

  private openMenu(): void {
    if (!this.client.isFinished) this.context.navigator.push(new RoomMenu(this.context, this.client, this.exit))
  }

  private startRound(): void {
    const { context, client } = this
    if (client.match && !(client.match.sessions[0].level.mode in context.modes)) {
      this.exit()
      return context.report(context.definition.text.absentMode)
    }
    this.view = client.match && new MatchView(context, client, client.match)
    this.outcomeIn = this.context.definition.constants.timings.resultDelay
    context.navigator.popTo(this)
    this.controls.focusedId = undefined
  }

  private advance(dt: number): void {
    const { context, client, view } = this
    this.advancedAt = now()
    view?.update(dt)
    if (!view?.match.outcome || !client.isFinished || view.level.stage.isMoving || (this.outcomeIn -= dt) > 0) return
    this.outcomeIn = Infinity
    context.navigator.popTo(this)
    context.navigator.push(new OutcomeDialog(context, client, view.match, view.match.outcome, this.exit))
  }

  private notice(): void {
    const { online } = this.context.definition
    const { context, client } = this
    if (client.isFinished) this.keepReplay()
    else if (client.problem) {
      const kept = this.keepReplay() ? ` ${online.text.replayKept}` : ''
      this.close()
      context.navigator.push(
        new MessageDialog(context, online.text.cannotPlay, wordProblem(context.definition, client.problem) + kept),
      )
    }
    context.wake()
  }

  /** Once for each round. */
  private keepReplay(): boolean {
    const { context, client } = this
    if (this.keptRound === client.round) return false
    this.keptRound = client.round
    return keepReplay(client, context.storage, context.report)
  }
}
