import { readdirSync } from 'node:fs'
import { dirname, isAbsolute, join, relative, sep } from 'node:path'
import { isFolder, nodeFiles } from '../../../../engine/hosts/node/files.ts'
import { sortNaturally } from '../../../../engine/resources/paths.ts'
import { isChapterFile, readChapterFile } from '../../../content/chapter-file.ts'
import { levelsFolderOf } from '../../../content/game-folder.ts'
import { withoutLeadingNumber } from '../../../modes/levels.ts'
import type { Draft } from '../../../views/editing.ts'
import { valueOf } from '../../../views/editing/draft.ts'
import { EXTENSION } from '../document.ts'

const FORBIDDEN = /[\\:*?"<>|]/g
const LONGEST_NAME = 40

export function levelsFolder(root: string): string {
  return levelsFolderOf(nodeFiles, root) ?? join(root, 'levels')
}

/** The way from a folder to a path inside it, as it is written on every system. */
export function pathInside(folder: string, path: string): string | undefined {
  const parts = relative(folder, path).split(sep)
  return parts[0] === '..' || isAbsolute(parts.join(sep)) ? undefined : parts.join('/')
}

/** Whether `Chapter/name` stays in the levels folder, is not hidden, and suits every system. */
export function isLevelName(name: string): boolean {
  return name.search(FORBIDDEN) < 0 && name.split('/').every((part) => /^[^.]/.test(part.trim()))
}

/** The names of the chapters' folders in playing order, empty ones too. */
export function chapterFolders(folder: string): string[] {
  const names = isFolder(folder) ? readdirSync(folder) : []
  const shown = names.filter((name) => !name.startsWith('.') && isFolder(join(folder, name)))
  return sortNaturally(shown, (name) => `${name}/level`)
}

/** The folder that a designer means by `Dawn`: `Dawn`, else `2 Dawn`, else one whose chapter.txt gives that name. */
function chapterCalled(folder: string, name: string): string {
  const plain = (text = ''): string => text.normalize().toLowerCase()
  const written = (other: string): string | undefined => {
    const path = chapterFileIn(join(folder, other))
    return path && readChapterFile(nodeFiles, path).keys.name
  }
  const folders = chapterFolders(folder)
  if (folders.includes(name)) return name
  const found = [plain, withoutLeadingNumber, written].flatMap((nameOf) =>
    folders.filter((other) => plain(nameOf(other)) === plain(name)),
  )
  return found.at(0) ?? name
}

export function chapterFileIn(folder: string): string | undefined {
  return nodeFiles.list(folder).find((path) => dirname(path) === folder && isChapterFile(path))
}

export function pathOfLevel(folder: string, name: string): string {
  const [first, ...rest] = name
    .replace(/\.lvl$/i, '')
    .split('/')
    .map((part) => part.trim())
  return join(folder, rest.length > 0 ? chapterCalled(folder, first) : first, ...rest) + EXTENSION
}

/** `The Well!` is saved as `the-well`. */
export function slugOf(name = ''): string {
  const words = name
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\p{M}\d]+/gu) ?? ['level']
  return [...words.join('-')].slice(0, LONGEST_NAME).join('')
}

export const fileNameFor = (draft: Draft): string => slugOf(valueOf(draft, 'name'))

/** As much of a chapter's name as suits a folder on every system, and an `id:` line. */
export function folderNameFor(name: string): string {
  const allowed = name
    .normalize()
    .replace(FORBIDDEN, ' ')
    .replace(/[\s/#\p{Cc}]+/gu, ' ')
  return (
    [...allowed]
      .slice(0, LONGEST_NAME)
      .join('')
      .replace(/^[. ]+|[. ]+$/g, '') || 'Chapter'
  )
}
