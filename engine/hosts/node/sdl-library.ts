import { dirname, join } from 'node:path'
import type { IKoffiLib } from 'koffi'
import type { Addons } from './addons.ts'
import { loadKoffi } from './koffi.ts'
import { sdlAddon } from './native/addon.ts'
import { binaryPath } from './native/locate.ts'

/** SDL itself, for the calls that the addon lacks. It throws where the optional package koffi is missing. */
export function loadSdlLibrary({ sdlFolder }: Addons): IKoffiLib {
  const addon = binaryPath(sdlAddon, sdlFolder)
  // On Linux, a library also answers for those that it links to.
  return loadKoffi().load(process.platform === 'win32' ? join(dirname(addon), 'SDL2.dll') : addon)
}
