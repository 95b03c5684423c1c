import type { Sdl } from '@kmamal/sdl'
import type { Rect, Size } from '../../geometry.ts'
import type { Image } from '../../graphics/image.ts'
import type { Surface, SurfaceOptions } from '../../host.ts'
import type { DeviceEvent, DeviceListener } from '../../input/events.ts'
import type { NativeGl } from './addons.ts'
import { borrowZeros } from './borrowed.ts'
import { Context } from './context.ts'
import { findInputMethod, type InputMethod } from './input-method.ts'
import { watchKeyboard } from './keyboard.ts'
import { LostRelease } from './lost-release.ts'
import { createNativeWindow, glTarget, noGraphics, surfaceSize } from './native-window.ts'
import { Pads } from './pads.ts'
import { watchPointer } from './pointer.ts'
import { loadPlatform, type Platform } from './sdl.ts'

/** Milliseconds between looks at the devices: short while they are in use, long once they are left alone. */
const polling = { busy: 4, idle: 25, idleAfter: 2000 }

/** A resizable window with a GL context, and the input devices that go with it. */
export class GameWindow implements Surface {
  readonly gl: NativeGl
  size: Size
  readonly touchSide = 0
  private readonly listeners: DeviceListener[] = []
  private readonly exposeListeners: (() => void)[] = []
  private readonly unheard: DeviceEvent[] = []
  private readonly pads: Pads
  private pollTimer?: NodeJS.Timeout
  private lastEventAt = 0
  // The addon's own flag turns false when a full-screen window is minimised and restored.
  private isFullscreen = false

  static async open(options: SurfaceOptions): Promise<GameWindow> {
    const platform = await loadPlatform(options.title)
    const inputMethod = findInputMethod(platform)
    const native = createNativeWindow(platform.sdl, options)
    const createContext = (): NativeGl | null => {
      // Of the size that it is told, the addon makes a picture that a window never uses.
      const gl = platform.createContext(1, 1, { window: glTarget(native) })
      if (!gl) return null
      fit(gl, surfaceSize(native))
      hastenBlankTextures(gl)
      // A windowed context starts with an error pending.
      gl.getError()
      return gl
    }
    const gl = createContext()
    if (!gl) {
      native.destroy()
      throw noGraphics('no context could be made')
    }
    const context = new Context(gl, () => {
      // A window has one surface at a time, and the dead context still holds it.
      platform.resetGl()
      return createContext()
    })
    return new GameWindow(platform, native, context, inputMethod, options.fullscreen)
  }

  private constructor(
    private readonly platform: Platform,
    private readonly native: Sdl.Video.Window,
    private readonly context: Context,
    private readonly inputMethod: InputMethod | undefined,
    fullscreen: boolean,
  ) {
    const emit: DeviceListener = (event) => this.emit(event)
    const expose = (): void => this.exposeListeners.forEach((listener) => listener())
    this.gl = context.gl
    this.size = surfaceSize(native)

    native.on('resize', () => this.followResize())
    native.on('expose', expose).on('show', expose).on('restore', expose).on('maximize', expose)
    native.on('focus', () => emit({ type: 'focus', focused: true }))
    native.on('blur', () => {
      emit({ type: 'focus', focused: false })
      this.pads.releaseAll()
    })
    native.on('dropFile', ({ file }) => emit({ type: 'file', path: file }))
    native.on('beforeClose', ({ prevent }) => {
      prevent()
      emit({ type: 'close' })
    })
    this.pads = new Pads(platform.sdl, emit)
    watchKeyboard(platform.sdl, native, emit)
    platform.aroundPoll = (deliver) => {
      const text = inputMethod?.peek()
      deliver()
      if (text !== undefined) emit({ type: 'compose', text })
    }
    watchPointer(native, new LostRelease(platform), emit)
    this.pads.scan()
    this.fullscreen = fullscreen
    this.poll()
  }

  get fullscreen(): boolean {
    return this.isFullscreen
  }

  set fullscreen(wanted: boolean) {
    if (wanted === this.isFullscreen) return
    this.native.setFullscreen(wanted)
    this.isFullscreen = this.native.fullscreen
  }

  get visible(): boolean {
    return this.native.visible && !this.native.destroyed && !this.context.isLost
  }

  /** Of the display that the window is on, in hertz. SDL may know neither the display nor its rate. */
  get refreshRate(): number {
    return this.native.display?.frequency || 60
  }

  setTyping(field: Rect | undefined): void {
    if (!this.inputMethod || this.native.destroyed) return
    const scale = this.native.width / this.size.width
    this.inputMethod.moveTo(
      field && { x: field.x * scale, y: field.y * scale, width: field.width * scale, height: field.height * scale },
      this.native.focused,
    )
  }

  setTitle(title: string): void {
    this.native.setTitle(title)
  }

  /** A full-screen window stays as it is. */
  resize({ width, height }: Size): void {
    if (!this.isFullscreen) this.native.setSize(width, height)
  }

  setIcon({ width, height, data }: Image): void {
    this.native.setIcon(width, height, width * 4, 'rgba32', Buffer.from(data))
  }

  onEvent(listener: DeviceListener): void {
    this.listeners.push(listener)
    for (const event of this.unheard.splice(0)) listener(event)
  }

  onExpose(listener: () => void): void {
    this.exposeListeners.push(listener)
  }

  now(): number {
    return performance.now() / 1000
  }

  requestFrame(wait: number, frame: () => void): () => void {
    if (wait <= 0) {
      const immediate = setImmediate(frame)
      return () => clearImmediate(immediate)
    }
    const timer = setTimeout(frame, Math.ceil(wait * 1000))
    return () => clearTimeout(timer)
  }

  present(): void {
    if (this.native.destroyed) return
    this.context.swap()
    this.restoreContext()
  }

  close(): void {
    if (this.native.destroyed) return
    clearTimeout(this.pollTimer)
    this.listeners.length = 0
    this.pads.close()
    this.native.destroy()
  }

  private poll(): void {
    const idle = performance.now() - this.lastEventAt > polling.idleAfter
    this.pollTimer = setTimeout(() => this.poll(), idle ? polling.idle : polling.busy)
    this.restoreContext()
    this.platform.poll()
  }

  private restoreContext(): void {
    if (this.context.restore()) this.emit({ type: 'restored' })
  }

  private emit(event: DeviceEvent): void {
    this.lastEventAt = performance.now()
    if (this.listeners.length === 0) this.unheard.push(event)
    for (const listener of this.listeners) listener(event)
  }

  private followResize(): void {
    const { width, height } = surfaceSize(this.native)
    // The addon reports each resize twice.
    if (width === this.size.width && height === this.size.height) return
    this.size = { width, height }
    fit(this.gl, this.size)
    // The surface takes its new size only at a swap: without this one, the next frame would be cut off.
    this.present()
    this.emit({ type: 'resize' })
  }
}

function fit(gl: NativeGl, { width, height }: Size): void {
  Object.assign(gl, { drawingBufferWidth: width, drawingBufferHeight: height })
  gl.viewport(0, 0, width, height)
}

/** Given no pixels, the addon first writes zeros over fresh memory, which takes as long as the upload. */
function hastenBlankTextures(gl: NativeGl): void {
  const upload = gl.texImage2D.bind(gl) as (...args: unknown[]) => void
  gl.texImage2D = (...args: unknown[]) => {
    const [, , , width, height, , , , pixels] = args
    // They are not given back, since that writes them too.
    upload(...(pixels === null ? args.with(-1, borrowZeros(4 * Number(width) * Number(height))) : args))
  }
}
