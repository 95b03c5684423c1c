import type * as Koffi from 'koffi'
import { requireFrom } from './native/locate.ts'
import { packageRoot } from './package-root.ts'

/**
 * Calls into C libraries. It throws where this optional package is missing. Its own script only picks this binary,
 * but first loads much of Node, so it is passed over, which is why its version is pinned.
 */
export function loadKoffi(): Pick<typeof Koffi, 'config' | 'load'> {
  return requireFrom(packageRoot)(`koffi/build/koffi/${process.platform}_${process.arch}/koffi.node`)
}
