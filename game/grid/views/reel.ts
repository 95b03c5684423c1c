import type { Cell } from '../../core/mechanic.ts'
import type { Board } from '../rules/board.ts'
import { applyStep, type Step, type Tally } from '../rules/steps.ts'
import { cellAfter, visitFootprint } from './footprint.ts'

const isFalling = (step: Step | undefined): boolean => step?.type === 'fell' || step?.type === 'spawned'

/** The steps of one move, and how far the shown board has come through them. */
export class Reel {
  private shown = 0
  /** The steps before this one may go ahead. In manual mode the rest wait for the player. */
  private released: number
  /** For each cell, how many steps must be shown before the move is done with it. */
  private readonly freeAfter: Int32Array
  private readonly finale: number

  /** `before` and `after` are the rules' tallies round the move. */
  constructor(
    private readonly board: Board,
    private readonly steps: readonly Step[],
    private readonly before: Tally,
    readonly after: Tally,
    private readonly isManual: boolean,
  ) {
    this.released = isManual ? 0 : steps.length
    this.finale = steps.findIndex(({ type }) => type === 'finale')
    this.freeAfter = new Int32Array(board.shape.length)
    steps.forEach((step, index) => visitFootprint(board, step, (cell) => (this.freeAfter[cell] = index + 1)))
  }

  get unshownSteps(): number {
    return this.steps.length - this.shown
  }

  get awaitsNextStep(): boolean {
    return this.released < this.steps.length
  }

  get isInFinale(): boolean {
    return this.finale >= 0 && this.shown >= this.finale
  }

  get tally(): Tally {
    return this.unshownSteps === 0 ? this.after : (this.steps[this.shown - 1]?.after ?? this.before)
  }

  /** The steps to animate together now. Pieces fall and arrive as one, unless the player is stepping through. */
  get nextBeat(): Step[] {
    const { steps, shown } = this
    const isOneFall = !this.isManual && isFalling(steps[shown]) && steps[shown + 1]?.type === 'spawned'
    return steps.slice(shown, Math.min(this.released, this.pastYields(shown + (isOneFall ? 2 : 1))))
  }

  /** Whether a step that is still to be shown has to do with a cell. */
  needs(cell: Cell): boolean {
    return this.freeAfter[cell] > this.shown
  }

  /** Where the piece that is shown in a cell will be at the end of the move, if it lasts. */
  follow(cell: Cell): Cell | undefined {
    let place: Cell | undefined = cell
    for (const step of this.steps.slice(this.shown)) if (place !== undefined) place = cellAfter(step, place)
    return place
  }

  /** Lets one more thing happen. A swap and the match that it makes are one, and so is a whole finale. */
  releaseStep(): void {
    const [next, after] = this.steps.slice(this.released)
    if (next?.type === 'finale') this.released = this.steps.length
    else if (next)
      this.released = this.pastYields(this.released + (next.type === 'swapped' && after?.type === 'cleared' ? 2 : 1))
  }

  /** Brings the shown board so many steps on. */
  advance(count: number): void {
    for (const step of this.steps.slice(this.shown, this.shown + count)) applyStep(this.board, step)
    this.shown += count
    this.released = Math.max(this.released, this.shown)
  }

  /** What a step yields is shown with it. */
  private pastYields(index: number): number {
    return this.steps[index]?.type === 'yielded' ? this.pastYields(index + 1) : index
  }
}
