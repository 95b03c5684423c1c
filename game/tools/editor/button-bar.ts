import { inset, type Rect } from '../../../engine/geometry.ts'
import type { ButtonSpec } from '../../../engine/ui/kit.ts'
import { Cutter } from '../../../engine/ui/layout.ts'
import type { Widget } from '../../../engine/ui/widget.ts'
import type { Workbench } from './workbench.ts'

const GAP = 8
const BUTTON_WIDTH = 56
/** What a button with a label is wider than that. */
const ICON_AND_RIM = 74
/** With less room than this, the title is left out. */
const LEAST_TITLE = 140

/** Buttons at both ends, and a title between them. Where they do not fit, they do without their labels. */
export function buttonBar(
  { context }: Workbench,
  rect: Rect,
  title: string,
  left: ButtonSpec[],
  right: ButtonSpec[],
): Widget[] {
  const { kit, canvas, definition } = context
  const { colors, textSizes } = definition.constants
  const widthOf = (label?: string): number =>
    label ? ICON_AND_RIM + canvas.measure(label, textSizes.button).width : BUTTON_WIDTH
  const fits = [...left, ...right].reduce((sum, { label }) => sum + widthOf(label) + GAP, 0) <= rect.width + GAP
  const cut = new Cutter(rect, GAP)
  const button = (side: 'left' | 'right') => (spec: ButtonSpec) => {
    const label = fits ? spec.label : undefined
    return kit.button(cut[side](widthOf(label)), { ...spec, label })
  }
  const buttons = [...left.map(button('left')), ...right.toReversed().map(button('right')).reverse()]
  const style = { align: 'left', shadow: colors.shadow } as const
  return cut.rest.width < LEAST_TITLE ? buttons : [...buttons, kit.label(inset(cut.rest, 8, 0), title, style)]
}
