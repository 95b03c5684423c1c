import { around, centerOf, clamp, inset, type Point, type Rect } from '../../engine/geometry.ts'
import { Cutter, tiles } from '../../engine/ui/layout.ts'
import { formatNumber } from '../core/words.ts'
import type { ViewContext } from './context.ts'
import { drawIcon } from './icons.ts'

export interface Counter {
  label: string
  value: string
  isUrgent?: boolean
}

export interface GoalChip {
  subject: string
  label: string
  isMet: boolean
  /** Of its picture. */
  scale?: number
}

const WELL_CORNER = 18
const STAR = 36

export function drawCounter(context: ViewContext, rect: Rect, { label, value, isUrgent }: Counter): void {
  const { constants, textures } = context.definition
  const { canvas, kit } = context
  const { colors, textSizes } = constants
  const cut = new Cutter(inset(rect, 8, 6))
  canvas.frame(textures.inset, rect, WELL_CORNER)
  kit.write(label, cut.top(26), { size: textSizes.small, color: colors.dimText })
  // In a tall, narrow well a clock would start too large to shrink into it.
  kit.write(value, cut.rest, {
    size: Math.min(textSizes.counter, cut.rest.height * 0.8, (2 * cut.rest.width) / value.length),
    color: isUrgent ? colors.warning : colors.text,
  })
}

/** The score over a bar on which the three stars stand. `rated` is what counts toward them. */
export function drawScore(
  context: ViewContext,
  rect: Rect,
  score: number,
  rated: number,
  starScores: readonly number[],
): void {
  const { constants, text, textures } = context.definition
  const { canvas, kit } = context
  const { colors, textSizes } = constants
  const cut = new Cutter(rect)
  const bar = inset(cut.bottom(36), 14, 10)
  const shareOf = (value: number): number => clamp(value / Math.max(1, starScores[2]), 0, 1)
  const labelWidth = Math.min(canvas.measure(text.panel.score, textSizes.small).width + 12, rect.width / 2)
  const line = new Cutter(inset(cut.rest, 8, 0))
  kit.write(text.panel.score, line.left(labelWidth), { size: textSizes.small, color: colors.dimText, align: 'left' })
  kit.write(formatNumber(text, score), line.rest, { size: textSizes.heading, color: colors.accent, align: 'right' })
  canvas.frame(textures.inset, inset(bar, -3), 11)
  if (rated > 0)
    canvas.frame(textures.pill, { ...bar, width: Math.max(bar.height, bar.width * shareOf(rated)) }, 8, {
      color: colors.good,
    })
  let x = Infinity
  for (const [index, needed] of [...starScores.entries()].reverse()) {
    // Stars whose scores lie close together would hide one another.
    x = Math.min(bar.x + Math.max(bar.width * shareOf(needed), index * STAR), x - STAR)
    canvas.picture(rated >= needed ? textures.fullStar : textures.emptyStar, { x, y: centerOf(bar).y - 1 }, STAR)
  }
}

/** Each goal's icon over what is left of it. Returns where the icons are. */
export function drawGoals(context: ViewContext, rect: Rect, goals: readonly GoalChip[]): Point[] {
  const { constants, textures } = context.definition
  const { canvas, kit } = context
  const { textSizes } = constants
  const area = inset(rect, 6)
  const rows = goals.length > area.width / Math.min(56, 0.55 * area.height) ? 2 : 1
  const [width, height] = [Math.min(120, area.width / Math.ceil(goals.length / rows)), area.height / rows]
  canvas.frame(textures.inset, rect, WELL_CORNER)
  return tiles(area, goals.length, width, height, 0).map((tile, index) => {
    const { subject, label, isMet, scale } = goals[index]
    const cut = new Cutter(around(centerOf(tile), width - 4, Math.min(height, 92)))
    // A goal in words takes two lines, sooner than shrink out of sight.
    const isLong = canvas.measure(label, textSizes.small).width > cut.rest.width
    const isWordy = isLong && /\p{L}/u.test(label)
    const caption = cut.bottom(isWordy ? Math.min(42, height * 0.55) : Math.min(30, height * 0.42))
    drawIcon(context, subject, centerOf(cut.rest), Math.min(cut.rest.height - 2, width - 6), { scale })
    if (isMet) canvas.picture(textures.icons.check, centerOf(caption), caption.height, { color: constants.colors.good })
    else kit.write(label, caption, { size: isLong ? textSizes.small : textSizes.button, lines: isWordy ? 2 : 1 })
    return centerOf(cut.rest)
  })
}

/** A line of advice on a dark plate, which keeps it legible over any backdrop. */
export function drawMessage(context: ViewContext, rect: Rect, message: string, color?: string): void {
  const { constants, textures } = context.definition
  const { canvas, kit } = context
  const { colors, textSizes } = constants
  const oneLine = canvas.measure(message, textSizes.small + 1).width
  // Two lines are about equally long, so that no word is left alone on the second.
  const wrapWidth = Math.min(rect.width - 36, oneLine > rect.width - 36 ? 0.6 * oneLine : Infinity)
  const { width, height } = canvas.measure(message, textSizes.small + 1, wrapWidth)
  const plate = around(centerOf(rect), Math.min(rect.width, width + 40), Math.min(rect.height, height + 16))
  canvas.frame(textures.pill, plate, 20, { color: colors.ink, alpha: 0.88 })
  kit.write(message, inset(plate, 16, 1), { size: textSizes.small + 1, lines: 2, color: color ?? colors.text })
}
