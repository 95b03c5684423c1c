// Fuzzes one target, and prints how many inputs loaded and how many got a message. FUZZ_RUNS and FUZZ_SEED dig deeper.
import fc from 'fast-check'
import * as network from './network.ts'
import { overrides } from './overrides.ts'
import * as stored from './stored.ts'
import { assertClear, type Target } from './target.ts'

const [name, scratchFolder] = process.argv.slice(2)
const target: Target = { ...stored, ...network, overrides }[name]
const counts = { loaded: 0, refused: 0 }

function check(input: string): void {
  const messages = target.read(input, scratchFolder)
  messages.forEach(assertClear)
  counts[messages.length > 0 ? 'refused' : 'loaded']++
}

const { FUZZ_RUNS = 400, FUZZ_SEED = 1 } = process.env
const options = { seed: Number(FUZZ_SEED), numRuns: Number(FUZZ_RUNS), endOnFailure: true }
const { failed, counterexample, errorInstance } = fc.check(fc.property(target.inputs, check), options)
// A long repeat is shown once, so that the rest of the input can be read.
if (failed) throw new Error(counterexample?.[0].replace(/(.{1,4}?)\1{50,}/gs, '$1…'), { cause: errorInstance })
console.log(JSON.stringify(counts))
