// What stands in front of the map, and does not scroll with it.
import { around, centerOf, inset, type Point, type Rect } from '../../../../engine/geometry.ts'
import type { ButtonSpec } from '../../../../engine/ui/kit.ts'
import { Cutter } from '../../../../engine/ui/layout.ts'
import type { Widget } from '../../../../engine/ui/widget.ts'
import { formatNumber } from '../../../core/words.ts'
import type { ViewContext } from '../../../views/context.ts'
import type { Context } from '../../context.ts'

const MARGIN = 16
const PLAY = { width: 290, height: 76 }
const COUNTER = { width: 132, height: 48 }

export interface MapButtons {
  back: ButtonSpec
  /** At the top, from the far side inward. */
  tools: ButtonSpec[]
  play: ButtonSpec
  /** Leads back to the player's place, while that is out of sight. */
  home?: ButtonSpec
}

const sideOf = ({ canvas }: ViewContext): number => canvas.touchable(62)

/** How far the buttons reach into the window from its top, and from its foot. */
export const barHeight = (context: ViewContext): number => MARGIN + Math.max(PLAY.height, sideOf(context))

function counterRect(context: Context): Rect {
  const side = sideOf(context)
  return { ...COUNTER, x: MARGIN + side + 14, y: MARGIN + (side - COUNTER.height) / 2 - 2 }
}

/** The middle of the star beside the count. */
export function counterOf(context: Context): Point {
  const { x, y, height } = counterRect(context)
  return { x: x + 18, y: y + height / 2 - 2 }
}

export function buttonWidgets(context: Context, { back, tools, play, home }: MapButtons, stars: number): Widget[] {
  const { canvas, kit, definition } = context
  const { textures, constants, text } = definition
  const side = sideOf(context)
  const cut = new Cutter(inset(canvas.bounds, MARGIN))
  const top = new Cutter(cut.top(side), 8)
  const foot = cut.bottom(PLAY.height)
  // In a wide window it keeps out of the road's way.
  const middle = centerOf(foot.width > foot.y ? new Cutter(foot).right(PLAY.width + 2 * MARGIN) : foot)
  const counter = counterRect(context)
  const drawCounter = (): void => {
    canvas.frame(textures.pill, counter, COUNTER.height / 2, { color: constants.colors.ink, alpha: 0.88 })
    canvas.picture(textures.fullStar, counterOf(context), 56)
    const room = { ...counter, x: counter.x + 46, width: counter.width - 58 }
    kit.write(formatNumber(text, stars), room, { size: constants.textSizes.button })
  }
  return [
    kit.button(around(middle, PLAY.width, PLAY.height), play),
    ...(home
      ? [kit.button(around({ ...middle, x: middle.x - (PLAY.width + PLAY.height) / 2 - 12 }, PLAY.height), home)]
      : []),
    kit.button(top.left(side), back),
    { rect: counter, draw: drawCounter },
    ...tools.map((tool) => kit.button(top.right(side), tool)).reverse(),
  ]
}
