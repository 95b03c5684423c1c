import fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { runInNewContext } from 'node:vm'
import { expect, test } from 'vitest'
import { nodeFiles } from '../../engine/hosts/node/files.ts'
import { defaultDefinition, DEFAULTS, definitionOf } from '../../game/content/constants/defaults.ts'
import { loadDefinition } from '../../game/content/constants/load.ts'
import { readDefinition } from '../../game/content/constants/read.ts'
import { formatProblem } from '../../game/core/problems.ts'
import { BUILT_IN_CATALOG } from '../../game/grid/catalog.ts'
import { readLevel, startSession } from '../../game/modes/levels.ts'
import { constantsPage } from '../../game/tools/workshop/listing.ts'
import { folderWith } from '../resources/scratch.ts'

const read = (source) => readDefinition(source, 'constants.ts')
const start = ({ definition: { constants, catalog } }) =>
  startSession(readLevel('size: 5x5', 'a.lvl', catalog), constants, 1)
const messages = (source) => read(source).problems.map(formatProblem)

test("a game's values lie over the defaults, which stay as they are", () => {
  const usual = structuredClone(DEFAULTS)
  const { constants, textures, looks, text } = read(`export const constants = { colors: { text: '#123' } }
    export const textures = { pieces: ['apple'] }
    export const looks = { wall: { sound: 'thud' } }
    export const text = { cheers: ['Olé'] }`).definition
  expect(constants.colors).toEqual({ ...usual.constants.colors, text: '#123' })
  expect(textures.pieces).toEqual(['apple', ...usual.textures.pieces.slice(1)])
  expect([looks.wall, text.cheers]).toEqual([{ texture: 'wall', sound: 'thud' }, ['Olé']])
  expect(read('').definition).toEqual({ ...usual, catalog: BUILT_IN_CATALOG })
})

test('a definition is frozen all the way down, and has the catalog that it was given', () => {
  const catalog = { ...BUILT_IN_CATALOG }
  const { definition } = readDefinition("export const constants = { dropKeys: [{ left: ['j'] }] }", 'c.ts', catalog)
  const isFrozen = (value) =>
    typeof value !== 'object' || value === catalog || (Object.isFrozen(value) && Object.values(value).every(isFrozen))
  expect(isFrozen(definition)).toBe(true)
  expect(definition.catalog).toBe(catalog)
})

test('two games keep their own rule numbers', () => {
  const games = ['export const constants = { swap: { pointsPerPiece: 77 } }', ''].map((source) => start(read(source)))
  expect(games.map(({ record }) => record.numbers.pointsPerPiece)).toEqual([77, 10])
})

test('a folder with no constants has the defaults, and one whose file cannot be read says so', () => {
  expect(loadDefinition(nodeFiles, folderWith({}))).toEqual({ definition: defaultDefinition, problems: [] })
  expect(loadDefinition(nodeFiles, folderWith({ 'constants.ts/a': '' }))).toEqual({
    definition: defaultDefinition,
    problems: [expect.objectContaining({ severity: 'error', message: expect.stringContaining('folder') })],
  })
})

const listing = [...constantsPage().matchAll(/^```ts\n([^]*?)^```/gm)].map(([, code]) => code).join('')

test('the page of constants is fresh: `npx tsx scripts/constants-page.ts` writes it', () => {
  expect(readFileSync(new URL('../../docs/constants.md', import.meta.url), 'utf8')).toBe(constantsPage())
})

test('the page has every constant with its note, in a form that can be copied into a game', () => {
  expect(read(listing)).toEqual({ definition: defaultDefinition, problems: [] })
  // One that was left out would have its default too, so the text itself is run.
  const groups = `${listing.replaceAll('export ', '')}; ({ ${Object.keys(DEFAULTS)} })`
  expect(runInNewContext(groups)).toEqual(DEFAULTS)
  expect(listing).toContain('// What the extra-moves prop gives.\n    extraMoves: 5,')
})

test('a whole copy of defaults.ts, as a game may have, gives the defaults', () => {
  const source = readFileSync(new URL('../../defaults.ts', import.meta.url))
  expect(read(source)).toEqual({ definition: defaultDefinition, problems: [] })
})

const SOURCE = `// Zoë's game
const base = 4; /* a name of her own */
export const constants: Partial<Record<string, object>> = {
  "swap": { moves: (base + 1) * 2, target: 1_000, } as const,
} satisfies object;
const text = { title: "Zoë's " + \`Gems\` } as const`

test.each([
  ['UTF-8 with a mark', Buffer.from(`\ufeff${SOURCE}`)],
  ['UTF-16 with Windows line ends', Buffer.from(`\ufeff${SOURCE.replaceAll('\n', '\r\n')}`, 'utf16le')],
])('comments, types and arithmetic are read from %s', (_, bytes) => {
  const overrides = { constants: { swap: { moves: 10, target: 1000 } }, text: { title: "Zoë's Gems" } }
  expect(read(bytes)).toEqual({ definition: definitionOf(overrides), problems: [] })
})

