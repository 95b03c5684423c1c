import { messageOf } from '../../../engine/errors.ts'
import type { Store } from '../../../engine/host.ts'
import { beforeStopSignal } from '../../../engine/hosts/node/signals.ts'
import { RecurringProblems } from '../../shell/reporter.ts'
import type { LevelDocument } from './document.ts'
import { newCopyIn, writeCopy, type UnsavedWork } from './recovery-copies.ts'

const INTERVAL_MS = 1000

/** Keeps a copy of one editor's unsaved work, for as long as there is any. */
export class Recovery {
  private readonly file: string
  private readonly problems: RecurringProblems
  private kept: UnsavedWork | undefined
  private discarded: UnsavedWork | undefined
  private timer: NodeJS.Timeout | undefined
  private stopListening: (() => void) | undefined

  constructor(
    private readonly store: Store,
    readonly folder: string,
    private readonly bench: { readonly document: LevelDocument },
    report: (problem: string) => void,
  ) {
    this.file = newCopyIn(store, folder)
    this.problems = new RecurringProblems(report)
  }

  /** It has a timer of its own, as the editor gets no frames under a dialog or in a hidden window. */
  start(): void {
    this.timer = setInterval(this.keep, INTERVAL_MS).unref()
    process.on('exit', this.keep)
    this.stopListening = beforeStopSignal(this.keep)
  }

  /** Brings the copy up to date. Returns whether that worked. */
  readonly keep = (): boolean => this.write(this.bench.document.unsavedWork)

  /** The designer chose not to save. The copy still lasts while the level is open, as it is after Report or Export. */
  discard(): void {
    this.discarded = this.bench.document.unsavedWork
  }

  /** Work that was neither saved nor discarded stays, for the next editor to offer. */
  stop(): void {
    const work = this.bench.document.unsavedWork
    this.write(work?.text === this.discarded?.text ? undefined : work)
    clearInterval(this.timer)
    process.off('exit', this.keep)
    this.stopListening?.()
  }

  private write(work: UnsavedWork | undefined): boolean {
    if (JSON.stringify(work) === JSON.stringify(this.kept)) return true
    try {
      if (work) writeCopy(this.store, this.file, work)
      else this.store.remove(this.file)
      this.kept = work
      this.problems.clear()
      return true
    } catch (error) {
      this.problems.report(messageOf(error))
      return false
    }
  }
}
