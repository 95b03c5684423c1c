import { quote } from './problems.ts'
import { nearMiss } from './text/values.ts'

export const MEASURES = [
  'wins',
  'stars',
  'three-stars',
  'games',
  'pieces',
  'cascade',
  'score',
  'dailies',
  'streak',
] as const
export type Measure = (typeof MEASURES)[number]

/** What earns a badge: so much of a measure, or winning a level or all of a chapter. */
export type BadgeRule = { measure: Measure; count: number } | { measure: 'level' | 'chapter'; name: string }

export const NEVER = 'never'

/** Reads a badge's `when`, such as "stars 30" or "chapter Dawn". Undefined for "never", and for what is no rule. */
export function readBadgeRule(when: string): BadgeRule | undefined {
  const [word, rest] = partsOf(when)
  if (word === 'level' || word === 'chapter') return rest ? { measure: word, name: rest } : undefined
  const measure = MEASURES.find((known) => known === word)
  const count = /^\d[\d,_]*$/.test(rest) ? Number(rest.replace(/\D/g, '')) : 0
  return measure && count > 0 ? { measure, count } : undefined
}

export function badgeRuleFault(when: string): string | undefined {
  if (when === NEVER || readBadgeRule(when)) return undefined
  const [word] = partsOf(when)
  const words = [...MEASURES, 'level', 'chapter', NEVER]
  if (word === 'level' || word === 'chapter') return `must name the ${word}, as in '${word} NAME'`
  if (MEASURES.some((known) => known === word)) return `needs a whole number from 1 up, as in '${word} 10'`
  const meant = nearMiss(word, words)
  return `is ${quote(when)}; ${meant ? `did you mean ${quote(meant)}?` : `write it as in 'stars 30', with one of: ${words.join(', ')}`}`
}

function partsOf(when: string): [word: string, rest: string] {
  const [word, ...rest] = when.trim().split(/\s+/)
  return [word.toLowerCase(), rest.join(' ')]
}
