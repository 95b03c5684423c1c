import { requireFrom } from './native/locate.ts'
import { packageRoot } from './package-root.ts'

/**
 * Loads a package at the moment of use. In the command and in an export, the launcher does this instead, from the
 * scripts that compile-late.mjs lists.
 */
export function loadLate<Exports>(name: 'bidi-js' | 'pngjs' | 'write-file-atomic'): Exports {
  return requireFrom(packageRoot)(name)
}
