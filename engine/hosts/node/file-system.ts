import { existsSync, mkdirSync, renameSync, statSync, writeFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import type WriteFileAtomic from 'write-file-atomic'
import { errorCode, messageOf, UserError } from '../../errors.ts'
import { loadLate } from './late.ts'
import { blockFor } from './processes.ts'

const CAUSES: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  EFBIG: 'the system allows no file this large',
  EROFS: 'the disk is read-only',
  EACCES: 'the folder is read-only, or you do not have permission to write there',
  EPERM: 'the file is read-only, or another program has it open',
  EBUSY: 'another program has it open',
  EEXIST: 'a file stands where its folder should be',
  ENOTDIR: 'a file stands where its folder should be',
  ENAMETOOLONG: 'its name is too long',
}

const BUSY_CODES = new Set<string | undefined>(['EPERM', 'EACCES', 'EBUSY'])
const PAUSE_MS = 20
/** Short, because the window stands still meanwhile, and a file that is really read-only fails in the same way. */
const FILE_TRIES = 15
/** A virus scanner takes seconds over a folder of new programs. */
const FOLDER_TRIES = 250

/**
 * Windows refuses to replace or move what any program has open, and virus scanners and indexers open each new file for
 * a moment. There, `operate` is tried again.
 */
export function retryIfBusy(operate: () => void, tries: number = FILE_TRIES): void {
  for (let tried = 1; ; tried++) {
    try {
      return operate()
    } catch (error) {
      if (process.platform !== 'win32' || !BUSY_CODES.has(errorCode(error)) || tried >= tries) throw error
      blockFor(PAUSE_MS)
    }
  }
}

/** Moves a file or a folder that has just been filled. */
export function movePatiently(from: string, to: string): void {
  retryIfBusy(() => renameSync(from, to), FOLDER_TRIES)
}

/** Makes whatever is missing of the path. A drive's root is passed over, as Windows answers that with an error. */
export function makeFolder(path: string): void {
  const folder = resolve(path)
  if (dirname(folder) !== folder) mkdirSync(folder, { recursive: true })
}

/** Runs file operations, and words their failure as "path: not saved, because the disk is full". */
export function explainFailure<T>(path: string, verb: string, operate: () => T): T {
  try {
    return operate()
  } catch (error) {
    const code = errorCode(error)
    if (!code) throw error
    throw new UserError(`${path}: not ${verb}, because ${CAUSES[code] ?? messageOf(error)}`, { cause: error })
  }
}

/** Whatever happens meanwhile, the file holds all of its old content or all of the new. */
export function writeSafely(path: string, content: string | Uint8Array): void {
  explainFailure(path, 'saved', () => {
    if (existsSync(path) && !statSync(path).isFile()) {
      throw new UserError(`${path}: not saved, because that is a folder, a pipe or a device; name a file`)
    }
    makeFolder(dirname(path))
    const writeFileAtomic = loadLate<typeof WriteFileAtomic>('write-file-atomic')
    // The library takes a short write on a full disk for success. `writeFileSync` does not, so it fills the file.
    const tmpfileCreated = (temporary: string): void => writeFileSync(temporary, content)
    retryIfBusy(() => writeFileAtomic.sync(path, '', { tmpfileCreated }))
  })
}
