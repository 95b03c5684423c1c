// What a mechanic is, apart from what it does. Every file's head is read first, so that each can name the others.
import type { FullLook } from '../../core/look.ts'
import type { Blocker } from '../../core/mechanic.ts'
import { Fault, FILE_START, quote, type Problems } from '../../core/problems.ts'
import { splitEntry } from '../../core/text/entry.ts'
import type { Entry, Header } from '../../core/text/header.ts'
import { linesOf } from '../../core/text/lines.ts'
import { readSheet } from '../../core/text/sheet.ts'
import type { Token } from '../../core/text/token.ts'
import { plainName, readName, readSize, readSwitch, readText, readWhole } from '../../core/text/values.ts'
import { readDrawing, type Drawing } from './drawing.ts'
import { isWellNamed, MAX_LAYERS, PLACES } from './naming.ts'
import { meantBy } from './phrase.ts'

const COMMON_KEYS = ['type', 'name', 'title', 'help', 'loss', 'picture', 'sound', 'color']
const OWN_KEYS = {
  special: ['token', 'family', 'colorless', 'made-by', 'when-hit', 'when-gone', 'each-move'],
  blocker: [
    'place',
    'token',
    'layers',
    'size',
    'hit-by',
    'breaks',
    'leaves-by',
    'when-hit',
    'when-gone',
    'each-move',
    'when-settled',
  ],
  prop: ['cells', 'when-used', 'when-hit'],
}
const ALL_KEYS = [...new Set([...COMMON_KEYS, ...Object.values(OWN_KEYS).flat()])]
const TYPES = ['special', 'blocker', 'prop'] as const
const MAX_BLOCK_SIDE = 8

export interface Head {
  name: string
  type: (typeof TYPES)[number]
  token?: string
  family?: string
  colorless?: boolean
  place?: Blocker['place']
  maxLayers: number
  size?: { width: number; height: number }
  look: FullLook
  header: Header
  /** Its `with` keys, such as `with-bomb`, and where each stands. */
  pairings: Token[]
  drawings: Map<string, Drawing>
  problems: Problems
}

function readColor(token: Token): string {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/i.exec(token.text)?.[1]
  if (!digits) throw new Fault(token, `${quote(token.text)} is not a colour; write it as #ffb347`)
  return `#${digits.toLowerCase()}`
}

function readLook(header: Header): FullLook {
  const readAsset = (token: Token): string =>
    readText(token)
      .toLowerCase()
      .replace(/^(textures|sounds)[/\\]|\.[a-z]\w{2,3}$/g, '')
  const look = {
    texture: header.read('picture', readAsset),
    sound: header.read('sound', readAsset),
    color: header.read('color', readColor),
    title: header.read('title', readText) ?? header.read('name', readText),
    help: header.read('help', readText),
    loss: header.read('loss', readText),
  }
  return Object.fromEntries(Object.entries(look).filter(([, value]) => value))
}

function readFamily(token: Token): string {
  const family = plainName(token.text)
  if (!isWellNamed(family)) throw new Fault(token, `${quote(token.text)} cannot name a family; use letters and hyphens`)
  return family
}

function readLayers(token: Token): number {
  if (/^(infinite|endless|unlimited)$/i.test(token.text))
    throw new Fault(token, 'for one that never breaks, write "breaks: no" in place of this line')
  return readWhole(token, 1, MAX_LAYERS)
}

function readBlockSize(token: Token, place: Head['place']): Head['size'] {
  const size = readSize(token)
  if (size.width * size.height === 1) return undefined
  if (place === 'carried' || place === 'piece') {
    throw new Fault(token, 'what falls is one cell large; change its place, or remove this line')
  }
  if (Math.max(size.width, size.height) <= MAX_BLOCK_SIDE) return size
  throw new Fault(token, `a blocker is ${MAX_BLOCK_SIDE}x${MAX_BLOCK_SIDE} at most; make it smaller`)
}

