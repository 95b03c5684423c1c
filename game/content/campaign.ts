import type { Files } from '../../engine/host.ts'
import type { Memo } from '../../engine/memo.ts'
import { findFiles } from '../../engine/resources/files.ts'
import { extensionOf, fileName, namesWithin } from '../../engine/resources/paths.ts'
import type { Catalog } from '../core/catalog.ts'
import type { Level } from '../core/mode.ts'
import { formatProblem } from '../core/problems.ts'
import { withoutLeadingNumber } from '../modes/levels.ts'
import { CHAPTER_FILE, isChapterFile, readChapterFile, type ChapterFile, type ChapterKeys } from './chapter-file.ts'
import { levelsFolderOf } from './game-folder.ts'
import { LEVEL_EXTENSIONS, loadLevelFile } from './level-file.ts'
import { LevelIds, peekLevelId } from './level-ids.ts'

export interface LevelEntry {
  /** What progress is kept under: the level's id, with its path added if an earlier level has that id. */
  readonly key: string
  readonly path: string
  readonly chapter: Chapter
  /** From 1, within its chapter. */
  readonly number: number
  /** Reads the file on the first call. */
  load(): Level | Error
}

export interface Chapter extends ChapterKeys {
  /** What the story knows it by. Empty for the files directly in `levels/`, which come last. */
  readonly id: string
  /** Like the id, this is its folder's name without a leading number, unless its file says otherwise. */
  readonly name: string
  readonly file?: ChapterFile
  readonly entries: LevelEntry[]
  /** How many levels of the main road lead up to it. None lead to a side trip. */
  readonly levelsBefore: number
}

/** The levels of one game, in playing order. */
export class Campaign {
  readonly chapters: Chapter[] = []
  readonly entries: LevelEntry[]
  private readonly byKey: Map<string, LevelEntry>

  /** `root` is absolute. */
  constructor(
    private readonly files: Files,
    root: string,
    readonly catalog: Catalog,
    onProblem: (message: string) => void,
    memo?: Memo,
  ) {
    const folder = levelsFolderOf(files, root)
    const ids = new LevelIds()
    let onRoad = 0
    for (const [subfolder, { levels, chapterPath }] of folder ? contentBySubfolder(files, folder) : []) {
      if (levels.length === 0) continue
      const file = chapterPath === undefined ? undefined : readChapterFile(files, chapterPath)
      for (const problem of file?.problems ?? []) onProblem(formatProblem(problem))
      const plain = withoutLeadingNumber(subfolder)
      const { id = plain, name = plain } = file?.keys ?? {}
      const levelsBefore = file?.keys.isOptional ? 0 : onRoad
      const chapter: Chapter = { ...file?.keys, id: plain && id, name, file, entries: [], levelsBefore }
      if (!chapter.isOptional) onRoad += levels.length
      for (const [index, { path, shortPath }] of levels.entries()) {
        const id = peekLevelId(files, path, memo)
        const clash = ids.claim(id, shortPath)
        if (clash) onProblem(formatProblem(clash))
        const load = once(() => loadLevelFile(files, path, catalog))
        chapter.entries.push({ key: clash ? `${id}@${shortPath}` : id, path, chapter, number: index + 1, load })
      }
      this.chapters.push(chapter)
    }
    this.entries = this.chapters.flatMap(({ entries }) => entries)
    this.byKey = new Map(this.entries.map((entry) => [entry.key, entry]))
  }

  /** The next level that can be played, in this chapter or a later one. Side trips lead nowhere, and nothing leads to them. */
  after({ chapter, number }: LevelEntry): LevelEntry | undefined {
    const later = chapter.isOptional ? [] : this.chapters.slice(this.chapters.indexOf(chapter) + 1)
    return [chapter.entries.slice(number), ...later.map(({ entries, isOptional }) => (isOptional ? [] : entries))]
      .flat()
      .find((next) => !isBroken(next))
  }

  findByKey(key: string): LevelEntry | undefined {
    return this.byKey.get(key)
  }

  /** The path may be relative to the current folder, or go through links. */
  findByPath(path: string): LevelEntry | undefined {
    const wanted = this.files.identify(path)
    const isIt = (entry: LevelEntry): boolean => this.files.identify(entry.path) === wanted
    // Following links takes a while, so files of the same name are tried first.
    return this.entries.filter((entry) => fileName(entry.path) === fileName(path)).find(isIt) ?? this.entries.find(isIt)
  }
}

interface Subfolder {
  /** A short path starts at `levels/`, and is the same on every system. */
  levels: { path: string; shortPath: string }[]
  chapterPath?: string
}

function contentBySubfolder(files: Files, folder: string): [string, Subfolder][] {
  const chapters = new Map<string, Subfolder>()
  const loose: Subfolder = { levels: [] }
  for (const path of findFiles(files, folder, [...LEVEL_EXTENSIONS, extensionOf(CHAPTER_FILE)])) {
    const parts = namesWithin(folder, path).map((name) => name.normalize())
    const content = parts.length === 1 ? loose : (chapters.get(parts[0]) ?? { levels: [] })
    if (content !== loose) chapters.set(parts[0], content)
    if (LEVEL_EXTENSIONS.includes(extensionOf(path))) content.levels.push({ path, shortPath: parts.join('/') })
    else if (parts.length <= 2 && isChapterFile(path)) content.chapterPath = path
  }
  return [...chapters, ['', loose]]
}

function once(load: () => Level): () => Level | Error {
  let outcome: Level | Error | undefined
  return () => {
    try {
      return (outcome ??= load())
    } catch (error) {
      if (!(error instanceof Error)) throw error
      return (outcome = error)
    }
  }
}

export function isBroken(entry: LevelEntry): boolean {
  return entry.load() instanceof Error
}
