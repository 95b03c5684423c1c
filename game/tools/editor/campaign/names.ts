// The numbers in the names of files and folders, which give the playing order.
import { sortNaturally } from '../../../../engine/resources/paths.ts'
import { withoutLeadingNumber } from '../../../modes/levels.ts'

/** `03-well` is `03-` and `well`; `03` is all number. */
export function partsOf(name: string): { prefix: string; rest: string } {
  const rest = /^\d+$/.test(name) ? '' : withoutLeadingNumber(name)
  return { prefix: name.slice(0, name.length - rest.length), rest }
}

/** A name that has the right number keeps it as it is written. */
export function numbered(name: string, number: number, digits: number, usualMark: string): string {
  const { prefix, rest } = partsOf(name)
  if (parseInt(prefix) === number) return name
  return String(number).padStart(digits, '0') + (rest && (prefix.replace(/^\d+/, '') || usualMark)) + rest
}

export function isInOrder(paths: readonly string[]): boolean {
  const distinct = new Set(paths.map((path) => path.toLowerCase()))
  return distinct.size === paths.length && sortNaturally(paths, (path) => path).every((path, at) => path === paths[at])
}

/** `Well`, else `Well 2`, `Well 3` and so on. After `Well 2` comes `Well 3`. */
export function firstFree(name: string, isUsed: (name: string) => boolean, mark = ' '): string {
  const base = name.replace(RegExp(`(?<=.)${mark}\\d+$`), '')
  let free = name
  for (let copy = Number(name.slice(base.length + 1)) || 1; isUsed(free);) free = `${base}${mark}${++copy}`
  return free
}
