import { readFileSync, rmSync } from 'node:fs'
import { basename, dirname, join, relative, resolve } from 'node:path'
import { UserError } from '../../../engine/errors.ts'
import { explainFailure, makeFolder } from '../../../engine/hosts/node/file-system.ts'
import { nodeFiles } from '../../../engine/hosts/node/files.ts'
import { packageRoot } from '../../../engine/hosts/node/package-root.ts'
import { findFiles } from '../../../engine/resources/files.ts'
import { CONSTANTS_FILE } from '../../content/constants/file.ts'
import { levelsFolderOf } from '../../content/game-folder.ts'
import { LEVEL_EXTENSIONS } from '../../content/level-file.ts'
import { fill } from '../../core/words.ts'
import { MODE_NAMES } from '../../modes/levels.ts'
import { writeIfMissing } from '../output.ts'
import { literal } from './listing.ts'

const TEMPLATE = join(packageRoot, 'templates', 'game')
/** Holds a folder for each mode, with its starter levels. */
const STARTERS = join(packageRoot, 'templates', 'modes')

export interface NewGame {
  root: string
  /** Paths inside the folder. */
  written: string[]
  /** Those that were there already, and stay as they were. */
  kept: string[]
}

/** Makes a small working game in `folder`, of one mode if one is named. It adds what is missing and never overwrites. Throws a `UserError`. */
export function initGame(folder: string, mode?: string): NewGame {
  if (folder.trim() === '') throw new UserError('give the new game a folder name, such as my-game')
  const root = resolve(folder)
  const game: NewGame = { root, written: [], kept: [] }
  const files = starterFiles(root, mode)
  explainFailure(folder, 'made into a game', () => {
    try {
      for (const [path, content] of files) {
        makeFolder(dirname(join(root, path)))
        game[writeIfMissing(join(root, path), content) ? 'written' : 'kept'].push(path)
      }
    } catch (error) {
      // The next try would take half of the starter levels for the designer's own, and add no more.
      for (const path of game.written) rmSync(join(root, path), { force: true })
      throw error
    }
  })
  return game
}

function starterFiles(root: string, mode: string | undefined): Map<string, Uint8Array | string> {
  const id = basename(root).normalize()
  const title = id.replace(/[-_]+/g, ' ').replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase())
  const chosen = { title: literal(title), id: literal(id), mode: literal(mode ?? MODE_NAMES[0]) }
  const constants = fill(readFileSync(join(packageRoot, 'templates', 'constants.txt'), 'utf8'), chosen)
  const files = new Map<string, Uint8Array | string>([[CONSTANTS_FILE, constants]])
  // A folder with levels of its own is a game already, which the starter levels would only clutter.
  const levels = levelsFolderOf(nodeFiles, root)
  const hasLevels = levels !== undefined && findFiles(nodeFiles, levels, LEVEL_EXTENSIONS).length > 0
  const copy = (from: string, extensions: readonly string[], to = ''): void => {
    for (const path of findFiles(nodeFiles, from, extensions))
      files.set(join(to, relative(from, path)), readFileSync(path))
  }
  copy(TEMPLATE, ['.txt', '.md', '.frag'])
  if (!hasLevels) copy(join(STARTERS, mode ?? MODE_NAMES[0]), LEVEL_EXTENSIONS, join('levels', '1 First Steps'))
  return files
}
