import type { Size } from '../geometry.ts'
import type { FontStack } from './font-stack.ts'
import { endOf, type Letter, type Line } from './letter.ts'
import { inVisualOrder, lettersOf, needsShaping } from './text-letters.ts'

/** In ems. */
export const LINE_HEIGHT = 1.25
const SMALLEST_SHARE = 0.6
/** More than a window can show; the rest is left out. */
const MAX_CHARACTERS = 10_000
/** Keeps text that was measured to fit from wrapping through a rounding error. */
const TOLERANCE = 1e-6

const UNSPACED_SCRIPT = /[\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\u{20000}-\u{3ffff}]/u
const NEVER_STARTS_A_LINE =
  /^[\u3000、。，．・！？：；％）］｝〕〉》」』】〗〙ー〜～々ゝゞヽヾぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ…‥—’”.,!?:;%)\]}]/
const NEVER_ENDS_A_LINE = /[（［｛〔〈《「『【〖〘￥＄‘“([{$]$/
const SEPARATOR = /[/\\_-]/

export interface Layout {
  size: number
  /** Each from left to right. */
  lines: Line[]
  /** How far the last line reaches below its baseline, in ems, if it is in a script that hangs lower than Latin. */
  depth?: number
}

/** In ems. */
export function widthOf(line: Line): number {
  return line.length === 0 ? 0 : endOf(line[line.length - 1]) - line[0].x
}

export function layOut(fonts: FontStack, text: string, size: number, width: number): Layout {
  return ordered(fonts, { size, lines: wrap(shape(fonts, text), width / size).lines })
}

/** Wraps; failing that shrinks; then breaks words; and last of all ends in an ellipsis. */
export function layOutToFit(fonts: FontStack, text: string, wanted: number, box: Size, maxLines: number): Layout {
  const layout = ordered(fonts, fit(fonts, shape(fonts, text), wanted, box, maxLines))
  return needsShaping(text) ? { ...layout, depth: depthOf(layout.lines[layout.lines.length - 1]) } : layout
}

function fit(fonts: FontStack, paragraphs: Line[], wanted: number, box: Size, maxLines: number): Layout {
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
  return text
    .slice(0, MAX_CHARACTERS)
    .split('\n')
    .map((paragraph) => lettersOf(fonts, paragraph))
}

function ordered(fonts: FontStack, { size, lines }: Layout): Layout {
  return { size, lines: lines.map((line) => inVisualOrder(fonts, line)) }
}

function depthOf(line: Line): number {
  let depth = 0
  for (const { glyph, y } of line.flatMap(({ parts }) => parts))
    if (glyph.hasInk) depth = Math.max(depth, y + glyph.bottom)
  return depth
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

type BreakRule = (before: Letter, after: Letter) => boolean

function lastBreak(letters: Line, start: number, end: number, allows: BreakRule): number | undefined {
  for (let at = end; at > start; at--) if (allows(letters[at - 1], letters[at])) return at
  return undefined
}

function isWordGap({ character: before }: Letter, { character: after, startsWord }: Letter): boolean {
  if (before === ' ' || after === ' ') return true
  const isUnspaced = startsWord || UNSPACED_SCRIPT.test(before + after)
  return isUnspaced && !NEVER_STARTS_A_LINE.test(after) && !NEVER_ENDS_A_LINE.test(before)
}

function followsSeparator(before: Letter): boolean {
  return SEPARATOR.test(before.character)
}

function withEllipsis(fonts: FontStack, letters: Line, width: number): Line {
  const ellipsis = fonts.has('…') ? '…' : '...'
  // A joined letter may grow when it becomes the last of its word.
  for (let end = fittingEnd(letters, 0, width - widthOf(lettersOf(fonts, ellipsis))); ; end--) {
    const kept = withoutEndSpaces(letters.slice(0, end)).map(({ character }) => character)
    const line = lettersOf(fonts, kept.join('') + ellipsis)
    if (end === 0 || widthOf(line) <= width + TOLERANCE) return line
  }
}

function withoutEndSpaces(line: Line): Line {
  return line.slice(0, line.findLastIndex(({ character }) => character !== ' ') + 1)
}
