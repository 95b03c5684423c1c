import { around, centerOf, inset, type Rect } from '../../engine/geometry.ts'
import type { ButtonSpec } from '../../engine/ui/kit.ts'
import { columns, Cutter } from '../../engine/ui/layout.ts'
import type { Widget, WidgetState } from '../../engine/ui/widget.ts'
import type { Context } from './context.ts'
import { buttonRow, GAP } from './frames.ts'
import { drawLogo } from './logo.ts'
import { present, type Entries } from './menu-entries.ts'

const MARGIN = 16
const LOGO = { width: 640, height: 320 }
const PLAY = { width: 340, height: 100, lowHeight: 80, textSize: 1.4 }
const RESUME = { width: 420, height: 52 }
const DOCK = { pitch: 132, side: 64, caption: 46 }
const CORNER_SIDE = 54

/** The logo over one big Play. All else is small, and keeps to the edges. */
export function bigMenu(context: Context, entries: Entries): Widget[] {
  const { canvas } = context
  const frame = inset(canvas.bounds, MARGIN, MARGIN / 2)
  const ways = present(entries.daily, entries.modes, entries.online, entries.records, entries.saves, entries.editor)
  const resumes = present(entries.rejoin && { ...entries.rejoin, primary: true }, entries.continue)
  const side = canvas.touchable(CORNER_SIDE)
  const isUpright = frame.height > frame.width

  const page = new Cutter(frame, GAP)
  const top = isUpright ? page.top(side + MARGIN / 2) : { ...frame, height: side + MARGIN / 2 }
  const dock = page.bottom(ways.length > 0 ? canvas.touchable(DOCK.side) + DOCK.caption : 0)
  const playHeight = frame.height < 600 ? PLAY.lowHeight : PLAY.height
  const resumeHeight = resumes.length > 0 ? canvas.touchable(RESUME.height) : 0
  const logoWidth = Math.min(LOGO.width, frame.width - (isUpright ? 0 : 4 * (side + GAP)))
  const logoHeight = Math.min(LOGO.height, page.rest.height - playHeight - resumeHeight - 2 * GAP)
  // What is left over goes mostly between the logo and Play, where the backdrop shows.
  const spare = page.rest.height - logoHeight - playHeight - resumeHeight - 2 * GAP
  page.top(0.15 * spare - GAP)
  const logo = narrowed(page.top(logoHeight), logoWidth)
  page.top(0.55 * spare - GAP)
  const play = narrowed(page.top(playHeight), PLAY.width)
  const resumeRow = narrowed(page.top(resumeHeight), RESUME.width * resumes.length)

  const corners = new Cutter({ ...top, y: top.y + MARGIN / 2, height: side }, GAP)
  const corner = (edge: 'left' | 'right', spec: ButtonSpec | undefined): Widget | undefined =>
    spec && quietButton(context, corners[edge](side), spec)
  const docked = narrowed(dock, DOCK.pitch * ways.length)
  const slots = columns(docked, ways.length, 0)
  return [
    { rect: logo, draw: () => drawLogo(context, logo) },
    ...(ways.length > 0 ? [tray(context, docked)] : []),
    // The first widget has the focus.
    ...buttonRow(context, ...resumes)(resumeRow),
    playButton(context, play, entries.play),
    ...ways.flatMap((spec, index) => captioned(context, slots[index], spec)),
    ...present(corner('right', entries.settings), corner('right', entries.credits), corner('left', entries.quit)),
  ]
}

function narrowed(rect: Rect, width: number): Rect {
  return around(centerOf(rect), Math.min(width, rect.width), rect.height)
}

function playButton({ canvas, kit, definition }: Context, rect: Rect, spec: ButtonSpec): Widget {
  const { colors, textSizes } = definition.constants
  const button = kit.button(rect, { ...spec, label: undefined, icon: undefined, primary: true })
  const draw = (state: WidgetState): void => {
    const glow = { color: colors.accent, additive: true, alpha: 0.35 + 0.2 * state.hover }
    canvas.stretched(definition.textures.glow, centerOf(rect), rect.width * 1.7, rect.height * 2.4, glow)
    button.draw(state)
    const face = inset({ ...rect, y: rect.y + (state.pressed ? 0 : -3 - 2 * state.hover) }, 24, 8)
    kit.write(spec.label ?? '', face, { size: textSizes.heading * PLAY.textSize, shadow: colors.shadow })
  }
  return { ...button, draw }
}

/** Keeps the captions legible on a busy backdrop. It runs off the foot of the window. */
function tray({ canvas, definition }: Context, dock: Rect): Widget {
  const rect = { ...inset(dock, -8, -10), height: dock.height + 60 }
  const look = { color: definition.constants.colors.ink, alpha: 0.66 }
  return { rect, draw: () => canvas.frame(definition.textures.pill, rect, 28, look) }
}

/** An icon on a dark disc, which reads on any backdrop. */
function quietButton({ canvas, kit, definition }: Context, rect: Rect, { id, icon, badge, press }: ButtonSpec): Widget {
  const { constants, textures } = definition
  const draw = ({ hover, pressed, focused }: WidgetState): void => {
    canvas.frame(textures.pill, rect, rect.height / 2, { color: constants.colors.ink, alpha: 0.72 + 0.2 * hover })
    const color = hover > 0 || focused ? constants.colors.accent : undefined
    const scale = pressed ? 0.9 : 1 + 0.1 * hover
    if (typeof icon === 'string') canvas.picture(icon, centerOf(rect), rect.height * 0.56, { color, scale })
    if (focused) canvas.frame(textures.focus, inset(rect, -5), rect.height / 2 + 5)
    if (badge) kit.drawBadge({ ...rect, height: 20 }, badge)
  }
  return { id, rect, press, draw }
}

function captioned(context: Context, slot: Rect, spec: ButtonSpec): Widget[] {
  const { colors, textSizes } = context.definition.constants
  const cut = new Cutter(slot)
  const caption = inset(cut.bottom(DOCK.caption), 2, 0)
  const style = { size: textSizes.small, outline: colors.ink, lines: 3, valign: 'top' } as const
  return [
    quietButton(context, around(centerOf(cut.rest), cut.rest.height), spec),
    context.kit.label(caption, spec.label ?? '', style),
  ]
}