test.each([
  ['swap: { mvoes: 5 }', '2:9: error: constants.swap has no "mvoes"; did you mean "moves"?'],
  ['colours: {}', '2:1: error: constants has no "colours"; did you mean "colors"?'],
  ['title: "x"', '2:1: error: constants has no "title"; it belongs in text'],
  ['swap: { moves: "5" }', '2:16: error: constants.swap.moves must be a number'],
  ['swap: { moves: 2.5 }', 'is 2.5; make it a whole number from 1 to'],
  ['swap: { moves: 1 / 0 }', 'is Infinity'],
  ['swap: 5', 'constants.swap must be a group in braces'],
  ['drop: { popSize: 1 }', 'constants.drop.popSize is 1; make it a whole number from 2'],
  ['menu: { modes: false }', 'as in [\'swap\']; to take "More ways to play" off the menu, write games: []'],
  ['menu: { modes: [] }', 'write games: []'],
  ['menu: { settings: false }', 'to offer no settings, write settings: []'],
  ['settings: false', 'to offer no settings, write settings: [] in menu'],
  ['menu: { online: [] }', 'constants.menu.online must be true or false'],
  ['menu: { daily: { streak: false } }', 'constants.menu.daily must be true or false'],
  ['font: ["Mine"]', 'constants.font must be text in quotes'],
  ['menu: { games: ["timd"] }', 'is "timd", which is no game; did you mean "timed"?'],
  ['menu: { settings: ["autohint"] }', 'which is no setting; did you mean "autoHint"?'],
  ['menu: { settings: ["keys", "keys"] }', 'has "keys" twice'],
  ['keyRepeat: { interval: 0 }', 'make it a number from 0.009 to'],
  ['colors: { text: "red" }', 'must be a colour such as'],
  ['colors: { pieces: ["#fff", "#ggg"] }', '2:28: error: constants.colors.pieces.2 must be a colour'],
  ['colors: { text: #ffcc00 }', 'a colour goes in quotes'],
  ['colors: { text: #123456 }', 'a colour goes in quotes'],
  ['settings: { manual: yes }', 'write true or false'],
  ['font: "/usr/Mine"', 'not a full path'],
  ['font: Arial', 'put text in quotes'],
  ['font: "Mine.ttf"', "write 'Mine'"],
  ['font: "Mine.ttc"', "write 'Mine'"],
  ['font: “Mine”', '2:7: error: “ is a curly quote'],
  ["id: 'it's'", 'an apostrophe ends the text here'],
  ['id: "a', 'this text is never closed'],
  ['id: "a" // note\nfont: "b"', '3:1: error: a comma is missing'],
  ['id = "a"', 'write a colon after the name'],
  ['timings: { swap: 0,5 }', 'decimal point'],
  ['swap: {', 'a } or ] is missing'],
  ['modes: { timed: "size: big" }', 'constants.modes.timed is not a level'],
  ['keys: { hint: ["Enter"] }', 'warning: constants.keys.hint.1 names no key; did you mean "enter"?'],
  ['id: "a", id: "b"', 'warning: constants.id is set twice'],
  ['__proto__: { id: "a" }', 'has no "__proto__"'],
  ['id: "a".repeat(1e12)', 'this text is too long'],
  ['id: "a".repeat(-1)', 'repeat takes text and a whole number'],
  ['id: (5).repeat(2)', 'repeat takes text and a whole number'],
  ['id: process.exit(3)', 'this file is read, never run'],
])('%s is reported', (lines, message) => {
  expect(messages(`export const constants = {\n${lines}\n}`)).toEqual([expect.stringContaining(message)])
})

test.each([
  ['export const txet = {}', '1:14: error: there is no group "txet"; did you mean "text"?'],
  ['export const badges = false', 'badges in constants.menu turns them on and off'],
  ['export const badges = { flawless: false }', "to take a badge away, give it when: 'never'"],
  ['export const badges = { mine: { title: "Mine" } }', 'badges.mine needs to say what earns it'],
  ['export const badges = { mine: { when: "strs 3" } }', 'did you mean "stars"?'],
  ['export const badges = { mine: { when: "stars" } }', "needs a whole number from 1 up, as in 'stars 10'"],
  ['export const text = { credits: { lines: "Me" } }', "must be a list in square brackets, as in ['...']"],
  ['import "node:fs"', '1:1: error: this file is read, never run'],
  ['export const text = { modes: { best: "Rekord: {punkte}" } }', 'has {punkte}, which is never filled in'],
  ...['(', '-', '1+', '`${'].map((part) => [`export const text = { ok: ${part.repeat(100_000)}`, 'too many parts']),
  [`const a0 = 'x'\n${Array.from({ length: 14 }, (_, n) => `const a${n + 1} = a${n} + a${n}`).join('\n')}`, 'too long'],
])('a fault of the whole file is reported: %#', (source, message) => {
  expect(messages(source)).toEqual([expect.stringContaining(message)])
})

test('a bad value leaves the sound ones, and all faults come at once', () => {
  const { definition, problems } = read('export const constants = { swap: { moves: 0, target: 50, shufles: 1 } }')
  expect([definition, problems.length]).toEqual([definitionOf({ constants: { swap: { target: 50 } } }), 2])
})

test('no slip of the hand makes the reader or what it gives throw', () => {
  const slip = fc.tuple(fc.nat(listing.length), fc.nat(40), fc.string({ unit: fc.constantFrom(...`{}[]:,'"/*-0e \n`) }))
  const survives = ([at, cut, typed]) => {
    expect(start(read(listing.slice(0, at) + typed + listing.slice(at + cut))).game.status).toBe('playing')
  }
  fc.assert(fc.property(slip, survives), { numRuns: 80 })
})
