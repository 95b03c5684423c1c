import { Fault, quote, type Problems } from '../problems.ts'
import { items, type Token } from './token.ts'

export interface Entry {
  key: string
  keyToken: Token
  value: Token
}

/** The `key: value` lines of a level. Faults in values are noted, not thrown, so one pass finds them all. */
export class Header {
  constructor(
    private readonly entries: readonly Entry[],
    private readonly problems: Problems,
  ) {}

  find(key: string): Token | undefined {
    return this.entries.find((entry) => entry.key === key)?.value
  }

  /** One for each line of a list. */
  findAll(key: string): Token[] {
    return this.entries.filter((entry) => entry.key === key).map(({ value }) => value)
  }

  read<T>(key: string, read: (value: Token) => T): T | undefined {
    const [first, second] = this.entries.filter((entry) => entry.key === key)
    if (!first) return undefined
    return this.problems.attempt(() => {
      if (second) throw new Fault(second.keyToken, `"${key}" is already set on line ${first.value.line}; keep one`)
      return read(first.value)
    })
  }

  /** A key whose value is a list, which may go on over several lines with the same key. */
  readList<T>(key: string, read: (item: Token) => T, split: (value: Token) => Token[] = items): T[] {
    return this.findAll(key)
      .flatMap((value) => {
        const found = split(value)
        return found.length > 0 ? found : [value]
      })
      .map((item) => this.problems.attempt(() => read(item)))
      .filter((item) => item !== undefined)
  }

  allowOnly(keys: readonly string[], mode: string): void {
    for (const { key, keyToken } of this.entries) {
      if (!keys.includes(key)) this.problems.error(keyToken, `${quote(key)} does nothing in ${mode} mode; remove it`)
    }
  }
}
