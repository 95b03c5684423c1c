import { messageOf } from '../errors.ts'
import type { Files, Speaker } from '../host.ts'

/** Gives a name's file, or its files with the best first, or nothing for silence. */
export type FindSound = (name: string) => string | readonly string[] | undefined

type Loading = Promise<object | undefined>

/** Decoded sounds by name. A bad file is reported, and its last good version or the next file of its name is used. */
export class Clips {
  private readonly byName = new Map<string, Loading>()
  private readonly byPath = new Map<string, Loading>()
  private readonly faults = new Map<string, string>()
  private readonly closing = new AbortController()

  constructor(
    private readonly files: Files,
    private readonly speaker: Speaker,
    private readonly findSound: FindSound,
    private readonly onProblem: (message: string) => void,
  ) {}

  get problems(): string[] {
    return [...this.faults.values()]
  }

  pathsOf(name: string): string[] {
    return [this.findSound(name) ?? []].flat()
  }

  /** The same promise for as long as the name stands for the same sound. */
  named(name: string): Loading {
    const clip = this.byName.get(name) ?? this.firstGood(name)
    this.byName.set(name, clip)
    return clip
  }

  async refresh(paths: readonly string[]): Promise<void> {
    for (const path of paths) {
      const lastGood = this.byPath.get(path)
      this.byPath.delete(path)
      this.faults.delete(path)
      if (this.files.kindOf(path)) await this.fromFile(path, lastGood)
    }
    for (const [name, clip] of this.byName) {
      const now = this.firstGood(name)
      if ((await now) !== (await clip)) this.byName.set(name, now)
    }
  }

  /** Lets go of a sound, which is read again when it is next named. */
  release(name: string): void {
    this.byName.delete(name)
    for (const path of this.pathsOf(name)) if (!this.faults.has(path)) this.byPath.delete(path)
  }

  clear(): void {
    for (const store of [this.byName, this.byPath, this.faults]) store.clear()
  }

  close(): void {
    this.closing.abort()
  }

  private async firstGood(name: string): Loading {
    for (const path of this.pathsOf(name)) {
      const clip = await (this.byPath.get(path) ?? this.fromFile(path))
      if (clip) return clip
    }
    return undefined
  }

  private fromFile(path: string, lastGood?: Loading): Loading {
    const { signal } = this.closing
    const clip: Loading = this.speaker.load(path, signal).catch((error: unknown) => {
      // A later save of the file may have overtaken this one.
      if (!signal.aborted && this.byPath.get(path) === clip) {
        this.faults.set(path, messageOf(error))
        this.onProblem(messageOf(error))
      }
      return lastGood
    })
    this.byPath.set(path, clip)
    return clip
  }
}
