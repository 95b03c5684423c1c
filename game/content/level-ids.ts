import type { Files } from '../../engine/host.ts'
import type { Memo } from '../../engine/memo.ts'
import { FILE_START, Problems, quote, type Problem } from '../core/problems.ts'
import { decodeLevel, MAX_LEVEL_BYTES } from '../core/text/decode.ts'
import { fileStem, readLevelId, withoutLeadingNumber } from '../modes/levels.ts'

const ID_LINE = /^[^\p{L}\p{N}#\n]*id\b.*/gimu

/** A level's id without the cost of reading its board. A broken level has one too, so it keeps its stars. */
export function peekLevelId(files: Files, path: string, memo?: Memo): string {
  const byName = (): string => withoutLeadingNumber(fileStem(path).normalize())
  const read = (): string => {
    const lines = decodeLevel(files.read(path, MAX_LEVEL_BYTES), new Problems(path)).match(ID_LINE)
    return lines ? readLevelId(lines.join('\n'), path) : byName()
  }
  try {
    const version = memo?.versionOf(path)
    return memo && version ? memo.recall(`id of ${version}`, read) : read()
  } catch {
    // What is wrong is shown when the level is loaded.
    return byName()
  }
}

/** Notices when levels of one game share an id. */
export class LevelIds {
  private readonly firstPaths = new Map<string, string>()

  /** Returns a warning if an earlier level has taken the id. */
  claim(id: string, path: string): Problem | undefined {
    const first = this.firstPaths.get(id)
    if (first === undefined) {
      this.firstPaths.set(id, path)
      return undefined
    }
    const message =
      `the id ${quote(id)} is also that of ${first}, so this level loses its stars if it is moved; ` +
      'give it an "id:" line of its own'
    return { severity: 'warning', file: path, ...FILE_START, message }
  }
}
