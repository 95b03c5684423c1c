import { Timeline } from '../../../engine/animation/timeline.ts'
import { progressOf } from '../../../engine/animation/tween.ts'
import type { Definition } from '../../core/definition.ts'
import type { Cell } from '../../core/mechanic.ts'
import type { Effects } from '../../views/effects.ts'
import type { Flights } from '../../views/flights.ts'
import type { BoardPainter, Stance, Stances } from './board-painter.ts'

/** Names a cell's piece, with all that travels with it, where a blocker's name would stand. */
export const PIECE = ''

/** The animation of one beat of a move. The board goes on to the next beat when its timeline has run out. */
export class Scene implements Stances {
  readonly timeline = new Timeline()
  /** Cells whose pieces the scene draws itself. */
  readonly taken = new Set<Cell>()
  /** When a match or a blast reaches each cell. */
  readonly hitAt = new Map<Cell, number>()
  private readonly stances = new Map<string, () => Stance>()

  constructor(
    readonly painter: BoardPainter,
    readonly effects: Effects,
    readonly flights: Flights,
  ) {}

  get definition(): Definition {
    return this.painter.context.definition
  }

  /** Keeps the scene going for at least this long. */
  hold(seconds: number): void {
    this.timeline.after(seconds, () => undefined)
  }

  /** From now on, moves a piece or a blocker without taking it out of its place among the layers. */
  animate(thing: string, cell: Cell, seconds: number, stanceAt: (progress: number) => Stance): void {
    const start = this.timeline.time
    this.stances.set(`${thing} ${cell}`, () => stanceAt(progressOf(this.timeline.time, start, seconds)))
    this.hold(seconds)
  }

  stanceOf(thing: string, cell: Cell): Stance | undefined {
    return this.stances.size > 0 ? this.stances.get(`${thing} ${cell}`)?.() : undefined
  }
}
