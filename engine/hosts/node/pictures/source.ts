// All that an imported picture depends on, and the key that it is cached under.
import type { Content, Files } from '../../../host.ts'
import type { Memo } from '../../../memo.ts'
import { SHEET_MARK } from '../../../resources/content-folders.ts'
import { FONT_EXTENSIONS, MAX_PICTURE_BYTES, MEGABYTE, sheetDataOf } from '../../../resources/files.ts'
import { extensionOf, withoutExtension } from '../../../resources/paths.ts'
import { Cache } from '../cache.ts'
import { nodeFiles, stampOf, statsOf } from '../files.ts'

/** Raise it when the same file would be imported as something else. */
const IMPORT_VERSION = 2
const MAX_SVG_BYTES = 8 * MEGABYTE
const MAX_SHEET_DATA_BYTES = 8 * MEGABYTE
/** A larger file is hashed once, and then known by its size and times. */
const QUICK_BYTES = MEGABYTE / 2
const HAS_TEXT = '+text'

/** A checksum would take as long as reading. `decodeEntry` checks the sizes, and a wrong pixel does no harm. */
export const pictureCache = new Cache('pictures', { mostBytes: 1024 * MEGABYTE, isUnchecked: true })

/** One picture to import. */
export interface Job {
  key: string
  path: string
  bytes: Uint8Array
  /** The text of the JSON file beside it. */
  sheetData?: string
  /** The files that text in an SVG may use. */
  fonts: string[]
  /** The largest halving that is wanted, if not the usual one. */
  level?: number
}

const isSvg = (path: string): boolean => extensionOf(path) === '.svg'

function hashOf(content: string | Uint8Array): string {
  return process.getBuiltinModule('node:crypto').createHash('sha256').update(content).digest('hex')
}

function read(files: Files, path: string): Buffer {
  const { buffer, byteOffset, length } = files.read(path, isSvg(path) ? MAX_SVG_BYTES : MAX_PICTURE_BYTES)
  return Buffer.from(buffer, byteOffset, length)
}

function digestOf(bytes: Buffer, path: string): string {
  return hashOf(bytes) + (isSvg(path) && /<(\w+:)?text\b/.test(bytes.toString('latin1')) ? HAS_TEXT : '')
}

function rememberedDigest(files: Files, path: string): string {
  const stats = files === nodeFiles ? statsOf(path) : undefined
  if (!stats || stats.size <= QUICK_BYTES) return digestOf(read(files, path), path)
  const stamp = `${hashOf(stampOf(path, stats))}.digest`
  let digest = pictureCache.read(stamp, String)
  if (!digest) pictureCache.write(stamp, Buffer.from((digest = digestOf(read(files, path), path))))
  return digest
}

function describe(path: string, content: Content, digest: string): Omit<Job, 'bytes'> {
  const files = content.source
  const dataPath = sheetDataOf(path)
  const hasData = !isSvg(path) && files.kindOf(dataPath) === 'file'
  const sheetData = hasData ? new TextDecoder().decode(files.read(dataPath, MAX_SHEET_DATA_BYTES)) : undefined
  const fonts = digest.endsWith(HAS_TEXT) ? content.list('fonts', FONT_EXTENSIONS) : []
  const mark = SHEET_MARK.exec(withoutExtension(path))?.[0]
  const parts = [IMPORT_VERSION, digest, mark, sheetData, fonts.map((font) => rememberedDigest(files, font))]
  return { key: hashOf(JSON.stringify(parts)), path, sheetData, fonts }
}

/** It changes whenever the imported picture would. */
export function keyOf(path: string, content: Content, memo?: Memo): string {
  const make = (): string => describe(path, content, rememberedDigest(content.source, path)).key
  const standsAlone = !isSvg(path) && content.source.kindOf(sheetDataOf(path)) === undefined
  const version = standsAlone ? memo?.versionOf(path) : undefined
  return memo && version ? memo.recall(`key of ${version}`, make) : make()
}

/** Its key is that of the very bytes that it holds, so a file saved meanwhile cannot spoil the cache. */
export function jobOf(path: string, content: Content, level?: number): Job & { bytes: Buffer } {
  const bytes = read(content.source, path)
  return { ...describe(path, content, digestOf(bytes, path)), bytes, level }
}
