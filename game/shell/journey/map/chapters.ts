import type { Rect } from '../../../../engine/geometry.ts'
import type { Widget } from '../../../../engine/ui/widget.ts'
import type { Chapter } from '../../../content/campaign.ts'
import type { Context } from '../../context.ts'
import { listPage } from '../../frames.ts'
import { Screen } from '../../screen.ts'
import { locksOf } from '../way.ts'
import { inMapOrder } from './layout.ts'
import { drawChapter } from './marks.ts'

const ROW = { width: 600, height: 88 }

/** All chapters with their stars, to go to one on the map. */
export class ChaptersDialog extends Screen {
  readonly name = 'chapters'
  override readonly isDialog = true
  private readonly chapters = inMapOrder(this.context.campaign.chapters)
  private readonly locks = locksOf(this.context)

  constructor(
    context: Context,
    current: Chapter,
    private readonly choose: (chapter: Chapter) => void,
  ) {
    super(context)
    this.controls.focusedId = `chapter:${this.chapters.indexOf(current)}`
  }

  widgets(): Widget[] {
    const { context } = this
    const makers = this.chapters.map((chapter, index) => (rect: Rect) => {
      const press = (): void => {
        context.navigator.pop()
        this.choose(chapter)
      }
      return context.kit.card(rect, { id: `chapter:${index}`, press }, () =>
        drawChapter(context, rect, chapter, this.locks),
      )
    })
    return listPage(context, this.controls.scroller, context.definition.text.map.chapters, ROW, makers)
  }
}
