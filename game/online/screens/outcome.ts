import type { Widget } from '../../../engine/ui/widget.ts'
import { rivalOf, SEATS, type MatchOutcome } from '../../core/match-rules.ts'
import { fill, fillNumbers, lookUp } from '../../core/words.ts'
import type { Context } from '../../shell/context.ts'
import { duelFrame, type Duel } from '../../shell/play/duel.ts'
import { EndDialog } from '../../shell/play/end-dialog.ts'
import type { OnlineClient } from '../client/client.ts'
import type { Match } from '../match/match.ts'
import { labelOf, nameOf } from './names.ts'

/** Who won, and the offer of a rematch. */
export class OutcomeDialog extends EndDialog {
  readonly name = 'outcome'
  private hasAsked = false

  constructor(
    context: Context,
    private readonly client: OnlineClient,
    private readonly match: Match,
    private readonly outcome: MatchOutcome,
    private readonly exit: () => void,
  ) {
    super(context, true)
  }

  protected content(): Widget[] {
    const { online, textures } = this.context.definition
    const { context, client, duel, hasAsked } = this
    const { result: words, menu } = online.text
    const isPossible = !client.problem && !client.room?.players.some(({ hasLeft }) => hasLeft)
    const rematch = {
      id: 'rematch',
      label: hasAsked && isPossible ? words.waiting : words.rematch,
      icon: textures.icons.restart,
      primary: !hasAsked,
      disabled: !isPossible,
      press: () => this.askForRematch(),
    }
    const leave = { id: 'leave', label: menu.leave, icon: textures.icons.back, press: this.exit }
    const buttons = client.seat === undefined ? [leave] : [rematch, leave]
    return duelFrame(context, duel, [buttons])
  }

  override enter(): void {
    super.enter()
    this.celebration.start(this.duel.isHappy, 0)
  }

  override update(dt: number): void {
    super.update(dt)
    this.controls.focus(this.controls.focusedId)
  }

  override describe(): object {
    const { title, verdict, sides } = this.duel
    return { title, verdict, scores: this.match.scores, details: sides.map(({ detail }) => detail) }
  }

  protected override goBack(): void {
    this.exit()
  }

  private get duel(): Duel {
    const { client, match } = this
    const { winner, reason } = this.outcome
    const { titles, verdicts, ready, gone, moves } = this.context.definition.online.text.result
    const sides = SEATS.map((seat) => {
      const { hasLeft, wantsRematch } = client.room?.players.at(seat) ?? {}
      const detail = hasLeft
        ? gone
        : wantsRematch
          ? ready
          : fillNumbers(this.context.definition.text, moves, { count: match.movesMade[seat] })
      return {
        name: labelOf(this.context.definition, client, seat),
        score: match.scores[seat],
        detail,
        isWinner: seat === winner,
      }
    })
    if (winner === undefined) return { sides, isHappy: true, title: titles.draw, verdict: verdicts.draw }
    return {
      sides,
      isHappy: rivalOf(winner) !== client.seat,
      title:
        winner === client.seat
          ? titles.won
          : fill(titles.other, { name: nameOf(this.context.definition, client, winner) }),
      verdict: fill(lookUp(verdicts, reason) ?? verdicts.score, {
        name: nameOf(this.context.definition, client, rivalOf(winner)),
      }),
    }
  }

  private askForRematch(): void {
    this.hasAsked = true
    this.client.ask('rematch')
  }
}
