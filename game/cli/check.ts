import { isAbsolute, relative, resolve } from 'node:path'
import { findFiles } from '../../engine/resources/files.ts'
import { openGameFolder } from '../content/game-folder.ts'
import { levelKind, loadLevelFile } from '../content/level-file.ts'
import { LevelIds } from '../content/level-ids.ts'
import { isFolder, levelsFolderOf } from '../content/levels-folder.ts'
import { formatProblem, LevelError, type Problem } from '../rules/problems.ts'
import { BAD_INPUT } from './exit.ts'

/** `m3engine check`: prints every problem, then a count. Warnings alone do not fail it. */
export function check(paths: readonly string[]): void {
  const checked = new Set<string>()
  const games = new Map<string, LevelIds>()
  const counts = { error: 0, warning: 0 }

  for (const path of paths.length > 0 ? paths : [currentLevels()]) {
    const files = isFolder(path) ? findFiles(path, levelKind.extensions) : [path]
    if (files.length === 0) {
      console.error(`${path}: error: there are no level files here; their names end in .lvl`)
      counts.error++
    }
    for (const file of files.filter((file) => !checked.has(resolve(file)))) {
      checked.add(resolve(file))
      // Ids clash only within one game: the nearest `levels` folder, else the folder that was asked for.
      const game = /^.*[\\/]levels(?=[\\/])/i.exec(resolve(file))?.[0] ?? resolve(path)
      const ids = games.get(game) ?? new LevelIds()
      games.set(game, ids)
      for (const problem of problemsOf(file, ids)) {
        console.error(formatProblem(problem))
        counts[problem.severity]++
      }
    }
  }

  const { error, warning } = counts
  console.log(`Checked ${count(checked.size, 'level')}: ${count(error, 'error')}, ${count(warning, 'warning')}.`)
  if (error > 0) process.exitCode = BAD_INPUT
}

function currentLevels(): string {
  const { root } = openGameFolder()
  const folder = levelsFolderOf(root) ?? root
  const nearby = relative('.', folder)
  return nearby.startsWith('..') || isAbsolute(nearby) ? folder : nearby || '.'
}

function problemsOf(file: string, ids: LevelIds): readonly Problem[] {
  try {
    const { id, warnings } = loadLevelFile(file)
    const clash = ids.claim(id, file)
    return clash ? [clash, ...warnings] : warnings
  } catch (error) {
    if (!(error instanceof LevelError)) throw error
    return error.problems
  }
}

function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`
}
