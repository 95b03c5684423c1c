import { inset, type Rect } from '../../../engine/geometry.ts'
import { Cutter } from '../../../engine/ui/layout.ts'
import type { Definition } from '../../core/definition.ts'

/** In a tall window, the share of the height that the panel takes. */
const PANEL_SHARE = 0.4
const TALL_RATIO = 1.3

const RAIL = 46

/** The panel stands beside the board, or under it in a tall window. The rails take the board's roomier sides. */
export function layOut(
  bounds: Rect,
  { constants, editor }: Definition,
): Record<'toolbar' | 'panel' | 'status' | 'tools' | 'view' | 'board', Rect> {
  const { margin, toolHeight, panelWidth, narrowPanelWidth } = editor.layout
  const cut = new Cutter(inset(bounds, margin), 8)
  const toolbar = cut.top(toolHeight)
  const isWide = bounds.width > bounds.height * constants.layout.wideRatio
  const isTall = bounds.height > bounds.width * TALL_RATIO
  const panel = isTall ? cut.bottom(bounds.height * PANEL_SHARE) : cut.right(isWide ? panelWidth : narrowPanelWidth)
  const status = cut.bottom(isWide || isTall ? 54 : 80)
  const [tools, view] =
    cut.rest.width > cut.rest.height ? [cut.left(RAIL), cut.right(RAIL)] : [cut.top(RAIL), cut.bottom(RAIL)]
  return { toolbar, panel, status, tools, view, board: cut.rest }
}
