import { createContext, Script } from 'node:vm'
import { OnlineProblem } from '../protocol/problem.ts'

// No foreign code runs here. A script's timeout is simply Node's one way to stop a function that is running.
const scope = createContext({})
const call = new Script('work()')

/** Runs the rules on a level that came over the network. If that takes too long, the match is left unusable. */
export function bounded<Result>(seconds: number, work: () => Result): Result {
  scope.work = work
  try {
    return call.runInContext(scope, { timeout: Math.ceil(seconds * 1000), displayErrors: false })
  } catch (error) {
    // The timeout is an `Error` of the script's own context, which `instanceof` does not know.
    throw Object(error).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? new OnlineProblem('too-heavy') : error
  } finally {
    scope.work = undefined
  }
}
