import { setImmediate } from 'node:timers/promises'
import { UserError } from '../../engine/errors.ts'
import { loadLevelFile } from '../content/level-file.ts'
import { formatProblem, LevelError } from '../rules/problems.ts'
import type { Copy } from './item.ts'

/** A player cannot mend a level, so none may be broken. Names every error at once. */
export async function refuseBrokenLevels(root: string, content: readonly Copy[]): Promise<void> {
  const levels = content.filter(({ path }) => /^levels\//i.test(path))
  if (levels.length === 0) throw new UserError(`${root}: not exported, because its levels folder has no .lvl file`)
  const errors: string[] = []
  for (const { source } of levels) {
    await setImmediate()
    try {
      loadLevelFile(source)
    } catch (error) {
      if (!(error instanceof LevelError)) throw error
      errors.push(...error.problems.filter(({ severity }) => severity === 'error').map(formatProblem))
    }
  }
  if (errors.length > 0) throw new UserError([...errors, 'Nothing was exported. Mend these levels first.'].join('\n'))
}
