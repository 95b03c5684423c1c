import type { ModeRules } from '../../core/mode.ts'
import { ON_A_GRID } from '../../grid/bots/rules.ts'
import { GRID_LIMITS, type GridNumbers } from '../../grid/rules/numbers.ts'
import { swapGame, type SwapGame } from './game.ts'
import type { SwapLevel } from './level.ts'
import { SWAP } from './move.ts'
import { readSwapLevel } from './read.ts'

export const rules: ModeRules<SwapLevel, SwapGame, GridNumbers> = {
  ...ON_A_GRID,
  moveNames: [SWAP],
  limits: GRID_LIMITS,
  numbersIn: (constants) => constants.swap,
  read: readSwapLevel,
  start: (level, numbers, seed) => swapGame(level, numbers, seed),
}
