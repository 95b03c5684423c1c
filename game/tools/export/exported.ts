import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { packageRoot } from '../../../engine/hosts/node/package-root.ts'

/** Starts an exported game, as a script, which Node begins sooner than a module. Only an export has it. */
export const START_MODULE = 'start-exported.cjs'

/** Whether this is a player's copy, which has no use for the designer's tools. */
export const isExported: boolean = existsSync(join(packageRoot, START_MODULE))

/** Lists the modes whose pictures and sounds an exported game has. */
export const MODES_FILE = 'modes.json'

export function exportedModes(): string[] | undefined {
  return isExported ? JSON.parse(readFileSync(join(packageRoot, MODES_FILE), 'utf8')) : undefined
}
