import { join } from 'node:path'
import type * as SdlModule from '@kmamal/sdl'
import { UserError } from '../../errors.ts'
import type { Gl } from '../../graphics/gl.ts'
import { runCompiled } from './compiled.ts'
import { allAddons, glAddon, sdlAddon, type Addon } from './native/addon.ts'
import { chooseVideoDriver, unreachableDisplay } from './native/display.ts'
import { binaryPath, findWorking, requireFrom } from './native/locate.ts'
import { packageRoot } from './package-root.ts'

export type Sdl = typeof SdlModule

/** With the addon's way to present a frame. */
export type NativeGl = Gl & { swap(): void }

/** The two private parts of @kmamal/sdl that we reach into, which is why its version is pinned. */
export interface SdlInternals {
  globals: { events: Record<'poll' | 'stopPolling' | 'switchToPollingFast' | 'switchToPollingSlow', () => void> }
  bindings: { events_poll(dispatch: (event: { family?: string }) => void): void }
}

export interface Addons {
  sdl: Sdl
  internals: SdlInternals
  createContext(width: number, height: number, options: { window: unknown }): NativeGl | null
  /** Destroys every context and surface, even those that no longer answer. */
  resetGl(): void
  /** Where the working SDL addon is installed. */
  sdlFolder: string
}

/** The addons' own JavaScript, which the build has put into one file. */
type AddonScripts = (
  binaries: Record<string, unknown>,
  require: NodeJS.Require,
) => { sdl(): Sdl; sdlGlobals(): SdlInternals['globals']; gl(): Addons['createContext'] }

async function workingFolders(): Promise<string[]> {
  const found = allAddons.flatMap((addon) => findWorking(addon) ?? [])
  if (found.length === allAddons.length) return found
  await (await import('./native/install.ts')).installAddons(allAddons)
  return allAddons.map((addon) => {
    const folder = findWorking(addon)
    if (!folder) throw new UserError(`${addon.packageName} was set up, but does not load. Run: npx m3engine setup`)
    return folder
  })
}

/** Loads SDL and GL. The first call on a machine may have to download or build them. */
export async function loadAddons(): Promise<Addons> {
  // First, so that nobody waits for a build only to hear that there is no display.
  chooseVideoDriver(process.env, process.platform)
  const folders = await workingFolders()
  const require = requireFrom(packageRoot)
  const folderOf = (addon: Addon): string => folders[allAddons.indexOf(addon)]
  const bindings: SdlInternals['bindings'] = require(binaryPath(sdlAddon, folderOf(sdlAddon)))
  const gl: { cleanup(): void } = require(binaryPath(glAddon, folderOf(glAddon)))
  const binaries = { [sdlAddon.binary]: bindings, [glAddon.binary]: gl }
  const scripts = runCompiled<AddonScripts>(join(packageRoot, 'dist/addons.js'))(binaries, require)
  const sdl = scripts.sdl()
  if (!sdl.info.drivers.video.current) throw unreachableDisplay(process.env, process.platform)
  return {
    sdl,
    internals: { globals: scripts.sdlGlobals(), bindings },
    createContext: scripts.gl(),
    resetGl: () => gl.cleanup(),
    sdlFolder: folderOf(sdlAddon),
  }
}
