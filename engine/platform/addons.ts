import { createRequire } from 'node:module'
import type * as SdlModule from '@kmamal/sdl'

export type Sdl = typeof SdlModule

/** WebGL 1, with the addon's way to present a frame. */
export type Gl = WebGLRenderingContext & { swap(): void }

export interface Addons {
  sdl: Sdl
  createContext(width: number, height: number, options: { window: unknown }): Gl | null
  /** Resolves modules from wherever the working addons are installed. */
  require: NodeJS.Require
}

export async function loadAddons(): Promise<Addons> {
  const require = createRequire(import.meta.url)
  return { sdl: require('@kmamal/sdl'), createContext: require('@kmamal/gl'), require }
}
