import envPaths from 'env-paths'
import { mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs'
import { homedir, uptime } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import type { Store } from '../../host.ts'
import { explainFailure, makeFolder, retryIfBusy, writeSafely } from './file-system.ts'
import { nodeFiles, statsOf } from './files.ts'
import { whileLocked } from './lock.ts'
import { isRunning } from './processes.ts'

/** Files in `dataDir`, else in the user's data folder. A window is a process. */
export function nodeStore(dataDir?: string): Store {
  return {
    root: resolve(dataDir ?? envPaths('m3engine', { suffix: '' }).data),
    get outbox() {
      const downloads = join(homedir(), 'Downloads')
      return dataDir === undefined && nodeFiles.kindOf(downloads) === 'folder' ? downloads : undefined
    },
    windowId: process.pid,
    // After the system restarts, the same id belongs to some other program.
    isStillOpen: (pid, time) => pid > 0 && time > Date.now() - 1000 * uptime() && isRunning(pid),
    read: nodeFiles.read,
    modifiedAt: (path) => statsOf(path)?.mtimeMs,
    list(folder) {
      try {
        return readdirSync(folder).map((name) => join(folder, name))
      } catch {
        return []
      }
    },
    write(path, text, { isSecret = false } = {}) {
      const folder = dirname(path)
      if (isSecret) explainFailure(folder, 'made', () => mkdirSync(folder, { recursive: true, mode: 0o700 }))
      writeSafely(path, text)
    },
    move(from, to) {
      explainFailure(to, 'saved', () => {
        makeFolder(dirname(to))
        retryIfBusy(() => renameSync(from, to))
      })
    },
    remove: (path) => explainFailure(path, 'removed', () => rmSync(path, { force: true })),
    whileLocked,
  }
}
