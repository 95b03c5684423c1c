import type { Files } from '../../../engine/host.ts'
import { joinPath } from '../../../engine/resources/paths.ts'
import { scenesOf, type Script, type Stories } from '../../content/story/script.ts'
import { formatProblem, isError, LevelError } from '../../core/problems.ts'
import { isExported } from '../export/exported.ts'
import { readStoryFiles, scenesIn } from './files.ts'

/** In a player's copy, this is all that the story's folder holds. */
export const SCRIPT_FILE = 'story/script.json'

/** The story in a game's own folder. Nothing is read until a scene is asked for, nor compiled until one is due. */
export class FolderStories implements Stories {
  /** What was wrong when it was last compiled. */
  problems: string[] = []
  private scenes: Set<string> | undefined
  private loading: Promise<Script> | undefined

  constructor(
    private readonly files: Files,
    private readonly root: string,
    private readonly notice: (problem: string) => void,
  ) {}

  rescan(): void {
    this.scenes = this.loading = undefined
  }

  has(scene: string): boolean {
    this.scenes ??= isExported
      ? new Set(scenesOf(this.exported()))
      : scenesIn(readStoryFiles(this.files, this.root).found)
    return this.scenes.has(scene)
  }

  load(): Promise<Script> {
    return (this.loading ??= isExported ? Promise.resolve(this.exported()) : this.compile())
  }

  private async compile(): Promise<Script> {
    const { compileStory } = await import('./compile.ts')
    const { script, problems } = compileStory(this.files, this.root)
    this.problems = problems.map(formatProblem)
    this.problems.forEach(this.notice)
    if (problems.some(isError)) throw new LevelError(problems.filter(isError).slice(0, 1))
    return script
  }

  private exported(): Script {
    const path = joinPath(this.root, SCRIPT_FILE)
    if (!this.files.kindOf(path)) return { plain: {}, knots: {} }
    return JSON.parse(new TextDecoder().decode(this.files.read(path, Infinity)))
  }
}
