// What the editor's two whole screens share.
import { contains, type Point } from '../../../engine/geometry.ts'
import type { DeviceEvent } from '../../../engine/input/events.ts'
import type { Widget } from '../../../engine/ui/widget.ts'
import type { Screen } from '../../shell/screen.ts'
import type { ViewContext } from '../../views/context.ts'

/** The backdrop is dimmed, so that gaps and rulers show on any picture. */
const BACKDROP_VEIL = 0.8

export function drawVeil({ canvas, definition }: ViewContext): void {
  canvas.fill(canvas.bounds, definition.constants.colors.veil, BACKDROP_VEIL)
}

/** The widget that the status line should explain: the one under the pointer or, with no pointer, the focused one. */
export function attentionOf(screen: Screen, pointer: Point | undefined): string | undefined {
  const { focusedId, scroller } = screen.controls
  if (!pointer) return focusedId
  const isUnder = ({ id, rect, scrolls }: Widget): boolean =>
    id !== undefined && [rect, (scrolls && scroller.viewport) || rect].every((area) => contains(area, pointer))
  return screen.widgets().find(isUnder)?.id
}

export class HeldKeys extends Set<string> {
  /** Ctrl, or Command. */
  get isCommand(): boolean {
    return this.has('ctrl') || this.has('gui')
  }

  follow(event: DeviceEvent): void {
    if (event.type === 'key') this[event.down ? 'add' : 'delete'](event.key)
  }
}
