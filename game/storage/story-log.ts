import * as v from 'valibot'
import type { Store } from '../../engine/host.ts'
import { Count } from './fields.ts'
import type { Format } from './json-file.ts'
import { SharedFile } from './shared-file.ts'

const Answer = v.looseObject({ text: v.string(), index: Count })
const Scene = v.looseObject({ name: v.string(), answers: v.optional(v.array(Answer), () => []) })
const Content = v.looseObject({ scenes: v.optional(v.array(Scene), () => []) })
type Content = v.InferOutput<typeof Content>

const FORMAT: Format<Content> = { kind: 'story', version: 1, schema: Content }

/** The scenes that the player has been through, and what they answered. It holds nothing that an edit could outdate. */
export class StoryLog {
  private readonly file: SharedFile<Content>

  constructor(store: Store, folder: string, onProblem: (message: string) => void) {
    this.file = new SharedFile(store, folder, FORMAT, onProblem)
  }

  /** In the order in which they were seen. */
  get scenes(): Readonly<Content['scenes']> {
    return this.file.content.scenes
  }

  has(name: string): boolean {
    return this.scenes.some((scene) => scene.name === name)
  }

  add(name: string, answers: readonly { text: string; index: number }[]): void {
    this.file.change(({ scenes }) => {
      if (!scenes.some((scene) => scene.name === name)) scenes.push({ name, answers: [...answers] })
    })
  }
}
