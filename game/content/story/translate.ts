import type { Words } from '../../core/definition.ts'
import { entryKey, findEntry, type Translation } from '../../core/translation.ts'
import { fill, PLACEHOLDER } from '../../core/words.ts'

const KIND = 'story line'

/** A line or a choice in the language in use. Ink has filled in its variables, and may have glued several lines into it. */
export function translateLine({ language }: Words, words: string): string {
  if (!language) return words
  const prefix = entryKey(KIND, '')
  const templates = Object.keys(language.entries)
    .filter((key) => key.startsWith(prefix) && key.includes('{'))
    .map((key) => key.slice(prefix.length))
    .sort((a, b) => b.length - a.length)
  const parts: string[] = []
  for (let rest = words; rest !== '';) {
    const ends = [...rest.matchAll(/ |(?<=\p{L})(?=\p{P})|$/gu)].map(({ index }) => index).reverse()
    const [end] = [
      ...(filledIn(language, templates, rest) === undefined ? [] : [rest.length]),
      ...ends.filter((end) => findEntry(language, KIND, rest.slice(0, end))),
    ]
    if (!end) return words
    parts.push(filledIn(language, templates, rest.slice(0, end)) ?? '', rest[end] === ' ' ? ' ' : '')
    rest = rest.slice(end).trimStart()
  }
  return parts.join('')
}

function filledIn(language: Translation, templates: readonly string[], words: string): string | undefined {
  const plain = (source: string): string | undefined => findEntry(language, KIND, source)?.[0]
  if (plain(words)) return plain(words)
  for (const template of templates) {
    const values = valuesIn(words, template)?.map(([name, value]) => [name, plain(value) ?? value])
    if (values) return fill(plain(template) ?? template, Object.fromEntries(values))
  }
  return undefined
}

/** What stands in `words` for each name in the template's braces, if all the rest is the same. */
function valuesIn(words: string, template: string): [name: string, value: string][] | undefined {
  const [first, ...rest] = template.split(PLACEHOLDER)
  if (!words.startsWith(first) || rest.length === 0) return undefined
  const values: [string, string][] = []
  for (let at = first.length; rest.length > 0;) {
    const [name, after] = rest.splice(0, 2)
    const end = rest.length > 0 ? words.indexOf(after, at) : words.length - after.length
    if (end < at || !words.startsWith(after, end)) return undefined
    values.push([name, words.slice(at, end)])
    at = end + after.length
  }
  return values
}
