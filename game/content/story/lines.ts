import { MOODS } from '../../views/faces.ts'
import type { Line } from './script.ts'

/** A name of up to three words, perhaps a mood in brackets, and a colon that is not that of a time or an address. */
const SPEAKER =
  /^([^\s:：(){}]{1,24}(?:\s[^\s:：(){}]{1,24}){0,2}|\{\w+\})\s?(?:\(([^()]{1,24})\)\s?)?(?:：|:(?![\d/]))/u
const SETTING = /^(mood|backdrop)\s*[:：\s]\s*(.+)/i

/** Reads `Pip (happy): Hello!` with its Ink tags. A colon at the start keeps a later one from naming a speaker. */
export function readLine(written: string, tags: readonly string[] = []): Line {
  const text = written
    .normalize()
    .replace(/\s+/g, (gap) => (gap === '\u00a0' ? gap : ' '))
    .trim()
  const [head = '', speaker, mood] = SPEAKER.exec(text) ?? /^:/.exec(text) ?? []
  const settings = tags.flatMap((tag) => {
    const [, key, value] = SETTING.exec(tag.trim()) ?? []
    const word = tag.trim().toLowerCase()
    return key ? [[key.toLowerCase(), value]] : MOODS.some((known) => known === word) ? [['mood', word]] : []
  })
  return {
    ...(speaker && { speaker: speaker.replace(/\s/g, ' ') }),
    ...(mood && { mood: mood.trim() }),
    ...Object.fromEntries(settings),
    words: text.slice(head.length).trim(),
  }
}

/** A line with no words lends its tags to the next. */
export function spokenLines(lines: readonly Line[]): Line[] {
  let lent: Partial<Line> = {}
  return lines.flatMap((line) => {
    const whole = { ...lent, ...line }
    lent = line.words ? {} : whole
    return line.words ? [whole] : []
  })
}
