import envPaths from 'env-paths'
import { join, resolve } from 'node:path'
import { safeName } from './disk.ts'
import { Progress } from './progress.ts'
import { Saves } from './saves.ts'
import { Settings } from './settings.ts'

/** All that one game keeps between runs, in a folder of its own that the first write creates. */
export class Storage {
  readonly folder: string
  readonly saves: Saves
  readonly progress: Progress
  readonly settings: Settings

  constructor({ gameId, dataDir }: { gameId: string; dataDir?: string }, onProblem: (message: string) => void) {
    const folder = (this.folder = resolve(dataDir ?? envPaths('m3engine', { suffix: '' }).data, safeName(gameId)))
    this.saves = new Saves(folder, onProblem)
    this.progress = new Progress(join(folder, 'progress.json'), onProblem)
    this.settings = new Settings(join(folder, 'settings.json'), onProblem)
  }
}
