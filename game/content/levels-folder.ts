import { statSync } from 'node:fs'
import { join } from 'node:path'

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory()
  } catch {
    return false
  }
}

/** A game made on Windows or macOS may spell the folder with capitals, and must still open on Linux. */
export function levelsFolderOf(root: string): string | undefined {
  return ['levels', 'Levels', 'LEVELS'].map((name) => join(root, name)).find(isFolder)
}
