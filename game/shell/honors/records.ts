import { around, centerOf, clamp, inset, type Rect } from '../../../engine/geometry.ts'
import { columns, Cutter } from '../../../engine/ui/layout.ts'
import type { Widget } from '../../../engine/ui/widget.ts'
import { MEASURES } from '../../core/badge-rule.ts'
import { fill, formatNumber } from '../../core/words.ts'
import { GAP, pageFrame, scrolling } from '../frames.ts'
import { Screen } from '../screen.ts'
import { awardBadges, badgesOf, standingOf, type Badge } from './badges.ts'

const WIDTH = 940
const FIGURE = { width: 150, height: 96, mostAcross: 5 }
const BADGE = { width: 400, height: 108, mostAcross: 2 }
const HEADING = 46

type Tile = (rect: Rect) => Widget

/** The player's figures, best scores and badges. Each tile takes the focus, so that keys and a gamepad can scroll. */
export class RecordsScreen extends Screen {
  readonly name = 'records'
  private readonly campaign = this.context.readCampaign()
  private readonly standing = standingOf(this.context, this.campaign)
  private readonly badges = this.currentBadges()

  widgets(): Widget[] {
    const { constants, text } = this.context.definition
    const { context, badges } = this
    const { records } = constants.menu
    const tally = this.outOf(badges.filter(({ isEarned }) => isEarned).length, badges.length)
    // After a right-to-left word, the mark keeps the two numbers in the order that they have on the tiles.
    const earned = `${text.records.badges}  ${context.canvas.isMirrored ? '\u200e' : ''}${tally}`
    const { widgets, body } = pageFrame(context, records ? text.records.title : text.records.badges, WIDTH)
    const lay = (area: Rect): Widget[] => {
      const cut = new Cutter(area, GAP)
      return [
        ...this.section(cut, '', FIGURE, records ? this.figures() : []),
        ...this.section(
          cut,
          earned,
          BADGE,
          badges.map((badge) => (rect) => this.badge(rect, badge)),
        ),
        ...this.section(cut, text.records.highScores, FIGURE, records ? this.highScores() : []),
      ]
    }
    return [...widgets, ...scrolling(context, this.controls.scroller, body, lay)]
  }

  override describe(): object {
    const figures = Object.fromEntries(MEASURES.map((measure) => [measure, this.standing[measure].has]))
    return { figures, badges: this.badges.flatMap(({ name, isEarned }) => (isEarned ? name : [])) }
  }

  /** What was won before the game had badges counts too. */
  private currentBadges(): Badge[] {
    awardBadges(this.context, this.campaign)
    return badgesOf(this.context, this.campaign)
  }

  private section(cut: Cutter, title: string, size: typeof BADGE, tiles: Tile[]): Widget[] {
    if (tiles.length === 0) return []
    const { colors, textSizes } = this.context.definition.constants
    const style = { size: textSizes.button, color: colors.accent }
    const widgets = title ? [this.context.kit.label(cut.top(HEADING), title, style)] : []
    const across = clamp(Math.floor((cut.rest.width + GAP) / (size.width + 4)), 1, size.mostAcross)
    for (let first = 0, lines = Math.ceil(tiles.length / across); lines > 0; lines--) {
      const isFilled = size === FIGURE
      const line = tiles.slice(first, (first += isFilled ? Math.ceil((tiles.length - first) / lines) : across))
      const places = columns(cut.top(size.height), isFilled ? line.length : across, GAP)
      widgets.push(...line.map((tile, index) => tile(places[index])))
    }
    return widgets
  }

  private figures(): Tile[] {
    const { text } = this.context.definition
    return MEASURES.filter((measure) => this.standing[measure].most > 0).map((measure) => {
      const { has, most } = this.standing[measure]
      const value = Number.isFinite(most) ? this.outOf(has, most) : formatNumber(text, has)
      return this.figure(`figure:${measure}`, value, text.records.figures[measure])
    })
  }

  private highScores(): Tile[] {
    const { text } = this.context.definition
    return Object.entries(text.modes).flatMap(([table, words]) => {
      const best = this.context.storage.progress.highScores(table).at(0)
      return best && typeof words !== 'string'
        ? this.figure(`best:${table}`, formatNumber(text, best.score), words.title)
        : []
    })
  }

  private figure(id: string, value: string, label: string): Tile {
    const { kit, definition } = this.context
    const { colors, textSizes } = definition.constants
    return (rect) =>
      kit.card(rect, { id }, () => {
        const cut = new Cutter(inset(rect, 10, 8))
        kit.write(value, cut.top(42), { size: textSizes.heading - 2, color: colors.accent })
        kit.write(label, cut.rest, { size: textSizes.small, color: colors.dimText, lines: 2 })
      })
  }

  private badge(rect: Rect, { name, title, help, picture, has, needs, isEarned }: Badge): Widget {
    const { constants, textures } = this.context.definition
    const { kit, canvas } = this.context
    const { colors, textSizes } = constants
    return kit.card(rect, { id: `badge:${name}` }, () => {
      const cut = new Cutter(inset(rect, 14, 8), 12)
      canvas.picture(picture, centerOf(cut.left(88)), 88, isEarned ? {} : { color: colors.defeated, alpha: 0.7 })
      const lines = new Cutter(cut.rest)
      const small = { align: 'left', size: textSizes.small, color: colors.dimText } as const
      kit.write(title, lines.top(isEarned ? 42 : 32), { align: 'left', color: isEarned ? colors.accent : colors.text })
      const foot = isEarned ? undefined : new Cutter(lines.bottom(22), 10)
      kit.write(help, lines.rest, { ...small, lines: 2, valign: 'top' })
      if (!foot) return
      kit.write(this.outOf(has, needs), foot.right(130), { ...small, size: small.size - 2, align: 'right' })
      const track = around(centerOf(foot.rest), foot.rest.width, 12)
      canvas.frame(textures.inset, track, 6)
      const done = { ...track, width: Math.max(12, (track.width * has) / needs) }
      if (has > 0) canvas.frame(textures.pill, done, 6, { color: colors.good })
    })
  }

  private outOf(count: number, all: number): string {
    const { text } = this.context.definition
    return fill(text.records.outOf, { count: formatNumber(text, count), all: formatNumber(text, all) })
  }
}
