import { defaultDefinition } from '../../game/content/constants/defaults.ts'
import { parseCellName } from '../../game/core/cell-name.ts'
import { formatProblem, LevelError } from '../../game/core/problems.ts'
import type { GameRecord } from '../../game/core/session.ts'
import { BUILT_IN_CATALOG } from '../../game/grid/catalog.ts'
import { writeGrid } from '../../game/grid/rules/notation.ts'
import { applyStep, type Step } from '../../game/grid/rules/steps.ts'
import { readLevel, resumeSession } from '../../game/modes/levels.ts'
import { swapGame } from '../../game/modes/swap/game.ts'
import type { SwapLevel } from '../../game/modes/swap/level.ts'

/** The tests' own rule numbers, so that retuning `constants.ts` breaks none of them. */
export const NUMBERS = {
  moves: 20,
  target: 1_000_000,
  shuffles: 3,
  pointsPerPiece: 10,
  pointsPerBlocker: 20,
  pointsPerDelivery: 500,
  pointsPerSpareMove: 200,
  extraMoves: 5,
  calmDepth: 25,
  twoStarPercent: 120,
  threeStarPercent: 140,
}

export const { constants } = defaultDefinition

export const load = (text: string | Uint8Array, catalog = BUILT_IN_CATALOG) =>
  readLevel(text, 'test.lvl', catalog) as SwapLevel

export const resume = (record: GameRecord) => resumeSession(record, BUILT_IN_CATALOG)

/** What `check` prints for a level, without the file's name. */
export function problemsIn(text: string | Uint8Array, catalog = BUILT_IN_CATALOG) {
  const shown = (problems) => problems.map((problem) => formatProblem(problem).replace('test.lvl:', ''))
  try {
    return shown(load(text, catalog).warnings)
  } catch (error) {
    if (error instanceof LevelError) return shown(error.problems)
    throw error
  }
}

export const rows = (text: string) => text.trim().split(/\s*\n\s*/)

/** Plays moves on a level, which must be just as written: one that the reader had to mend is a slip in the test. */
export function play(text: string, moves = '', { seed = 1, catalog = BUILT_IN_CATALOG, ...numbers } = {}) {
  const level = load(text, catalog)
  if (level.warnings.length > 0) throw new Error(level.warnings.map(formatProblem).join('\n'))
  const game = swapGame(level, { ...NUMBERS, ...numbers }, seed)
  const start = game.board.clone()
  const steps: Step[] = []
  const refusals = moves
    .split(' ')
    .filter(Boolean)
    .map((move) => game.play(move, steps))
  const cell = (name: string) => game.board.cellAt(parseCellName(name).column, parseCellName(name).row)
  const names = (cells: readonly number[]) => cells.map((each) => game.board.nameOf(each)).join(' ')
  const stepsOf = <Type extends Step['type']>(type: Type) =>
    steps.filter((step): step is Extract<Step, { type: Type }> => step.type === type)
  return {
    game,
    steps,
    refusals,
    cell,
    names,
    stepsOf,
    clears: game.clearsIn(steps),
    /** The first step of the first cascade. */
    first: stepsOf('cleared')[0],
    /** The board just after the first step of a type, with `_` for an empty cell. */
    after(type: Step['type']) {
      const index = steps.findIndex((step) => step.type === type)
      if (index < 0) throw new Error(`there is no ${type} step`)
      const board = start.clone()
      for (const step of steps.slice(0, index + 1)) applyStep(board, step)
      return writeGrid(board).map((row) => row.replaceAll('?', '_'))
    },
    /** A picture of the board, with `#` on these cells. */
    map: (cells: readonly number[]) =>
      Array.from({ length: start.height }, (_, row) =>
        Array.from({ length: start.width }, (_, x) => (cells.includes(start.cellAt(x, row)) ? '#' : '.')).join(' '),
      ),
    layersAt: (blocker: string, name: string) => game.board.layersAt(blocker, cell(name)),
  }
}

/** Like `play`, with random pieces of kinds 1 to 5 only: written 7s and 8s then match nothing but one another. */
export const stage: typeof play = (text, ...rest) => play(`colors: 5\n${text}`, ...rest)
