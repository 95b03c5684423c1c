import { centerOf, inset, type Rect } from '../../engine/geometry.ts'
import { Cutter } from '../../engine/ui/layout.ts'
import type { Widget } from '../../engine/ui/widget.ts'
import type { Chapter, LevelEntry } from '../content/campaign.ts'
import type { Level } from '../core/mode.ts'
import { fillNumbers, formatNumber, translate } from '../core/words.ts'
import { drawStars } from '../views/icons.ts'
import type { Context } from './context.ts'
import { GAP, pageFrame, scrolling } from './frames.ts'
import { chapterTitle, errorOf, keyIn, levelId, locksOf, numberOf, switchView, tryToEnter } from './journey/way.ts'
import { drawPreview, previewOf, type Preview } from './preview.ts'
import { Screen } from './screen.ts'

const CARD = { width: 148, height: 222 }
const HEADING_HEIGHT = 46
const PAGE_WIDTH = 1040

/** Level select. Only the cards in sight read their files. */
export class LevelsScreen extends Screen {
  readonly name = 'levels'
  private readonly campaign = this.context.campaign
  private readonly previews = new Map<Level, Preview>()
  private readonly locks = locksOf(this.context)

  /** Starts on the level with this key, else on the first that is not won yet. */
  constructor(context: Context, key?: string) {
    super(context)
    const { entries } = this.campaign
    const isNext = (entry: LevelEntry): boolean =>
      !context.storage.progress.resultOf(entry.key) && !(entry.load() instanceof Error)
    const start = (key ? this.campaign.findByKey(key) : entries.find(isNext)) ?? entries.at(0)
    this.controls.focusedId = start && levelId(start)
  }

  widgets(): Widget[] {
    const { text } = this.context.definition
    const { context } = this
    const { widgets, body } = pageFrame(context, text.levels.title, PAGE_WIDTH)
    if (this.campaign.entries.length === 0)
      return [...widgets, context.kit.label(inset(body, 40), text.levels.empty, { lines: 4 })]
    const back = widgets[widgets.length - 1].rect
    const corner = { ...back, x: context.canvas.bounds.width - back.x - back.width }
    const { icons } = context.definition.textures
    if (context.definition.constants.menu.map) {
      const press = (): void => switchView(context, keyIn(this.controls.focusedId))
      widgets.push(context.kit.button(corner, { id: 'map', icon: icons.map, press }))
    } else if (context.storage.story.scenes.length > 0) {
      const press = (): void => context.navigator.to.storybook()
      widgets.push(context.kit.button(corner, { id: 'story', icon: icons.story, press }))
    }
    const layChapters = (area: Rect): Widget[] => {
      const cut = new Cutter(area, 4)
      return this.campaign.chapters.flatMap((chapter) => this.chapterWidgets(chapter, cut))
    }
    return [...widgets, ...scrolling(context, this.controls.scroller, body, layChapters)]
  }

  private chapterWidgets({ name, entries }: Chapter, cut: Cutter): Widget[] {
    const { constants, text, textures } = this.context.definition
    const { kit, canvas, storage } = this.context
    const { colors, textSizes } = constants
    const heading = cut.top(HEADING_HEIGHT)
    const drawHeading = (): void => {
      const stars = entries.reduce((sum, { key }) => sum + (storage.progress.resultOf(key)?.stars ?? 0), 0)
      const line = new Cutter(inset(heading, 6, 0), 6)
      canvas.picture(textures.fullStar, centerOf(line.right(30)), 30)
      kit.write(fillNumbers(text, '{stars} / {most}', { stars, most: 3 * entries.length }), line.right(130), {
        align: 'right',
        color: colors.dimText,
      })
      const title = chapterTitle(this.context, { name })
      kit.write(title, line.rest, { align: 'left', size: textSizes.heading - 4, color: colors.accent })
    }
    const perRow = Math.max(1, Math.floor((cut.rest.width + GAP) / (CARD.width + GAP)))
    const area = cut.top(Math.ceil(entries.length / perRow) * (CARD.height + GAP))
    const width = (area.width + GAP) / perRow - GAP
    const cards = entries.map((entry, index) => {
      const [x, y] = [
        area.x + (index % perRow) * (width + GAP),
        area.y + Math.floor(index / perRow) * (CARD.height + GAP),
      ]
      const rect = { x, y, width, height: CARD.height }
      return kit.card(rect, { id: levelId(entry), press: () => tryToEnter(this.context, entry) }, () =>
        this.drawCard(rect, entry),
      )
    })
    return [{ rect: heading, draw: drawHeading }, ...cards]
  }

  private drawCard(rect: Rect, entry: LevelEntry): void {
    const { constants, text, textures } = this.context.definition
    const { kit, canvas, storage } = this.context
    const { colors, textSizes } = constants
    const level = entry.load()
    const cut = new Cutter(inset(rect, 9, 10))
    if (level instanceof Error) {
      canvas.picture(textures.icons.warning, centerOf(cut.top(40)), 38, { color: colors.warning })
      return kit.write(errorOf(entry, level), cut.rest, { size: textSizes.small - 2, lines: 9, valign: 'top' })
    }
    const result = storage.progress.resultOf(entry.key)
    const footer = new Cutter(cut.bottom(30))
    const title = cut.bottom(48)
    const isOpen = this.locks.isOpen(entry)
    drawPreview(this.context, cut.rest, this.keptPreview(level))
    if (!isOpen) {
      canvas.frame(textures.card, rect, 24, { color: '#000', alpha: 0.5 })
      canvas.picture(textures.icons.lock, centerOf(cut.rest), 56)
    }
    kit.write(
      `${formatNumber(text, numberOf(this.context, entry))}. ${translate(text, 'level name', level.name)}`,
      title,
      {
        size: textSizes.small,
        lines: 2,
        color: isOpen ? colors.text : colors.dimText,
      },
    )
    if (result)
      kit.write(formatNumber(text, result.best), footer.right(footer.rest.width - 74), {
        size: textSizes.small - 1,
        color: colors.accent,
      })
    if (isOpen) drawStars(this.context, centerOf(footer.rest), 24, result?.stars ?? 0)
  }

  private keptPreview(level: Level): Preview {
    const preview = this.previews.get(level) ?? previewOf(this.context, level)
    this.previews.set(level, preview)
    return preview
  }
}
