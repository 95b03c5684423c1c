export const MAX_SEED = 0xffffffff

/** A seeded stream of numbers. It uses 32-bit integer arithmetic alone, so every system gives the same stream. */
export class Random {
  private counter: number

  constructor(seed: number) {
    this.counter = seed | 0
  }

  /** The whole state: `new Random(state)` goes on from here. */
  get state(): number {
    return this.counter >>> 0
  }

  set state(state: number) {
    this.counter = state | 0
  }

  /** A whole number of 31 bits, as a seed. After one `below(2 ** 31)`, V8 would divide in floats for every caller. */
  next(): number {
    let bits = (this.counter = (this.counter + 0x9e3779b9) | 0)
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b)
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35)
    return (bits ^ (bits >>> 16)) >>> 1
  }

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    return this.next() % limit
  }

  pick<T>(items: ArrayLike<T>): T {
    return items[this.below(items.length)]
  }

  shuffled<T>(items: Iterable<T>): T[] {
    const result = [...items]
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.below(last + 1)
      ;[result[last], result[other]] = [result[other], result[last]]
    }
    return result
  }
}
