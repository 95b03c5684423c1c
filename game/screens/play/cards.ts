import { constants, text, textures } from '../../../constants.ts'
import { centerOf } from '../../../engine/geometry.ts'
import { Cutter } from '../../../engine/ui/layout.ts'
import type { Widget } from '../../../engine/ui/widget.ts'
import type { Context } from '../../context.ts'
import { withKeyNames } from '../../key-bindings.ts'
import { drawIcon } from '../../views/icons.ts'
import { lookOf } from '../../views/looks.ts'
import { dialogFrame } from '../frames.ts'
import { Screen } from '../screen.ts'
import { withDropKeys } from './drop-keys.ts'

/** Explains mechanics, one card after another. */
export class CardsDialog extends Screen {
  readonly name = 'card'
  override readonly isDialog = true
  private index = 0

  constructor(
    context: Context,
    private readonly cards: readonly string[],
  ) {
    super(context)
  }

  widgets(): Widget[] {
    const { context, cards, index } = this
    const { canvas, kit } = context
    const { title = cards[index], help = '' } = lookOf(cards[index])
    const label = cards.length > 1 ? `${text.gotIt}  (${index + 1}/${cards.length})` : text.gotIt
    const { widgets, body } = dialogFrame(context, title, 270, [
      [{ id: 'ok', label, primary: true, press: () => this.next() }],
    ])
    const cut = new Cutter(body)
    const picture = cut.top(140)
    const drawPicture = (): void => {
      canvas.picture(textures.rays, centerOf(picture), 200, {
        color: constants.colors.accent,
        additive: true,
        alpha: 0.45,
      })
      drawIcon(canvas, cards[index], centerOf(picture), 112)
    }
    return [
      ...widgets,
      { rect: picture, draw: drawPicture },
      kit.label(cut.rest, withDropKeys(context, withKeyNames(context, help)), { lines: 6 }),
    ]
  }

  override describe(): object {
    return { card: this.cards[this.index] }
  }

  protected override goBack(): void {
    this.next()
  }

  private next(): void {
    this.context.storage.progress.markSeen(this.cards[this.index])
    if (this.index + 1 < this.cards.length) this.index++
    else this.context.game.pop()
  }
}
