import { messageOf } from '../../../engine/errors.ts'
import type { Definition } from '../../core/definition.ts'
import type { Level } from '../../core/mode.ts'
import type { Context } from '../../shell/context.ts'
import { RecurringProblems } from '../../shell/reporter.ts'
import { playtest } from '../playtest/playtest.ts'
import { isSureWithin, type Statistics } from '../playtest/statistics.ts'
import type { Bots } from './bots.ts'

/** The meter settles once the rate is known this well. */
const REACH = 0.08

/** Keeps a bot's win rate up with the level being edited. */
export class Meter {
  /** Of the games so far. */
  winRate: number | undefined
  /** Once it has settled. */
  statistics: Statistics | undefined
  /** Seconds until the next playtest starts. */
  private startsIn = Infinity
  private level: Level | undefined
  private definition: Definition | undefined
  private running: AbortController | undefined
  private readonly problems = new RecurringProblems((problem) => this.context.report(problem))

  constructor(
    private readonly bots: Bots,
    private readonly context: Pick<Context, 'definition' | 'wake' | 'report'>,
  ) {}

  get nextFrameIn(): number {
    return this.running ? this.context.definition.editor.progressInterval : this.startsIn
  }

  /** Starts afresh for another level, or for other rule numbers. */
  follow(level: Level | undefined): void {
    const { definition } = this.context
    if (level === this.level && definition === this.definition) return
    this.definition = definition
    this.running?.abort()
    this.running = undefined
    this.level = level
    this.winRate = this.statistics = undefined
    this.startsIn = level ? definition.editor.meterDelay : Infinity
  }

  /** Frees the threads. An unfinished playtest starts again with the next `follow`. */
  pause(): void {
    if (!this.statistics) this.follow(undefined)
  }

  update(dt: number): void {
    if ((this.startsIn -= dt) > 0 || !this.level) return
    this.startsIn = Infinity
    this.running = new AbortController()
    void this.measure(this.level, this.running.signal)
  }

  private async measure(level: Level, signal: AbortSignal): Promise<void> {
    const onProgress = (_share: number, winRate: number): void => void (this.winRate = winRate)
    try {
      const series = await this.bots.series(this.context.definition.editor.games.meter, signal)
      const [result] = await playtest([level], { ...series, onProgress, isEnough: isSureWithin(REACH) })
      if (!signal.aborted) this.statistics = result.statistics
      this.problems.clear()
    } catch (error) {
      if (!signal.aborted) this.problems.report(messageOf(error))
    }
    if (!signal.aborted) this.running = undefined
    this.context.wake()
  }
}
