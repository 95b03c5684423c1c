import type { Cell } from '../../core/mechanic.ts'
import { Random } from '../../core/random.ts'
import type { Board } from './board.ts'
import { isColor } from './cell.ts'
import type { GridMove, MoveOn } from './grid-move.ts'
import type { Change } from './steps.ts'

/** Small boards may have few good arrangements, so they get more tries: about this many cells are placed in all. */
const EFFORT = 20_000

/** Scatters the pieces, then trades away each one that matches. Returns where each cell's piece came from. */
function scatter(board: Board, { cascade }: GridMove, random: Random, cells: readonly Cell[]): Cell[] | undefined {
  const origins = random.shuffled(cells)
  board.rearrange(cells.map((to, index) => ({ from: origins[index], to })))
  const isMatched = (index: number): boolean => cascade?.clearsAt(cells[index]) ?? false
  const trade = (a: number, b: number): void => {
    board.exchange(cells[a], cells[b])
    ;[origins[a], origins[b]] = [origins[b], origins[a]]
  }
  for (let index = 0; index < cells.length; index++) {
    if (!isMatched(index)) continue
    const start = random.below(cells.length)
    for (let offset = 0; ; offset++) {
      if (offset === cells.length) return undefined
      const other = (start + offset) % cells.length
      trade(index, other)
      if (!isMatched(index) && !isMatched(other)) break
      trade(index, other)
    }
  }
  return origins
}

export interface ShufflePlan {
  change: Change
  /** The random state once it is carried out. */
  random: number
}

/** A shuffle that leaves no match and a move, with new pieces if no arrangement does. It changes nothing itself. */
export function planShuffle(board: Board, moveOn: MoveOn, randomState: number): ShufflePlan | undefined {
  const random = new Random(randomState)
  const trial = board.clone()
  const move = moveOn(trial)
  const cells = board.cells.filter((cell) => !board.fixed[cell] && (isColor(board.piece[cell]) || board.special[cell]))
  if (cells.length === 0) return undefined
  for (let placed = 0; placed < EFFORT; placed += cells.length) {
    const origins = scatter(trial.copyFrom(board), move, random, cells)
    if (!origins || !move.hasMove()) continue
    const moves = cells.map((to, index) => ({ from: origins[index], to }))
    return { change: { type: 'moved', cause: 'shuffle', moves }, random: random.state }
  }
  const colored = cells.filter((cell) => isColor(board.piece[cell]))
  trial.copyFrom(board)
  if (!move.deal(random, colored)) return undefined
  const dealt = colored.map((cell) => ({ cell, content: trial.contentOf(cell) }))
  return { change: { type: 'changed', cause: 'deal', cells: dealt }, random: random.state }
}
