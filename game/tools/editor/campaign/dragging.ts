import { contains, type Point } from '../../../../engine/geometry.ts'
import type { Scroller } from '../../../../engine/ui/scroller.ts'
import type { Pointer } from '../../../../engine/ui/widget.ts'
import type { LevelEntry } from '../../../content/campaign.ts'
import type { Cards } from './cards.ts'
import { moveChapter } from './chapters.ts'
import { moveLevel } from './levels.ts'
import type { Section } from './outline.ts'
import type { Planner } from './planner.ts'
import { CARD, chapterDrop, levelDrop, type Drop, type Shelf } from './shelves.ts'

/** In points. A press that moves less is a click. */
const DRAG_START = 10
/** This near to the list's edge, a drag scrolls it, at most so many points a second. */
const SCROLL = { reach: 36, speed: 700 }

/** A level or a chapter on its way to another place. A finger scrolls instead, and has the buttons. */
export class Dragging {
  /** As they were last laid out. */
  shelves: readonly Shelf[] = []
  private held: { section: Section; entry?: LevelEntry; from: Point; at?: Point } | undefined

  constructor(
    private readonly planner: Planner,
    private readonly scroller: Scroller,
  ) {}

  get isActive(): boolean {
    return this.held?.at !== undefined
  }

  private get drop(): Drop | undefined {
    const { held, shelves } = this
    if (!held?.at) return undefined
    if (held.entry) return levelDrop(shelves, held.entry, held.at)
    return chapterDrop(
      shelves.filter(({ section }) => section.id),
      held.section,
      held.at,
    )
  }

  /** Returns whether the drag took the event. */
  point(pointer: Pointer): boolean {
    const { held, planner } = this
    if (pointer.phase === 'down' && !pointer.touch) this.grab(pointer)
    if (!held || pointer.phase === 'down') return false
    if (held.at || Math.hypot(pointer.x - held.from.x, pointer.y - held.from.y) > DRAG_START) held.at = pointer
    const { drop } = this
    if (pointer.phase !== 'move') this.cancel()
    if (!drop) return false
    const { entry, section } = held
    planner.chosen = (entry ?? section).path
    if (pointer.phase !== 'up') return true
    planner.change((outline) =>
      entry ? moveLevel(outline, entry, drop.section, drop.index) : moveChapter(outline, section, drop.index),
    )
    return true
  }

  cancel(): void {
    this.held = undefined
  }

  update(dt: number): void {
    const { viewport } = this.scroller
    const y = this.held?.at?.y
    if (y === undefined || !viewport) return
    const depth = (beyond: number): number => Math.min(1, Math.max(0, beyond / SCROLL.reach + 1))
    this.scroller.dragBy((depth(y - viewport.y - viewport.height) - depth(viewport.y - y)) * SCROLL.speed * dt)
  }

  draw(cards: Cards): void {
    const { held, drop } = this
    const { viewport } = this.scroller
    if (!held?.at || !drop || !viewport) return
    const { canvas, definition } = this.planner.bench.context
    const { textures, editor } = definition
    const { entry, section, at } = held
    const rect = { x: at.x + DRAG_START, y: at.y + DRAG_START, ...(entry ? CARD : { width: 560, height: 38 }) }
    canvas.group({ alpha: 0.9 }, () => {
      canvas.frame(textures.card, rect, 24)
      if (entry) cards.drawLevel(entry, rect)
      else cards.drawChapter(section, rect)
    })
    canvas.clipped(viewport, () => canvas.frame(textures.pill, drop.mark, 3, { color: editor.colors.selection }))
  }

  private grab(from: Point): void {
    const { viewport } = this.scroller
    this.cancel()
    if (!viewport || !contains(viewport, from)) return
    for (const { section, header, cards } of this.shelves) {
      const entry = section.entries.find((_, index) => contains(cards[index], from))
      if (entry || (section.id && contains(header, from))) this.held = { section, entry, from }
    }
  }
}
