import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { root, runStep } from './project.mjs'

/** @typedef {{ version?: string, optional?: boolean, optionalDependencies?: Record<string, string> }} LockedPackage */

/** npm writes this file last, so it is also the sign that an install finished. */
const installRecord = 'node_modules/.package-lock.json'

/**
 * @param {string} lockFile
 * @returns {Record<string, LockedPackage>}
 */
function packagesIn(lockFile) {
  return existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, 'utf8')).packages : {}
}

/**
 * Whether node_modules holds what package-lock.json asks for. Optional packages may be absent, as most are for other
 * systems. The addons are the exception: npm drops one that fails to build, and the compiler needs its types.
 * @param {string} project
 * @returns {boolean}
 */
export function isInstalled(project) {
  const { '': self, ...locked } = packagesIn(join(project, 'package-lock.json'))
  const installed = packagesIn(join(project, installRecord))
  const addons = Object.keys(self?.optionalDependencies ?? {}).map((name) => `node_modules/${name}`)
  return Object.entries(locked).every(([path, { version, optional }]) =>
    path in installed ? installed[path].version === version : optional && !addons.includes(path),
  )
}

/**
 * Installs without the addons' own scripts, which compile in silence or fail. The game sets the addons up itself.
 * @returns {void}
 */
export function ensureInstalled() {
  if (isInstalled(root)) return
  console.error('Installing dependencies...')
  const install = existsSync(join(root, installRecord)) ? 'install --no-save' : 'ci'
  // The npm that started this script hands its own settings down, so those that matter are spelled out.
  const settings = '--include=dev --include=optional --global=false --dry-run=false --package-lock-only=false'
  // On Windows npm is a batch file, which needs a shell.
  runStep(`npm ${install} --ignore-scripts --no-audit --no-fund ${settings}`, [], { shell: true })
}
