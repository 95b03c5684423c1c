import { messageOf } from '../../../engine/errors.ts'
import { usualBot, type BotKind } from '../../core/bots.ts'
import type { Definition } from '../../core/definition.ts'
import type { Level } from '../../core/mode.ts'
import type { Context } from '../../shell/context.ts'
import { RecurringProblems } from '../../shell/reporter.ts'
import { playtest } from '../playtest/playtest.ts'
import { isSureWithin, type Statistics } from '../playtest/statistics.ts'
import type { Bots } from './bots.ts'

/** A rate is settled once it is known this well. */
const REACH = 0.08
const MOST_KEPT = 10_000

export type Wish = readonly [level: Level, bot: BotKind]

export interface Rating {
  /** Of the games so far. */
  winRate: number
  /** Once it has settled. */
  statistics?: Statistics
}

/** The bot that the game is balanced for, then the two between which luck and skill show. */
export function shownBots({ constants }: Definition): BotKind[] {
  return [...new Set<BotKind>([usualBot(constants), 'casual', 'expert'])]
}

/** The bots' win rates, worked out in the background one at a time, and kept for as long as a level's text stays. */
export class Ratings {
  /** By a level's text. `null` marks what cannot be measured. */
  private readonly known = new Map<string, Partial<Record<BotKind, Rating | null>>>()
  private definition: Definition | undefined
  private running: { wish: Wish; control: AbortController } | undefined
  private readonly problems = new RecurringProblems((problem) => this.context.report(problem))

  constructor(
    private readonly bots: Bots,
    private readonly context: Pick<Context, 'definition' | 'wake' | 'report'>,
  ) {}

  get nextFrameIn(): number {
    return this.running ? this.context.definition.editor.progressInterval : Infinity
  }

  of(...[{ source }, bot]: Wish): Rating | undefined {
    return (this.context.definition === this.definition && this.known.get(source)?.[bot]) || undefined
  }

  /** Works on the first of these that is not settled, and drops any other work. */
  pursue(wishes: Iterable<Wish>): void {
    if (this.context.definition !== this.definition || this.known.size > MOST_KEPT) {
      this.pause()
      this.known.clear()
      this.definition = this.context.definition
    }
    for (const wish of wishes) {
      const [{ source }, bot] = wish
      if (source === this.running?.wish[0].source && bot === this.running.wish[1]) return
      if (this.known.get(source)?.[bot] !== undefined) continue
      this.pause()
      this.running = { wish, control: new AbortController() }
      return void this.measure(wish, this.running.control.signal)
    }
    this.pause()
  }

  /** Frees the threads. */
  pause(): void {
    this.running?.control.abort()
    if (this.running) this.note(this.running.wish, undefined)
    this.running = undefined
  }

  private note([{ source }, bot]: Wish, rating: Rating | null | undefined): void {
    this.known.set(source, { ...this.known.get(source), [bot]: rating })
  }

  private async measure(wish: Wish, signal: AbortSignal): Promise<void> {
    const [level, bot] = wish
    const onProgress = (_share: number, winRate: number): void => this.note(wish, { winRate })
    let statistics: Statistics | undefined
    try {
      const series = await this.bots.glance(level, bot, signal)
      if (series) [{ statistics }] = await playtest([level], { ...series, onProgress, isEnough: isSureWithin(REACH) })
      this.problems.clear()
    } catch (error) {
      if (!signal.aborted) this.problems.report(messageOf(error))
    }
    if (signal.aborted) return
    this.note(wish, statistics ? { winRate: statistics.winRate, statistics } : null)
    this.running = undefined
    this.context.wake()
  }
}
