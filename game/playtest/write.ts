import { accessSync, constants as access, existsSync } from 'node:fs'
import { readLimited } from '../../engine/resources/files.ts'
import { MAX_LEVEL_BYTES } from '../rules/text/decode.ts'
import { explainFailure, writeSafely } from '../storage/disk.ts'
import { editBytes, type Edits } from './rewrite.ts'

/** Writes all of a designer's file or none of it. */
export function writeWhole(path: string, content: Uint8Array | string): void {
  // An atomic write renames, which would replace a read-only file without complaint.
  if (existsSync(path)) explainFailure(path, 'saved', () => accessSync(path, access.W_OK))
  writeSafely(path, content)
}

/** Reads the file afresh, so that what a designer saved during a long tuning is kept. */
export function editLevelFile(path: string, edits: Edits): void {
  writeWhole(path, editBytes(readLimited(path, MAX_LEVEL_BYTES), path, edits))
}
