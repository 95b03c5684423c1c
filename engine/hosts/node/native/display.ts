import { UserError } from '../../../errors.ts'

/** SDL's drivers for running without a screen, which someone who needs only sound or input may ask for. */
const screenlessDrivers = ['dummy', 'offscreen']

/** Why no window can open here and what to do about it, as far as the environment tells. */
export function displayProblem(env: NodeJS.ProcessEnv, platform: NodeJS.Platform): string | undefined {
  if (platform !== 'linux' || env.DISPLAY) return undefined
  return env.WAYLAND_DISPLAY
    ? 'On Wayland the game needs XWayland, and DISPLAY is not set. Install or enable XWayland, then log in again.'
    : 'There is no display to open a window on. Run this from a desktop, or put `xvfb-run -a` before the command.'
}

/** Call before SDL loads. The GL addon takes any Linux window for an X11 one, so Wayland goes through XWayland. */
export function chooseVideoDriver(env: NodeJS.ProcessEnv, platform: NodeJS.Platform): void {
  if (platform !== 'linux' || screenlessDrivers.includes(env.SDL_VIDEODRIVER ?? '')) return
  const problem = displayProblem(env, platform)
  if (problem) throw new UserError(problem)
  env.SDL_VIDEODRIVER = 'x11'
  // SDL's own renderer is never used, and must not take the window for another context.
  env.SDL_RENDER_DRIVER = 'software'
  env.SDL_FRAMEBUFFER_ACCELERATION = '0'
}

/** For when SDL has tried the display and failed. */
export function unreachableDisplay(env: NodeJS.ProcessEnv, platform: NodeJS.Platform): UserError {
  return new UserError(
    platform === 'linux'
      ? `The display "${env.DISPLAY}" does not answer. Correct DISPLAY, or put \`xvfb-run -a\` before the command.`
      : 'There is no display to open a window on. Run this from a desktop session.',
  )
}
