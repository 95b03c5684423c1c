import { readdirSync, readFileSync, realpathSync, statSync, type Dirent, type Stats } from 'node:fs'
import { extname, join } from 'node:path'
import { errorCode, messageOf, UserError } from '../errors.ts'

export const MEGABYTE = 1024 * 1024

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EACCES: 'you do not have permission to read it',
  EPERM: 'you do not have permission to read it',
  EBUSY: 'another program has locked it',
  ELOOP: 'it is a link that leads back to itself',
  ENAMETOOLONG: 'its name is too long',
}

/** The files under `dir`, at any depth and in natural order. Extensions are lower case with their dot: `.lvl`. */
export function findFiles(dir: string, extensions: readonly string[]): string[] {
  const found: string[] = []
  const visited = new Set<string>()
  // Links wait until the real folders are done, so that a file is listed under its own path where it has one.
  const links: string[] = []
  const visit = (folder: string): void => {
    for (const entry of entriesOf(folder, visited)) {
      if (entry.name.startsWith('.')) continue
      const path = join(folder, entry.name)
      const target = entry.isSymbolicLink() ? follow(path) : entry
      if (entry.isDirectory()) visit(path)
      else if (target?.isDirectory()) links.push(path)
      else if (target?.isFile() && extensions.includes(extname(path).toLowerCase())) found.push(path)
    }
  }
  visit(dir)
  for (const link of links) visit(link)
  return sortNaturally(found, (path) => path)
}

/** Orders by path, ignoring case, with "2" before "10". `Intl.Collator` would vary with the system's locale data. */
export function sortNaturally<T>(items: readonly T[], pathOf: (item: T) => string): T[] {
  return items
    .map((item) => ({ item, key: sortKey(pathOf(item)) }))
    .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key))
    .map(({ item }) => item)
}

export function withoutExtension(path: string): string {
  return path.slice(0, path.length - extname(path).length)
}

/** Reads a whole file, or throws a `UserError` of the form "path: cause". */
export function readLimited(path: string, maxBytes: number): Uint8Array {
  let cause: string
  try {
    const stats = statSync(path)
    if (stats.isDirectory()) cause = 'it is a folder, not a file'
    else if (!stats.isFile()) cause = 'it is a pipe or a device, not a file'
    else if (stats.size > maxBytes) cause = `the file is too large: the limit is ${describeBytes(maxBytes)}`
    else return readFileSync(path)
  } catch (error) {
    cause = CAUSES[errorCode(error) ?? ''] ?? messageOf(error)
  }
  throw new UserError(`${path}: ${cause}`)
}

function describeBytes(bytes: number): string {
  return bytes >= 1e6 ? `${Number((bytes / MEGABYTE).toFixed(1))} MB` : `${bytes} bytes`
}

function sortKey(path: string): string {
  const name = withoutExtension(path)
    .normalize()
    .toLowerCase()
    .replace(/[\\/]/g, '\u0001')
    .replace(/\d+/g, (digits) => digits.padStart(32, '0'))
  return `${name}\0${path}`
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

function follow(link: string): Stats | undefined {
  try {
    return statSync(link)
  } catch {
    return undefined
  }
}
