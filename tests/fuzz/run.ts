// Fuzzes one target, and prints how many inputs loaded and how many got a message.
import fc from 'fast-check'
import { addresses, codes } from './addresses.ts'
import { chapters } from './chapters.ts'
import { languages } from './languages.ts'
import { drafts, levels, mechanics, moves, rewrites } from './levels.ts'
import * as media from './media.ts'
import { serverFrames } from './mock-server.ts'
import * as network from './network.ts'
import { overrides } from './overrides.ts'
import * as stored from './stored.ts'
import { ink, scenes } from './stories.ts'
import { assertClear, RUNS, type Target } from './target.ts'
import * as web from './web.ts'

const [name, scratchFolder] = process.argv.slice(2)
const written = {
  addresses,
  chapters,
  codes,
  drafts,
  ink,
  languages,
  levels,
  mechanics,
  moves,
  overrides,
  rewrites,
  scenes,
}
const target: Target = { ...stored, ...network, ...media, ...web, ...written, serverFrames }[name]
const counts = { loaded: 0, refused: 0 }

async function check(input: string): Promise<void> {
  const messages = await target.read(input, scratchFolder)
  messages.forEach(assertClear)
  counts[messages.length > 0 ? 'refused' : 'loaded']++
}

const { failed, counterexample, errorInstance } = await fc.check(fc.asyncProperty(target.inputs, check), RUNS)
// A long repeat is shown once, so that the rest of the input can be read.
if (failed) throw new Error(counterexample?.[0].replace(/(.{1,4}?)\1{50,}/gs, '$1…'), { cause: errorInstance })
console.log(JSON.stringify(counts))
