import { execFile } from 'node:child_process'
import { readdirSync, realpathSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { UserError } from '../../../engine/errors.ts'
import type { Copy } from './item.ts'

/** The shared libraries in a process, before and after it loads the addons. */
export interface Loaded {
  byNode: string[]
  byAll: string[]
}

const PROBE = `
  const loaded = () => process.report.getReport().sharedObjects
  const byNode = loaded()
  for (const binary of process.argv.slice(1)) require(binary)
  console.log(JSON.stringify({ byNode, byAll: loaded() }))`

const C_LIBRARY = /^(ld[-.]|ld64|linux-|lib(c|m|mvec|dl|rt|pthread|resolv|util|anl|nss_\w+|c\.musl-\w+)(-[\d.]+)?\.so)/
const GL_DRIVER = /^lib(GL|EGL|OpenGL|glapi|gallium|LLVM|vulkan|nvidia|cuda)/
/** The player's GL driver loads these too, and may need a newer one than Node does. */
const SHARED_WITH_DRIVER = /^lib(stdc\+\+|gcc_s|z|zstd)\.so/

/** Asks the system's own loader, which needs no tool installed and also sees a library that opens another by hand. */
export async function loadedLibraries(binaries: readonly string[]): Promise<Loaded> {
  const env = { ...process.env, LD_PRELOAD: '', DYLD_INSERT_LIBRARIES: '', NODE_OPTIONS: '' }
  const { stdout } = await promisify(execFile)(process.execPath, ['--eval', PROBE, ...binaries], { env })
  return JSON.parse(stdout)
}

/**
 * Libraries in lib/ are always used. One in spare/ is used only if the player's system has none of that name, because
 * the graphics driver must get the versions that it was built for.
 */
function placeOnLinux(source: string, isNodes: boolean): string[] {
  const name = basename(source)
  if (C_LIBRARY.test(name) || GL_DRIVER.test(name)) return []
  const isOurs = name.startsWith('libSDL') || (isNodes && !SHARED_WITH_DRIVER.test(name))
  return [isOurs ? `lib/${name}` : `spare/${name}/${name}`]
}

/** macOS reports a library's real name, but it may have been asked for by the name of a link. */
function placeOnMac(source: string): string[] {
  if (/^\/(usr\/lib|System|Library\/Apple)\//.test(source)) return []
  const real = realpathSync(source)
  return readdirSync(dirname(real))
    .filter((name) => name.endsWith('.dylib') && realpathSync(join(dirname(real), name)) === real)
    .map((name) => `lib/${name}`)
}

/** Where each library goes in the runtime folder. On Windows, Node needs none, and the addons carry their own. */
export function libraryItems({ byNode, byAll }: Loaded, platform: NodeJS.Platform): Copy[] {
  if (platform === 'win32') return []
  return byAll
    .filter((source) => /\.(so(\.|$)|dylib$)/.test(basename(source)))
    .flatMap((source) => {
      const paths = platform === 'darwin' ? placeOnMac(source) : placeOnLinux(source, byNode.includes(source))
      return paths.map((path) => ({ path, source }))
    })
}

/** Debian's and Fedora's own builds read parts of Node from fixed paths under /usr, which no launcher can redirect. */
export function rootedPath(defines: readonly string[]): string | undefined {
  return defines.map((define) => /^NODE_SHARED_BUILTIN_\w+=(.+)/.exec(define)?.[1]).find(Boolean)
}

export function refuseRootedNode(defines: readonly string[]): void {
  const path = rootedPath(defines)
  if (!path) return
  throw new UserError(
    `${process.execPath} cannot go into an export: it reads ${path}, which a player will not have.\n` +
      'Install Node from https://nodejs.org, and export again with that one; or name a --target, which brings its own.',
  )
}
