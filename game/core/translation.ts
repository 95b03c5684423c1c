import type { PluralRule } from './plural-rule.ts'

/** What a language's file says, as plain data. It holds only the entries that are fit to be shown. */
export interface Translation {
  readonly code: string
  /** Such as `latn` or `arab`. Browsers differ on this, and an export's fonts hold only one kind of digits. */
  readonly numberingSystem: string
  readonly pluralRule: PluralRule
  /** By `entryKey`: one text, or one for each plural form. */
  readonly entries: Readonly<Record<string, readonly string[]>>
}

/** A translation at work in a definition. */
export interface Language extends Translation {
  /** For numbers with no decimals, with one and with two. */
  readonly numbers: readonly Intl.NumberFormat[]
  /** All the forms of each counted phrase, by the one that stands in the definition. */
  readonly forms: ReadonlyMap<string, readonly string[]>
}

/** The parts of a mechanic's look that are words. */
export const LOOK_WORDS = ['title', 'help', 'loss'] as const

/** The kinds of a game's words that lie outside its constants. Each is the context of its entries in a file. */
export type OwnWords =
  | `${'chapter' | 'level' | 'piece'} name`
  | 'chapter about'
  | `level ${'tip' | 'guide'}`
  | `story ${'line' | 'speaker'}`
  | `mechanic ${(typeof LOOK_WORDS)[number]}`

/** As gettext joins them. For a counted phrase, `source` is the plural. */
export function entryKey(context: string, source: string): string {
  return `${context}\u0004${source}`
}

/** An entry with no context serves wherever its text stands. */
export function findEntry(
  { entries }: Pick<Translation, 'entries'>,
  context: string,
  source: string,
): readonly string[] | undefined {
  return entries[entryKey(context, source)] ?? entries[entryKey('', source)]
}
