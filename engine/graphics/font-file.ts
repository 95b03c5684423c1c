import { UserError } from '../errors.ts'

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
const NO_NAMES = Buffer.alloc(6)

/** Platform and encoding, the best first: all of Unicode, its first plane, symbols, Mac Roman. */
const ENCODINGS = ['3,10', '0,4', '0,6', '3,1', '0,3', '0,2', '0,1', '0,0', '3,0', '1,0']
const SYMBOLS = '3,0'
const MAC_ROMAN = '1,0'

/** Of a collection, the first font is taken. Any error but a `UserError` means that the file is damaged. */
export function prepareFont(bytes: Uint8Array, path: string): FontFile {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
  const start = tagAt(file, 0) === COLLECTION ? part(file, HEADER_BYTES, 4).readUInt32BE() : 0
  const signature = tagAt(file, start)
  if (!SIGNATURES.includes(signature)) throw new UserError(`${path}: it is not a TrueType or OpenType font`)
  const tables = usedTables(file, start)
  const [cmap] = NEEDED.map((tag) => tables.get(tag) ?? fail(`it has no ${tag} table`))
  const { encoding, table } = withBestMapAlone(cmap)
  tables.set('cmap', table).set('name', NO_NAMES)
  tables.delete(hasKerning(tables.get('GPOS')) ? 'kern' : 'GPOS')
  return { buffer: assemble(signature, tables), isSymbolic: encoding === SYMBOLS }
}

function usedTables(file: Buffer, start: number): Map<string, Buffer> {
  const tables = new Map<string, Buffer>()
  for (const entry of records(file, start + 4, start + HEADER_BYTES, ENTRY_BYTES)) {
    const tag = tagAt(entry, 0)
    if (!NEEDED.includes(tag) && !OPTIONAL.includes(tag)) continue
    tables.set(tag, part(file, entry.readUInt32BE(8), entry.readUInt32BE(12)))
  }
  return tables
}

/** Given several character maps, opentype.js takes the last, even if it cannot read that one. */
function withBestMapAlone(cmap: Buffer): { encoding: string; table: Buffer } {
  const maps = records(cmap, 2, 4, 8)
  for (const encoding of ENCODINGS) {
    const map = maps.find((map) => `${map.readUInt16BE(0)},${map.readUInt16BE(2)}` === encoding)
    if (!map) continue
    const format = part(cmap, map.readUInt32BE(4), 2).readUInt16BE()
    if (![4, 12, 13].includes(format) && !(format === 0 && encoding === MAC_ROMAN)) continue
    const table = Buffer.from(cmap)
    table.writeUInt16BE(1, 2)
    table.set(map, 4)
    return { encoding, table }
  }
  return fail('it has no character map that can be read')
}

function hasKerning(gpos: Buffer | undefined): boolean {
  const features = gpos && part(gpos, 6, 2).readUInt16BE()
  return !!features && records(gpos, features, features + 2, 6).some((feature) => tagAt(feature, 0) === 'kern')
}

function assemble(signature: string, tables: Map<string, Buffer>): ArrayBuffer {
  let offset = HEADER_BYTES + ENTRY_BYTES * tables.size
  const buffer = new ArrayBuffer([...tables.values()].reduce((sum, { length }) => sum + length, offset))
  const font = Buffer.from(buffer)
  font.write(signature, 'latin1')
  font.writeUInt16BE(tables.size, 4)
  for (const [index, [tag, table]] of [...tables].entries()) {
    const entry = HEADER_BYTES + ENTRY_BYTES * index
    font.write(tag, entry, 'latin1')
    font.writeUInt32BE(offset, entry + 8)
    font.writeUInt32BE(table.length, entry + 12)
    font.set(table, offset)
    offset += table.length
  }
  return buffer
}

function records(bytes: Buffer, countAt: number, start: number, size: number): Buffer[] {
  const length = part(bytes, countAt, 2).readUInt16BE()
  return Array.from({ length }, (_, index) => part(bytes, start + index * size, size))
}

function part(bytes: Buffer, start: number, length: number): Buffer {
  return start + length <= bytes.length ? bytes.subarray(start, start + length) : fail('it is cut short')
}

function tagAt(bytes: Buffer, start: number): string {
  return bytes.toString('latin1', start, start + 4)
}

function fail(cause: string): never {
  throw new Error(cause)
}
