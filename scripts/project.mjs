import { spawnSync } from 'node:child_process'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = dirname(dirname(fileURLToPath(import.meta.url)))

/**
 * @param {string[]} parts
 * @returns {string}
 */
export function inProject(...parts) {
  return join(root, ...parts)
}

/**
 * Runs a step of the build, and exits if it fails. Its output goes to standard error, because standard output belongs
 * to the game's `--json` and `--trace`.
 * @param {string} command
 * @param {string[]} args
 * @param {{ shell?: boolean }} options
 * @returns {void}
 */
export function runStep(command, args, options = {}) {
  const { status, error } = spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2], ...options })
  if (error) console.error(`Could not run ${command}: ${error.message}`)
  if (status !== 0) process.exit(status ?? 1)
}
