import { isAbsolute, join, relative, resolve } from 'node:path'
import { UserError } from '../../engine/errors.ts'
import { BAD_INPUT } from '../cli/exit.ts'
import { levelsFolderOf } from '../content/levels-folder.ts'
import { formatProblem } from '../rules/problems.ts'
import { initGame } from './init.ts'
import { applyOverrides } from './overrides/groups.ts'
import { CONSTANTS_FILE, hasOverrides, isError, loadOverrides } from './overrides/load.ts'

/** `m3engine init`. */
export function init(folder: string): void {
  const { written, kept } = initGame(folder)
  for (const path of written) console.log(`Wrote ${path}`)
  for (const path of kept) console.log(`Kept your ${path}`)
  // A bare word might be taken for a command.
  const path = /^\.|[\\/]/.test(folder) ? folder : `./${folder}`
  console.log(`\nPlay it with: m3engine ${/^[\w./\\:-]+$/.test(path) ? path : `"${path}"`}`)
  console.log('README.md in that folder says what to change first.')
}

/** Puts a game's constants in force for a command that plays these levels. An error stops it: its figures would mislead. */
export function useConstants(paths: readonly string[]): void {
  const games = gamesOf(paths)
  if (games.length > 1) {
    throw new UserError(
      `${games.join(' and ')} each have their own ${CONSTANTS_FILE}; give levels of one game at a time`,
    )
  }
  for (const { overrides, problems } of games.map(loadOverrides)) {
    if (problems.some(isError)) throw new UserError(problems.map(formatProblem).join('\n'))
    for (const warning of problems) console.error(formatProblem(warning))
    applyOverrides(overrides)
  }
}

/** The part of `m3engine check` that follows the levels. */
export function checkConstants(paths: readonly string[]): void {
  for (const game of gamesOf(paths)) {
    const { problems } = loadOverrides(game)
    for (const problem of problems) console.error(formatProblem(problem))
    const errors = problems.filter(isError).length
    const counts = Object.entries({ error: errors, warning: problems.length - errors })
    const summary = counts.map(([noun, count]) => `${count} ${noun}${count === 1 ? '' : 's'}`).join(', ')
    console.log(`Checked ${join(game, CONSTANTS_FILE)}: ${summary}.`)
    if (errors > 0) process.exitCode = BAD_INPUT
  }
}

/** The games with constants of their own that these paths lie in, else the one in the current folder. */
function gamesOf(paths: readonly string[]): string[] {
  const isGame = (root: string): boolean => levelsFolderOf(root) !== undefined && hasOverrides(root)
  const roots = paths.map((path) => resolve(path)).map((path) => (isGame(path) ? path : aboveLevels(path)))
  const named = [...new Set(roots)].filter(isGame)
  return (named.length > 0 ? named : ['.'].filter(isGame)).map(shortened)
}

function aboveLevels(path: string): string {
  return resolve(/^.*[\\/](?=levels([\\/]|$))/i.exec(path)?.[0] ?? path)
}

function shortened(path: string): string {
  const nearby = relative('.', path)
  return nearby.startsWith('..') || isAbsolute(nearby) ? path : nearby || '.'
}
