import type { Rect, Size } from './geometry.ts'
import type { Gl } from './graphics/gl.ts'
import type { Halvings, Image } from './graphics/image.ts'
import type { Shaper } from './graphics/letter.ts'
import type { Picture } from './graphics/picture.ts'
import type { DeviceListener } from './input/events.ts'
import type { Memo } from './memo.ts'
import type { Network } from './network.ts'

/** All that the engine needs from a system. It is given once, at the start, and loads nothing until it is asked. */
export interface Host {
  readonly files: Files
  readonly store: Store
  readonly connect: Network
  readonly lettering: Lettering
  /** Only where something can be kept from one launch to the next. */
  readonly memo?: Memo
  openSurface(options: SurfaceOptions): Promise<Surface>
  openAudio(): Promise<Speaker>
  /** Does for these pictures whatever takes waiting, since `readPicture` is called in mid-frame. */
  preparePictures(paths: readonly string[], content: Content): Promise<void>
  /** An image has straight alpha. Throws a `UserError`. */
  readPicture(path: string, content: Content): Picture<Image | Halvings>
  /** Starts threads that each run the default export of the bundle's `ENTRY.worker` on one job at a time. */
  workers<Job, Result>(entry: string, count: number): Promise<WorkerPool<Job, Result>>
  /** Only where the player cannot reach the store's files, or send a link, by other means. */
  readonly sharing?: Sharing
  /** The codes of the player's languages, the best first. */
  languages(): readonly string[]
  /** A line for programs to read. */
  print(line: string): void
  /** A line for people to read. */
  warn(message: string): void
}

/** What a host does for text. */
export interface Lettering {
  /** Makes any font a plain TrueType or OpenType one, of this weight if it is variable. Throws a `UserError`. */
  importFont(bytes: Uint8Array, path: string, weight: number): Uint8Array
  /** Loads it when first asked. Undefined while it is on its way, and in an export whose texts need none. */
  readonly shaper: () => Shaper | undefined
}

/** Each is called while the player's press is being handled, since a browser allows them only then. */
export interface Sharing {
  /** The address of the page that is playing, with no query. Undefined for one that others cannot open. */
  readonly page: string | undefined
  /** Offers a link to other apps, or else copies it. Resolves to false if neither was done. */
  sendLink(url: string): Promise<boolean>
  saveFile(name: string, bytes: Uint8Array): void
  /** Lets the player pick a file. Resolves to a path that the store can read, or to none. */
  pickFile(): Promise<string | undefined>
}

/** Read-only content: levels, pictures, sounds, fonts and shaders. */
export interface Files {
  /** Throws a `UserError` of the form "path: cause". */
  read(path: string, maxBytes: number): Uint8Array
  kindOf(path: string): 'file' | 'folder' | undefined
  /** The paths of the files under a folder, at any depth and in any order. Names that start with a dot are left out. */
  list(folder: string): string[]
  /** The same text for every path that leads to one file. */
  identify(path: string): string
}

/** One game's files, with the built-in ones. A picture may depend on others of them, such as fonts. */
export interface Content {
  readonly source: Files
  /** The path of the best file of each name. */
  list(folder: string, extensions: readonly string[]): string[]
}

/** What is kept between runs, and shared by all open windows. Whatever fails throws a `UserError` that names the path. */
export interface Store {
  /** The folder that every game's own folder is in. */
  readonly root: string
  /** Where a player would look for a file to hand to someone, if not in their game's folder. */
  readonly outbox?: string
  /** No other open window has this number. */
  readonly windowId: number
  /** Whether the window that had this number at that time is open still. */
  isStillOpen(windowId: number, time: number): boolean
  read(path: string, maxBytes: number): Uint8Array
  /** In milliseconds, as from `Date.now()`. Undefined if there is no such file. */
  modifiedAt(path: string): number | undefined
  /** The paths of what lies directly in a folder, in any order. */
  list(folder: string): string[]
  /** Writes all of the text or none of it. A secret is kept from the system's other users. */
  write(path: string, text: string, options?: { isSecret?: boolean }): void
  /** Replaces whatever is at `to`, and fails as writing that would. */
  move(from: string, to: string): void
  /** A missing file is no fault. */
  remove(path: string): void
  /** Runs `work` while no other window works on the file. */
  whileLocked(path: string, work: () => void): void
}

/** Sizes are in the desktop's units, which are larger than device pixels on a HiDPI screen. */
export interface SurfaceOptions extends Size {
  title: string
  minWidth: number
  minHeight: number
  fullscreen: boolean
}

/** What is drawn on, with the input devices and the clock that go with it. */
export interface Surface {
  readonly gl: Gl
  /** In device pixels. */
  readonly size: Size
  /** False while nobody can see it, and once it is closed. */
  readonly visible: boolean
  /** The most frames to draw in a second. Infinity where `requestFrame` keeps the display's pace itself. */
  readonly refreshRate: number
  /** The least side, in device pixels, of what a finger must hit. 0 where the usual pointer is a mouse. */
  readonly touchSide: number
  fullscreen: boolean
  /** Says after each event and frame where text is being typed, in device pixels, for input methods and on-screen keyboards. */
  setTyping(field: Rect | undefined): void
  setTitle(title: string): void
  setIcon(icon: Image): void
  /** A wish, in the desktop's units. */
  resize(size: Size): void
  /** The first listener also gets what happened before it came, such as the pads found at the start. */
  onEvent(listener: DeviceListener): void
  /** Calls `listener` when the system needs the picture drawn again. */
  onExpose(listener: () => void): void
  /** Seconds, on a clock that never goes back. */
  now(): number
  /** Calls `frame` once, after `wait` seconds at the least and never at once. Returns what cancels that. */
  requestFrame(wait: number, frame: () => void): () => void
  /** Shows what has been drawn. */
  present(): void
  close(): void
}

export interface PlayOptions {
  /** A ratio: 2 is an octave up, and twice as fast. */
  pitch?: number
  /** 1 is the sound as it was recorded. */
  volume?: number
  /** From -1, left, to 1, right. */
  pan?: number
}

/** Each from 0 to 1. */
export interface Volumes {
  effects: number
  music: number
}

/** Decodes and plays sounds. What a decoded `Sound` is, only the host knows. */
export interface Speaker<Sound extends object = object> {
  /** With no sound device, sounds still load, but are never heard. */
  readonly isSilent: boolean
  /** Rejects with a `UserError` that names the file. */
  load(path: string, signal: AbortSignal): Promise<Sound>
  play(sound: Sound, options?: PlayOptions): void
  /** Fades from the music that is playing to `sound`, which loops, or to none. An `intro` is heard once before it. */
  playMusic(sound: Sound | undefined, intro?: Sound): void
  setVolumes(volumes: Volumes): void
  close(): void
}

/** Jobs and results are plain data, since they are copied between threads. */
export interface WorkerPool<Job, Result> {
  run(job: Job): Promise<Result>
  close(): Promise<void>
}
