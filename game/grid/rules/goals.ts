import type { BoardView, Goal } from '../../core/mechanic.ts'

/** The subject of a goal for points. */
export const SCORE = 'score'

/** What a goal asks for before the first move. */
export function remainingAtStart(goal: Goal, board: BoardView): number {
  return goal.remaining({ board, score: 0, collected: () => 0 })
}

/** The word in `goals: clear board`, which asks to leave no piece where no new ones come. */
export const BOARD = 'board'

export const emptyBoardGoal: Goal = {
  subject: 'empty-board',
  remaining({ board }) {
    let count = 0
    for (const cell of board.cells) if (board.kindAt(cell) || board.specialAt(cell)) count++
    return count
  },
}

export function scoreGoal(target: number): Goal {
  return { subject: SCORE, remaining: ({ score }) => target - score }
}
