import { UserError } from '../../errors.ts'
import type { Rect, Size } from '../../geometry.ts'
import type { Gl } from '../../graphics/gl.ts'
import type { Surface, SurfaceOptions } from '../../host.ts'
import type { DeviceEvent, DeviceListener } from '../../input/events.ts'
import { PRESSES, watchAttention } from './attention.ts'
import { watchKeyboard } from './keyboard.ts'
import { watchPads } from './pads.ts'
import { watchPointer } from './pointer.ts'
import { TextEntry } from './text-entry.ts'

/** In CSS pixels. */
const FINGER = 44
const NO_WEBGL =
  'This game needs WebGL, which this browser has turned off or cannot start. ' +
  'Turn on graphics acceleration in its settings, or try another browser.'

/** The page's canvas. The page's style lays it out, and this keeps one of its pixels on each of the screen's. */
export class CanvasSurface implements Surface {
  readonly gl: Gl
  readonly refreshRate = Infinity
  size: Size = { width: 0, height: 0 }
  private readonly canvas = document.getElementById('game') as HTMLCanvasElement
  private readonly closing = new AbortController()
  private readonly coarsePointer = matchMedia('(pointer: coarse)')
  private readonly observer = new ResizeObserver(([entry]) => this.fit(entry.devicePixelContentBoxSize?.[0]))
  private readonly textEntry: TextEntry
  private readonly listeners: DeviceListener[] = []
  private readonly unheard: DeviceEvent[] = []

  /** `borrow` makes a dropped file readable, and gives its path. */
  constructor(options: Pick<SurfaceOptions, 'fullscreen'>, borrow: (file: File) => Promise<string>) {
    const { canvas, emit } = this
    const { signal } = this.closing
    const gl = canvas.getContext('webgl', { alpha: false, antialias: false, depth: false })
    if (!gl) throw new UserError(NO_WEBGL)
    this.gl = gl
    this.watchSize()
    // The first `resize` is no news.
    this.unheard.length = 0

    this.textEntry = new TextEntry(canvas, emit, signal)
    const devices = [
      watchKeyboard(this.textEntry.input, emit, signal),
      watchPointer(canvas, emit, signal),
      watchPads(emit, signal),
    ]
    watchAttention((focused) => {
      emit({ type: 'focus', focused })
      if (!focused) for (const releaseAll of devices) releaseAll()
    }, signal)

    // A browser gives the context back only to a page that cancels its loss.
    canvas.addEventListener('webglcontextlost', (event) => event.preventDefault(), { signal })
    canvas.addEventListener('webglcontextrestored', () => emit({ type: 'restored' }), { signal })
    addEventListener('dragover', (event) => event.preventDefault(), { signal })
    const drop = (event: DragEvent): void => {
      event.preventDefault()
      const file = event.dataTransfer?.files[0]
      if (file) void borrow(file).then((path) => emit({ type: 'file', path }))
    }
    addEventListener('drop', drop, { signal })
    if (options.fullscreen) this.fillScreenAtFirstPress()
  }

  get visible(): boolean {
    return !document.hidden && !this.gl.isContextLost() && !this.closing.signal.aborted
  }

  get touchSide(): number {
    return this.coarsePointer.matches ? FINGER * devicePixelRatio : 0
  }

  get fullscreen(): boolean {
    return Boolean(document.fullscreenElement)
  }

  set fullscreen(wanted: boolean) {
    // An iPhone has no full screen, and a frame has it only with its parent's leave.
    if (wanted === this.fullscreen || !document.fullscreenEnabled) return
    const change = wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen()
    change.catch(() => undefined)
  }

  setTyping(field: Rect | undefined): void {
    this.textEntry.moveTo(field)
  }

  setTitle(title: string): void {
    document.title = title
  }

  setIcon(): void {
    // The page names its own icon.
  }

  resize(): void {
    // The browser's window is the player's.
  }

  onEvent(listener: DeviceListener): void {
    this.listeners.push(listener)
    for (const event of this.unheard.splice(0)) listener(event)
  }

  onExpose(listener: () => void): void {
    for (const type of ['visibilitychange', 'fullscreenchange']) {
      document.addEventListener(type, () => listener(), { signal: this.closing.signal })
    }
  }

  now(): number {
    return performance.now() / 1000
  }

  requestFrame(wait: number, frame: () => void): () => void {
    let request = 0
    const ask = (): void => void (request = requestAnimationFrame(() => frame()))
    const timer = wait > 0 ? setTimeout(ask, Math.ceil(wait * 1000)) : void ask()
    return () => {
      clearTimeout(timer)
      cancelAnimationFrame(request)
    }
  }

  present(): void {
    // The browser shows the canvas when the frame's work returns.
  }

  close(): void {
    this.setTyping(undefined)
    this.closing.abort()
    this.observer.disconnect()
  }

  private readonly emit: DeviceListener = (event) => {
    if (this.listeners.length === 0) this.unheard.push(event)
    for (const listener of this.listeners) listener(event)
  }

  private watchSize(): void {
    const { signal } = this.closing
    const followRatio = (): void => {
      this.fit()
      // Observing afresh has the exact size reported. Safari knows no such box.
      this.observer.disconnect()
      const hasExactBox = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype
      this.observer.observe(this.canvas, { box: hasExactBox ? 'device-pixel-content-box' : 'content-box' })
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', followRatio, {
        once: true,
        signal,
      })
    }
    followRatio()
    this.coarsePointer.addEventListener('change', () => this.emit({ type: 'resize' }), { signal })
  }

  private fit(exact?: ResizeObserverSize): void {
    const box = this.canvas.getBoundingClientRect()
    // The exact size settles the rounding, but is wrong where a browser's tools imitate a phone.
    const pixels = (side: number, told = Infinity): number =>
      Math.max(1, Math.abs(told - side * devicePixelRatio) <= 1 ? told : Math.round(side * devicePixelRatio))
    const size = { width: pixels(box.width, exact?.inlineSize), height: pixels(box.height, exact?.blockSize) }
    if (size.width === this.size.width && size.height === this.size.height) return
    Object.assign(this.canvas, (this.size = size))
    this.gl.viewport(0, 0, size.width, size.height)
    this.emit({ type: 'resize' })
  }

  private fillScreenAtFirstPress(): void {
    const fill = (): void => {
      // Escape, for one, is no press to the browser.
      if (navigator.userActivation?.isActive === false) return
      for (const type of PRESSES) removeEventListener(type, fill)
      this.fullscreen = true
    }
    for (const type of PRESSES) addEventListener(type, fill, { signal: this.closing.signal })
  }
}
