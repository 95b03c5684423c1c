import type { Store } from '../../engine/host.ts'
import { joinPath } from '../../engine/resources/paths.ts'
import type { Definition } from '../core/definition.ts'
import { safeName } from './names.ts'
import { Progress } from './progress.ts'
import { Saves } from './saves.ts'
import { Settings } from './settings.ts'
import { Tries } from './tries.ts'
import { StoryLog } from './story-log.ts'

/** All that one game keeps between runs, in a folder of its own that the first write creates. */
export class Storage {
  readonly folder: string
  readonly saves: Saves
  readonly progress: Progress
  readonly settings: Settings
  readonly tries: Tries
  readonly story: StoryLog

  constructor(
    readonly store: Store,
    gameId: string,
    /** Asked at each use, since hot reload makes a new one. */
    definition: () => Definition,
    onProblem: (message: string) => void,
  ) {
    const folder = (this.folder = joinPath(store.root, safeName(gameId)))
    this.saves = new Saves(store, folder, definition, onProblem)
    this.progress = new Progress(store, folder, onProblem)
    this.story = new StoryLog(store, folder, onProblem)
    this.settings = new Settings(store, folder, () => definition().constants, onProblem)
    this.tries = new Tries(store, folder)
  }
}
