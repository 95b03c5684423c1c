import type { Files } from '../host.ts'
import { FIRST_EXTENSIONS } from './files.ts'
import { extensionOf, joinPath, sortNaturally, withoutExtension } from './paths.ts'

/** Ends the name of a sprite sheet's file, and gives its columns and rows: `coin@4x2.png` is the picture `coin`. */
export const SHEET_MARK = /@(\d+)x(\d+)$/i

/**
 * Finds content in several root folders, where an earlier root's file replaces a later one's of the same name.
 * A name is a path inside its folder, in any case and without the extension: `gems/red` for `textures/Gems/Red.PNG`.
 */
export class ContentFolders {
  private readonly indexes = new Map<string, Map<string, string[]>>()

  constructor(
    /** The host's files. */
    readonly source: Files,
    /** Absolute paths. */
    readonly roots: readonly string[],
  ) {}

  /** Makes the next look-up read the folders again. */
  rescan(): void {
    this.indexes.clear()
  }

  find(folder: string, name: string, extensions: readonly string[]): string | undefined {
    return this.findAll(folder, name, extensions)[0]
  }

  /** Every file of that name, best first. */
  findAll(folder: string, name: string, extensions: readonly string[]): readonly string[] {
    return this.index(folder, extensions).get(keyOf(name)) ?? []
  }

  /** The path of the best file of each name, in natural order of the names. */
  list(folder: string, extensions: readonly string[]): string[] {
    return this.names(folder, extensions).map((name) => this.findAll(folder, name, extensions)[0])
  }

  /** Every file, those that others replace included. */
  files(folder: string, extensions: readonly string[]): string[] {
    return [...this.index(folder, extensions).values()].flat()
  }

  /** In lower case and natural order. */
  names(folder: string, extensions: readonly string[]): string[] {
    // The added dot keeps the end of a name such as "1.5" from passing for an extension.
    return sortNaturally([...this.index(folder, extensions).keys()], (name) => `${name}.`)
  }

  /** Each folder is read once, however many names are looked up in it. */
  private index(folder: string, extensions: readonly string[]): Map<string, string[]> {
    const query = `${folder}/${extensions.join()}`
    const known = this.indexes.get(query)
    if (known) return known

    const index = new Map<string, string[]>()
    for (const dir of new Set(this.roots.map((root) => joinPath(root, folder)))) {
      const start = joinPath(dir).length
      const own = new Map<string, string[]>()
      for (const path of this.source.list(dir)) {
        if (extensions.includes(extensionOf(path)))
          add(own, keyOf(withoutExtension(path).slice(start).replace(SHEET_MARK, '')), [path])
      }
      for (const [key, paths] of own) add(index, key, paths.length > 1 ? bestFirst(paths) : paths)
    }
    this.indexes.set(query, index)
    return index
  }
}

function add(index: Map<string, string[]>, key: string, paths: string[]): void {
  index.set(key, index.get(key)?.concat(paths) ?? paths)
}

function bestFirst(paths: readonly string[]): string[] {
  return sortNaturally(paths, (path) => path).sort((a, b) => rankOf(b) - rankOf(a))
}

/** A sheet that is added beside a still picture of its name is meant to replace it. */
function rankOf(path: string): number {
  return 2 * Number(FIRST_EXTENSIONS.has(extensionOf(path))) + Number(SHEET_MARK.test(withoutExtension(path)))
}

/** macOS may store an accent apart from its letter, and a designer on Windows may write its separator. */
function keyOf(name: string): string {
  return name.normalize().toLowerCase().replaceAll('\\', '/')
}
