import { around, centerOf, inset, type Rect } from '../../../engine/geometry.ts'
import { columns, Cutter } from '../../../engine/ui/layout.ts'
import type { Widget } from '../../../engine/ui/widget.ts'
import { dailyOn, type Daily } from '../../content/daily.ts'
import { dateOfDay, dayOf, streakOn, writeDay } from '../../storage/days.ts'
import { fill, fillNumbers, formatDay, formatNumber, translate } from '../../core/words.ts'
import { startSession } from '../../modes/levels.ts'
import { dialogFrame, messageFrame } from '../frames.ts'
import { drawPreview, type Preview } from '../preview.ts'
import { Screen } from '../screen.ts'

const PICTURE = 170
const WEEK = { days: 7, height: 84, streak: 46 }

/** Today's level, and the week's wins. */
export class DailyDialog extends Screen {
  readonly name = 'daily'
  override readonly isDialog = true
  protected override readonly firstFocus = 'play'
  /** A game that is begun before midnight counts for the day that it was offered on. */
  private readonly day = dayOf(new Date())
  private readonly daily = dailyOn(this.day, this.context.readCampaign(), this.context.definition.constants)
  private readonly preview = this.daily && this.previewOf(this.daily)
  private readonly won = this.context.storage.progress.feats.daysWon

  widgets(): Widget[] {
    const { constants, text, textures } = this.context.definition
    const { context, daily, day } = this
    const back = { id: 'back', label: text.actions.back, icon: textures.icons.back, press: () => this.goBack() }
    if (!daily) return messageFrame(context, text.daily.title, text.levels.empty, [[back]])
    const play = {
      id: 'play',
      label: this.won.has(day) ? text.result.again : text.play,
      icon: textures.icons.play,
      primary: true,
      press: () => context.navigator.to.level(daily.level, { extra: { daily: writeDay(day) } }, daily.seed),
    }
    const { streak } = constants.menu
    const height = PICTURE + 12 + (streak ? WEEK.height + WEEK.streak + 10 : 0)
    const { widgets, body } = dialogFrame(context, text.daily.title, height, [[back, play]], 580)
    const draw = (): void => {
      const cut = new Cutter(body, 4)
      this.drawLevel(cut.top(PICTURE), daily)
      if (!streak) return
      this.drawStreak(cut.top(WEEK.streak))
      this.drawWeek(cut.top(WEEK.height))
    }
    return [...widgets, { rect: body, draw }]
  }

  override describe(): object {
    const { day, daily, won } = this
    return { day: writeDay(day), level: daily?.key, seed: daily?.seed, isWon: won.has(day), streak: streakOn(day, won) }
  }

  private previewOf({ level, seed }: Daily): Preview {
    const { game } = startSession(level, this.context.definition.constants, seed)
    return { mode: level.mode, position: game.position() }
  }

  private drawLevel(rect: Rect, { level }: Daily): void {
    const { constants, text, textures } = this.context.definition
    const { kit, canvas, storage } = this.context
    const { colors, textSizes } = constants
    const result = storage.progress.feats.dailyOf(this.day)
    const cut = new Cutter(rect, 18)
    const picture = cut.left(PICTURE)
    if (this.preview) drawPreview(this.context, picture, this.preview)
    const lines = new Cutter(inset(cut.rest, 0, 4))
    const small = { align: 'left', size: textSizes.small, color: colors.dimText } as const
    kit.write(formatDay(dateOfDay(this.day), text), lines.top(28), small)
    const title = { align: 'left', size: textSizes.heading, color: colors.accent } as const
    kit.write(translate(text, 'level name', level.name), lines.top(48), title)
    if (!result) return kit.write(text.daily.help, lines.rest, { ...small, lines: 3, valign: 'top' })
    const row = new Cutter(lines.top(40), 2)
    for (let star = 1; star <= 3; star++)
      canvas.picture(star <= result.stars ? textures.fullStar : textures.emptyStar, centerOf(row.left(36)), 36)
    kit.write(fill(text.modes.best, { score: formatNumber(text, result.best) }), row.rest, { ...small, align: 'right' })
    kit.write(text.daily.done, lines.rest, { ...small, color: colors.good, lines: 2 })
  }

  private drawStreak(rect: Rect): void {
    const { constants, text } = this.context.definition
    const count = streakOn(this.day, this.won)
    const words = count > 0 ? fillNumbers(text, text.daily.streak, { count }) : text.daily.noStreak
    this.context.kit.write(words, rect, { color: count > 0 ? constants.colors.accent : constants.colors.text })
  }

  private drawWeek(rect: Rect): void {
    const { constants, text, textures } = this.context.definition
    const { kit, canvas } = this.context
    const { colors, textSizes } = constants
    columns(rect, WEEK.days, 6).forEach((slot, index) => {
      const day = this.day - WEEK.days + 1 + index
      const isToday = day === this.day
      canvas.frame(isToday ? textures.card : textures.inset, slot, 16)
      const cut = new Cutter(inset(slot, 4, 6))
      const style = { size: textSizes.small, color: isToday ? colors.accent : colors.dimText }
      kit.write(formatNumber(text, dateOfDay(day).getUTCDate()), cut.top(24), style)
      const middle = centerOf(cut.rest)
      if (this.won.has(day)) canvas.picture(textures.streak, middle, 44)
      else canvas.frame(textures.pill, around(middle, 14), 7, { color: style.color, alpha: isToday ? 1 : 0.35 })
    })
  }
}
