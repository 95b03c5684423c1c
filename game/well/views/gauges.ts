import { centerOf, inset, type Rect } from '../../../engine/geometry.ts'
import { Cutter } from '../../../engine/ui/layout.ts'
import { formatNumber } from '../../core/words.ts'
import type { ViewContext } from '../../views/context.ts'
import { GARBAGE, type Block } from '../rules/pieces.ts'
import type { Painter } from './look.ts'

const LABEL_HEIGHT = 34
const LEAST_LABEL_SHARE = 0.7
const BLOCK_GAP = 12

const sizesIn = (area: Rect, slots: number): number[] =>
  Array.from({ length: slots }, (_, slot) => area.width * (slot === 0 ? 0.56 : 0.42))

/** The part of `area` that `slots` blocks of so many pieces take. */
export function nextBox(area: Rect, pieces: number, slots: number): Rect {
  return {
    ...area,
    height: sizesIn(area, slots).reduce((sum, size) => sum + pieces * size + BLOCK_GAP, LABEL_HEIGHT + 6),
  }
}

/** The blocks to come, from the top of `area` down, in a box with room for `slots` of them. */
export function drawNextBlocks({ context, look }: Painter, area: Rect, blocks: readonly Block[], slots: number): void {
  const { constants, text, textures } = context.definition
  const { canvas, kit } = context
  const [sizes, box] = [sizesIn(area, slots), nextBox(area, blocks[0].length, slots)]
  const cut = new Cutter(box)
  canvas.frame(textures.card, box, 20)
  const label = inset(cut.top(LABEL_HEIGHT), 4, 2)
  const style = { size: constants.textSizes.small, color: constants.colors.dimText }
  // Few languages have so short a word for it as English.
  const isLegible = canvas.measure(text.drop.next, style.size * LEAST_LABEL_SHARE).width <= label.width
  if (isLegible) kit.write(text.drop.next, label, style)
  else canvas.picture(textures.icons.next, centerOf(label), label.height * 0.8, { color: style.color })
  blocks.slice(0, slots).forEach((block, slot) => {
    const fromTheTop = look.held(block, { x: 0, y: 0 }, 0).sort((a, b) => a.y - b.y)
    for (const { piece } of fromTheTop) {
      const turned = { rotation: look.rotation?.(piece) }
      canvas.picture(look.texture(textures, piece), centerOf(cut.top(sizes[slot])), sizes[slot], turned)
    }
    cut.top(BLOCK_GAP)
  })
}

/** The garbage that hangs over a well: a rock for each full fall, a stone for each row, and the rest one by one. */
export function drawGarbageQueue(
  { context, look }: Painter,
  rect: Rect,
  count: number,
  perRow: number,
  perFall: number,
): void {
  const { constants, text, textures } = context.definition
  const { canvas, kit } = context
  if (count <= 0) return
  canvas.frame(textures.pill, rect, rect.height / 2, { color: constants.colors.ink, alpha: 0.88 })
  const cut = new Cutter(inset(rect, 10, 2))
  kit.write(formatNumber(text, count), cut.right(52), { align: 'right', color: constants.colors.warning })
  const units = [
    { worth: perFall, texture: textures.garbageRock, scale: 1.1 },
    { worth: perRow, texture: textures.garbageRow, scale: 1 },
    { worth: 1, texture: look.texture(textures, GARBAGE), scale: 0.75 },
  ]
  const size = cut.rest.height
  let left = count
  for (const { worth, texture, scale } of units) {
    for (; left >= worth && cut.rest.width >= size * scale; left -= worth)
      canvas.picture(texture, centerOf(cut.left(size * scale)), size * scale)
  }
}

export function drawNameplate(context: ViewContext, rect: Rect, name: string, score: number): void {
  const { constants, text, textures } = context.definition
  const { canvas, kit } = context
  const { colors, textSizes } = constants
  const cut = new Cutter(inset(rect, 16, 2), 6)
  canvas.frame(textures.card, rect, 20)
  const isStacked = rect.width < 4 * rect.height
  kit.write(formatNumber(text, score), isStacked ? cut.bottom(32) : cut.right(cut.rest.width * 0.4), {
    align: isStacked ? 'center' : 'right',
    size: textSizes.button,
    color: colors.accent,
  })
  kit.write(name, cut.rest, { align: isStacked ? 'center' : 'left' })
}
