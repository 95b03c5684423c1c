import type { Entry } from './header.ts'
import { PADDING } from './lines.ts'
import { before, slice, trim, unquote, type Token } from './token.ts'
import { parseSwitch, plainName } from './values.ts'

const FREE_TEXT_KEYS = ['name', 'tip', 'guide', 'title', 'help', 'loss', 'color']
/** In "Level #2" and "Level # 2" the hash is part of the text. */
export const COMMENT_AFTER_TEXT = /\s#\s(?!\d+\s*$)/

const KEY_AND_MARK = /^"?(\p{L}[\p{L} _-]{0,30}?)"?\s*(?:[:=：]("(?=\s*[,;\t]))?|[,;|\t]|\s(?=\d))/u
const VALUE_WORDS = ['up', 'down', 'left', 'right', 'unlimited']

function entryOf(key: string, line: Token, rest: Token, freeTextKeys = FREE_TEXT_KEYS): Entry {
  const value = before(rest, freeTextKeys.includes(key) ? COMMENT_AFTER_TEXT : /#/)
  return { key, keyToken: line, value: trim(unquote(trim(value, PADDING))) }
}

/** Splits `moves: 12`, and also `moves = 12`, `moves 12` and a spreadsheet's `moves,12`. */
export function splitEntry(line: Token, freeTextKeys?: string[]): Entry | undefined {
  const start = KEY_AND_MARK.exec(line.text)
  if (!start) return undefined
  const rest = slice(line, start[0].length)
  const hasOpenQuote = /^"[^"]*$/.test(start[0])
  const value = hasOpenQuote ? { ...rest, text: rest.text.replace('"', ' ') } : rest
  return entryOf(plainName(start[1]), line, value, freeTextKeys)
}

/** A key with its colon left out, as in `gravity up`. Titles such as `Gravity Well` have capitals, and other words. */
export function splitBareEntry(line: Token, keys: readonly string[], modes: readonly string[] = []): Entry | undefined {
  const word = /^[\p{L}_-]+(?= +[^\s:=：,;|])/u.exec(line.text)?.[0]
  if (!word || !keys.includes(plainName(word))) return undefined
  const entry = entryOf(plainName(word), line, slice(line, word.length))
  const value = plainName(entry.value.text)
  const isValue =
    [...modes, ...VALUE_WORDS].includes(value) || parseSwitch(value) !== undefined || /^[a-z]{1,2}\d/.test(value)
  return isValue || word === word.toLowerCase() ? entry : undefined
}
