import * as v from 'valibot'
import { UserError } from '../../engine/errors.ts'
import type { Store } from '../../engine/host.ts'
import { joinPath } from '../../engine/resources/paths.ts'
import { setAside } from './folders.ts'
import { DamagedFile, readJsonFile, writeJsonFile, type Format } from './json-file.ts'

/**
 * A small file, named after its kind, that several windows may change. Each change is made to what the file holds at
 * that moment. When the disk fails, changes live on in memory, and are written with the next one that succeeds.
 */
export class SharedFile<T extends object> {
  content: T
  /** The file as last read or written, which stands in for one that is damaged or removed during play. */
  private lastGood: T
  private unwritten: ((content: T) => void)[] = []
  private lastProblem = ''
  private readonly path: string

  constructor(
    private readonly store: Store,
    private readonly folder: string,
    private readonly format: Format<T>,
    private readonly onProblem: (message: string) => void,
    /** What a new file starts with. */
    fresh: Partial<T> = {},
  ) {
    this.path = joinPath(folder, `${format.kind}.json`)
    this.lastGood = v.parse(format.schema, fresh)
    this.reportingProblems(() => {
      try {
        this.read()
      } catch (error) {
        if (!(error instanceof DamagedFile)) throw error
        store.whileLocked(this.path, () => this.readOrSetAside())
      }
    })
    this.content = structuredClone(this.lastGood)
  }

  change(apply: (content: T) => void): void {
    apply(this.content)
    this.unwritten.push(apply)
    this.reportingProblems(() => this.store.whileLocked(this.path, () => this.merge()))
  }

  private merge(): void {
    this.readOrSetAside()
    this.content = structuredClone(this.lastGood)
    for (const apply of this.unwritten) apply(this.content)
    writeJsonFile(this.store, this.path, this.format, this.content)
    this.lastGood = structuredClone(this.content)
    this.unwritten = []
    this.lastProblem = ''
  }

  private read(): void {
    if (this.store.modifiedAt(this.path) !== undefined) this.lastGood = readJsonFile(this.store, this.path, this.format)
  }

  private readOrSetAside(): void {
    try {
      this.read()
    } catch (error) {
      if (!(error instanceof DamagedFile)) throw error
      const name = setAside(this.store, this.path, this.folder, this.format.kind)
      this.onProblem(`${error.message}. It is kept as ${name}.`)
    }
  }

  private reportingProblems(work: () => void): void {
    try {
      work()
    } catch (error) {
      if (!(error instanceof UserError)) throw error
      if (error.message !== this.lastProblem) this.onProblem(error.message)
      this.lastProblem = error.message
    }
  }
}
