import type { Size } from '../geometry.ts'
import type { FontStack } from './font-stack.ts'
import type { Glyph } from './font.ts'

/** In ems. */
export const LINE_HEIGHT = 1.25
const SMALLEST_SHARE = 0.6
/** More than a window can show; the rest is left out. */
const MAX_CHARACTERS = 10_000
/** Keeps text that was measured to fit from wrapping through a rounding error. */
const TOLERANCE = 1e-6

const INVISIBLE = /(?!\n)[\p{Cc}\p{Default_Ignorable_Code_Point}]/gu
const UNSPACED_SCRIPT = /[\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\u{20000}-\u{3ffff}]/u
const NEVER_STARTS_A_LINE = /[、。，．！？：；）」』】ー.,!?:;)]/
const SEPARATOR = /[/\\_-]/

/** A glyph in its paragraph. `x` is in ems from the paragraph's start. */
export interface Letter {
  character: string
  glyph: Glyph
  x: number
}

export type Line = Letter[]

export interface Layout {
  size: number
  lines: Line[]
}

/** In ems. */
export function widthOf(line: Line): number {
  return line.length === 0 ? 0 : endOf(line[line.length - 1]) - line[0].x
}

export function layOut(fonts: FontStack, text: string, size: number, width: number): Layout {
  return { size, lines: wrap(shape(fonts, text), width / size).lines }
}

/** Wraps; failing that shrinks; then breaks words; and last of all ends in an ellipsis. */
export function layOutToFit(fonts: FontStack, text: string, wanted: number, box: Size, maxLines: number): Layout {
  const paragraphs = shape(fonts, text)
  const largest = Math.max(1, Math.min(wanted, Math.floor(box.height)))
  const smallest = Math.min(largest, Math.ceil(wanted * SMALLEST_SHARE))
  let withSplitWords: Layout | undefined
  for (let size = largest; ; size = Math.max(smallest, Math.floor(size * 0.97))) {
    const { lines, splitsWord } = wrap(paragraphs, box.width / size)
    const room = Math.max(1, Math.min(maxLines, Math.floor((box.height / size - 1) / LINE_HEIGHT) + 1))
    if (lines.length <= room) {
      if (!splitsWord) return { size, lines }
      withSplitWords ??= { size, lines }
    }
    if (size > smallest) continue
    if (withSplitWords) return withSplitWords
    const last = lines[room - 1]
    const paragraph = paragraphs.find((letters) => letters.includes(last[0])) ?? []
    const rest = paragraph.slice(paragraph.indexOf(last[0]))
    return { size, lines: [...lines.slice(0, room - 1), withEllipsis(fonts, rest, box.width / size)] }
  }
}

function shape(fonts: FontStack, text: string): Line[] {
  const visible = text.slice(0, MAX_CHARACTERS).normalize().replaceAll('\t', ' ').replace(INVISIBLE, '')
  return visible.split('\n').map((paragraph) => append(fonts, [], paragraph))
}

function append(fonts: FontStack, line: Line, text: string): Line {
  for (const character of text) {
    const glyph = fonts.glyph(character)
    const previous = line.at(-1)
    line.push({ character, glyph, x: previous ? endOf(previous) + fonts.kerning(previous.glyph, glyph) : 0 })
  }
  return line
}

function wrap(paragraphs: Line[], width: number): { lines: Line[]; splitsWord: boolean } {
  const lines: Line[] = []
  let splitsWord = false
  for (const letters of paragraphs) {
    let start = 0
    do {
      let end = Math.max(start + 1, fittingEnd(letters, start, width))
      if (end < letters.length) {
        const gap = lastBreak(letters, start, end, isWordGap) ?? lastBreak(letters, start, end, followsSeparator)
        splitsWord ||= gap === undefined
        end = gap ?? end
      }
      const line = letters.slice(start, end)
      lines.push(end < letters.length ? withoutEndSpaces(line) : line)
      start = end
      while (letters.at(start)?.character === ' ') start++
    } while (start < letters.length)
  }
  return { lines, splitsWord }
}

/** The index of the first letter from `start` that does not fit. */
function fittingEnd(letters: Line, start: number, width: number): number {
  let end = start
  while (end < letters.length && endOf(letters[end]) - letters[start].x <= width + TOLERANCE) end++
  return end
}

type BreakRule = (before: string, after: string) => boolean

function lastBreak(letters: Line, start: number, end: number, allows: BreakRule): number | undefined {
  for (let at = end; at > start; at--) if (allows(letters[at - 1].character, letters[at].character)) return at
  return undefined
}

function isWordGap(before: string, after: string): boolean {
  if (before === ' ' || after === ' ') return true
  return UNSPACED_SCRIPT.test(before + after) && !NEVER_STARTS_A_LINE.test(after)
}

function followsSeparator(before: string): boolean {
  return SEPARATOR.test(before)
}

function withEllipsis(fonts: FontStack, letters: Line, width: number): Line {
  const ellipsis = fonts.has('…') ? '…' : '...'
  const room = width - widthOf(append(fonts, [], ellipsis))
  return append(fonts, withoutEndSpaces(letters.slice(0, fittingEnd(letters, 0, room))), ellipsis)
}

function withoutEndSpaces(line: Line): Line {
  return line.slice(0, line.findLastIndex(({ character }) => character !== ' ') + 1)
}

function endOf({ x, glyph }: Letter): number {
  return x + glyph.advance
}
