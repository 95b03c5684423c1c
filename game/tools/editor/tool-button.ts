import { centerOf, type Rect } from '../../../engine/geometry.ts'
import type { ButtonSpec } from '../../../engine/ui/kit.ts'
import type { Widget } from '../../../engine/ui/widget.ts'
import type { ViewContext } from '../../views/context.ts'

/** A small, quiet button with a picture alone. A primary one is lit, as the tool in hand is. */
export function toolButton({ kit, canvas, definition }: ViewContext, rect: Rect, spec: ButtonSpec): Widget {
  const { id, icon, primary, disabled, press } = spec
  const { accent, ink } = definition.constants.colors
  const size = Math.min(rect.width, rect.height) * 0.64
  const draw = (): void => {
    if (primary) canvas.frame(definition.textures.pill, rect, 16, { color: accent })
    if (typeof icon === 'string') canvas.picture(icon, centerOf(rect), size, { color: primary ? ink : undefined })
    else icon?.(centerOf(rect), size)
  }
  return kit.card(rect, { id, disabled, press: () => press() }, () => canvas.group({ alpha: disabled ? 0.3 : 1 }, draw))
}
