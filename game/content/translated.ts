import type { Definition, Groups } from '../core/definition.ts'
import { entryKey, findEntry, type Translation } from '../core/translation.ts'
import { sourceForms } from '../core/words.ts'
import { deeplyFrozen, isList, isTable, type Value } from './constants/values.ts'

/** These stand among the words, and are none. */
const NOT_WORDS = /^(text\.(thousands|page\.language)|badges\..*\.(when|picture))$/
/** A game outside the campaign is saved under its title in the source language, as a level is under its name. */
const NAMES_A_LEVEL = /^text\.modes\.[\w-]+\.title$/

/** The groups that hold the words for players, with each text put through `reword`. A list's items count from 1. */
export function reworded(
  { text, online, badges }: Groups,
  reword: (path: string, source: string) => string,
): Pick<Groups, 'text' | 'online' | 'badges'> {
  const visit = (path: string, value: Value): Value => {
    if (isList(value)) return value.map((item, index) => visit(`${path}.${index + 1}`, item))
    if (isTable(value))
      return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, visit(`${path}.${name}`, inner)]))
    return typeof value === 'string' && !NOT_WORDS.test(path) ? reword(path, value) : value
  }
  return deeplyFrozen({
    text: visit('text', text) as Groups['text'],
    badges: visit('badges', badges) as Groups['badges'],
    online: { ...online, text: visit('online.text', online.text) as Groups['online']['text'] },
  })
}

/** A game in another language. What the translation lacks stays as it is. */
export function translated(definition: Definition, translation: Translation): Definition {
  const { code, numberingSystem } = translation
  const entries = { ...translation.entries }
  const forms = new Map<string, readonly string[]>()
  const { text, ...others } = reworded(definition, (path, source) => {
    const entry = findEntry(translation, path, sourceForms(source)[1]) ?? [source]
    const general = entry[entry.length - 1]
    if (entry.length > 1) forms.set(general, entry)
    if (NAMES_A_LEVEL.test(path)) entries[entryKey('level name', source)] ??= entry
    return general
  })
  const numbers = [0, 1, 2].map(
    (minimumFractionDigits) => new Intl.NumberFormat([code, 'en'], { numberingSystem, minimumFractionDigits }),
  )
  const language = { ...translation, entries, forms, numbers }
  return Object.freeze({
    ...definition,
    ...others,
    text: { ...text, page: { ...text.page, language: code }, language },
  })
}
