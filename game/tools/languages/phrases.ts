// All that a game says to its players. Words of a new kind need a name in `OwnWords`, and a list here.
import { basename, join, relative, sep } from 'node:path'
import { nodeFiles } from '../../../engine/hosts/node/files.ts'
import { Campaign } from '../../content/campaign.ts'
import { DEFAULTS } from '../../content/constants/defaults.ts'
import { CONSTANTS_FILE } from '../../content/constants/file.ts'
import { reworded } from '../../content/translated.ts'
import type { Definition, Groups } from '../../core/definition.ts'
import type { Level } from '../../core/mode.ts'
import { FILE_START, type Place } from '../../core/problems.ts'
import { entryKey, LOOK_WORDS, type OwnWords } from '../../core/translation.ts'
import { PLACEHOLDER, sourceForms } from '../../core/words.ts'
import { BUILT_IN_CATALOG } from '../../grid/catalog.ts'
import { readLevel } from '../../modes/levels.ts'
import { compileStory } from '../story/compile.ts'

export interface Phrase extends Place {
  /** A constant's path, or a kind of `OwnWords`. */
  context: string
  /** For a counted phrase, the plural. */
  source: string
  /** Only a counted phrase has one. */
  singular?: string
  /** Which level, mechanic or the like it belongs to. It stays the same when the words change. */
  owner?: string
  file: string
}

/** Other languages may change the word after a count where English does not, as in "{count}-chain". */
const COUNT_BEFORE_WORD = /\{count\}[ -]\p{L}/u

export const withoutPlaceholders = (text: string): string => text.replace(PLACEHOLDER, '')

/** Each once, in the order in which a translator should meet them. */
export function phrasesOf(root: string, definition: Definition): Phrase[] {
  const phrases = [inConstants, inCampaign, inLevelsOfConstants, inCatalog, inStory].flatMap((list) =>
    list(root, definition),
  )
  const byKey = new Map<string, Phrase>()
  for (const phrase of phrases) {
    const key = entryKey(phrase.context, phrase.source)
    if (!byKey.has(key) && /[\p{L}\p{N}]/u.test(withoutPlaceholders(phrase.source))) byKey.set(key, phrase)
  }
  return [...byKey.values()]
}

function own(context: OwnWords, source: string | undefined, owner: string, file: string, line = 1): Phrase[] {
  return source ? [{ context, source, owner, file, line, column: 1 }] : []
}

function textsIn(groups: Groups): Map<string, string> {
  const texts = new Map<string, string>()
  reworded(groups, (path, source) => (texts.set(path, source), source))
  return texts
}

function inConstants(root: string, definition: Definition): Phrase[] {
  const usual = textsIn(DEFAULTS)
  return [...textsIn(definition)].map(([context, template]) => {
    const [singular, source] = sourceForms(template)
    // A game that rewords a counted phrase in one form still shows it with a count.
    const original = usual.get(context) ?? ''
    const isCounted = sourceForms(original)[1] !== original || COUNT_BEFORE_WORD.test(original)
    return { context, source, ...(isCounted && { singular }), file: join(root, CONSTANTS_FILE), ...FILE_START }
  })
}

function inLevel({ name, tip, guide = [], source }: Level, owner: string, file: string): Phrase[] {
  const lineOf = (key: RegExp): number => source.split('\n').findIndex((line) => key.test(line)) + 1 || 1
  return [
    ...own('level name', name, owner, file, lineOf(/^\s*name\b/i)),
    ...own('level tip', tip, owner, file, lineOf(/^\s*tip\b/i)),
    ...guide.flatMap(({ words, line }, index) => own('level guide', words, `${owner}, move ${index + 1}`, file, line)),
  ]
}

function inCampaign(root: string, { catalog }: Definition): Phrase[] {
  const { chapters } = new Campaign(nodeFiles, root, catalog, () => undefined)
  return chapters.flatMap(({ name, about, file, entries }, index) => [
    ...own(
      'chapter name',
      name,
      `chapter ${index + 1}`,
      file?.path ?? entries[0].path,
      file?.header.find('name')?.line,
    ),
    ...own('chapter about', about, `chapter ${index + 1}`, file?.path ?? '', file?.header.find('about')?.line),
    ...entries.flatMap((entry) => {
      const level = entry.load()
      return level instanceof Error ? [] : inLevel(level, relative(root, entry.path).replaceAll(sep, '/'), entry.path)
    }),
  ])
}

/** Those of `constants.modes` go by the titles in `text.modes`. */
function inLevelsOfConstants(root: string, { constants, online, catalog }: Definition): Phrase[] {
  const file = join(root, CONSTANTS_FILE)
  const read = (group: string, levels: Readonly<Record<string, string>>): Phrase[] =>
    Object.entries(levels)
      .flatMap(([name, source]) => inLevel(readLevel(source, name, catalog), `${group}.${name}`, file))
      .map((phrase) => ({ ...phrase, ...FILE_START }))
  const tips = read('constants.modes', constants.modes).filter(({ context }) => context === 'level tip')
  return [...tips, ...read('online.match.levels', online.match.levels)]
}

function inStory(root: string): Phrase[] {
  return compileStory(nodeFiles, root).lines.flatMap(({ file, line, said: { speaker, words } }) => [
    ...own('story speaker', speaker, `the speaker ${speaker}`, file, line),
    ...own('story line', words, `${speaker ?? 'no speaker'}, in ${basename(file)}`, file, line),
  ])
}

function inCatalog(root: string, { catalog }: Definition): Phrase[] {
  const pieces = catalog.pieces.flatMap((name, index) =>
    BUILT_IN_CATALOG.pieces.includes(name)
      ? []
      : own('piece name', name, `piece ${index + 1}`, join(root, CONSTANTS_FILE)),
  )
  const mechanics = Object.entries(catalog.looks).flatMap(([name, look]) =>
    LOOK_WORDS.flatMap((part) =>
      own(`mechanic ${part}`, look[part], `the mechanic ${name}`, join(root, 'mechanics', `${name}.mech`)),
    ),
  )
  return [...pieces, ...mechanics]
}
