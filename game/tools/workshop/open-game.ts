import { dirname, resolve } from 'node:path'
import type { Host } from '../../../engine/host.ts'
import { nodeFiles } from '../../../engine/hosts/node/files.ts'
import type { Memo } from '../../../engine/memo.ts'
import { loadDefinition } from '../../content/constants/load.ts'
import { levelsFolderOf, type GameFolder } from '../../content/game-folder.ts'
import type { Catalog } from '../../core/catalog.ts'
import { formatProblem, type Problem } from '../../core/problems.ts'
import type { OpenGame } from '../../shell/shell.ts'
import { isSampleGame } from '../find-game.ts'
import { gamesAround } from '../game-files.ts'

export interface ReadGame extends OpenGame {
  /** What is wrong with `constants.ts` and the mechanics. What is sound counts all the same. */
  readonly problems: readonly Problem[]
  /** When reading began, as `Date.now()`. */
  readonly readAt: number
}

export function readGame(
  host: Host,
  folder: GameFolder,
  catalog: Catalog | undefined,
  notice: (problem: string) => void,
): ReadGame {
  const readAt = Date.now()
  const reading = loadDefinition(host.files, folder.root, catalog, host.memo)
  reading.problems.map(formatProblem).forEach(notice)
  return { ...reading, folder, readAt }
}

/** The game that a level lies in, if that has mechanics or names for its pieces, without which it may not play. */
export function gameNeededBy(level: string | undefined, base?: Catalog, memo?: Memo): string | undefined {
  const [game] = level === undefined ? [] : gamesAround(dirname(resolve(level)))
  if (!game || isSampleGame(game) || !levelsFolderOf(nodeFiles, game)) return undefined
  return loadDefinition(nodeFiles, game, base, memo).definition.catalog.base ? game : undefined
}
