import type { Problems } from '../problems.ts'
import { parts, slice, type Token } from './token.ts'
import { MAX_SIDE } from './values.ts'

/** Rows of equal length. A cell that was left blank reads `0`. */
export type Grid = Token[][]

interface Row {
  line: Token
  fields: Token[]
  /** Commas, semicolons, bars or tabs give each field a column, so a blank field means something. */
  delimited: boolean
}

const CONTENT = /[^\s"'“”‘’=]+/g

const isBlank = (field: Token | undefined): boolean => !field?.text

function splitRow(line: Token): Row {
  const hasMarks = /[,;|]/.test(line.text)
  const groups: Token[][] = []
  let start = 0
  for (const text of line.text.split(hasMarks ? /[,;|]/ : '\t')) {
    const field = slice(line, start, start + text.length)
    const found = parts(field, CONTENT)
    groups.push(found.length > 0 ? found : [{ ...field, text: '' }])
    start += text.length + 1
  }
  const fields = groups.flat()
  if (groups.length > 1 && groups.length === fields.length) return { line, fields, delimited: true }
  // Spaces part the cells, so tabs, and marks at either end, are only padding.
  const first = fields.findIndex((field) => !isBlank(field))
  const inner = fields.slice(first, fields.findLastIndex((field) => !isBlank(field)) + 1)
  return { line, fields: hasMarks ? inner : inner.filter((field) => !isBlank(field)), delimited: false }
}

/** The delimited columns that hold anything. The others are padding. */
function usedColumns(rows: Row[]): number[] {
  const used = new Set<number>()
  for (const { fields, delimited } of rows) {
    if (delimited) fields.forEach((field, column) => isBlank(field) || used.add(column))
  }
  return [...used].sort((a, b) => a - b)
}

function cellsOf({ fields, delimited }: Row, columns: number[]): Token[] {
  const kept = delimited ? columns.filter((column) => column < fields.length).map((column) => fields[column]) : fields
  const hasNoSeparators = kept.length === 1 && !isBlank(kept[0]) && (!delimited || columns.length === 1)
  const cells = hasNoSeparators ? parts(kept[0], /./gu) : kept
  // A spreadsheet may write 3 as 3.0 or 03.
  const tidy = (text: string): string => text.normalize('NFKC').replace(/^0*(\d+)(\.0+)?$/, '$1')
  return cells.map((cell) => ({ ...cell, text: tidy(cell.text).toLowerCase() || '0' }))
}

function commonestLength(grid: Grid): number {
  const share = (length: number): number => grid.filter((row) => row.length === length).length
  return grid.map((row) => row.length).reduce((best, length) => (share(length) > share(best) ? length : best))
}

/** `board` is the level's own grid, whose columns a layer keeps even where it leaves them blank. */
export function readGrid(lines: Token[], problems: Problems, board: Token[] = []): Grid {
  if (lines.length === 0) return []
  if (lines.length > MAX_SIDE) problems.fatal(lines[MAX_SIDE], `a board has ${MAX_SIDE} rows at most; remove some`)
  const rows = lines.map(splitRow)
  const own = usedColumns(rows)
  const inherited = usedColumns(board.map(splitRow))
  const columns = own.every((column) => inherited.includes(column)) ? inherited : own
  const grid = rows.map((row) => cellsOf(row, columns))
  const tooWide = grid.find((row) => row.length > MAX_SIDE)
  if (tooWide) problems.fatal(tooWide[MAX_SIDE], `a board has ${MAX_SIDE} columns at most; remove some`)

  const width = commonestLength(grid)
  grid.forEach((row, index) => {
    if (row.length === width) return
    const { line } = rows[index]
    const place = row[width] ?? slice(line, line.text.trimEnd().length)
    const mend = row.length < width ? `add ${width - row.length} (0 is an empty place)` : `remove ${row.length - width}`
    problems.error(place, `this row has ${row.length} cells where the others have ${width}; ${mend}`)
  })
  return grid
}
