import { Fault, quote } from '../../core/problems.ts'
import { parts, slice, type Token } from '../../core/text/token.ts'
import { formsOf, nearMiss, plainName, readWhole } from '../../core/text/values.ts'
import { lookUp } from '../../core/words.ts'

const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten'.split(' ')
const ORDINALS = 'zeroth first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ')
/** A name with hyphens may be written as this many words. */
const MOST_WORDS_IN_NAME = 4

/** What people write for some words of the language. */
const SYNONYMS: Readonly<Record<string, string>> = {
  hit: 'destroy clear explode eat break damage',
  put: 'spawn create make place grow drop',
  add: 'give gain',
  every: 'after each',
  around: '3x3 surrounding',
  beside: 'neighbor neighbors neighbour neighbours adjacent nearby',
  above: 'up',
  below: 'down',
  layers: 'hits health hp lives strength',
  'each-move': 'each-turn every-move every-turn on-move',
  'when-gone': 'when-destroyed when-broken when-cleared on-destroy',
  'when-hit': 'when-matched on-hit',
  picture: 'texture image sprite',
}

/** The one of `known` that a word is a slip or another word for. */
export function meantBy(word: string, known: readonly string[]): string | undefined {
  return known.find((name) => lookUp(SYNONYMS, name)?.split(' ').includes(word)) ?? nearMiss(word, known)
}

/** The words of one action or condition, read from the left. */
export class Phrase {
  private next = 0
  /** By place. Many words are tried at each. */
  private readonly readings: (string[][] | undefined)[] = []

  constructor(
    private readonly words: readonly Token[],
    /** Where a word that is missing would stand. */
    private readonly end: Token,
  ) {}

  static of(item: Token): Phrase {
    const words = parts(item, /%|[^\s%"“”]+/g).map((word) => ({
      ...word,
      text: plainName(word.text).replace(/(?<=.)\.$/, ''),
    }))
    return new Phrase(words, slice(item, item.text.length))
  }

  get isDone(): boolean {
    return this.next >= this.words.length
  }

  get token(): Token {
    return this.words[this.next] ?? this.end
  }

  /** Those not read yet. */
  get rest(): string[] {
    return this.words.slice(this.next).map(({ text }) => text)
  }

  /** Reads whichever of these comes next, the longest first. Plurals will do. */
  take<Word extends string>(...known: readonly Word[]): Word | undefined {
    const readings = (this.readings[this.next] ??= this.readingsHere())
    for (let length = readings.length; length > 0; length--) {
      const found = readings[length - 1].find((form): form is Word => known.includes(form as Word))
      if (!found) continue
      this.next += length
      return found
    }
    return undefined
  }

  /** Reads `3`, `three`, `3rd`, `third` or `a`. */
  takeNumber(highest: number): number | undefined {
    const { token } = this
    const spelt = ['a', 'an'].includes(token.text)
      ? 1
      : Math.max(NUMBER_WORDS.indexOf(token.text), ORDINALS.indexOf(token.text))
    if (spelt < 0 && !/^[-+]?\d(?!x)/.test(token.text)) return undefined
    this.next++
    return readWhole(
      { ...token, text: spelt < 0 ? token.text.replace(/(st|nd|rd|th)$/, '') : String(spelt) },
      1,
      highest,
    )
  }

  /** Runs `read`, and goes back to where it was if that finds nothing. */
  attempt<T>(read: () => T | undefined): T | undefined {
    const start = this.next
    const found = read()
    if (found === undefined) this.next = start
    return found
  }

  /** Parts what is left at the first of these words. */
  cutAt(...marks: string[]): { before: Phrase; mark?: string; after?: Phrase } {
    const left = this.words.slice(this.next)
    const index = left.findIndex(({ text }) => marks.includes(text))
    if (index < 0) return { before: this }
    const [before, after] = [new Phrase(left.slice(0, index), left[index]), new Phrase(left.slice(index + 1), this.end)]
    return { before, mark: left[index].text, after }
  }

  /** The fault of a next word that is none of `known`. `advice` is for one that is not near any either. */
  unknown(what: string, known: readonly string[], advice: string): Fault {
    if (this.isDone) return new Fault(this.end, `${what} is missing here; ${advice}`)
    const { rest, token } = this
    const meant = meantBy(token.text, known) ?? nearMiss(rest.slice(0, 2).join('-'), known)
    return new Fault(token, `${quote(token.text)} is not ${what}; ${meant ? `did you mean "${meant}"?` : advice}`)
  }

  finish(example: string): void {
    if (this.isDone) return
    throw new Fault(
      this.token,
      `${quote(this.rest.join(' '))} does not belong here; write it as in "${example}", and part actions with commas`,
    )
  }

  /** The names that the next word may stand for, then those of the next two, and so on. */
  private readingsHere(): string[][] {
    const words = this.rest.slice(0, MOST_WORDS_IN_NAME)
    return words.map((_, last) => {
      const written = words.slice(0, last + 1).join('-')
      return [...formsOf(written), ...(written.endsWith('es') ? [written.slice(0, -2)] : [])]
    })
  }
}
