import { basename } from 'node:path'
import { Script } from 'node:vm'
import { borrowFile, giveBack } from './borrowed.ts'
import { Cache } from './cache.ts'

/** V8 does not check its compiled code, and would crash at every launch if that were damaged. */
const cache = new Cache('compiled', { mostBytes: 32 * 2 ** 20 })

/** A guess from the first argument, before any parser is loaded. With no command it is `window`. */
export function likelyCommand(): string {
  const [, , first = ''] = process.argv
  return /^([a-z]+|--help|--version|-h|-V)$/.test(first) ? first : 'window'
}

/** The scripts whose code the cache lacks, by their names there. The launcher has a copy of this module too. */
const UNKEPT = Symbol.for('m3engine.unkept')
const unkept = ((globalThis as { [UNKEPT]?: Map<string, Script> })[UNKEPT] ??= new Map())

/**
 * Runs a script of the build with the code that V8 compiled the last time, and returns its value. Such a script is
 * ASCII, and starts with a comment that has its hash: V8 would take the cache of any other source of the same length.
 */
export function runCompiled<Value>(filename: string): Value {
  const file = borrowFile(filename)
  const source = file.toString('latin1')
  giveBack(file)
  const hash = source.slice('// '.length, source.indexOf('\n'))
  // Only what has run gets compiled, so each command has a cache of its own.
  const name = [basename(filename, '.js'), hash, process.version, process.arch, likelyCommand()].join('-')
  const cachedData = cache.borrow(name, (bytes) => bytes)
  const script = new Script(source, { filename, cachedData })
  giveBack(cachedData)
  if (!cachedData || script.cachedDataRejected) {
    if (unkept.size === 0) process.on('exit', (status) => status || keepCode())
    unkept.set(name, script)
  }
  return script.runInThisContext()
}

/** A program that ends well does this by itself, but not one that a signal stops. */
export function keepCode(): void {
  for (const [name, script] of unkept) cache.write(name, script.createCachedData())
  if (unkept.size > 0) cache.trim()
  unkept.clear()
}
