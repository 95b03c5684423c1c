import type { Sdl } from '@kmamal/sdl'
import type { Size } from '../geometry.ts'

const settleMilliseconds = 250

/** The addon cannot tell the system a minimum size, so a window made too small springs back once it is let go. */
export function keepMinimumSize(window: Sdl.Video.Window, minimum: Size): void {
  let lastMended: Size | undefined
  const settled = setTimeout(() => {
    const { width, height, destroyed } = window
    if (destroyed || (width >= minimum.width && height >= minimum.height)) return
    // A tiling window manager puts its own size back. Asking again would never end.
    if (width === lastMended?.width && height === lastMended.height) return
    lastMended = { width, height }
    window.setSize(Math.max(width, minimum.width), Math.max(height, minimum.height))
  }, settleMilliseconds).unref()
  window.on('resize', () => settled.refresh())
}
