import { createContext, Script, type Context } from 'node:vm'

// No foreign code runs here. A script's timeout is simply Node's one way to stop a function that is running.
const call = new Script('work()')
let scope: Context | undefined

/** Throws what `tooLong` gives if `work` outlasts the limit. Whatever it was changing is then left half done. */
export function withTimeLimit<Result>(seconds: number, work: () => Result, tooLong: () => Error): Result {
  scope ??= createContext({})
  scope.work = work
  try {
    return call.runInContext(scope, { timeout: Math.ceil(seconds * 1000), displayErrors: false })
  } catch (error) {
    // The timeout is an `Error` of the script's own context, which `instanceof` does not know.
    throw Object(error).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? tooLong() : error
  } finally {
    scope.work = undefined
  }
}
