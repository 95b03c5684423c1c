import { setImmediate } from 'node:timers/promises'
import { UserError } from '../../../engine/errors.ts'
import { nodeFiles } from '../../../engine/hosts/node/files.ts'
import { isChapterFile } from '../../content/chapter-file.ts'
import { loadDefinition } from '../../content/constants/load.ts'
import { gameIdOf, type GameFolder } from '../../content/game-folder.ts'
import { tryLevelFile } from '../../content/level-file.ts'
import { modesInUse } from '../../content/modes.ts'
import type { Definition } from '../../core/definition.ts'
import { formatProblem, isError, LevelError } from '../../core/problems.ts'
import { campaignOf, namedByCampaign, type Named } from '../check/chapters.ts'
import { checkGame } from '../check/game.ts'
import { guideProblems } from '../check/guides.ts'
import { openGameFolder } from '../find-game.ts'
import { ownContent } from './content.ts'
import { under, type Copy } from './item.ts'
import type { Memo } from './web/memo.ts'

/** A game that is fit to be exported. */
export interface CheckedGame {
  root: string
  folder: GameFolder
  definition: Definition
  id: string
  title: string
  /** Those that it offers or has levels of. The others' pictures, sounds and scripts are left out. */
  modes: string[]
  /** The pictures and the music that its chapters and levels name. */
  named: Named[]
  /** Inside a folder of the game's own name, which is its id unless its constants give one. */
  content: Copy[]
  /** How many warnings `check` has about files other than its levels and constants. */
  warnings: number
}

/** A player can mend nothing, so this refuses a game with any error that `check` would find, and names them all. */
export async function readCheckedGame(folder: string | undefined, memo?: Memo): Promise<CheckedGame> {
  const game = openGameFolder(folder)
  const { root } = game
  const content = await ownContent(root)
  const levels = content.filter(({ path }) => /^levels\//i.test(path) && !isChapterFile(path))
  if (levels.length === 0) throw new UserError(`${root}: not exported, because its levels folder has no .lvl file`)

  const { definition, problems } = loadDefinition(nodeFiles, root)
  const errors = problems.filter(isError)
  for (const { source } of levels) {
    await setImmediate()
    const level = tryLevelFile(nodeFiles, source, definition.catalog)
    if (level instanceof LevelError) errors.push(...level.problems.filter(isError))
    else errors.push(...guideProblems(level, source, definition.constants))
  }
  const others = (await checkGame({ folder: game, definition }, memo)).problems
  errors.push(...others.filter(isError))
  if (errors.length > 0) {
    throw new UserError([...errors.map(formatProblem), 'Nothing was exported. Mend these errors first.'].join('\n'))
  }

  const campaign = campaignOf({ folder: game, definition })
  return {
    root,
    folder: game,
    definition,
    id: gameIdOf(game, definition.constants),
    title: definition.text.title,
    modes: modesInUse(definition, campaign),
    named: namedByCampaign(campaign),
    content: under(game.name, content),
    warnings: others.length,
  }
}
