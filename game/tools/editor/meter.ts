import type { Level } from '../../core/mode.ts'
import { shownBots } from './ratings.ts'
import type { Workbench } from './workbench.ts'

/** Has the bots play the level being edited, once the designer's hand rests. */
export class Meter {
  private level: Level | undefined
  /** Seconds until they start. */
  private startsIn = 0

  constructor(private readonly bench: Workbench) {}

  get nextFrameIn(): number {
    return this.startsIn > 0 ? this.startsIn : this.bench.ratings.nextFrameIn
  }

  update(dt: number, level: Level | undefined): void {
    const { definition, ratings } = this.bench
    this.startsIn = level === this.level ? this.startsIn - dt : definition.editor.meterDelay
    this.level = level
    ratings.pursue(level && this.startsIn <= 0 ? shownBots(definition).map((bot) => [level, bot]) : [])
  }
}
