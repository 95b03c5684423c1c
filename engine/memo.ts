import type { Sheet } from './graphics/sheet.ts'

/** What the last launch worked out for its first frame, so that this one need not. */
export interface Memo {
  /** The pictures and letters of that frame, ready for the atlas. It can be taken once. */
  takeSheet(): Sheet | undefined
  /** `make` gives a value that JSON can hold, and that depends on nothing but the key. */
  recall<T>(key: string, make: () => T): T
  /** Text that changes whenever the file does, if that can be told without reading it. */
  versionOf(path: string): string | undefined
  /** The first frame is shown: all that it asked for is kept for the next launch, and nothing after it. */
  finish(sheet: Sheet | undefined): void
}
