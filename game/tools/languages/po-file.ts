import { isUtf8 } from 'node:buffer'
import type { GetTextTranslation, GetTextTranslationRecord, GetTextTranslations } from 'gettext-parser'
import { messageOf } from '../../../engine/errors.ts'
import { nodeFiles } from '../../../engine/hosts/node/files.ts'
import { MEGABYTE } from '../../../engine/resources/files.ts'
import { FILE_START, type Place, type Problems } from '../../core/problems.ts'

export type Entry = GetTextTranslation

export interface PoFile {
  table: GetTextTranslations
  /** Where an entry starts: more than once, if the file repeats it. */
  placesOf(entry: Entry): Place[]
}

const MAX_BYTES = 4 * MEGABYTE
const ENTRY_START = /^[ \t]*(?:msgctxt\s*(?:"(?:[^"\\\n]|\\.)*"\s*)+)?msgid\s*(?:"(?:[^"\\\n]|\\.)*"\s*)+/gm

/** Without the header, which gettext keeps as the translation of nothing. */
export function entriesIn(record: GetTextTranslationRecord = {}): Entry[] {
  return Object.values(record)
    .flatMap((entries) => Object.values(entries))
    .filter(({ msgid }) => msgid !== '')
}

export function flagsOf({ comments }: Entry): string[] {
  return comments?.flag?.split(/[,\s]+/).filter(Boolean) ?? []
}

/** Throws a `LevelError` that lists `problems` if the file cannot be read. */
export async function readPoFile(file: string, problems: Problems): Promise<PoFile> {
  const { po } = await import('gettext-parser')
  let bytes: Buffer
  try {
    bytes = Buffer.from(nodeFiles.read(file, MAX_BYTES))
  } catch (error) {
    problems.fatal(FILE_START, messageOf(error).slice(`${file}: `.length))
  }
  const source = textOf(bytes) ?? problems.fatal(FILE_START, 'this file is not in UTF-8; save it as that')

  const parse = (validation: boolean): GetTextTranslations => {
    try {
      return po.parse(source, { validation })
    } catch (error) {
      const { lineNumber } = error as { lineNumber?: number }
      // Only a strict reading finds an open quote. What else it refuses spoils one entry, and is said of that.
      if (lineNumber === undefined && validation) return parse(false)
      const cause = messageOf(error)
      // The parser has counted on to the next line, if the fault ran to the end of its own.
      const [line, word = ''] = [lineNumber ?? 1, /key name "(.*)" at/s.exec(cause)?.[1]]
      const isPast = cause.includes('End-of-line') || !source.split('\n')[line - 1]?.includes(word)
      problems.fatal({ line: Math.max(1, line - Number(isPast)), column: 1 }, syntaxFault(cause))
    }
  }
  const table = parse(true)

  // The parser keeps no places, so the start of each entry is found again, and read alone.
  const places = new Map<string, Place[]>()
  const keyOf = ({ msgctxt, msgid }: Entry): string => JSON.stringify([msgctxt, msgid])
  let [line, end] = [1, 0]
  for (const { 0: start, index } of source.matchAll(ENTRY_START)) {
    line += source.slice(end, index).split('\n').length - 1
    end = index
    for (const key of entriesIn(po.parse(`${start} msgstr ""`).translations).map(keyOf))
      places.set(key, [...(places.get(key)?.slice(0, 1) ?? []), { line, column: 1 }])
  }
  return { table, placesOf: (entry) => places.get(keyOf(entry)) ?? [FILE_START] }
}

/**
 * Undefined unless it is in UTF-8 or in the encoding that it states. Given bytes, the parser would pass over an encoding
 * that it does not know, and its search for the header takes the square of the number of blank lines.
 */
function textOf(bytes: Buffer): string | undefined {
  const stated = isUtf8(bytes) ? undefined : /[; ]charset ?= ?([\w-]+)/i.exec(bytes.toString('latin1'))?.[1]
  try {
    const decoder = new TextDecoder(stated, { fatal: true })
    // Unless they stream it, some Node releases read Windows-1252 as Latin-1.
    return bytes.includes(0) ? undefined : decoder.decode(bytes, { stream: true }) + decoder.decode()
  } catch {
    return undefined
  }
}

function syntaxFault(cause: string): string {
  if (cause.includes('within string')) return 'a text on this line has no closing quote; write a line break as \\n'
  if (cause.includes('Invalid key')) return 'this is no line of a gettext file; write a quote inside a text as \\"'
  return 'this is not a gettext file; each msgid needs a msgstr'
}
