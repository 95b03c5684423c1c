import { mechanicPaths } from '../../content/mechanics.ts'
import type { Problem } from '../../core/problems.ts'
import type { OpenGame } from '../../shell/shell.ts'
import { Memo } from '../export/web/memo.ts'
import { checkLanguages, textsByLanguage } from '../languages/index.ts'
import { storyOf, storyProblems } from '../story/index.ts'
import { AssetCheck } from './assets.ts'
import { honorsProblems } from './honors.ts'
import { campaignOf, chapterProblems, namedByCampaign } from './chapters.ts'
import { missingLetters } from './letters.ts'
import { unusedFiles } from './unused.ts'

export interface GameCheck {
  problems: Problem[]
  /** How many of its own files were read, by their kind. */
  counts: Record<string, number>
  /** False if it has shaders of its own, and only their grammar could be read. */
  areShadersCompiled: boolean
  languages: { code: string; translated: number; total: number }[]
}

/** All that `check` and `export` look at besides levels, constants and mechanics. It needs no display. */
export async function checkGame(game: OpenGame, memo = new Memo()): Promise<GameCheck> {
  const { definition, folder } = game
  const campaign = campaignOf(game)
  const assets = new AssetCheck(game, memo, namedByCampaign(campaign))
  const languages = await checkLanguages(folder.root, definition)
  const counts = {
    mechanic: mechanicPaths(folder.folders.source, folder.root).length,
    picture: await assets.pictures(),
    sound: await assets.sounds(),
    font: await assets.fonts(),
    shader: await assets.shaders(),
    language: languages.length,
    scene: storyOf(game).scenes.size,
  }
  const texts = await textsByLanguage(folder.root, definition)
  return {
    problems: [
      ...chapterProblems(game, campaign, assets.sizeOf),
      ...assets.problems,
      ...storyProblems(game),
      ...honorsProblems(game),
      ...languages.flatMap(({ problems }) => problems),
      ...texts.flatMap((language) => missingLetters(game, language)),
      ...unusedFiles(game),
    ],
    counts,
    areShadersCompiled: assets.areShadersCompiled,
    languages: languages.filter(({ code }) => code).map(({ code, translated, total }) => ({ code, translated, total })),
  }
}
