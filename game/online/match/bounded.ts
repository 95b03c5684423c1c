import { OnlineProblem } from '../protocol/problem.ts'
import { withTimeLimit } from './time-limit.ts'

/** Runs the rules on a level that came over the network. If that takes too long, the match is left unusable. */
export function bounded<Result>(seconds: number, work: () => Result): Result {
  return withTimeLimit(seconds, work, () => new OnlineProblem('too-heavy'))
}
