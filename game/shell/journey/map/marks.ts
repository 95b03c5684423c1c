// What stands on the map: the levels, the chapters' signs and the player.
import { around, centerOf, clamp, inset, type Point, type Rect } from '../../../../engine/geometry.ts'
import { Cutter } from '../../../../engine/ui/layout.ts'
import type { WidgetState } from '../../../../engine/ui/widget.ts'
import type { Chapter, LevelEntry } from '../../../content/campaign.ts'
import type { Locks } from '../../../content/locks.ts'
import { fill, fillNumbers, formatNumber, translate } from '../../../core/words.ts'
import type { Context } from '../../context.ts'
import { chapterCaption, chapterTitle, numberOf, wantsWords } from '../way.ts'

export interface StopLook {
  state: 'locked' | 'open' | 'won' | 'broken'
  /** The scale of each star that it has earned. */
  stars: readonly number[]
  scale: number
  /** Of a row of locked levels, only the first has one. */
  hasLock?: boolean
}

const PIN = { size: 104, face: 66 }

export function drawStop(context: Context, rect: Rect, entry: LevelEntry, look: StopLook, input: WidgetState): void {
  const { canvas, definition } = context
  const { textures, constants, text } = definition
  const { colors } = constants
  const { x, y } = centerOf(rect)
  const size = rect.width
  const scale = look.scale * (input.pressed ? 0.93 : 1 + 0.08 * input.hover)
  const { state } = look
  if (input.focused) canvas.picture(textures.map.focus, { x, y }, size * 1.3)
  canvas.picture(textures.map[state === 'broken' ? 'locked' : state], { x, y }, size * 1.08, { scale })
  const face = { x, y: y - size * 0.07 }
  if (state === 'broken') return canvas.picture(textures.icons.warning, face, size / 2, { color: colors.warning })
  const number = formatNumber(text, numberOf(context, entry)).replace(/[^\p{N}]/gu, '')
  canvas.caption(number, face, {
    size: Math.round(size * Math.min(0.4, 1.05 / number.length)),
    color: colors.text,
    outline: colors.ink,
    alpha: state === 'locked' ? 0.6 : 1,
    scale,
  })
  if (look.hasLock) canvas.picture(textures.icons.lock, { x: x + size * 0.34, y: y + size * 0.26 }, size * 0.36)
  if (state !== 'won') return
  for (const side of [-1, 1, 0]) {
    const center = { x: x + side * size * 0.33, y: y + size * (side ? 0.37 : 0.45) }
    const style = { rotation: -side * 0.3 * canvas.rightward, scale: look.stars[side + 1] ?? 0 }
    if (style.scale !== 1) canvas.picture(textures.emptyStar, center, size * 0.4, { ...style, scale: 0.8, alpha: 0.75 })
    if (style.scale > 0.01) canvas.picture(textures.fullStar, center, size * 0.4, style)
  }
}

/** A level's name and best score, under its place. */
export function drawName({ canvas, kit, definition, storage }: Context, rect: Rect, entry: LevelEntry): void {
  const { constants, textures, text } = definition
  const level = entry.load()
  if (level instanceof Error) return
  const best = storage.progress.resultOf(entry.key)?.best
  const name = translate(text, 'level name', level.name)
  const words = best === undefined ? name : `${name} · ${fill(text.modes.best, { score: formatNumber(text, best) })}`
  const { width: room } = canvas.bounds
  const width = Math.min(canvas.measure(words, constants.textSizes.small).width + 32, room - 24)
  const x = clamp(centerOf(rect).x, width / 2 + 12, room - width / 2 - 12)
  const plate = around({ x, y: rect.y + rect.height + (best === undefined ? 22 : 36) }, width, 34)
  canvas.frame(textures.pill, plate, 17, { color: constants.colors.ink, alpha: 0.88 })
  kit.write(words, inset(plate, 12, 0), { size: constants.textSizes.small })
}

/** The pin's tip touches the top of the level's button. */
export function drawPlayer({ canvas, definition }: Context, { x, y }: Point, stopSize: number, lift: number): void {
  const { map } = definition.textures
  const center = { x, y: y - 0.26 * stopSize - PIN.size / 2 - lift }
  canvas.picture(map.pin, center, PIN.size)
  canvas.picture(map.player, { x, y: center.y - PIN.size * 0.09 }, PIN.face)
}

/** A chapter's name, over its stars or what its gate wants. */
export function drawChapter(context: Context, rect: Rect, chapter: Chapter, locks: Locks): void {
  const { canvas, kit, definition } = context
  const { textures, constants, text } = definition
  const { colors, textSizes } = constants
  const wants = locks.wantsOf(chapter)
  const cut = new Cutter(inset(rect, 22, 11))
  const line = new Cutter(cut.bottom(26), 4)
  const small = { size: textSizes.small, color: colors.dimText }
  const accent = chapter.colors?.accent ?? context.languages.source.constants.colors.accent
  kit.write(chapterTitle(context, chapter), cut.rest, {
    size: textSizes.heading - 4,
    color: accent,
    shadow: colors.shadow,
  })
  if (wants) {
    canvas.picture(textures.icons.lock, centerOf(line.left(24)), 24)
    line.right(24)
    return kit.write(wantsWords(text, wants, locks.stars)[0], line.rest, small)
  }
  canvas.picture(textures.fullStar, centerOf(line.right(26)), 26)
  const stars = { stars: locks.starsIn(chapter), most: 3 * chapter.entries.length }
  kit.write(fillNumbers(text, '{stars} / {most}', stars), line.right(130), { ...small, align: 'right' })
  kit.write(chapterCaption(context, chapter), line.rest, { ...small, align: 'left' })
}
