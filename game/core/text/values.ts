import { closest, distance } from 'fastest-levenshtein'
import { Fault, quote } from '../problems.ts'
import type { Token } from './token.ts'

export const MAX_SIDE = 64
export const MAX_MOVES = 1_000_000_000
export const MAX_SCORE = 999_999_999_999

/** One spelling for a name, however it was typed: `Colour Bomb` is `color-bomb`. */
export function plainName(text: string): string {
  return text
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, '-')
    .replace('colour', 'color')
}

/** The known name that `name` is probably a slip for. */
export function nearMiss(name: string, known: readonly string[]): string | undefined {
  if (name.length > 30 || known.length === 0) return undefined
  const letters = (word: string): string => [...word].sort().join('')
  const shuffled = known.find((word) => letters(word) === letters(name) && distance(word, name) <= 2)
  const best = closest(name, [...known])
  const slipsAllowed = best.length > 5 ? 2 : best.length > 2 ? 1 : 0
  return shuffled ?? (distance(name, best) <= slipsAllowed ? best : undefined)
}

/** The end of a message about a name that is not known. */
export function suggestName(name: string, known: readonly string[]): string {
  const meant = nearMiss(name, known)
  return meant ? `did you mean "${meant}"?` : `use one of: ${known.join(', ')}`
}

/** One of `known`, in the singular or the plural. */
export function findName<Name extends string>(text: string, known: readonly Name[]): Name | undefined {
  return formsOf(text).find((form): form is Name => known.includes(form as Name))
}

/** The names that a text may stand for, the likeliest first. */
export function formsOf(text: string): string[] {
  const name = plainName(text)
  return [name, name.replace(/s$/, ''), name.replace(/ies$/, 'y'), `${name}s`]
}

export function readName<Name extends string>(token: Token, known: readonly Name[], what: string): Name {
  const found = findName(token.text, known)
  if (found) return found
  throw new Fault(token, `${quote(token.text)} is not ${what}; ${suggestName(plainName(token.text), known)}`)
}

/** 12,000 or 12.000 or 12 000, and India's 1,20,000. */
const IN_THOUSANDS = /^[1-9]\d{0,2}([,.\s'’‘ʼ_·٬])(\d{2,3}\1)*\d{3}$/
/** China's 12,0000. */
const IN_TEN_THOUSANDS = /^[1-9]\d{0,2}(,\d{4})+$/

/** Finds what `parseWhole` may take, among words. */
export const NUMBER_IN_TEXT = /-?\d(?:[\d,.'’‘ʼ_·٬]|\s(?=\d))*/g

/** Digits, perhaps in groups as any country writes them. */
export function parseWhole(text: string): number | undefined {
  const digits = text.normalize('NFKC').replace(/^\+|[.,]00?$/g, '')
  const isWhole = /^\d+$/.test(digits) || IN_THOUSANDS.test(digits) || IN_TEN_THOUSANDS.test(digits)
  return isWhole ? Number(digits.replace(/\D/g, '')) : undefined
}

export function readWhole(token: Token, lowest: number, highest: number): number {
  const value = parseWhole(token.text)
  if (value !== undefined && value >= lowest && value <= highest) return value
  const cause = value === undefined ? 'is not a whole number' : 'is out of range'
  throw new Fault(token, `${quote(token.text)} ${cause}; write a whole number from ${lowest} to ${highest}`)
}

/** Free text, on one line. */
export function readText({ text }: Token): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').normalize()
}

export function meansNone(token: Token): boolean {
  return ['none', 'unlimited'].includes(plainName(token.text))
}

export function parseSwitch(text: string): boolean | undefined {
  const word = plainName(text)
  if (['yes', 'y', 'true', 'on', '1'].includes(word)) return true
  return ['no', 'n', 'false', 'off', '0', 'none'].includes(word) ? false : undefined
}

export function readSwitch(token: Token): boolean {
  const value = parseSwitch(token.text)
  if (value === undefined) throw new Fault(token, `${quote(token.text)} is neither yes nor no; write one of the two`)
  return value
}

/** Seconds, as `90`, `90 s`, `1:30` or `2 min`. */
export function readSeconds(token: Token): number {
  const clock = /^(\d{1,3})(?::([0-5]\d)| ?min(?:utes?)?)$/i.exec(token.text)
  const seconds = clock && String(Number(clock[1]) * 60 + Number(clock[2] ?? 0))
  return readWhole({ ...token, text: seconds ?? token.text.replace(/ ?s(ec(onds)?)?$/i, '') }, 1, 86_400)
}

export function readSize(token: Token): { width: number; height: number } {
  const sides = /^(\d+)\s*(?:x|×|\*|by)\s*(\d+)$/i.exec(token.text.normalize('NFKC'))
  if (!sides) throw new Fault(token, `${quote(token.text)} is not a size; write the width, then the height, as in 8x8`)
  const [width, height] = [Number(sides[1]), Number(sides[2])]
  if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIDE) {
    throw new Fault(token, `${quote(token.text)} is out of range; a board is from 1x1 to ${MAX_SIDE}x${MAX_SIDE}`)
  }
  return { width, height }
}

/** Three rising scores. Commas and spaces may also group digits, so each way to part them is tried. */
export function readStars(token: Token): number[] {
  for (const separator of [/[\s,;]*"[\s,;"]*/, /\s*[;/|\t]\s*|,\s+/, /\s+/, /,/]) {
    const texts = token.text.split(separator).filter((text) => /[^\s,]/.test(text))
    const scores = texts.map((text) => parseWhole(text) ?? NaN)
    if (scores.length === 3 && scores[0] <= scores[1] && scores[1] <= scores[2]) return scores
  }
  throw new Fault(token, 'stars needs three rising scores, as in "stars: 1000, 2000, 3000"')
}
