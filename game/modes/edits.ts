import type { Level } from '../core/mode.ts'
import type { Header } from '../core/text/header.ts'
import { countedItems, type Token } from '../core/text/token.ts'
import { ALL_KEYS, levelSheet, readLevel } from './levels.ts'

/** New values for a level's keys. */
export type Edits = Readonly<Record<string, string>>

export function headerOf(level: Level): Header {
  return levelSheet(level.source).header
}

function withValue(line: string, key: string, old: Token, value: string): string {
  const start = line.indexOf(old.text, old.column - 1)
  if (start >= 0) return line.slice(0, start) + value + line.slice(start + old.text.length)
  // Reading took doubled quotes or invisible characters out of the old value, so the entry is written afresh.
  return line.replace(/^.*?(?=\s*(#|$))/s, `${key}: ${value}`)
}

/** `text` is the level's own, line ends and all. A key that it lacks goes after the last one above the grid. */
export function editText(text: string, level: Level, edits: Edits): string {
  const { header, grid, layers } = levelSheet(level.source)
  const lines = text.split(/(?<=[\n\u0085\u2028\u2029]|\r(?!\n))/)
  const added: string[] = []
  for (const [key, value] of Object.entries(edits)) {
    const olds = header.findAll(key)
    if (olds.length === 0) added.push(`${key}: ${value}`)
    // Of a list that goes on over several lines, each keeps as many items as it had.
    const items = value.split(', ')
    for (const old of olds) {
      const share = items.splice(0, old === olds.at(-1) ? items.length : countedItems(old).length)
      lines[old.line - 1] = withValue(lines[old.line - 1], key, old, share.join(', '))
    }
  }
  const gridLine = grid.at(0)?.[0].line ?? layers.at(0)?.name.line ?? Infinity
  const keyLines = ALL_KEYS.map((key) => header.find(key)?.line ?? Infinity).filter((line) => line < gridLine)
  const place = keyLines.length > 0 ? Math.max(...keyLines) : gridLine - 1
  const lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? '\n'
  const [before, after] = [lines.slice(0, place).join(''), lines.slice(place).join('')]
  const isLineOpen = before !== '' && after === '' && !/[\r\n]$/.test(before)
  return before + added.map((line) => (isLineOpen ? lineEnd + line : line + lineEnd)).join('') + after
}

export function withEdits(level: Level, edits: Edits): Level {
  const { id, name } = level
  return { ...readLevel(editText(level.source, level, edits), name, level.catalog), id, name }
}
