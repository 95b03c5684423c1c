import { join } from 'node:path'
import { nodeFiles } from '../../../../engine/hosts/node/files.ts'
import type { Campaign, LevelEntry } from '../../../content/campaign.ts'
import { readChapterFile } from '../../../content/chapter-file.ts'
import type { Catalog } from '../../../core/catalog.ts'
import { fileStem, withoutLeadingNumber } from '../../../modes/levels.ts'
import { chapterFileIn, chapterFolders, pathInside } from '../commands/paths.ts'

/** A chapter as its folder has it. Unlike the game's chapters, it may be empty. */
export interface Section {
  readonly path: string
  /** Both are empty for the levels that lie directly in `levels/`. */
  readonly id: string
  readonly name: string
  readonly isOptional: boolean
  readonly entries: readonly LevelEntry[]
}

/** A game's `levels/` folder, in playing order. */
export interface Outline {
  readonly folder: string
  readonly catalog: Catalog
  readonly chapters: readonly Section[]
  /** The chapters, then the levels in none, if there are any or there is no chapter. */
  readonly sections: readonly Section[]
  readonly entries: readonly LevelEntry[]
}

export function outlineOf({ chapters: played, entries, catalog }: Campaign, folder: string): Outline {
  const chapters = chapterFolders(folder).map((name): Section => {
    const path = join(folder, name)
    const file = chapterFileIn(path)
    const keys = file === undefined ? {} : readChapterFile(nodeFiles, file).keys
    const plain = withoutLeadingNumber(name.normalize())
    const own = played.find((chapter) => pathInside(path, chapter.entries[0].path) !== undefined)?.entries ?? []
    return { path, id: keys.id ?? plain, name: keys.name ?? plain, isOptional: keys.isOptional ?? false, entries: own }
  })
  const loose = played.find(({ id }) => !id)?.entries ?? []
  const rest = { path: folder, id: '', name: '', isOptional: false, entries: loose }
  const sections = loose.length > 0 || chapters.length === 0 ? [...chapters, rest] : chapters
  return { folder, catalog, chapters, sections, entries }
}

export function nameOf(entry: LevelEntry): string {
  const level = entry.load()
  return level instanceof Error ? fileStem(entry.path) : level.name
}

/** The one that is at this path, or holds the level that is. */
export function sectionAt({ sections }: Outline, path: string | undefined): Section | undefined {
  return sections.find((section) => section.path === path || section.entries.some((entry) => entry.path === path))
}
