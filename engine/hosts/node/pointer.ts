import type { Sdl } from '@kmamal/sdl'
import type { Point } from '../../geometry.ts'
import type { DeviceListener } from '../../input/events.ts'
import type { LostRelease } from './lost-release.ts'
import { surfaceSize } from './native-window.ts'

const primaryButton = 1
const otherButtons: Partial<Record<number, 'middle' | 'right'>> = { 2: 'middle', 3: 'right' }

/** SDL reports the first finger as a mouse marked `touch`, so mouse events alone cover both, once. */
export function watchPointer(window: Sdl.Video.Window, lost: LostRelease, emit: DeviceListener): void {
  let last = { x: 0, y: 0, touch: false }
  let pressed = false

  const inPixels = ({ x, y }: Point): Point => {
    const { width, height } = surfaceSize(window)
    return { x: (x * width) / window.width, y: (y * height) / window.height }
  }
  const report = (phase: 'down' | 'move' | 'up', event: Point & { touch: boolean }): void => {
    last = { ...inPixels(event), touch: event.touch }
    emit({ type: 'pointer', phase, ...last })
  }
  const leave = (): void => emit({ type: 'pointer', phase: 'leave', ...last })
  const reportOther = (down: boolean, event: Point & { button: number }): void => {
    const button = otherButtons[event.button]
    if (button) emit({ type: 'button', button, down, ...inPixels(event) })
  }
  /** Ends a press without a click. */
  const cancel = (): void => {
    if (!pressed) return
    pressed = false
    leave()
    emit({ type: 'pointer', phase: 'up', ...last })
  }

  const press = (event: Point & { touch: boolean }): void => {
    if (pressed) return
    pressed = true
    lost.forget()
    report('down', event)
  }

  window.on('mouseMove', (event) => {
    // A mouse that stirs, or only enters a new window, must not drag what a finger holds.
    if (pressed && event.touch !== last.touch) return
    if (!event.touch && lost.hidesPress('move')) press(event)
    report('move', event)
  })
  window.on('mouseButtonDown', (event) => (event.button === primaryButton ? press(event) : reportOther(true, event)))
  window.on('mouseButtonUp', (event) => {
    if (event.button !== primaryButton) return reportOther(false, event)
    if (lost.hidesPress('up')) press(event)
    if (!pressed) return
    pressed = false
    report('up', event)
    // A lifted finger hovers over nothing.
    if (event.touch) leave()
  })
  window.on('leave', () => {
    if (!pressed) return leave()
    lost.suspect()
    cancel()
  })
  window.on('blur', cancel)
  window.on('mouseWheel', (event) => {
    // `dy` already follows the user's choice of natural scrolling.
    if (event.dy !== 0) emit({ type: 'wheel', ...inPixels(event), amount: -event.dy })
  })
}
