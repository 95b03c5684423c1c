import { join } from 'node:path'
import { nodeFiles } from '../../../../engine/hosts/node/files.ts'
import type { Campaign, LevelEntry } from '../../../content/campaign.ts'
import { readChapterFile, type ChapterKeys } from '../../../content/chapter-file.ts'
import type { Catalog } from '../../../core/catalog.ts'
import { fileStem, withoutLeadingNumber } from '../../../modes/levels.ts'
import { chapterFileIn, chapterFolders, pathInside } from '../commands/paths.ts'

/** A chapter as its folder has it. Unlike the game's chapters, it may be empty. */
export interface Section extends Pick<ChapterKeys, 'gate' | 'isOptional'> {
  readonly path: string
  /** Both are empty for the levels that lie directly in `levels/`. */
  readonly id: string
  readonly name: string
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
    return { ...keys, path, id: keys.id ?? plain, name: keys.name ?? plain, entries: own }
  })
  const loose = played.find(({ id }) => !id)?.entries ?? []
  const rest = { path: folder, id: '', name: '', entries: loose }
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

/** The levels that every player passes: all but the side trips. */
export function storyOf({ sections }: Pick<Outline, 'sections'>): LevelEntry[] {
  return sections.flatMap(({ entries, isOptional }) => (isOptional ? [] : entries))
}

/** How many of those come before a section, and after it. A side trip has a curve of its own. */
export function placeOf({ sections }: Outline, section: Section): { before: number; after: number } {
  const index = sections.indexOf(section)
  const count = (others: readonly Section[]): number => (section.isOptional ? 0 : storyOf({ sections: others }).length)
  return { before: count(sections.slice(0, index)), after: count(sections.slice(index + 1)) }
}
