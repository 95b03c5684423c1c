import { quote, type Problems } from '../problems.ts'
import { readGrid, type Grid } from './grid.ts'
import { Header, type Entry } from './header.ts'
import { slice, trim, type Token } from './token.ts'
import { nearMiss, plainName } from './values.ts'

/** A level file taken apart, before any rule set gives the parts a meaning. */
export interface Sheet {
  header: Header
  grid: Grid
  layers: { name: Token; grid: Grid }[]
  problems: Problems
}

const MAX_LINE_LENGTH = 4000
const PADDING = /[\s,;|]/
const FREE_TEXT_KEYS = ['name', 'tip']

/** Takes off a spreadsheet's or a word processor's quotation marks, where they wrap the whole text. */
function unquote(token: Token): Token {
  const isWrapped = /^("([^"]|"")*"|“[^”]*”|'[^']*')$/.test(token.text)
  return isWrapped ? { ...slice(token, 1), text: token.text.slice(1, -1).replaceAll('""', '"') } : token
}

/** A line without the empty fields that a spreadsheet puts round it. */
function unpadded(line: Token): Token {
  return trim(unquote(trim({ ...line, text: line.text.replace(/(?<![^,;\t])""(?![^,;\t])/g, '  ') }, PADDING)), PADDING)
}

function withoutComment(token: Token, start: RegExp = /#/): Token {
  const index = token.text.search(start)
  return index < 0 ? token : slice(token, 0, index)
}

/** Whether a line reads as words. A row with a slip in it must not, or it would vanish into the level's name. */
function isProse(text: string): boolean {
  const chunks = text.split(/[\s,;|"']+/).filter(Boolean)
  const cells = chunks.filter((chunk) => /^([\d?.*x]+|[\d?][a-z]\d*|i)$/i.test(chunk))
  if (chunks.length >= 4 && cells.length > chunks.length / 2) return false
  return chunks.some((chunk) => {
    const letters = chunk.match(/\p{L}/gu)?.length ?? 0
    const hasWord = /\p{L}{2}|\p{Lo}/u.test(chunk) && /(?![xi])\p{L}/iu.test(chunk)
    return hasWord && letters >= (chunk.match(/[\d?]/g)?.length ?? 0)
  })
}

/** Splits `moves: 12`, and also `moves = 12`, `moves 12` and a spreadsheet's `moves,12`. */
function splitEntry(line: Token): Entry | undefined {
  const start = /^"?(\p{L}[\p{L} _-]{0,30}?)"?\s*(?:[:=：]("(?=\s*[,;\t]))?|[,;|\t]| (?=\d))/u.exec(line.text)
  if (!start) return undefined
  const key = plainName(start[1])
  const hasOpenQuote = /^"[^"]*$/.test(start[0])
  const rest = slice(line, start[0].length)
  const value = hasOpenQuote ? { ...rest, text: rest.text.replace('"', ' ') } : rest
  // In "name: Level #2" the hash is part of the name.
  const comment = FREE_TEXT_KEYS.includes(key) ? /\s#\s/ : /#/
  return { key, keyToken: line, value: trim(unquote(trim(withoutComment(value, comment), PADDING))) }
}

function* meaningfulLines(text: string, problems: Problems): Generator<{ raw: Token; content: Token }> {
  const visible = text.replace(/^\ufeff/, '').replace(/[\u200b\u200e\u200f\u2060\ufeff]/g, ' ')
  for (const [index, lineText] of visible.split('\n').entries()) {
    if (!/[^\s,;|"]/.test(lineText) || /^[\s,;|"]*#|^"?sep=/i.test(lineText)) continue
    const raw = { text: lineText, line: index + 1, column: 1 }
    if (trim(raw, /[\s,;|"]/).text.length > MAX_LINE_LENGTH) {
      problems.fatal(raw, `a line has ${MAX_LINE_LENGTH} characters at most, and a row 64 cells; shorten or split it`)
    }
    yield { raw, content: unpadded(raw) }
  }
}

export function readSheet(text: string, keys: readonly string[], problems: Problems): Sheet {
  const entries: Entry[] = []
  const board: Token[] = []
  const layers: { name: Token; lines: Token[] }[] = []
  let title: Token | undefined
  let isFirst = true

  for (const { raw, content } of meaningfulLines(text, problems)) {
    const layerName = /^\[([^\]]*)\][\s,;"]*(#.*)?$/.exec(content.text)
    const entry = splitEntry(content)
    const meant = entry && nearMiss(entry.key, keys)
    if (layerName) {
      layers.push({ name: trim(slice(content, 1, 1 + layerName[1].length)), lines: [] })
    } else if (entry && keys.includes(entry.key)) {
      if (entry.value.text) entries.push(entry)
      else problems.error(entry.value, `"${entry.key}" has no value; give it one, or remove the line`)
    } else if (!isProse(withoutComment(content).text)) {
      ;(layers.at(-1)?.lines ?? board).push(withoutComment(raw))
    } else if (entry && meant) {
      problems.error(content, `there is no key ${quote(entry.key)}; did you mean "${meant}"?`)
    } else if (isFirst) {
      title = trim(withoutComment(content, /\s#\s/))
    } else if (entry && /[:=]/.test(content.text)) {
      problems.error(content, `there is no key ${quote(entry.key)}; use one of: ${keys.join(', ')}`)
    } else {
      problems.error(content, `${quote(content.text)} is neither a row nor a key; start a comment with #`)
    }
    isFirst = false
  }

  if (title && entries.some(({ key }) => key === 'name')) {
    problems.warn(title, 'this line would name the level, but "name" is set below; start it with # or remove it')
  } else if (title) {
    entries.push({ key: 'name', keyToken: title, value: title })
  }
  return {
    header: new Header(entries, problems),
    grid: readGrid(board, problems),
    layers: layers.map(({ name, lines }) => ({ name, grid: readGrid(lines, problems, board) })),
    problems,
  }
}
