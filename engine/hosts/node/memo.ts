import { fileURLToPath } from 'node:url'
import { crc32 } from 'node:zlib'
import type { Sheet } from '../../graphics/sheet.ts'
import type { Memo } from '../../memo.ts'
import { giveBack } from './borrowed.ts'
import { Cache } from './cache.ts'
import { stampOf, statsOf } from './files.ts'
import { splitNotes, withNotes } from './pictures/entries.ts'

const cache = new Cache('launches', { mostFiles: 16 })

/** Some disks tell time to two seconds, so a file younger than this could change again unnoticed. */
export const SETTLED_MILLISECONDS = 2500

/** A file of the cache has the sheet's pixels, then these. */
interface Notes {
  /** The version of the program that wrote it. */
  build: string
  values: [string, unknown][]
  sheet?: Omit<Sheet, 'image'> & { width: number; height: number }
}

interface Stored {
  values: Map<string, unknown>
  sheet?: Sheet
}

function buildStamp(): string {
  const path = fileURLToPath(import.meta.url)
  const stats = statsOf(path)
  return stats ? stampOf(path, stats) : ''
}

/** The memo of one way to launch, such as one game's menu, in the user's cache. */
export class LaunchMemo implements Memo {
  private readonly name: string
  private readonly build = buildStamp()
  private readonly values: Map<string, unknown>
  private sheet: Sheet | undefined
  /** Undefined once the first frame is shown. */
  private asked: Set<string> | undefined = new Set()
  private isSheetTaken = false
  private hasNews = false

  constructor(occasion: string) {
    this.name = crc32(`${import.meta.url} ${occasion}`).toString(16)
    ;({ values: this.values, sheet: this.sheet } = this.read())
  }

  takeSheet(): Sheet | undefined {
    const sheet = this.isSheetTaken ? undefined : this.sheet
    this.isSheetTaken = true
    // The atlas goes on filling the shelves.
    return sheet && { ...sheet, shelves: sheet.shelves.map((shelf) => ({ ...shelf })) }
  }

  recall<T>(key: string, make: () => T): T {
    const isKnown = this.values.has(key)
    const value = isKnown ? (this.values.get(key) as T) : make()
    if (this.asked) {
      this.asked.add(key)
      this.values.set(key, value)
      this.hasNews ||= !isKnown
    }
    return value
  }

  versionOf(path: string): string | undefined {
    const stats = statsOf(path)
    const isSettled = stats && Date.now() - Math.max(stats.mtimeMs, stats.ctimeMs) > SETTLED_MILLISECONDS
    return isSettled ? stampOf(path, stats) : undefined
  }

  finish(sheet: Sheet | undefined): void {
    if (this.asked && (sheet || this.hasNews)) this.write([...this.asked], sheet ?? this.sheet)
    giveBack(this.sheet?.image.data)
    this.asked = this.sheet = undefined
  }

  private read(): Stored {
    const [data, notes] = cache.borrow(this.name, splitNotes<Notes>) ?? []
    if (!data || notes?.build !== this.build) return { values: new Map() }
    const { values, sheet } = notes
    return {
      values: new Map(values),
      sheet: sheet && { ...sheet, image: { width: sheet.width, height: sheet.height, data } },
    }
  }

  private write(keys: readonly string[], sheet: Sheet | undefined): void {
    const notes: Notes = { build: this.build, values: keys.map((key) => [key, this.values.get(key)]) }
    if (sheet) {
      const { image, shelves, slots } = sheet
      notes.sheet = { width: image.width, height: image.height, shelves, slots }
    }
    cache.write(this.name, withNotes(sheet ? [sheet.image.data] : [], notes))
    cache.trim()
  }
}
