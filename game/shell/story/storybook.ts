import { centerOf, inset, type Rect } from '../../../engine/geometry.ts'
import { Cutter } from '../../../engine/ui/layout.ts'
import type { Widget } from '../../../engine/ui/widget.ts'
import { occasionsOf, sceneNameOf, type Occasion } from '../../content/story/occasions.ts'
import { fill, translate } from '../../core/words.ts'
import type { Context } from '../context.ts'
import { listPage } from '../frames.ts'
import { chapterTitle } from '../journey/way.ts'
import { Screen } from '../screen.ts'
import { chapterOf } from './scenes.ts'

const ROW = { width: 680, height: 76 }

/** The scenes that the player has seen, in the order of the campaign. */
export class StorybookScreen extends Screen {
  readonly name = 'storybook'
  protected override readonly firstFocus: string | undefined
  private readonly seen: Occasion[]

  constructor(
    context: Context,
    private readonly read: (occasion: Occasion) => void,
  ) {
    super(context)
    const names = new Set(
      context.storage.story.scenes.map(({ name }) => name).filter((name) => context.stories.has(name)),
    )
    this.seen = occasionsOf(context.campaign).filter((occasion) => names.delete(sceneNameOf(occasion)))
    this.firstFocus = this.seen.map(sceneNameOf).at(-1)
  }

  widgets(): Widget[] {
    const { context } = this
    const rows = this.seen.map((occasion) => (rect: Rect) => {
      const behavior = { id: sceneNameOf(occasion), press: () => this.read(occasion) }
      return context.kit.card(rect, behavior, () => this.drawRow(rect, occasion))
    })
    const { title, empty } = context.definition.text.story
    const none = (rect: Rect): Widget => context.kit.paragraph(rect, empty)
    return listPage(context, this.controls.scroller, title, ROW, rows.length > 0 ? rows : [none])
  }

  private drawRow(rect: Rect, occasion: Occasion): void {
    const { context } = this
    const { canvas, kit, campaign } = context
    const { text, textures, constants } = context.definition
    const cut = new Cutter(inset(rect, 18, 8), 14)
    canvas.picture(textures.icons.story, centerOf(cut.left(40)), 40, { color: constants.colors.accent })
    const chapter = chapterTitle(context, chapterOf(campaign, occasion) ?? { name: '' })
    const level = 'level' in occasion ? campaign.findByKey(occasion.level)?.load() : undefined
    const { before, after, opening, ending } = text.story
    const title = level
      ? fill(occasion.when === 'before' ? before : after, {
          name: level instanceof Error ? '' : translate(text, 'level name', level.name),
        })
      : { before: opening, after: ending }[occasion.when]
    const lines = new Cutter(cut.rest)
    const small = { size: constants.textSizes.small, color: constants.colors.dimText }
    kit.write(chapter, lines.top(lines.rest.height * 0.42), { ...small, align: 'left' })
    kit.write(title, lines.rest, { align: 'left' })
  }
}
