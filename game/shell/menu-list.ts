import { around, centerOf, type Rect } from '../../engine/geometry.ts'
import type { ButtonSpec } from '../../engine/ui/kit.ts'
import { Cutter } from '../../engine/ui/layout.ts'
import type { Scroller } from '../../engine/ui/scroller.ts'
import type { Widget } from '../../engine/ui/widget.ts'
import type { Context } from './context.ts'
import { buttonHeightOf, buttonRow, fittedRows, GAP } from './frames.ts'
import { drawLogo, LOGO_HEIGHT } from './logo.ts'
import { hasPlayStyles, playStyleRow, present, type Entries } from './menu-entries.ts'

type Row = (rect: Rect) => Widget | Widget[]

const MENU_WIDTH = 480

/** The menu as one column of buttons under the logo. */
export function listMenu(context: Context, entries: Entries, scroller: Scroller): Widget[] {
  const row = (...specs: (ButtonSpec | undefined)[]): Row | false =>
    specs.some(Boolean) && buttonRow(context, ...present(...specs))
  const makers = present<Row>(
    ...present(entries.rejoin, entries.continue, entries.play).map((spec, at) => row({ ...spec, primary: at === 0 })),
    row(entries.daily, entries.records),
    row(entries.modes),
    hasPlayStyles(context) && ((rect) => playStyleRow(context, rect)),
    row(entries.saves, entries.settings),
    row(entries.online, entries.editor),
    row(entries.credits, entries.quit),
  )
  const { bounds } = context.canvas
  const buttonHeight = buttonHeightOf(context)
  const height = makers.length * (buttonHeight + GAP)
  // On a phone that lies on its side, the logo stands beside the buttons.
  const isBeside = LOGO_HEIGHT + height > bounds.height && bounds.width > bounds.height
  const size = isBeside ? [2 * MENU_WIDTH, height - GAP] : [MENU_WIDTH, LOGO_HEIGHT + height]
  const cut = new Cutter(
    around(centerOf(bounds), Math.min(size[0], bounds.width - 48), Math.min(size[1], bounds.height)),
  )
  const logo = isBeside ? cut.left(cut.rest.width / 2) : cut.top(LOGO_HEIGHT)
  const stand = around(centerOf(logo), isBeside ? logo.width - 24 : bounds.width - 48, LOGO_HEIGHT - GAP)
  return [
    { rect: logo, draw: () => drawLogo(context, stand) },
    ...fittedRows(context, scroller, cut.rest, buttonHeight, makers),
  ]
}
