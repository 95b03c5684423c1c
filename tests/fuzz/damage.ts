// Ways to spoil a sound file or message, as a slip of the hand, a bad disk or a faulty program would.
import fc from 'fast-check'

const DEPTH = 20_000
const NUMBERS = ['0', '-1', '0.5', '1', '2', '65', '200', '1000000', '1000000000', '9007199254740991', '1e308', '1e999']
const WORDS = ['', ' ', 'drop', 'swap', 'won', 'resign', 'timeout', 'shuffle', 'send', 'a1-a2', 'zz99-a0', 'a:up']
const ODD_WORDS = ['__proto__', 'constructor', '\x1b[2J', '\ud800', 'size: 64x64', 'mode: drop', '9 '.repeat(50_000)]
const OTHERS = ['null', 'true', '[]', '{}', '[[]]', '[null]', '["a"]', '{"__proto__":{"a":1}}', '{"toString":1}']

/** As JSON text, since `JSON.stringify` cannot write them all. */
const oddValue = fc.oneof(
  fc.constantFrom(...NUMBERS),
  fc.constantFrom(...WORDS, ...ODD_WORDS).map((word) => JSON.stringify(word)),
  fc.constantFrom(...OTHERS, '['.repeat(DEPTH) + ']'.repeat(DEPTH)),
)
const anyIndex = fc.noBias(fc.nat())
const MARK = '<odd value>'

/** Goes down by chance, so that a long list gets no more of the changes than a single field does. */
function placeIn(holder: object, [turn, ...turns]: number[]): [holder: object, key: string] {
  const keys = Object.keys(holder)
  const key = keys[turn % keys.length] ?? '0'
  const inner = holder[key]
  const goesOn = inner && typeof inner === 'object' && turns.length > 0 && turns[0] % 7 > 0
  return goesOn ? placeIn(inner, turns.slice(1)) : [holder, key]
}

/** Valid JSON still, with one value replaced, removed or added. */
function withOddValue(sample: object): fc.Arbitrary<string> {
  const turns = fc.array(anyIndex, { minLength: 11, maxLength: 11 })
  const change = fc.constantFrom('replace', 'replace', 'replace', 'remove', 'add')
  return fc.tuple(turns, change, oddValue).map(([way, how, value]) => {
    const copy = structuredClone(sample)
    const [holder, key] = placeIn(copy, way)
    if (Array.isArray(holder) && how !== 'replace')
      holder.splice(Number(key), 1, ...(how === 'add' ? [holder[key], holder[key]] : []))
    else holder[how === 'add' ? 'later' : key] = how === 'remove' ? undefined : MARK
    return JSON.stringify(copy).replace(`"${MARK}"`, () => value)
  })
}

/** With a stretch typed over, or the end cut off. */
export function withSlip(text: string, scraps: readonly string[]): fc.Arbitrary<string> {
  const length = fc.oneof({ arbitrary: fc.nat(8), weight: 9 }, fc.constant(Infinity))
  return fc
    .tuple(anyIndex, length, fc.constantFrom(...scraps))
    .map(([at, cut, put]) => text.slice(0, at % text.length) + put + text.slice((at % text.length) + cut))
}

export function damagedJson(...samples: object[]): fc.Arbitrary<string> {
  const slips = samples.map((sample) => withSlip(JSON.stringify(sample), ['', ...'{}[]:,"\\-09e \0']))
  return fc.oneof({ arbitrary: fc.oneof(...samples.map(withOddValue)), weight: 4 }, fc.oneof(...slips))
}

/** One of the files with bytes typed over or cut off, as Latin-1. */
export function damagedBytes(...files: Uint8Array[]): fc.Arbitrary<string> {
  const scraps = ['\0', '\x01', '\x08', '\x7f', '\xff', '\0\0\0\0', '\xff\xff\xff\xff', '\x7f\xff\xff\x7f', '\0\x10']
  const overwritten = (text: string) =>
    fc.tuple(anyIndex, fc.constantFrom(...scraps)).map(([place, put]) => {
      const at = place % text.length
      return text.slice(0, at) + put + text.slice(at + put.length)
    })
  const texts = files.map((file) => Buffer.from(file).toString('latin1'))
  return fc.oneof(...texts.flatMap((text) => [overwritten(text), overwritten(text), withSlip(text, ['', ...scraps])]))
}

/** One of the texts with a slip: a scrap, a digit, or a scrap that is repeated until slow reading would show. */
export function damagedText(
  texts: readonly string[],
  scraps: readonly string[],
  repeats = 20_000,
): fc.Arbitrary<string> {
  const usual = ['', ...' \t\n\r\0\x1b,:"#é\ufeff', '😀', '__proto__', 'constructor', '1e9', ...scraps]
  const floods = usual.map((scrap) => scrap.repeat(repeats / (scrap.length || 1)))
  const slips = (text: string) => [usual, usual, [...'0123456789'], floods].map((some) => withSlip(text, some))
  return fc.oneof(...texts.flatMap(slips))
}
