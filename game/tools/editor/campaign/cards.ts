import { centerOf, inset, type Rect } from '../../../../engine/geometry.ts'
import { Cutter } from '../../../../engine/ui/layout.ts'
import type { LevelEntry } from '../../../content/campaign.ts'
import type { Level } from '../../../core/mode.ts'
import { fill, formatNumber } from '../../../core/words.ts'
import type { Editing } from '../../../views/editing.ts'
import { percent } from '../../playtest/wording.ts'
import { readDraft } from '../model/read.ts'
import { readingOf } from '../reading.ts'
import type { Workbench } from '../workbench.ts'
import { nameOf, type Section } from './outline.ts'

const SMALL_TEXT = 14

export function levelOf(entry: LevelEntry): Level | undefined {
  const level = entry.load()
  return level instanceof Error ? undefined : level
}

/** Draws levels and chapters for the campaign view. A thumbnail is made when it first comes into sight. */
export class Cards {
  private readonly thumbnails = new WeakMap<Level, ReturnType<Editing['picture']>>()

  constructor(private readonly bench: Workbench) {}

  drawLevel(entry: LevelEntry, rect: Rect): void {
    const { kit, canvas, definition } = this.bench.context
    const { constants, editor, textures } = definition
    const level = levelOf(entry)
    const { share, color } = readingOf(this.bench, level)
    const cut = new Cutter(inset(rect, 7, 5))
    const top = inset(cut.top(17), 4, 0)
    kit.write(String(entry.number), top, { size: SMALL_TEXT, align: 'left', color: constants.colors.dimText })
    if (share !== undefined) kit.write(percent(share), top, { size: SMALL_TEXT, align: 'right', color })
    kit.write(nameOf(entry), cut.bottom(32), { size: SMALL_TEXT, lines: 2 })
    if (!level) return canvas.picture(textures.icons.warning, centerOf(cut.rest), 40, { color: editor.colors.error })
    const thumbnail = this.thumbnailOf(level)
    thumbnail.grid.fit(inset(cut.rest, -4, -1))
    thumbnail.draw()
  }

  drawChapter(section: Section, rect: Rect): void {
    const { kit, definition } = this.bench.context
    const words = definition.editor.text.campaign
    const count = fill(words.count, { count: formatNumber(definition.text, section.entries.length) })
    const cut = new Cutter(inset(rect, 16, 2), 8)
    const style = { size: 16, align: 'right', color: definition.constants.colors.dimText } as const
    const { gate, isOptional } = section
    const facts = [
      isOptional && words.optional,
      gate?.follows && words.follows,
      gate?.stars && fill(words.stars, { count: gate.stars }),
      count,
    ]
    kit.write(facts.filter(Boolean).join('  ·  '), cut.right(rect.width / 2), style)
    kit.write(section.name || words.loose, cut.rest, { align: 'left' })
  }

  private thumbnailOf(level: Level): ReturnType<Editing['picture']> {
    const { context, editings } = this.bench
    const known = this.thumbnails.get(level)
    if (known) return known
    const draft = readDraft(level.source, '', level.catalog, editings)
    const thumbnail = draft.editing.picture(context, draft, { isThumbnail: true })
    this.thumbnails.set(level, thumbnail)
    return thumbnail
  }
}
