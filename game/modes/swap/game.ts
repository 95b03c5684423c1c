import { GridGame } from '../../grid/rules/game.ts'
import type { GridNumbers } from '../../grid/rules/numbers.ts'
import type { SwapLevel } from './level.ts'
import { SwapMove } from './move.ts'

export type SwapGame = GridGame<SwapLevel>

export function swapGame(level: SwapLevel, numbers: GridNumbers, seed: number): SwapGame {
  return new GridGame(level, numbers, seed, (board) => new SwapMove(board, level))
}
