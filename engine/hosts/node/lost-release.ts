import type { Addons } from './addons.ts'
import { loadSdlLibrary } from './sdl-library.ts'

const PRIMARY_MASK = 1

/**
 * On X11, SDL never hears of a release outside the window. It takes the button to be held still, and so drops the next
 * press. This asks the system for the button's true state, to tell when that press has come.
 */
export class LostRelease {
  private state: 'held' | 'released' | undefined
  private isDown: (() => boolean) | undefined

  constructor(private readonly addons: Addons) {}

  /** The mouse has left the window with its button down. */
  suspect(): void {
    if (process.platform !== 'linux') return
    this.state = 'held'
    if (!this.isDown) this.load()
  }

  /** SDL has reported a press, so it is in step. */
  forget(): void {
    this.state = undefined
  }

  /** At a move or a release. Returns whether a press came before it that SDL dropped. */
  hidesPress(phase: 'move' | 'up'): boolean {
    if (!this.state || !this.isDown) return false
    const isDown = phase === 'up' || this.isDown()
    const isPress = isDown && this.state === 'released'
    if (!isDown) this.state = 'released'
    else if (isPress || phase === 'up') this.forget()
    return isPress
  }

  private load(): void {
    try {
      const buttons = loadSdlLibrary(this.addons).func('uint32_t SDL_GetGlobalMouseState(int *, int *)')
      this.isDown = () => (buttons(null, null) & PRIMARY_MASK) !== 0
    } catch {
      // koffi is optional. Without it, one click is lost.
    }
  }
}
