import type { Comment, Expression, Node } from 'acorn'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { packageRoot } from '../../../engine/hosts/node/package-root.ts'
import { DEFAULTS } from '../../content/constants/defaults.ts'
import { parseSource } from '../../content/constants/syntax.ts'
import { isList, isTable, type Table, type Value } from '../../content/constants/values.ts'

/** A table of more letters than this takes a line for each entry. */
const LONGEST_TABLE = 90
const INTRODUCTION = `# Constants

Every number, colour, key, picture name and word that a game can change, with its usual value. To change one, copy its
line into the game's \`constants.ts\`, inside the same groups, and edit it. Keep the quotes round text and the comma at the
end. Times are in seconds. Sizes are in points: the shorter side of the window is 720 points long.

\`npx tsx scripts/constants-page.ts\` writes this page from \`defaults.ts\`.`

const readDefaults = (): string => readFileSync(join(packageRoot, 'defaults.ts'), 'utf8')

/** The text of `docs/constants.md`. */
export function constantsPage(): string {
  const source = readDefaults()
  const notes = notesOnConstants(source)
  const placeOf = (group: string): number => source.indexOf(`export const ${group} `)
  const linesOf = (table: Table, parent: string, indent: string): string[] =>
    Object.entries(table).flatMap(([name, value]) => {
      const path = `${parent}.${name}`
      const key = keyOf(name)
      const isLong = isTable(value) && (literal(value).length > LONGEST_TABLE || hasNotes(path))
      const lines = isLong
        ? [`${indent}${key}: {`, ...linesOf(value, path, `${indent}  `), `${indent}},`]
        : [`${indent}${key}: ${literal(value)},`]
      return [...(notes.get(path) ?? []).map((note) => `${indent}// ${note}`), ...lines]
    })
  const hasNotes = (path: string): boolean => [...notes.keys()].some((noted) => noted.startsWith(`${path}.`))
  const inFileOrder = Object.entries<Value>(DEFAULTS).sort(([a], [b]) => placeOf(a) - placeOf(b))
  const sections = inFileOrder.flatMap(([name, group]) => {
    const code = ['```ts', `export const ${name} = {`, ...linesOf(group as Table, name, '  '), '}', '```']
    return [`## ${name}`, notes.get(name)?.join('\n') ?? [], code.join('\n')].flat()
  })
  return `${[INTRODUCTION, ...sections].join('\n\n')}\n`
}

const keyOf = (name: string): string => (/^[a-z]\w*$/i.test(name) ? name : literal(name))

/** A value as `constants.ts` would have it. */
export function literal(value: Value): string {
  if (isList(value)) return `[${value.map(literal).join(', ')}]`
  if (isTable(value)) {
    const entries = Object.entries(value).map(([name, inner]) => `${keyOf(name)}: ${literal(inner)}`)
    return entries.length > 0 ? `{ ${entries.join(', ')} }` : '{}'
  }
  const json = JSON.stringify(value)
  return typeof value === 'string' && !/['"]/.test(value) ? `'${json.slice(1, -1)}'` : json
}

/** The lines of the block comment just above each constant, by its path. */
export function notesOnConstants(source = readDefaults()): Map<string, string[]> {
  const comments: Comment[] = []
  const notes = new Map<string, string[]>()
  const visit = (path: string, holder: Node, value: Expression | null | undefined): void => {
    const comment = comments.findLast(({ end }) => end <= holder.start)
    if (comment?.type === 'Block' && source.slice(comment.end, holder.start).trim() === '') {
      const lines = comment.value.split('\n').map((line) => line.replace(/^\s*\*/, '').trim())
      notes.set(path, lines.filter(Boolean))
    }
    for (const property of value?.type === 'ObjectExpression' ? value.properties : []) {
      if (property.type !== 'Property') continue
      const name = source.slice(property.key.start, property.key.end).replaceAll("'", '')
      visit(`${path}.${name}`, property, property.value)
    }
  }
  for (const statement of parseSource(source, comments).body) {
    if (statement.type !== 'ExportNamedDeclaration' || statement.declaration?.type !== 'VariableDeclaration') continue
    for (const { id, init } of statement.declaration.declarations)
      visit(source.slice(id.start, id.end), statement, init)
  }
  return notes
}
