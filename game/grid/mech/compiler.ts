import type { Outcome } from '../../core/catalog.ts'
import { Fault, quote } from '../../core/problems.ts'
import type { Token } from '../../core/text/token.ts'
import { nearMiss } from '../../core/text/values.ts'
import type { Head } from './head.ts'
import { isWellNamed } from './naming.ts'
import type { Phrase } from './phrase.ts'
import type { Thing } from './things.ts'

export type Trigger = 'when-hit' | 'when-gone' | 'each-move' | 'when-settled' | 'when-used' | 'with'

const MAX_MEMORY = 8
const HOW_OFTEN: Record<Trigger, Outcome['trigger']> = {
  'when-hit': 'hit',
  'when-gone': 'gone',
  'each-move': 'again-and-again',
  'when-settled': 'again-and-again',
  'when-used': 'used',
  with: 'hit',
}

export const brokenFault = (name: string): string => `the file of ${name} has errors; mend those first`

/** What is known, and what is learnt, while one file's rules are read. */
export class Compiler {
  trigger: Trigger = 'when-hit'
  /** Whether the line being read runs once for all of its name. */
  isTogether = false
  readonly outcomes: Outcome[] = []
  /** The names that it refers to, and where. */
  readonly refers = new Map<string, Token>()
  /** The words that decide what it must be told or keep, such as `target` or `match`; and its drawings, in brackets. */
  readonly uses = new Set<string>()
  /** What its conditions count, and where. */
  readonly counted = new Map<string, Token>()
  readonly waitsOn = new Set<string>()
  destination: 'top' | 'bottom' | undefined
  items = 0
  memory = 0
  private hitSlot: number | undefined

  constructor(
    readonly head: Head,
    readonly things: Map<string, Thing>,
    readonly standardSpecials: readonly string[],
    /** Built-in mechanics are known to end, and play as they always have on the largest boards. */
    readonly isMetered: boolean,
  ) {}

  /** The byte of a blocker's memory that says whether it has been hit, if any rule asks. */
  get hitMemory(): number | undefined {
    return this.hitSlot
  }

  namesOf(...types: Thing['type'][]): string[] {
    const names: string[] = []
    this.things.forEach(({ type }, name) => types.includes(type) && names.push(name))
    return names
  }

  takeThing<Type extends Thing['type']>(phrase: Phrase, ...types: Type[]): (Thing & { type: Type }) | undefined {
    const { token } = phrase
    const thing = this.things.get(phrase.take(...this.namesOf('broken', ...types)) ?? '')
    if (!thing) return undefined
    if (thing.type === 'broken') throw new Fault(token, brokenFault(thing.name))
    for (const name of thing.type === 'special' ? thing.members : [thing.name]) this.refers.set(name, token)
    return thing as Thing & { type: Type }
  }

  /** The rest of a phrase as what a goal can count. A new word becomes a yield. */
  readSubject(phrase: Phrase, warns = true): string {
    const { token, rest } = phrase
    const known = phrase.attempt(() => {
      const thing = this.takeThing(phrase, 'kind', 'special', 'blocker', 'yield')
      return phrase.isDone ? thing : undefined
    })
    if (known) return known.type === 'special' ? known.family : known.name
    const { after } = phrase.cutAt('and')
    if (after) throw new Fault(after.token, 'this is another action; put a comma before it, in place of "and"')
    const name = rest.join('-')
    if (!name) throw phrase.unknown('the thing to collect', [], 'write it as in "collect 1 cookie"')
    if (!isWellNamed(name) || this.things.has(name) || ['score', 'moves'].includes(name) || name in Object.prototype) {
      throw new Fault(token, `${quote(rest.join(' '))} cannot be collected; write a new word, as in "collect 1 cookie"`)
    }
    const meant = nearMiss(name, this.namesOf('kind', 'special', 'blocker', 'yield'))
    if (meant && name.length > 4 && warns) {
      this.head.problems.warn(token, `${quote(name)} is a new thing to collect; did you mean "${meant}"?`)
    }
    this.things.set(name, { type: 'yield', name })
    return name
  }

  note(effect: Outcome['effect'], thing?: string, count?: number): void {
    this.outcomes.push({ effect, thing, count, trigger: HOW_OFTEN[this.trigger] })
  }

  allotMemory(token: Token): number {
    if (this.memory === MAX_MEMORY)
      throw new Fault(token, `a blocker counts ${MAX_MEMORY} things at most; remove an "every"`)
    return this.memory++
  }

  rememberHits(token: Token): void {
    this.hitSlot ??= this.allotMemory(token)
  }

  /** Refuses a word that means nothing here. */
  demand(token: Token, word: string, type: Head['type'], ...triggers: Trigger[]): void {
    if (this.head.type === type && (triggers.length === 0 || triggers.includes(this.trigger))) return
    const where =
      triggers.length > 0 ? `the ${triggers.map((key) => `"${key}"`).join(' or ')} of a ${type}` : `a ${type}`
    throw new Fault(token, `"${word}" has a meaning only for ${where}; remove it`)
  }
}
