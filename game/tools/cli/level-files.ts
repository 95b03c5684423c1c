// How commands get from the paths that they were given to levels.
import { isAbsolute, relative, resolve } from 'node:path'
import { isFolder, nodeFiles } from '../../../engine/hosts/node/files.ts'
import { findFiles } from '../../../engine/resources/files.ts'
import { levelsFolderOf } from '../../content/game-folder.ts'
import { LEVEL_EXTENSIONS, loadLevelFile } from '../../content/level-file.ts'
import type { Catalog } from '../../core/catalog.ts'
import type { Level } from '../../core/mode.ts'
import { formatProblem, LevelError } from '../../core/problems.ts'
import { openGameFolder } from '../find-game.ts'
import { fail } from './exit.ts'

/** Each level file once, with the path that led to it. With no paths, those of the current game. */
export function findLevelFiles(paths: readonly string[], onEmpty: (message: string) => void): Map<string, string> {
  const found = new Map<string, string>()
  const seen = new Set<string>()
  for (const path of paths.length > 0 ? paths : [currentLevels()]) {
    const files = isFolder(path) ? findFiles(nodeFiles, path, LEVEL_EXTENSIONS) : [path]
    if (files.length === 0) onEmpty(`${path}: error: there are no level files here; their names end in .lvl`)
    for (const file of files) {
      if (!seen.has(resolve(file))) found.set(file, path)
      seen.add(resolve(file))
    }
  }
  return found
}

export function loadAndWarn(file: string, catalog: Catalog): Level {
  const level = loadLevelFile(nodeFiles, file, catalog)
  for (const warning of level.warnings) console.error(formatProblem(warning))
  return level
}

/** A broken level fails the command, and is left out. */
export function loadLevels(files: readonly string[], catalogOf: (file: string) => Catalog): Map<string, Level> {
  const levels = new Map<string, Level>()
  for (const file of files) {
    try {
      levels.set(file, loadAndWarn(file, catalogOf(file)))
    } catch (error) {
      if (!(error instanceof LevelError)) throw error
      fail(error.message)
    }
  }
  return levels
}

/** Relative to the current folder, if it lies inside it. */
export function shortened(path: string): string {
  const nearby = relative('.', path)
  return nearby.startsWith('..') || isAbsolute(nearby) ? path : nearby || '.'
}

function currentLevels(): string {
  const { root } = openGameFolder()
  return shortened(levelsFolderOf(nodeFiles, root) ?? root)
}
