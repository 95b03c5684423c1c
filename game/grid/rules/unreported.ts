import type { Cell } from '../../core/mechanic.ts'
import type { GridState } from './state.ts'
import type { ChangedCell, Yield } from './steps.ts'

export type Origin = Pick<ChangedCell, 'from' | 'source'>

/** What hooks have changed in place, or given, and no step has told of yet. */
export class Unreported {
  /** The mechanic at work. */
  cause = ''
  private readonly touched = new Map<Cell, Origin | undefined>()
  private readonly yields: Yield[] = []

  constructor(private readonly game: GridState) {}

  touch(cell: Cell, origin?: Origin): void {
    if (this.game.steps) this.touched.set(cell, origin ?? this.touched.get(cell))
  }

  addYield(cause: string, cell: Cell, thing: string, count: number): void {
    if (this.game.steps) this.yields.push({ cause, cell, thing, count })
  }

  report(): void {
    if (!this.game.steps) return
    if (this.touched.size > 0) this.reportCells()
    if (this.yields.length > 0) this.game.emit({ type: 'yielded', yields: this.yields.splice(0) })
  }

  private reportCells(): void {
    const { game, touched, cause } = this
    const cells = [...touched].map(([cell, origin]) => ({ cell, content: game.board.contentOf(cell), ...origin }))
    touched.clear()
    game.emit({ type: 'changed', cause, cells })
  }
}
