// Every line that an Ink story can say, from its parsed form, so that none is missed for lying on a rare path.
import type { Choice } from 'inkjs/compiler/Parser/ParsedHierarchy/Choice'
import type { ParsedObject } from 'inkjs/compiler/Parser/ParsedHierarchy/Object'

export interface InkLine {
  /** With `{name}` where a value is filled in, and each tag after a `TAG`. */
  text: string
  /** As an INCLUDE names it. */
  file: string
  line: number
}

export const TAG = '\0'
/** A line with more forms than this has only its first ones translated. */
const MOST_FORMS = 64

/** What some kinds of node have. Ink's classes are not exported, so they are told apart by `typeName`. */
type Node = ParsedObject &
  Partial<Pick<Choice, 'startContent' | 'choiceOnlyContent' | 'innerContent'>> & {
    text?: string
    name?: string | null
    isStart?: boolean
    isElse?: boolean
    outputWhenComplete?: boolean
    branches?: Node[]
    sequenceElements?: Node[]
    variableName?: string
  }

export function linesIn(story: ParsedObject): InkLine[] {
  const reader = new LineReader()
  for (const part of story.content) reader.readPart(part)
  return reader.result
}

class LineReader {
  private readonly lines: InkLine[] = []
  /** Texts in quotes, each with the variable that it is given to, if any. */
  private readonly values: (InkLine & { variable?: string })[] = []
  private readonly shown = new Set<string>()
  private place = { file: '', line: 1 }

  get result(): InkLine[] {
    const isShown = ({ variable }: { variable?: string }): boolean => variable === undefined || this.shown.has(variable)
    return [...this.lines, ...this.values.filter(isShown)]
  }

  /** What stands outside the knots is never told, though its variables may be. */
  readPart(part: Node): void {
    const { length } = this.lines
    this.read(part, [''])
    if (part.typeName !== 'Knot' && part.typeName !== 'Function') this.lines.length = length
  }

  /** `open` are the forms that the line so far can have. Returns what they are after the node. */
  private read(node: Node | undefined | null, open: string[]): string[] {
    if (!node) return open
    const { debugMetadata: at, typeName, text = '' } = node
    if (at?.fileName && text !== '\n') this.place = { file: at.fileName, line: at.startLineNumber }
    const adding = (more: string): string[] => open.map((form) => form + more)
    if (node.outputWhenComplete) {
      this.noteValues(node)
      this.shown.add(node.name ?? '')
      const name = /^\w+$/.exec(node.name ?? '')?.[0] ?? 'value'
      return open.map((form) => `${form}{${form.includes(`{${name}}`) ? `${name}${form.split('{').length}` : name}}`)
    }
    if (typeName === 'Text') return text === '\n' ? this.end(open) : adding(text)
    if (typeName === 'Tag') return node.isStart ? adding(TAG) : open
    if (typeName === 'Choice') return this.readChoice(node, open)
    if (typeName === 'Divert' || typeName === 'Gather') return this.readAll(node, this.end(open))
    if (typeName === 'Knot' || typeName === 'Function' || typeName === 'Stitch')
      return this.end(this.readAll(node, this.end(open)))
    if (node.variableName !== undefined || typeName === 'ReturnType') this.noteValues(node, node.variableName)
    else if (node.branches ?? node.sequenceElements) return this.readBranches(node, open)
    else if (!('outputWhenComplete' in node)) return this.readAll(node, open)
    return open
  }

  private readAll({ content }: Node, open: string[]): string[] {
    return content.reduce((forms, child) => this.read(child, forms), open)
  }

  private readBranches({ branches, sequenceElements }: Node, open: string[]): string[] {
    const forms = (branches ?? sequenceElements ?? []).flatMap((branch) => this.readAll(branch, open))
    const mayTakeNone = branches && !branches.some(({ isElse }) => isElse)
    return [...new Set([...forms, ...(mayTakeNone ? open : [])])].slice(0, MOST_FORMS)
  }

  private readChoice(choice: Node, open: string[]): string[] {
    const { startContent, choiceOnlyContent, innerContent, content } = choice
    const start = this.read(startContent, this.end(open))
    this.end(this.read(choiceOnlyContent, start))
    const rest = content.filter(
      (child) => ![startContent, choiceOnlyContent, innerContent].some((own) => own === child),
    )
    return rest.reduce((forms, child) => this.read(child, forms), this.end(this.read(innerContent, start)))
  }

  private noteValues(node: Node, variable?: string): void {
    if (node.typeName === 'String') this.values.push({ ...this.place, text: node.content.join(''), variable })
    else for (const child of node.content) this.noteValues(child, variable)
  }

  private end(open: readonly string[]): string[] {
    for (const text of open) if (text.trim()) this.lines.push({ ...this.place, text })
    return ['']
  }
}
