import { now } from '../time.ts'

/** Seconds that run down only while they are told to. */
export class Countdown {
  private since: number | undefined

  constructor(private seconds: number) {}

  get isRunning(): boolean {
    return this.since !== undefined
  }

  get left(): number {
    return Math.max(0, this.seconds - (this.since === undefined ? 0 : now() - this.since))
  }

  /** `Infinity` while it stands still. */
  get dueIn(): number {
    return this.isRunning ? this.left : Infinity
  }

  run(isRunning: boolean): this {
    this.seconds = this.left
    this.since = isRunning ? now() : undefined
    return this
  }

  reset(seconds: number): this {
    this.run(this.isRunning).seconds = seconds
    return this
  }
}
