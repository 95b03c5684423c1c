import type { Catalog } from '../../../core/catalog.ts'
import { Problems } from '../../../core/problems.ts'
import { decodeLevel } from '../../../core/text/decode.ts'
import { COMMENT_AFTER_TEXT } from '../../../core/text/entry.ts'
import type { Grid } from '../../../core/text/grid.ts'
import { linesOf, type Line } from '../../../core/text/lines.ts'
import type { Sheet } from '../../../core/text/sheet.ts'
import { findName, readSize } from '../../../core/text/values.ts'
import { ALL_KEYS, levelSheet } from '../../../modes/levels.ts'
import { MODES } from '../../../modes/table.ts'
import type { Draft, Editing, Frame } from '../../../views/editing.ts'
import { Lenient, valueOf } from '../../../views/editing/draft.ts'
import {
  BLANK,
  commentsOf,
  filledRow,
  type Note,
  type Row,
  type Setting,
  type Table,
} from '../../../views/editing/tables.ts'

const NO_NOTE: Note = { above: [] }

/** Each mode's editing, by the mode's name. A level that names none is of the first. */
export type Editings = Readonly<Record<string, Editing>>

export async function loadEditings(): Promise<Editings> {
  const loading = Object.entries(MODES).map(async ([name, mode]) => [name, await mode.editing()] as const)
  return Object.fromEntries(await Promise.all(loading))
}

/** Notes faults as `Lenient` does, but gives up on a file that makes no sense, with the reader's own message. */
class Opening extends Lenient {
  constructor(private readonly name: string) {
    super()
  }

  override fatal(...fault: Parameters<Problems['fatal']>): never {
    return new Problems(this.name).fatal(...fault)
  }
}

function commentBeside({ raw }: Line, key: string | undefined): string | undefined {
  const start = raw.text.search(key === 'name' || key === 'tip' || key === 'guide' ? COMMENT_AFTER_TEXT : /#/)
  return start < 0 ? undefined : raw.text.slice(start).trim()
}

/** Gives each comment to the next line that is kept, by that line's number. */
function readNotes(
  lines: Line[],
  sheet: Sheet,
  faulty: Set<number>,
): Pick<Draft, 'settings'> & { notes: Map<number, Note>; closing: string[] } {
  const entries = new Map(
    ALL_KEYS.flatMap((key) =>
      sheet.header.readList(
        key,
        ({ line, text }) => [line, { key, value: text }] as const,
        (value) => [value],
      ),
    ),
  )
  const rows = [sheet.grid, ...sheet.layers.map(({ grid }) => grid)].flat()
  const tableLines = new Set([...rows.map((row) => row.at(0)?.line), ...sheet.layers.map(({ name }) => name.line)])
  const notes = new Map<number, Note>()
  const settings: Setting[] = []
  const waiting: string[] = []
  for (const line of lines) {
    const number = line.raw.line
    const entry = entries.get(number)
    const beside = line.isComment ? line.content.text : commentBeside(line, entry?.key)
    if (tableLines.has(number)) notes.set(number, { above: waiting.splice(0), beside })
    else if (entry) settings.push({ ...entry, above: waiting.splice(0), beside })
    else if (!line.isComment && faulty.has(number)) settings.push({ value: line.raw.text, above: waiting.splice(0) })
    else if (beside) waiting.push(beside)
  }
  return { notes, settings, closing: waiting }
}

function sizeOf(
  { grid, header }: Sheet,
  { usualSize, hiddenRows, restsOnFloor }: Frame,
): { width: number; height: number } {
  const stated = header.read('size', readSize) ?? usualSize
  const width = Math.max(0, ...grid.map((row) => row.length)) || stated.width
  return {
    width,
    height: restsOnFloor || grid.length === 0 ? Math.max(stated.height + hiddenRows, grid.length) : grid.length,
  }
}

/** Takes a level apart with the rules' own reader. Uneven rows are evened out; every other error is kept. */
export function readDraft(content: Uint8Array | string, file: string, catalog: Catalog, editings: Editings): Draft {
  const text = decodeLevel(content, new Problems(file))
  const problems = new Opening(file)
  const sheet = levelSheet(text, problems)
  const { notes, settings, closing } = readNotes([...linesOf(text, problems)], sheet, problems.faultyLines)
  const modes = Object.keys(editings)
  const editing = editings[findName(valueOf({ settings }, 'mode') ?? '', modes) ?? modes[0]]
  const { width, height } = sizeOf(sheet, editing.frame)

  const rowsOf = (grid: Grid): Row[] =>
    grid.map((row) => ({
      ...(notes.get(row.at(0)?.line ?? 0) ?? NO_NOTE),
      cells: Array.from({ length: width }, (_, column) => (row.at(column)?.text ?? BLANK).replace(/^0$/, BLANK)),
    }))
  const missing = (count: number, token: string): Row[] => Array.from({ length: count }, () => filledRow(width, token))
  const layerNames = catalog.blockers.map(({ name }) => name)
  const layers = sheet.layers.map(({ name, grid }): Table => {
    const rows = [...rowsOf(grid), ...missing(height - grid.length, BLANK)]
    closing.unshift(...rows.splice(height).flatMap(commentsOf))
    return { ...(notes.get(name.line) ?? NO_NOTE), name: findName(name.text, layerNames) ?? name.text, rows }
  })
  const written = rowsOf(sheet.grid)
  // What stands over the first row is about the whole grid, and stays there when a well fills up.
  const above = written.at(0)?.above ?? []
  const rows = [
    ...missing(height - written.length, editing.frame.fresh),
    ...written.map((row, index) => (index === 0 ? { ...row, above: [] } : row)),
  ]
  return { editing, catalog, settings, grid: { name: '', above, rows }, layers, closing }
}
