// Paths as text. They come from the host, in its system's spelling, so either separator may be met.

const WINDOWS_ROOT = /^([a-z]:)?\\/i

export function isAbsolute(path: string): boolean {
  return /^([a-z]:)?[\\/]/i.test(path)
}

/** Goes on from a folder in that folder's own spelling. */
export function joinPath(folder: string, ...names: string[]): string {
  const separator = WINDOWS_ROOT.test(folder) ? '\\' : '/'
  const start = folder.endsWith(separator) || folder === '' ? folder : folder + separator
  return start + names.join(separator)
}

/** The names that lead from an absolute folder to a path under it. */
export function namesWithin(folder: string, path: string): string[] {
  return path.slice(joinPath(folder).length).split(WINDOWS_ROOT.test(folder) ? '\\' : '/')
}

export function fileName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1)
}

/** A dot that starts a name is no extension. */
export function withoutExtension(path: string): string {
  const dot = path.lastIndexOf('.')
  return dot > path.length - fileName(path).length ? path.slice(0, dot) : path
}

/** In lower case, with its dot: `.lvl`. */
export function extensionOf(path: string): string {
  return path.slice(withoutExtension(path).length).toLowerCase()
}

/** Orders by path, ignoring case, with "2" before "10". `Intl.Collator` would vary with the system's locale data. */
export function sortNaturally<T>(items: readonly T[], pathOf: (item: T) => string): T[] {
  return items
    .map((item) => ({ item, key: sortKey(pathOf(item)) }))
    .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key))
    .map(({ item }) => item)
}

function sortKey(path: string): string {
  const name = withoutExtension(path)
    .normalize()
    .toLowerCase()
    .replace(/[\\/]/g, '\u0001')
    .replace(/\d+/g, (digits) => digits.padStart(32, '0'))
  return `${name}\0${path}`
}
