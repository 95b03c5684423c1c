import type { Files } from '../../../engine/host.ts'
import { fileName } from '../../../engine/resources/paths.ts'
import { readLine, spokenLines } from '../../content/story/lines.ts'
import { knotName } from '../../content/story/occasions.ts'
import { STORY_LIMITS, type Line, type Script } from '../../content/story/script.ts'
import { FILE_START, quote, type Problem } from '../../core/problems.ts'
import { isSceneName, readStoryFiles, type StoryFile } from './files.ts'
import { InkCompiler, type CompiledInk, type PlacedLine, type Where } from './ink-compiler.ts'

export interface CompiledStory {
  /** With any error among the problems, it lacks what is broken. */
  script: Script
  problems: Problem[]
  /** Where each scene begins. */
  scenes: Map<string, Where>
  /** All that it can say. */
  lines: PlacedLine[]
  files: number
  ink?: CompiledInk & Pick<InkCompiler, 'problemOf'>
}

const MOST_PROBLEMS = 30
/** In plain text a hash is a hash, unless a tag that the game knows follows it at the end of the line. */
const PLAIN_TAG = /(?:^|\s)#\s*((?:mood|backdrop)\s*:[^#]+|happy|sad|wow|think)$/i

/** `check` and `export` ask several times over. */
let latest: { key: string; story: CompiledStory } | undefined

export function compileStory(files: Files, root: string): CompiledStory {
  const { found, problems } = readStoryFiles(files, root)
  const key = JSON.stringify([found, problems])
  if (latest?.key !== key) latest = { key, story: compile(found, problems) }
  return latest.story
}

function compile(found: readonly StoryFile[], problems: Problem[]): CompiledStory {
  const scenes = new Map<string, Where>()
  const refuse = ({ file, line, column }: Where, message: string): void =>
    void problems.push({ severity: 'error', file, line, column, message })
  const claim = (name: string, { file, line, column }: Where): void => {
    const first = scenes.get(name)
    if (first) refuse({ file, line, column }, `the scene ${quote(name)} is also in ${fileName(first.file)}; keep one`)
    else scenes.set(name, { file, line, column })
  }

  const inkFiles = found.filter(({ isInk }) => isInk)
  const compiler = new InkCompiler(inkFiles)
  const ink = inkFiles.length > 0 ? compiler.compile() : undefined
  problems.push(...compiler.problems.slice(0, MOST_PROBLEMS))
  const knots: Record<string, string> = {}
  for (const knot of ink?.knots.filter(({ name }) => isSceneName(name)) ?? []) {
    claim(knotName(knot.name), knot)
    knots[knotName(knot.name)] = knot.name
  }

  const lines = [...(ink?.lines ?? [])]
  const plain: Record<string, Line[]> = {}
  for (const { path, text, scene, isInk } of found) {
    if (isInk || !scene) continue
    const own = text
      .split('\n')
      .map((written, index) => ({ file: path, line: index + 1, column: 1, said: plainLine(written) }))
    const spoken = own.filter(({ said }) => said.words)
    claim(scene, { file: path, ...FILE_START })
    if (spoken.length > STORY_LIMITS.lines)
      refuse(spoken[STORY_LIMITS.lines], `a scene has ${STORY_LIMITS.lines} lines at most; shorten it`)
    else for (const line of own) if (line.said.words || line.said.backdrop) lines.push(line)
    plain[scene] = spokenLines(own.map(({ said }) => said))
  }
  for (const line of lines.filter(({ said }) => said.words.length > STORY_LIMITS.characters).slice(0, MOST_PROBLEMS))
    refuse(line, `a line has ${STORY_LIMITS.characters} characters at most; part it in two`)

  return {
    script: { plain, knots, ...(ink && { ink: ink.json }) },
    problems,
    scenes,
    lines,
    files: found.length,
    ink: ink && { ...ink, problemOf: (text, otherwise) => compiler.problemOf(text, otherwise) },
  }
}

/** A line that starts with `//` is a note, as in Ink, and so is one that starts with a hash and is no tag. */
function plainLine(written: string): Line {
  const tags: string[] = []
  let text = written.trim()
  for (let tag; tags.length < 2 && (tag = PLAIN_TAG.exec(text)); text = text.slice(0, tag.index).trim())
    tags.push(tag[1])
  return readLine(/^(\/\/|#)/.test(text) ? '' : text, tags)
}
