import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, dirname, join, relative, resolve } from 'node:path'
import { errorCode, messageOf, UserError } from '../../engine/errors.ts'
import { packageRoot } from '../../engine/package-root.ts'
import { findFiles } from '../../engine/resources/files.ts'
import { levelsFolderOf } from '../content/levels-folder.ts'
import { listConstants } from './overrides/listing.ts'

const TEMPLATE = join(packageRoot, 'templates', 'game')

const CAUSES: Record<string, string> = {
  EEXIST: 'a file is in the way of a folder',
  ENOTDIR: 'a file is in the way of a folder',
  EACCES: 'you do not have permission to write there',
  EPERM: 'you do not have permission to write there',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
}

export interface NewGame {
  root: string
  /** Paths inside the folder. */
  written: string[]
  /** Those that were there already, and stay as they were. */
  kept: string[]
}

/** Makes a small working game in `folder`. It adds what is missing and never overwrites. Throws a `UserError`. */
export function initGame(folder: string): NewGame {
  if (folder.trim() === '') throw new UserError('give the new game a folder name, such as my-game')
  const root = resolve(folder)
  const game: NewGame = { root, written: [], kept: [] }
  const files = starterFiles(root)
  try {
    for (const [path, content] of files) {
      mkdirSync(dirname(join(root, path)), { recursive: true })
      game[writeNew(join(root, path), content) ? 'written' : 'kept'].push(path)
    }
  } catch (error) {
    throw new UserError(`${folder}: no game can be made here: ${CAUSES[errorCode(error) ?? ''] ?? messageOf(error)}`)
  }
  return game
}

function starterFiles(root: string): Map<string, Uint8Array | string> {
  const id = basename(root).normalize()
  const title = id.replace(/[-_]+/g, ' ').replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase())
  const files = new Map<string, Uint8Array | string>([
    ['constants.ts', listConstants({ 'constants.id': id, 'text.title': title })],
  ])
  // A folder with levels of its own is a game already, which the starter levels would only clutter.
  const levels = levelsFolderOf(root)
  const hasLevels = levels !== undefined && findFiles(levels, ['.lvl']).length > 0
  const extensions = ['.txt', '.md', '.frag', ...(hasLevels ? [] : ['.lvl'])]
  for (const path of findFiles(TEMPLATE, extensions)) files.set(relative(TEMPLATE, path), readFileSync(path))
  return files
}

function writeNew(path: string, content: Uint8Array | string): boolean {
  try {
    writeFileSync(path, content, { flag: 'wx' })
    return true
  } catch (error) {
    if (errorCode(error) === 'EEXIST') return false
    throw error
  }
}
