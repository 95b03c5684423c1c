import type { Words } from './definition.ts'
import { formFor } from './plural-rule.ts'
import { findEntry, type OwnWords } from './translation.ts'

export const PLACEHOLDER = /\{(\w+)\}/g
/** A word's singular and plural, as in `{move|moves}`. */
const COUNTED_WORD = /\{([^{}|]*)\|([^{}|]*)\}/g
const NO_BREAK_SPACE = '\u00a0'

/** Fills in the names in braces. What is filled in stays text, braces and all. */
export function fill(template: string, values: Record<string, string | number>): string {
  return template.replace(PLACEHOLDER, (whole, name: string) =>
    Object.hasOwn(values, name) ? String(values[name]) : whole,
  )
}

/** A phrase of the source language as it reads for one, and for any other count. */
export function sourceForms(template: string): [one: string, other: string] {
  return [template.replace(COUNTED_WORD, '$1'), template.replace(COUNTED_WORD, '$2')]
}

/** Fills in a phrase that has numbers. They are written the language's way, and the first chooses the plural form. */
export function fillNumbers(text: Words, template: string, values: Record<string, string | number>): string {
  const { language } = text
  const count = Object.values(values).find((value) => typeof value === 'number') ?? 0
  const form = language?.forms.get(template)?.[formFor(language.pluralRule, Math.abs(Math.round(count)))]
  const written = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'number' ? formatDecimal(text, String(value)) : value,
  ])
  return fill(form ?? sourceForms(template)[count === 1 ? 0 : 1], Object.fromEntries(written))
}

/** Words from one of the game's files, such as a level's name, in the language in use. */
export function translate({ language }: Words, kind: OwnWords, source: string): string {
  return (language && findEntry(language, kind, source)?.[0]) ?? source
}

/** An entry of a table of texts whose key comes from the rules, or from a mechanic that someone added. */
export function lookUp<T>(table: Readonly<Record<string, T>>, key: string | undefined): T | undefined {
  return key !== undefined && Object.hasOwn(table, key) ? table[key] : undefined
}

export function formatNumber(text: Words, value: number, decimals = 0): string {
  return formatDecimal(text, decimals > 0 ? value.toFixed(decimals) : String(Math.round(value)))
}

/** `plain` is as JavaScript writes a number. */
function formatDecimal({ language, thousands }: Words, plain: string): string {
  if (!language) return plain.replace(/\B(?=(\d{3})+(\.|$))/g, () => thousands)
  return withPlainSpaces(language.numbers[Math.min(2, plain.split('.').at(1)?.length ?? 0)].format(Number(plain)))
}

/** Few fonts have the narrow space that French groups digits with. */
function withPlainSpaces(formatted: string): string {
  return formatted.replace(/[^\S ]/g, NO_BREAK_SPACE)
}

export function formatClock(seconds: number, text?: Words): string {
  const whole = Math.ceil(seconds)
  const clock = `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`
  return text ? clock.replace(/\d/g, (digit) => formatNumber(text, Number(digit))) : clock
}

/** A translation's dates are in figures, so that its font needs no letters for the months. */
export function formatDate(date: Date, { language }: Pick<Words, 'language'> = {}): string {
  if (!language) return date.toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })
  const { code, numberingSystem } = language
  return withPlainSpaces(date.toLocaleString(code, { dateStyle: 'short', timeStyle: 'short', numberingSystem }))
}

/** `date` is a midnight in UTC. */
export function formatDay(date: Date, { language }: Words): string {
  const { code, numberingSystem } = language ?? {}
  return withPlainSpaces(
    date.toLocaleDateString(code ?? 'en', { dateStyle: language ? 'short' : 'long', timeZone: 'UTC', numberingSystem }),
  )
}

export function formatKey(key: string): string {
  return key.charAt(0).toUpperCase() + key.slice(1)
}

/** What a player calls a key, or a gamepad's button. */
export function keyName(text: Words, key: string): string {
  return lookUp(text.keyNames, key) ?? formatKey(key)
}
