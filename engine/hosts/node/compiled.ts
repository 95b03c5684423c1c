import { readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { Script } from 'node:vm'
import { keepRecent, readRecent } from './recent.ts'

const KIND = 'compiled'

/** A guess from the first argument, before any parser is loaded. With no command it is `window`. */
export function likelyCommand(): string {
  const [, , first = ''] = process.argv
  return /^([a-z]+|--help|--version|-h|-V)$/.test(first) ? first : 'window'
}

/**
 * Runs a script of the build with the code that V8 compiled the last time, and returns its value. Such a script is
 * ASCII, and starts with a comment that has its hash: V8 would take the cache of any other source of the same length.
 */
export function runCompiled<Value>(filename: string): Value {
  const source = readFileSync(filename, 'latin1')
  const hash = source.slice('// '.length, source.indexOf('\n'))
  // Only what has run gets compiled, so each command has a cache of its own.
  const name = [basename(filename, '.js'), hash, process.version, process.arch, likelyCommand()].join('-')
  const cachedData = readRecent(KIND, name)
  const script = new Script(source, { filename, cachedData })
  if (!cachedData || script.cachedDataRejected) keepAtExit(name, script)
  return script.runInThisContext()
}

function keepAtExit(name: string, script: Script): void {
  process.on('exit', (status) => status || keepRecent(KIND, name, script.createCachedData()))
}
