import type { ButtonSpec } from '../../../engine/ui/kit.ts'
import { Cutter } from '../../../engine/ui/layout.ts'
import type { Widget } from '../../../engine/ui/widget.ts'
import type { Session } from '../../core/session.ts'
import { drawGoalTiles, goalTilesHeight, isNear, shortfallsOf } from '../../views/brief.ts'
import type { Offer } from '../../views/stage.ts'
import type { Context } from '../context.ts'
import { dialogFrame } from '../frames.ts'
import { EndDialog } from './end-dialog.ts'
import { briefOf } from './facts.ts'

const WORDS_HEIGHT = 64
/** Any others are still on the panel. */
const MOST_OFFERS = 2

/** The moves have run out, but the player holds more. Backing out leaves the choice open, for a look at the board. */
export class OfferDialog extends EndDialog {
  readonly name = 'offer'
  private readonly offers: ButtonSpec[]

  constructor(
    context: Context,
    private readonly play: { readonly session: Session; resign(): void },
    offers: readonly Offer[],
  ) {
    super(context, false)
    this.offers = offers.slice(0, MOST_OFFERS).map((offer) => offer())
  }

  override describe(): object {
    return { shortfalls: shortfallsOf(briefOf(this.context, this.play.session)), offers: this.offers.map(({ label }) => label) }
  }

  protected content(): Widget[] {
    const { context, play } = this
    const { text, textures } = context.definition
    const brief = briefOf(context, play.session)
    const { goals } = brief
    const closing = (then: () => void) => () => {
      context.navigator.pop()
      then()
    }
    const offers = this.offers
      .map((offer) => [{ ...offer, primary: true, press: closing(() => offer.press()) }])
    const end = { id: 'give-up', label: text.pause.giveUp, icon: textures.icons.quit, press: closing(() => play.resign()) }
    const height = goals.length > 0 ? goalTilesHeight(goals) : 0
    const title = isNear(brief) ? text.result.near : text.result.outOfMoves
    const { widgets, body } = dialogFrame(context, title, height + WORDS_HEIGHT, [...offers, [end]])
    const cut = new Cutter(body)
    const words = context.kit.label(cut.bottom(WORDS_HEIGHT), text.result.offer, { lines: 2 })
    const draw = (): void => drawGoalTiles(context, cut.rest, goals, ({ shortfall }) => shortfall)
    return [...widgets, words, ...(height > 0 ? [{ rect: cut.rest, draw }] : [])]
  }
}
