import { now } from '../time.ts'

/** A token bucket: it refills at a rate, and holds what that gives in so many seconds. */
export class Allowance {
  private readonly most: number
  private amount: number
  private filledAt = now()

  constructor(
    private readonly perSecond: number,
    seconds: number,
  ) {
    this.amount = this.most = perSecond * seconds
  }

  get left(): number {
    const time = now()
    this.amount = Math.min(this.most, this.amount + (time - this.filledAt) * this.perSecond)
    this.filledAt = time
    return this.amount
  }

  get isFull(): boolean {
    return this.left === this.most
  }

  take(): boolean {
    if (this.left < 1) return false
    this.amount--
    return true
  }

  /** For what is only known afterwards. It may leave a debt. */
  charge(amount: number): void {
    this.amount = this.left - amount
  }
}
