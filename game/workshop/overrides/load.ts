import { existsSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { messageOf } from '../../../engine/errors.ts'
import { packageRoot } from '../../../engine/package-root.ts'
import { MEGABYTE, readLimited } from '../../../engine/resources/files.ts'
import { FILE_START, type Problem } from '../../rules/problems.ts'
import { readOverrides, type Reading } from './read.ts'

export const CONSTANTS_FILE = 'constants.ts'

export const isError = ({ severity }: Problem): boolean => severity === 'error'

export function isSampleGame(root: string): boolean {
  return existsSync(root) && realpathSync(root) === realpathSync(packageRoot)
}

/** The sample game's file is built in, so it overrides nothing. */
export function hasOverrides(root: string): boolean {
  return existsSync(join(root, CONSTANTS_FILE)) && !isSampleGame(root)
}

/** What the game in `root` overrides, which is nothing if it has no such file. */
export function loadOverrides(root: string): Reading {
  if (!hasOverrides(root)) return { overrides: {}, problems: [] }
  const file = join(root, CONSTANTS_FILE)
  let content: Uint8Array
  try {
    content = readLimited(file, MEGABYTE)
  } catch (error) {
    const message = messageOf(error).slice(`${file}: `.length)
    return { overrides: {}, problems: [{ severity: 'error', file, ...FILE_START, message }] }
  }
  return readOverrides(content, file)
}