/** Slips that the reader of levels would not know how to mend. */
function checkKeys(entries: readonly Entry[], problems: Problems): void {
  for (const { key, keyToken, value } of entries.filter(
    ({ key, keyToken }) => !ALL_KEYS.includes(key) && !key.startsWith('with-') && keyToken.text.includes(':'),
  )) {
    const meant = meantBy(key, ALL_KEYS)
    if (meant && value.text) problems.error(keyToken, `there is no key ${quote(key)}; did you mean "${meant}"?`)
  }
  const bare = entries.find(({ key, value }) => /^(when|each|with)-/.test(key) && !value.text)
  if (bare) problems.error(bare.value, `"${bare.key}" has no actions; write them on this same line, parted by commas`)
  problems.stopOnErrors()
}

function pairingsIn(entries: readonly Entry[]): Token[] {
  const pairings = entries
    .filter(({ key }) => key.startsWith('with-'))
    .map(({ key, keyToken }) => ({ ...keyToken, text: key }))
  return [...new Map(pairings.map((pairing) => [pairing.text, pairing])).values()]
}

/** Throws a `LevelError` if the rest of the file can make no sense. */
export function readHead(name: string, source: string, problems: Problems): Head {
  const entries = [...linesOf(source, problems)].flatMap(({ content, isComment }) =>
    isComment ? [] : (splitEntry(content) ?? []),
  )
  checkKeys(entries, problems)
  const pairings = pairingsIn(entries)
  const pairingKeys = pairings.map(({ text }) => text)
  const { header, grid, layers } = readSheet(
    source,
    [...ALL_KEYS, ...pairingKeys],
    problems,
    [...TYPES, ...PLACES],
    true,
  )
  if (grid.length > 0) problems.error(grid[0][0], 'a drawing needs a name; put a line such as [blast] above it')
  const type = header.read('type', (value) => readName(value, TYPES, 'a type of mechanic'))
  problems.stopOnErrors()
  if (!type)
    return problems.fatal(FILE_START, 'say what this is, with "type: special", "type: blocker" or "type: prop"')
  const own = [...COMMON_KEYS, ...OWN_KEYS[type], ...(type === 'special' ? pairingKeys : [])]
  for (const key of [...ALL_KEYS, ...pairingKeys].filter((other) => !own.includes(other))) {
    const value = header.find(key)
    if (value)
      problems.error(
        { ...value, column: 1 },
        `${quote(key)} does nothing for a ${type}; remove it, or use one of: ${OWN_KEYS[type].join(', ')}`,
      )
  }

  const place = header.read('place', (value) => readName(value, PLACES, 'a place'))
  const token = header.read('token', ({ text }) => text.normalize('NFKC').toLowerCase())
  const isWritten = type === 'special' || place === 'carried' || place === 'piece'
  if (type === 'blocker' && !header.find('place')) {
    problems.error(FILE_START, `say where this blocker lies, with "place:" and one of: ${PLACES.join(', ')}`)
  } else if (isWritten && !token) {
    problems.error(FILE_START, 'give it a letter to be written with in levels, as in "token: d"')
  } else if (place && !isWritten && token) {
    problems.error(
      header.find('token') ?? FILE_START,
      `${name} is written in a [${name}] layer, so it takes no token; remove this line`,
    )
  }

  const drawings = new Map<string, Drawing>()
  for (const layer of layers) {
    const key = plainName(layer.name.text)
    if (drawings.has(key)) problems.error(layer.name, `there is already a [${key}]; keep one`)
    const drawing = problems.attempt(() => readDrawing(layer.name, layer.grid))
    if (drawing) drawings.set(key, drawing)
  }
  const head = {
    name,
    type,
    token,
    family: header.read('family', readFamily),
    colorless: header.read('colorless', readSwitch),
    place,
    maxLayers: header.read('layers', readLayers) ?? 1,
    size: place && header.read('size', (value) => readBlockSize(value, place)),
    look: readLook(header),
    header,
    pairings,
    drawings,
    problems,
  }
  problems.stopOnErrors()
  return head
}
