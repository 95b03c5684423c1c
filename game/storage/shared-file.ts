import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import * as v from 'valibot'
import { UserError } from '../../engine/errors.ts'
import { setAside } from './disk.ts'
import { DamagedFile, readJsonFile, writeJsonFile, type Format } from './json-file.ts'
import { whileLocked } from './lock.ts'

/**
 * A small file that several windows may change. Each change is made to what the file holds at that moment.
 * When the disk fails, changes live on in memory, and are written with the next one that succeeds.
 */
export class SharedFile<T extends object> {
  content: T
  /** The file as last read or written, which stands in for one that is damaged or removed during play. */
  private lastGood: T
  private unwritten: ((content: T) => void)[] = []
  private lastProblem = ''

  constructor(
    private readonly path: string,
    private readonly format: Format<T>,
    private readonly onProblem: (message: string) => void,
  ) {
    this.lastGood = v.parse(format.schema, {})
    this.reportingProblems(() => {
      try {
        this.read()
      } catch (error) {
        if (!(error instanceof DamagedFile)) throw error
        whileLocked(path, () => this.readOrSetAside())
      }
    })
    this.content = structuredClone(this.lastGood)
  }

  change(apply: (content: T) => void): void {
    apply(this.content)
    this.unwritten.push(apply)
    this.reportingProblems(() => whileLocked(this.path, () => this.merge()))
  }

  private merge(): void {
    this.readOrSetAside()
    this.content = structuredClone(this.lastGood)
    for (const apply of this.unwritten) apply(this.content)
    writeJsonFile(this.path, this.format, this.content)
    this.lastGood = structuredClone(this.content)
    this.unwritten = []
    this.lastProblem = ''
  }

  private read(): void {
    if (existsSync(this.path)) this.lastGood = readJsonFile(this.path, this.format)
  }

  private readOrSetAside(): void {
    try {
      this.read()
    } catch (error) {
      if (!(error instanceof DamagedFile)) throw error
      this.onProblem(`${error.message}. It is kept as ${basename(setAside(this.path))}.`)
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
