import { dirname, resolve } from 'node:path'
import { runInNewContext } from 'node:vm'
import type * as Ink from 'inkjs/types'
import { errorCode, messageOf } from '../../../engine/errors.ts'
import { requireFrom } from '../../../engine/hosts/node/native/locate.ts'
import { packageRoot } from '../../../engine/hosts/node/package-root.ts'
import { readLine } from '../../content/story/lines.ts'
import type { Line } from '../../content/story/script.ts'
import { isError, type Problem } from '../../core/problems.ts'
import type { StoryFile } from './files.ts'
import { linesIn, TAG } from './ink-lines.ts'

export type Where = Pick<Problem, 'file' | 'line' | 'column'>
export type PlacedLine = Where & { said: Line }

/** It knows the line that each of its parts came from. */
export interface CompiledInk {
  story: Ink.Story
  json: string
  knots: (Where & { name: string })[]
  lines: PlacedLine[]
}

/** Ink's parser goes back over what is nested, and takes several times as long for each level. */
const MOST_NESTING = 8
const MOST_SECONDS = 30
const MESSAGE = /^(?:RUNTIME )?(ERROR|WARNING|TODO): (?:'(.*?)' )?(?:line (\d+): )?([^]*)/

function causeOf(error: unknown): string {
  if (errorCode(error) === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return `it takes over ${MOST_SECONDS} seconds`
  if (error instanceof RangeError) return 'a sum or a block in it is too long or too deep; part it in two'
  return messageOf(error) || 'its compiler gave up'
}

/** Compiles all of a game's Ink files as one story, each once, whether or not an INCLUDE names it. */
export class InkCompiler {
  readonly problems: Problem[] = []
  /** By the names that INCLUDEs gave them, which Ink's messages repeat. */
  private readonly included = new Map<string, StoryFile>()

  constructor(private readonly files: readonly StoryFile[]) {}

  compile(): CompiledInk | undefined {
    for (const file of this.files) this.refuseDeepNesting(file)
    try {
      if (this.problems.length === 0)
        return runInNewContext('work()', { work: () => this.work() }, { timeout: 1000 * MOST_SECONDS })
    } catch (error) {
      const cause = causeOf(error)
      const file = [...this.included.values()].at(-1)?.path ?? this.files[0].path
      if (!this.problems.some(isError))
        this.problems.push({ severity: 'error', file, line: 1, column: 1, message: `Ink cannot read this: ${cause}` })
    }
    return undefined
  }

  /** Takes apart a message of Ink's. `otherwise` is for one that names no line. */
  problemOf(text: string, otherwise: Where = { file: this.files[0].path, line: 1, column: 1 }): Problem {
    const [, kind = 'ERROR', name = '', line = '1', cause = text] = MESSAGE.exec(text) ?? []
    const message = `${kind === 'TODO' ? 'TODO: ' : ''}${cause.replace(/[\s\p{Cc}]+/gu, ' ').slice(0, 300)}`
    const where = this.included.has(name) ? this.placeOf(name, Number(line)) : otherwise
    return { ...where, severity: kind === 'ERROR' ? 'error' : 'warning', message }
  }

  private work(): CompiledInk | undefined {
    const { Compiler, CompilerOptions }: typeof Ink = requireFrom(packageRoot)('inkjs/full')
    const loaded = new Set<StoryFile>()
    const handler = {
      ResolveInkFilename: (name: string, from?: string | null) => this.locate(name, from ?? '')?.path ?? name,
      LoadInkFileContents: (path: string) => {
        const file = this.files.find((file) => file.path === path)
        if (!file) throw 'the story folder has no such .ink file'
        if (loaded.has(file)) return ''
        loaded.add(file)
        // Ink refuses an empty knot, which a file that was only just made would be.
        return file.scene ? `=== ${file.scene} ===\n${file.text.trimEnd() || '-> END'}\n` : `${file.text}\n`
      },
    }
    // By numbers, since a path may hold what Ink takes for a comment.
    const main = this.files.map((_, index) => `INCLUDE <${index}>\n`).join('')
    const compiler = new Compiler(main, new CompilerOptions(null, [], true, (text) => this.note(text), handler))
    const story = compiler.Compile()
    if (this.problems.some(isError)) return undefined
    const { parsedStory } = compiler
    const knots = [...parsedStory.subFlowsByName].flatMap(([name, { debugMetadata: at, isFunction }]) =>
      isFunction ? [] : { name, ...this.placeOf(at?.fileName ?? '', at?.startLineNumber ?? 1) },
    )
    const lines = linesIn(parsedStory).map(({ text, file, line }) => {
      const [written, ...tags] = text.split(TAG)
      return { ...this.placeOf(file, line), said: readLine(written, tags) }
    })
    return { story, json: String(story.ToJson()), knots, lines }
  }

  private note(text: string): void {
    const problem = this.problemOf(text)
    const isWholeScene = this.files.some(({ path, scene }) => path === problem.file && scene)
    if (!(isWholeScene && problem.message.startsWith('Apparent loose end'))) this.problems.push(problem)
  }

  /** Inky goes from the folder of the main file, which is the including file's or one above it. */
  private locate(name: string, from: string): StoryFile | undefined {
    const plain = (path: string): string => path.normalize().toLowerCase()
    const within = (folder: string): StoryFile | undefined =>
      this.files.find(({ path }) => plain(path) === plain(resolve(folder, name.replaceAll('\\', '/')))) ??
      (dirname(folder) === folder ? undefined : within(dirname(folder)))
    const including = this.included.get(from)
    const file = including ? within(dirname(including.path)) : this.files.at(Number(name.slice(1, -1)))
    if (file) this.included.delete(name)
    if (file) this.included.set(name, file)
    return file
  }

  private placeOf(name: string, line: number): Where {
    const { path, scene } = this.included.get(name) ?? this.files[0]
    return { file: path, line: Math.max(1, line - (scene ? 1 : 0)), column: 1 }
  }

  private refuseDeepNesting({ path, text }: StoryFile): void {
    for (const [index, line] of text.split('\n').entries()) {
      let depth = 0
      const brackets = [...line.matchAll(/(?<!\\)[{(})]/g)]
      const deep = brackets.find(([one]) => (depth = Math.max(0, depth + ('{('.includes(one) ? 1 : -1))) > MOST_NESTING)
      if (!deep) continue
      const message = `brackets may be nested ${MOST_NESTING} deep at most; close some`
      return void this.problems.push({
        severity: 'error',
        file: path,
        line: index + 1,
        column: deep.index + 1,
        message,
      })
    }
  }
}
