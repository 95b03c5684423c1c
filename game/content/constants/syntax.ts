import * as acorn from 'acorn'
import { messageOf } from '../../../engine/errors.ts'
import { Fault, FILE_START, type Place } from '../../core/problems.ts'

const OPTIONS = { ecmaVersion: 'latest', sourceType: 'module', locations: true } as const
const MAX_OPEN_TOKENS = 200
const ENDS_A_VALUE = /^([\])}'"`]|[\w.]+$)/
const BRACKET_DEPTHS: Partial<Record<string, number>> = {
  ...{ '(': 1, '[': 1, '{': 1, '<': 1 },
  ...{ ')': -1, ']': -1, '}': -1, '>': -1, '>>': -2 },
}

export function placeOf({ loc }: acorn.Node | acorn.Token): Place {
  return loc ? { line: loc.start.line, column: loc.start.column + 1 } : FILE_START
}

/** Parses the TypeScript that a file of constants needs. Nothing in it is run. Throws a `Fault` in plain words. */
export function parseSource(source: string, comments: acorn.Comment[] = []): acorn.Program {
  const tokens = tokensOf(source)
  checkNesting(tokens)
  try {
    return acorn.parse(withoutTypes(source, tokens), { ...OPTIONS, onComment: comments })
  } catch (error) {
    if (!(error instanceof SyntaxError && 'pos' in error)) throw error
    const at = Number(error.pos)
    const { line, column } = acorn.getLineInfo(source, at)
    throw new Fault({ line, column: column + 1 }, explain(messageOf(error), source.slice(0, at), source.slice(at)))
  }
}

/**
 * The parser may go a level deeper with each token of an unfinished value. Near the end of the stack,
 * Node can abort where it should throw, so the parser must never get there.
 */
function checkNesting(tokens: acorn.Token[]): void {
  const countsAtBrackets: number[] = []
  let open = 0
  for (const token of tokens) {
    const { label } = token.type
    if (label === ',' || label === 'const') open = countsAtBrackets.at(-1) ?? 0
    else if (/^[)\]}]$/.test(label)) open = countsAtBrackets.pop() ?? open
    else if (/^\$?[([{]$/.test(label)) countsAtBrackets.push(++open)
    else open++
    if (open > MAX_OPEN_TOKENS) {
      throw new Fault(placeOf(token), 'this value has too many parts or brackets; write it more simply')
    }
  }
}

/** Puts spaces over `as T`, `satisfies T` and the type of a `const`, so that every position stays as it is. */
function withoutTypes(source: string, tokens: acorn.Token[]): string {
  const wordAt = (index: number): string => (tokens[index] ? source.slice(tokens[index].start, tokens[index].end) : '')
  const characters = source.split('')
  for (let index = 1; index < tokens.length; index++) {
    const isCast = /^(as|satisfies)$/.test(wordAt(index)) && ENDS_A_VALUE.test(wordAt(index - 1))
    if (!isCast && !(wordAt(index) === ':' && wordAt(index - 2) === 'const')) continue
    for (let depth = 0; index < tokens.length; index++) {
      const { start, end } = tokens[index]
      characters.fill(' ', start, end)
      depth += BRACKET_DEPTHS[wordAt(index)] ?? 0
      const endsLine = source.slice(end, tokens[index + 1]?.start).includes('\n')
      if (depth <= 0 && (endsLine || /^[,;=)\]}]$/.test(wordAt(index + 1)))) break
    }
  }
  return characters.join('')
}

function tokensOf(source: string): acorn.Token[] {
  const tokens: acorn.Token[] = []
  try {
    for (const token of acorn.tokenizer(source, OPTIONS)) tokens.push(token)
  } catch {
    // The parser reports this, or an earlier fault that led to it.
  }
  return tokens
}

function explain(message: string, before: string, after: string): string {
  const lineSoFar = before.slice(before.lastIndexOf('\n') + 1)
  const lastCharacter = before
    .replace(/^[ \t]*\/\/.*|\s\/\/ .*|\/\*[^]*?\*\//gm, '')
    .trimEnd()
    .slice(-1)
  if (/^[‘’“”„«»´]/.test(after)) return `${after[0]} is a curly quote; type a straight one: ' or "`
  if (after.startsWith('#') || lineSoFar.endsWith('#')) {
    return "a colour goes in quotes, as in '#ffcc00', and a comment starts with //"
  }
  if (message.startsWith('Unterminated comment')) return 'this comment is never closed; end it with */'
  if (message.startsWith('Unterminated')) return 'this text is never closed; end it with the quote that it starts with'
  if (/\p{L}'$/u.test(lineSoFar) && /^\p{L}/u.test(after)) {
    return `an apostrophe ends the text here; put such text in double quotes, as in "It's"`
  }
  if (/already been declared|^Duplicate export/.test(message)) return 'this group is in the file twice; join the two'
  if (after.trim() === '') return 'the file ends too soon; a } or ] is missing above'
  if (after.startsWith('=')) return 'inside a group, write a colon after the name, as in moves: 20'
  if (after.startsWith(';')) return 'inside a group, a value ends with a comma, not a semicolon'
  if (/^(export|const)\b/.test(after) || /^export\s+$/.test(lineSoFar)) return 'a } is missing above this line'
  if (/\d,$/.test(lineSoFar.replace(/\d+\s*$/, '')) && /^[,}\s]/.test(after)) {
    return 'write a number with a decimal point and no separators, as in 0.5 or 2000'
  }
  if (lineSoFar.trim() === '' && /^[\w'"]/.test(after) && /[\w'"`\]}]/.test(lastCharacter)) {
    return 'a comma is missing at the end of the value before this one'
  }
  const found = /\S{1,20}/.exec(after)?.[0].replace(/\p{Cc}/gu, '\ufffd')
  return `"${found}" does not belong here; look for a missing or extra comma, quote or bracket`
}
