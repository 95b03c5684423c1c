import { messageOf, UserError } from '../errors.ts'

/** A font cut down to what is drawn from, in the form that opentype.js reads rightly. */
export interface FontFile {
  buffer: ArrayBuffer
  /** Whether it keeps its letters at U+F000 and up, as Wingdings does. */
  isSymbolic: boolean
}

const SIGNATURES = ['\0\x01\0\0', 'true', 'OTTO']
const COLLECTION = 'ttcf'
const HEADER_BYTES = 12
const ENTRY_BYTES = 16
/** opentype.js parses every table that it is given, and refuses the font for a fault in any. */
const NEEDED = ['cmap', 'head', 'hhea', 'hmtx', 'maxp']
const OPTIONAL = ['OS/2', 'glyf', 'loca', 'CFF ', 'CFF2', 'GPOS', 'kern']
/** opentype.js insists on a table of names. */
const NO_NAMES = new Uint8Array(6)

/** Platform and encoding, the best first: all of Unicode, its first plane, symbols, Mac Roman. */
const ENCODINGS = ['3,10', '0,4', '0,6', '3,1', '0,3', '0,2', '0,1', '0,0', '3,0', '1,0']
const SYMBOLS = '3,0'
const MAC_ROMAN = '1,0'

const MEND = 'Download it again, or save it as TTF or OTF from a font editor such as FontForge'

export function damagedFont(path: string, cause: unknown): UserError {
  if (cause instanceof UserError) return cause
  // opentype.js trips over most faults, and says nothing of use.
  const fault = cause instanceof TypeError ? 'a table in it makes no sense' : messageOf(cause)
  return new UserError(`${path}: the font is damaged (${fault}). ${MEND}`)
}

/** Those of these tables that the font has. Of a collection, the first font is taken. */
export function tablesOf(file: Uint8Array, path: string, tags: readonly string[]): Map<string, Uint8Array> {
  const start = startOf(file)
  if (!SIGNATURES.includes(tagAt(file, start)))
    throw new UserError(`${path}: it is not a TrueType or OpenType font. ${MEND}`)
  const entries = records(file, start + 4, start + HEADER_BYTES, ENTRY_BYTES)
  return new Map(
    entries
      .filter((entry) => tags.includes(tagAt(entry, 0)))
      .map((entry) => [tagAt(entry, 0), part(file, longAt(entry, 8), longAt(entry, 12))]),
  )
}

/** Any error but a `UserError` means that the file is damaged. */
export function prepareFont(file: Uint8Array, path: string): FontFile {
  const tables = tablesOf(file, path, [...NEEDED, ...OPTIONAL])
  const [cmap] = NEEDED.map((tag) => tables.get(tag) ?? fail(`it has no ${tag} table`))
  const { encoding, table } = withBestMapAlone(cmap)
  tables.set('cmap', table).set('name', NO_NAMES)
  tables.delete(hasKerning(tables.get('GPOS')) ? 'kern' : 'GPOS')
  return { buffer: assemble(tagAt(file, startOf(file)), tables), isSymbolic: encoding === SYMBOLS }
}

function startOf(file: Uint8Array): number {
  return tagAt(file, 0) === COLLECTION ? longAt(file, HEADER_BYTES) : 0
}

/** Given several character maps, opentype.js takes the last, even if it cannot read that one. */
function withBestMapAlone(cmap: Uint8Array): { encoding: string; table: Uint8Array } {
  const maps = records(cmap, 2, 4, 8)
  for (const encoding of ENCODINGS) {
    const map = maps.find((map) => `${shortAt(map, 0)},${shortAt(map, 2)}` === encoding)
    if (!map) continue
    const format = shortAt(cmap, longAt(map, 4))
    if (![4, 12, 13].includes(format) && !(format === 0 && encoding === MAC_ROMAN)) continue
    const table = new Uint8Array(cmap)
    viewOf(table).setUint16(2, 1)
    table.set(map, 4)
    return { encoding, table }
  }
  return fail('it has no character map that can be read')
}

function hasKerning(gpos: Uint8Array | undefined): boolean {
  const features = gpos && shortAt(gpos, 6)
  return !!features && records(gpos, features, features + 2, 6).some((feature) => tagAt(feature, 0) === 'kern')
}

function assemble(signature: string, tables: Map<string, Uint8Array>): ArrayBuffer {
  let offset = HEADER_BYTES + ENTRY_BYTES * tables.size
  const buffer = new ArrayBuffer([...tables.values()].reduce((sum, { length }) => sum + length, offset))
  const [font, view, encoder] = [new Uint8Array(buffer), new DataView(buffer), new TextEncoder()]
  font.set(encoder.encode(signature))
  view.setUint16(4, tables.size)
  for (const [index, [tag, table]] of [...tables].entries()) {
    const entry = HEADER_BYTES + ENTRY_BYTES * index
    font.set(encoder.encode(tag), entry)
    view.setUint32(entry + 8, offset)
    view.setUint32(entry + 12, table.length)
    font.set(table, offset)
    offset += table.length
  }
  return buffer
}

function records(bytes: Uint8Array, countAt: number, start: number, size: number): Uint8Array[] {
  const length = shortAt(bytes, countAt)
  return Array.from({ length }, (_, index) => part(bytes, start + index * size, size))
}

function part(bytes: Uint8Array, start: number, length: number): Uint8Array {
  return start + length <= bytes.length ? bytes.subarray(start, start + length) : fail('it is cut short')
}

export function tagAt(bytes: Uint8Array, start: number): string {
  return String.fromCharCode(...bytes.subarray(start, start + 4))
}

const viewOf = ({ buffer, byteOffset, length }: Uint8Array): DataView => new DataView(buffer, byteOffset, length)
const shortAt = (bytes: Uint8Array, start: number): number => viewOf(part(bytes, start, 2)).getUint16(0)
const longAt = (bytes: Uint8Array, start: number): number => viewOf(part(bytes, start, 4)).getUint32(0)

function fail(cause: string): never {
  throw new Error(cause)
}
