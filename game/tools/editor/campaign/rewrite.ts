import { UserError } from '../../../../engine/errors.ts'
import { nodeFiles } from '../../../../engine/hosts/node/files.ts'
import { peekLevelId } from '../../../content/level-ids.ts'
import type { Catalog } from '../../../core/catalog.ts'
import { LevelError, Problems, quote } from '../../../core/problems.ts'
import { decodeLevel, MAX_LEVEL_BYTES } from '../../../core/text/decode.ts'
import type { Edits } from '../../../modes/edits.ts'
import { editBytes } from '../../playtest/rewrite.ts'

export const bytesOf = (path: string): Uint8Array => nodeFiles.read(path, MAX_LEVEL_BYTES)

/** A name as a file can hold it: on one line, and with no hash that would start a comment. */
export const asValue = (name: string): string => name.replace(/\s+/g, ' ').replace(/# /g, '#').trim()

/** For a chapter's file, and for a level that is broken. Other lines stay as they are, and the result is UTF-8. */
export function withLines(content: Uint8Array, path: string, edits: Edits): Uint8Array {
  const text = Object.entries(edits).reduce(
    (edited, [key, value]) => {
      const line = RegExp(`^[ \\t"]*${key}[ "]*[:=：,;|\\t].*`, 'im')
      return line.test(edited) ? edited.replace(line, () => `${key}: ${value}`) : `${key}: ${value}\n${edited}`
    },
    decodeLevel(content, new Problems(path)),
  )
  return Buffer.from(text)
}

export function withKeys(content: Uint8Array, path: string, edits: Edits, catalog: Catalog): Uint8Array {
  try {
    return editBytes(content, path, edits, catalog)
  } catch (error) {
    if (!(error instanceof LevelError)) throw error
    return withLines(content, path, edits)
  }
}

/** Content that has this id when it lies at `path`. It gets an `id:` line only if it needs one. */
export function withId(content: Uint8Array, path: string, id: string, catalog: Catalog): Uint8Array {
  const hasIt = (bytes: Uint8Array): boolean => peekLevelId({ ...nodeFiles, read: () => bytes }, path) === id
  const pinned = hasIt(content) ? content : withKeys(content, path, { id }, catalog)
  if (hasIt(pinned)) return pinned
  throw new UserError(`${path}: the id ${quote(id)} cannot be written into it; give the level an "id:" line by hand`)
}
