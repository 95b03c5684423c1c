import { accessSync, constants as access, existsSync } from 'node:fs'
import writeFileAtomic from 'write-file-atomic'
import { errorCode, messageOf, UserError } from '../../engine/errors.ts'
import { readLimited } from '../../engine/resources/files.ts'
import { MAX_LEVEL_BYTES } from '../rules/text/decode.ts'
import { editBytes, type Edits } from './rewrite.ts'

const CAUSES: Record<string, string> = {
  ENOENT: 'its folder does not exist',
  EACCES: 'you do not have permission',
  EPERM: 'you do not have permission',
  EISDIR: 'it is a folder',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
}

/** Writes all of a file or none of it. */
export function writeWhole(path: string, content: Uint8Array | string): void {
  try {
    // An atomic write renames, which would replace a read-only file without complaint.
    if (existsSync(path)) accessSync(path, access.W_OK)
    writeFileAtomic.sync(path, Buffer.from(content))
  } catch (error) {
    throw new UserError(`${path}: it cannot be written: ${CAUSES[errorCode(error) ?? ''] ?? messageOf(error)}`)
  }
}

/** Reads the file afresh, so that what a designer saved during a long tuning is kept. */
export function editLevelFile(path: string, edits: Edits): void {
  writeWhole(path, editBytes(readLimited(path, MAX_LEVEL_BYTES), path, edits))
}
