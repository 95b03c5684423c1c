import { join } from 'node:path'
import { nodeFiles } from '../../engine/hosts/node/files.ts'
import { packageRoot } from '../../engine/hosts/node/package-root.ts'
import { findFiles } from '../../engine/resources/files.ts'
import { loadDefinition } from '../../game/content/constants/load.ts'
import { loadLevelFile } from '../../game/content/level-file.ts'
import { playtest } from '../../game/tools/playtest/playtest.ts'
import { using } from '../playtest/setup.ts'

export const { definition } = loadDefinition(nodeFiles, packageRoot)
export const STALE = 'after changing a level or the rules, run: npx tsx scripts/record-wins.ts'

/** The sample's levels in one chapter's folder, or all of them. */
export const levelsIn = (folder = '') =>
  findFiles(nodeFiles, join(packageRoot, 'levels', folder), ['.lvl']).map((path) =>
    loadLevelFile(nodeFiles, path, definition.catalog),
  )

export async function figuresOf(level, bot, games) {
  return (await playtest([level], using({ definition, bot }, games)))[0].statistics
}
