import { readdirSync, readFileSync, realpathSync, statSync, type Dirent, type Stats } from 'node:fs'
import { join, resolve } from 'node:path'
import { errorCode, messageOf, UserError } from '../../errors.ts'
import type { Files } from '../../host.ts'
import { tooLarge } from '../../resources/files.ts'
import { notePath } from './terminal.ts'

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EACCES: 'you do not have permission to read it',
  EPERM: 'you do not have permission to read it',
  EBUSY: 'another program has locked it',
  ELOOP: 'it is a link that leads back to itself',
  ENAMETOOLONG: 'its name is too long',
}

/** The disk. A path may be relative to the current folder, and may go through links. */
export const nodeFiles: Files = { read, kindOf, list, identify }

export function isFolder(path: string): boolean {
  return kindOf(path) === 'folder'
}

/** Follows links. Undefined for whatever cannot be reached. */
export function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false })
  } catch {
    return undefined
  }
}

/** Text that changes when the file is saved or replaced. */
export function stampOf(path: string, { ino, size, mtimeMs, ctimeMs }: Stats): string {
  return [path, ino, size, mtimeMs, ctimeMs].join()
}

function read(path: string, maxBytes: number): Uint8Array {
  let cause: string
  try {
    const stats = statSync(path)
    if (stats.isDirectory()) cause = 'it is a folder, not a file'
    else if (!stats.isFile()) cause = 'it is a pipe or a device, not a file'
    else if (stats.size > maxBytes) cause = tooLarge(maxBytes)
    else return readFileSync(path)
  } catch (error) {
    cause = CAUSES[errorCode(error) ?? ''] ?? messageOf(error)
  }
  throw new UserError(`${path}: ${cause}`)
}

function kindOf(path: string): 'file' | 'folder' | undefined {
  const stats = statsOf(path)
  return stats && (stats.isDirectory() ? 'folder' : 'file')
}

function list(dir: string): string[] {
  const found: string[] = []
  const visited = new Set<string>()
  // Links wait until the real folders are done, so that a file is listed under its own path where it has one.
  const links: string[] = []
  const visit = (folder: string): void => {
    // Joining each name anew takes longer than reading the folder.
    const start = join(folder, '_').slice(0, -1)
    for (const entry of entriesOf(folder, visited)) {
      if (entry.name.startsWith('.')) continue
      const path = start + entry.name
      notePath(path)
      const target = entry.isSymbolicLink() ? statsOf(path) : entry
      if (entry.isDirectory()) visit(path)
      else if (target?.isDirectory()) links.push(path)
      else if (target?.isFile()) found.push(path)
    }
  }
  visit(dir)
  for (const link of links) visit(link)
  return found
}

/** Empty for a folder that is missing, unreadable or already visited. */
function entriesOf(folder: string, visited: Set<string>): Dirent[] {
  try {
    const realPath = realpathSync(folder)
    if (visited.has(realPath)) return []
    visited.add(realPath)
    return readdirSync(folder, { withFileTypes: true })
  } catch {
    return []
  }
}

function identify(path: string): string {
  try {
    return realpathSync.native(path)
  } catch {
    return resolve(path)
  }
}
