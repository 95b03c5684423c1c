// Changes to a game's files that can be taken back. No step writes over anything but what it has read.
import { lstatSync, readFileSync, renameSync, rmdirSync, rmSync } from 'node:fs'
import { dirname, extname, join } from 'node:path'
import { UserError } from '../../../../engine/errors.ts'
import { explainFailure, makeFolder, retryIfBusy } from '../../../../engine/hosts/node/file-system.ts'
import { writeOutput } from '../../output.ts'
import { pathInside } from '../commands/paths.ts'

export interface Move {
  from: string
  to: string
}

export type Step =
  | ({ type: 'move' } & Move)
  /** With no content before or after, there is no file then. */
  | { type: 'write'; path: string; before?: Uint8Array; after?: Uint8Array }
  | { type: 'folder'; path: string; makes: boolean }

export const isTaken = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined

/** Where two swap names, or one changes only its case, it waits under a name with which the game still finds it. */
export function movesOf(wanted: readonly Move[]): Step[] {
  const moves = wanted.filter(({ from, to }) => from !== to)
  const sources = new Set(moves.map(({ from }) => from.toLowerCase()))
  const waitingPlace = ({ from, to }: Move): string =>
    sources.has(to.toLowerCase()) ? `${from} (moving)${extname(from)}` : to
  return [
    ...moves.map((move) => ({ from: move.from, to: waitingPlace(move) })),
    ...moves.map((move) => ({ from: waitingPlace(move), to: move.to })),
  ].flatMap((move) => (move.from === move.to ? [] : [{ type: 'move', ...move }]))
}

function inverseOf(step: Step): Step {
  if (step.type === 'move') return { ...step, from: step.to, to: step.from }
  return step.type === 'write' ? { ...step, before: step.after, after: step.before } : { ...step, makes: !step.makes }
}

export const reversed = (steps: readonly Step[]): Step[] => steps.map(inverseOf).reverse()

function refuseTaken(path: string): void {
  if (isTaken(path)) throw new UserError(`${path}: there is something of that name already; rename or move it`)
}

function take(step: Step): void {
  if (step.type === 'move') {
    return explainFailure(step.from, 'moved', () => {
      refuseTaken(step.to)
      makeFolder(dirname(step.to))
      retryIfBusy(() => renameSync(step.from, step.to))
    })
  }
  const { path } = step
  explainFailure(path, 'changed', () => {
    if (step.type === 'folder') {
      if (!step.makes) return rmdirSync(path)
      refuseTaken(path)
      return makeFolder(path)
    }
    if (!step.before) refuseTaken(path)
    else if (!readFileSync(path).equals(step.before))
      throw new UserError(`${path}: left as it is, because it has been changed since`)
    if (step.after) writeOutput({ path, kind: 'level' }, step.after)
    else rmSync(path)
  })
}

/** Takes all of the steps or, if one fails, none. Throws a `UserError`. */
export function takeSteps(steps: readonly Step[]): void {
  const taken: Step[] = []
  try {
    for (const step of steps) {
      take(step)
      taken.push(step)
    }
  } catch (error) {
    reversed(taken).forEach(take)
    throw error
  }
}

/** Where a file or a folder is after these steps. */
export function pathAfter(steps: readonly Step[], start: string): string {
  return steps.reduce((path, step) => {
    const rest = step.type === 'move' ? pathInside(step.from, path) : undefined
    return step.type === 'move' && rest !== undefined ? join(step.to, rest) : path
  }, start)
}
