import type { Sdl as SdlTypes } from '@kmamal/sdl'
import { messageOf, UserError } from '../../errors.ts'
import { clamp, type Size } from '../../geometry.ts'
import type { SurfaceOptions } from '../../host.ts'
import type { Sdl } from './addons.ts'

type NativeWindow = SdlTypes.Video.Window

const titleBarHeight = 40
const settleMilliseconds = 250

/** On X11 the GL addon can draw in any window, and to make one for OpenGL, SDL would start the driver a second time. */
const drawing = process.platform === 'linux' ? { accelerated: false, vsync: false } : { opengl: true }

/** An SDL window that fits on the screen and keeps its minimum size. */
export function createNativeWindow(sdl: Sdl, options: SurfaceOptions): NativeWindow {
  const { title, width, height, minWidth, minHeight } = options
  const size = withinScreen(sdl, Math.max(width, minWidth), Math.max(height, minHeight))
  // Before the window exists: asking for the displays polls, which would lose its first events.
  const minimum = withinScreen(sdl, minWidth, minHeight)
  try {
    const window = sdl.video.createWindow({ title, ...size, resizable: true, ...drawing })
    keepMinimumSize(window, minimum)
    return window
  } catch (error) {
    throw noGraphics(messageOf(error))
  }
}

/** The window as the GL addon takes it. */
export function glTarget({ native }: NativeWindow): unknown {
  return { gl: native.handle, ...native }
}

/** The pixels that GL draws on. On macOS the GL addon makes one per window unit, even on a Retina screen. */
export function surfaceSize({ width, height, pixelWidth, pixelHeight }: NativeWindow): Size {
  return process.platform === 'darwin' ? { width, height } : { width: pixelWidth, height: pixelHeight }
}

export function noGraphics(cause: string): UserError {
  const mend = process.platform === 'linux' ? ' (on Debian or Ubuntu: sudo apt install libgl1 libgl1-mesa-dri)' : ''
  return new UserError(`OpenGL does not work here: ${cause}. Install or update the graphics driver${mend}.`)
}

function withinScreen(sdl: Sdl, width: number, height: number): Size {
  const { usable } = sdl.video.displays[0]
  return {
    width: Math.round(clamp(width, 1, usable.width)),
    height: Math.round(clamp(height, 1, usable.height - titleBarHeight)),
  }
}

/** The addon cannot tell the system a minimum size, so a window made too small springs back once it is let go. */
function keepMinimumSize(window: NativeWindow, minimum: Size): void {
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
