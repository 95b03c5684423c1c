// What `export --target web` writes, and the page reads.
import type { Point, Size } from '../../geometry.ts'
import type { Picture } from '../../graphics/picture.ts'

/** A file of the export. Its name holds a hash of what is in it, so no version can be given another's. */
export interface Download {
  name: string
  /** As sent, for the progress bar. */
  bytes: number
}

/** A language of the game, with what the page round the canvas says in it. */
export interface PageLanguage extends Record<'title' | 'loading' | 'problem' | 'reload', string> {
  code: string
  /** What its own speakers call it. */
  name: string
  /** `{file}` stands for a file's name. */
  notLoaded: string
  /** Its translation, as gzipped JSON. The source language needs none. */
  download?: Download
}

/** Written into the page, as the JSON of `#release`. */
export interface Release {
  /** A script, which in one page is gzipped. */
  code: Download
  /** Gzipped: the `Inventory` as a line of JSON, then the levels, fonts and shaders. */
  game: Download
  /** Every start waits for these, and one with no level also for the menu's. */
  firstAtlases: Download[]
  menuAtlases: Download[]
  laterAtlases: Download[]
  sounds: Download[]
  /** Gzipped: the fonts of other languages and of typing. */
  lateFonts?: Download
  /** Gzipped WebAssembly, where any text is shaped. */
  harfBuzz?: Download
  /** The names of its scenes, and the whole of it as gzipped JSON. */
  story?: { scenes: string[]; download: Download }
  /** Gzipped scripts, by name: the modules that the game loads by `import()`. */
  lateScripts: Record<string, Download>
  /** The address of the service worker, where there is one. */
  worker?: string
  /** The source language comes first. */
  languages: PageLanguage[]
  /** The path of the player's settings in the store. */
  settings: string
}

export type Span = [start: number, end: number]

/** The size is that of a frame, and each frame is a place in the atlas. */
export interface PackedPicture extends Size, Picture<Point> {
  atlas: string
}

/** The frames of a piece of music that repeat, at the rate at which it was saved. */
export interface PackedLoop {
  start: number
  end: number
  sampleRate: number
}

/** Paths start at the game's folder, and have forward slashes. */
export interface Inventory {
  name: string
  overrides: Record<string, unknown>
  /** `atlases`: the names of those that it waits for, besides the first. */
  levels: { id: string; path: string; atlases: string[] }[]
  files: Record<string, Span>
  lateFonts: Record<string, Span>
  /** The codes of the languages that cannot be shown without each. */
  needs: Record<'lateFonts' | 'shaper', string[]>
  pictures: Record<string, PackedPicture>
  sounds: Record<string, { download: string; span: Span; loop?: PackedLoop }>
}

/** What the service worker keeps. */
export interface OfflineCopy {
  /** The page of this version has this text in it. */
  version: string
  files: string[]
}

/** Among an inventory's paths: the built-in shaders that the game has replaced. */
export const BUILT_IN_FOLDER = 'built-in'
export const STORE_ROOT = '/data'
export const MANIFEST_FILE = 'manifest.json'
export const DATA_FOLDER = 'data'
/** The same files as scripts, which is all that a page may load from disk, or in a sandboxed frame. */
export const SCRIPT_FOLDER = 'data-as-scripts'

/** The page's `m3engine`, through which its scripts meet. */
export interface Loader {
  readonly release: Release
  /** A script hands over a file, in base 64. */
  put(name: string, base64: string): void
  /** Rejects with words for the player. A failed load may be asked for again. */
  load(download: Download): Promise<Uint8Array<ArrayBuffer>>
  /** Makes the bar show how much of these has arrived. */
  showProgress(downloads: readonly Download[]): void
  /** Puts the page into one of the game's languages. */
  speak(code: string): void
  start?: () => void
  /** The modules that scripts offer to each other, by name. */
  readonly modules: Record<string, unknown>
  /** The build puts this in the place of each `import()`. The scripts are parted by spaces, and the last is the module. */
  import?: (scripts: string) => Promise<unknown>
}

declare global {
  var m3engine: Loader
}
