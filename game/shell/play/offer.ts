import type { ButtonSpec } from '../../../engine/ui/kit.ts'
import type { Widget } from '../../../engine/ui/widget.ts'
import type { Session } from '../../core/session.ts'
import { isNear, shortfallsOf } from '../../views/brief.ts'
import type { Offer } from '../../views/stage.ts'
import type { Context } from '../context.ts'
import { EndDialog } from './end-dialog.ts'
import { briefOf } from './facts.ts'
import { rowDialog, shortfallRow, type Row } from './row-dialog.ts'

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
    return {
      shortfalls: shortfallsOf(briefOf(this.context, this.play.session)),
      offers: this.offers.map(({ label }) => label),
    }
  }

  protected content(): Widget[] {
    const { context, play } = this
    const { text, textures } = context.definition
    const brief = briefOf(context, play.session)
    const closing = (then: () => void) => () => {
      context.navigator.pop()
      then()
    }
    const offers = this.offers.map((offer) => [{ ...offer, primary: true, press: closing(() => offer.press()) }])
    const end = {
      id: 'give-up',
      label: text.pause.giveUp,
      icon: textures.icons.quit,
      press: closing(() => play.resign()),
    }
    const title = isNear(brief) ? text.result.near : text.result.outOfMoves
    const words: Row = [WORDS_HEIGHT, (rect) => context.kit.label(rect, text.result.offer, { lines: 2 })]
    const rows = brief.goals.length > 0 ? [shortfallRow(context, brief), words] : [words]
    return rowDialog(context, title, rows, [...offers, [end]])
  }
}
