// On Linux, the graphics driver takes as long to load as a game does to read. So another thread loads it meanwhile.
import { loadKoffi } from './koffi.ts'

/** A driver expects a thread's usual stack, which is far more than koffi gives. */
const STACK_BYTES = 8 * 2 ** 20

/** The launcher and the command each have a copy of this module. */
const LOADING = Symbol.for('m3engine.driver')
const shared = globalThis as { [LOADING]?: Promise<unknown> }

/** Call it as soon as a window is likely. It shows nothing. */
export function preloadDriver(): void {
  // If this fails, the window's context loads the driver, or says why it cannot.
  if (process.platform === 'linux') shared[LOADING] ??= load().catch(() => undefined)
}

/** A driver reads the environment as it loads, and may crash if that changes meanwhile. */
export async function driverSettled(): Promise<void> {
  await shared[LOADING]
}

/** Resolves to the libraries, which koffi would unload if nothing held them. */
async function load(): Promise<unknown> {
  const koffi = loadKoffi()
  koffi.config({ async_stack_size: STACK_BYTES })
  const [x11, gl] = ['libX11.so.6', 'libGL.so.1'].map((name) => koffi.load(name))
  x11.func('int XInitThreads()')()
  // It stays open, since the driver would go with it.
  const display: unknown = x11.func('void *XOpenDisplay(const char *)')(null)
  const askDriver = gl.func('void *glXQueryExtensionsString(void *, int)')
  if (display) await new Promise((resolve) => askDriver.async(display, 0, resolve))
  return [x11, gl]
}
