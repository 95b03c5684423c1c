import { UserError } from '../../engine/errors.ts'
import type { Store } from '../../engine/host.ts'
import { fileName, joinPath, withoutExtension } from '../../engine/resources/paths.ts'
import type { Session } from '../core/session.ts'
import { newestFirst, setAside } from './folders.ts'
import { writeSave, type PlayState } from './save-file.ts'

/**
 * Each window autosaves to a file named after its number, so no window writes over another's game.
 * A window with no file yet takes over the one behind its "Continue", once that one's window has closed.
 */
export class Autosaves {
  private readonly own: string
  private offered: string | undefined
  private hasOwn = false

  constructor(
    private readonly store: Store,
    private readonly folder: string,
    private readonly asideFolder: string,
    /** Throws a `UserError` for a save that does not open. */
    private readonly open: (path: string) => unknown,
    private readonly onProblem: (message: string) => void,
  ) {
    this.own = joinPath(folder, `${store.windowId}.json`)
    this.offer()
  }

  /** The file behind "Continue": this window's, else the newest. */
  offer(): string | undefined {
    return (this.offered = this.hasOwn && this.exists(this.own) ? this.own : newestFirst(this.store, this.folder)[0])
  }

  write(session: Session, play: PlayState): void {
    this.takeOver()
    writeSave(this.store, this.own, 'Autosave', session, play)
  }

  clear(): void {
    this.takeOver()
    this.store.remove(this.own)
    this.hasOwn = false
  }

  /** The file that this window's next autosave takes the place of. */
  get replaced(): string | undefined {
    // A file of this window's name may be left from an earlier window with the same number.
    if (this.exists(this.own)) return this.own
    const { offered } = this
    return !this.hasOwn && offered && !this.isInUse(offered) && this.exists(offered) ? offered : undefined
  }

  private takeOver(): void {
    const earlier = this.hasOwn ? undefined : this.replaced
    if (earlier) this.adopt(earlier)
    this.hasOwn = true
    this.offered = undefined
  }

  private adopt(path: string): void {
    try {
      this.open(path)
    } catch (error) {
      if (!(error instanceof UserError)) throw error
      const name = setAside(this.store, path, this.asideFolder, 'autosave')
      return this.onProblem(`${error.message}. It is kept among the saves as ${name}.`)
    }
    this.store.move(path, this.own)
  }

  private exists(path: string): boolean {
    return this.store.modifiedAt(path) !== undefined
  }

  private isInUse(path: string): boolean {
    return this.store.isStillOpen(Number(withoutExtension(fileName(path))), this.store.modifiedAt(path) ?? 0)
  }
}
