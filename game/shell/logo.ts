import { around, centerOf, clamp, type Rect } from '../../engine/geometry.ts'
import { Cutter } from '../../engine/ui/layout.ts'
import { isList, isTable, type Value } from '../content/constants/values.ts'
import type { Textures } from '../core/definition.ts'
import { lookUp } from '../core/words.ts'
import { MODES } from '../modes/table.ts'
import type { ViewContext } from '../views/context.ts'
import type { Context } from './context.ts'

/** That of the title with pieces over it, which stands in for a picture. */
export const LOGO_HEIGHT = 200
const SUBTITLE_HEIGHT = 44
/** The pieces over the title: which, how far from the middle, how large, how tilted. */
const LOGO_PIECES = [
  [1, -2, 58, -0.35],
  [4, 2, 58, 0.35],
  [2, -1, 72, -0.2],
  [3, 1, 72, 0.2],
  [0, 0, 100, 0],
]

/** The first list among a mode's own pictures, if it has any. */
function piecesOf(textures: Textures, mode: string): readonly string[] {
  const groups = [mode, ...(MODES[mode].textures ?? [])].map((key) => lookUp<Value>(textures, key))
  const lists = groups.flatMap((group) => (isTable(group) ? Object.values(group) : [group]))
  return lists.find(isList)?.map(String) ?? textures.pieces
}

/** A picture's lettering is in the source language, so a translated title stands under it. */
export function drawLogo(context: Context, rect: Rect): void {
  const { canvas, kit, definition, languages } = context
  const { constants, text, textures } = definition
  const { colors, textSizes } = constants
  if (!textures.logo) return drawTitle(context, around(centerOf(rect), rect.width, LOGO_HEIGHT))
  const subtitle = text.title === languages.source.text.title ? 0 : SUBTITLE_HEIGHT
  const { width, height } = canvas.pictures.still(textures.logo)
  const zoom = Math.min(rect.width / width, (rect.height - subtitle) / height)
  const cut = new Cutter(around(centerOf(rect), rect.width, zoom * height + subtitle))
  canvas.picture(textures.logo, centerOf(cut.top(zoom * height)), zoom * Math.max(width, height))
  if (subtitle) kit.write(text.title, cut.rest, { size: textSizes.heading, color: colors.accent, outline: colors.ink })
}

function drawTitle({ definition, canvas, kit }: ViewContext, rect: Rect): void {
  const { constants, text, textures } = definition
  const { colors, textSizes } = constants
  const { x } = centerOf(rect)
  const pieces = piecesOf(textures, constants.menu.modes[0])
  canvas.picture(textures.rays, { x, y: rect.y + 60 }, 300, { color: colors.accent, additive: true, alpha: 0.4 })
  for (const [kind, offset, size, rotation] of LOGO_PIECES) {
    canvas.picture(
      pieces[kind],
      { x: x + offset * (84 - 4 * Math.abs(offset)), y: rect.y + 50 + 5 * offset ** 2 },
      size,
      { rotation: rotation * canvas.rightward },
    )
  }
  // A long title shrinks to half its size, and only then takes a second line.
  const size = textSizes.title * clamp(rect.width / canvas.measure(text.title, textSizes.title).width, 0.5, 1)
  const style = { size, lines: 2, color: colors.accent, outline: colors.ink, shadow: colors.shadow }
  kit.write(text.title, around({ x, y: rect.y + 138 }, rect.width, 120), style)
}
