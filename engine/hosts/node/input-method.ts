import type { Rect } from '../../geometry.ts'
import type { Addons } from './addons.ts'
import { loadSdlLibrary } from './sdl-library.ts'

export interface InputMethod {
  /** Takes the field that is being typed in, in the window's units, or none. */
  moveTo(field: Rect | undefined, isFocused: boolean): void
  /** What is being composed, if the events that wait will change that. The addon throws those events away. */
  peek(): string | undefined
}

/** From SDL_events.h: the two types, and the places in an `SDL_TextEditingEvent`. */
const [TEXT_EDITING, TEXT_INPUT] = [0x302, 0x303]
const EVENT = { bytes: 56, text: 12, start: 44 }
const PEEK = 1
const MOST_EVENTS = 32

/** Whether an input method may take keys before the game sees them. On macOS, SDL reports them all the same. */
export function mayTakeKeys(env: NodeJS.ProcessEnv, platform: NodeJS.Platform): boolean {
  return platform === 'win32' || (platform === 'linux' && /@im=(?!none\b)\w/.test(env.XMODIFIERS ?? ''))
}

/**
 * While SDL takes text, an input method turns letter keys into syllables. The addon starts that and has no way to stop
 * it, so SDL is called directly. Undefined where that is not needed, or cannot be done.
 */
export function findInputMethod(addons: Addons): InputMethod | undefined {
  if (!mayTakeKeys(process.env, process.platform)) return undefined
  try {
    const sdl = loadSdlLibrary(addons)
    const start = sdl.func('void SDL_StartTextInput()')
    const stop = sdl.func('void SDL_StopTextInput()')
    const place = sdl.func('void SDL_SetTextInputRect(const int *)')
    const pump = sdl.func('void SDL_PumpEvents()')
    const peep = sdl.func('int SDL_PeepEvents(void *, int, int, uint32_t, uint32_t)')
    const events = Buffer.alloc(MOST_EVENTS * EVENT.bytes)
    let isTaking = true
    let told = ''
    const moveTo: InputMethod['moveTo'] = (field, isFocused) => {
      const rect = field && Int32Array.of(field.x, field.y, field.width, field.height)
      // On Windows SDL reaches the input method only while it has the focus, so it is told again when that comes.
      const state = `${rect} ${isFocused}`
      if (state === told) return
      if (!rect) stop()
      else if (!isTaking) start()
      if (rect) place(rect)
      isTaking = rect !== undefined
      told = state
    }
    const peek = (): string | undefined => {
      if (!isTaking) return undefined
      pump()
      const count = peep(events, MOST_EVENTS, PEEK, TEXT_EDITING, TEXT_INPUT)
      return composedIn(events.subarray(0, Math.max(0, count) * EVENT.bytes))
    }
    return { moveTo, peek }
  } catch {
    // koffi is optional. Without it the player has to switch the input method off.
    return undefined
  }
}

function composedIn(events: Buffer): string | undefined {
  let composed: string | undefined
  for (let at = 0; at < events.length; at += EVENT.bytes) {
    const text = events.toString('utf8', at + EVENT.text, events.indexOf(0, at + EVENT.text))
    const before = composed ?? ''
    // On Linux a text too long for one event comes in pieces, each of which says how many letters went before.
    const goesOn =
      process.platform === 'linux' &&
      Buffer.byteLength(before + text) >= EVENT.start - EVENT.text &&
      events.readInt32LE(at + EVENT.start) === [...before].length
    composed = events.readUInt32LE(at) === TEXT_INPUT ? undefined : goesOn ? before + text : text
  }
  return composed
}
