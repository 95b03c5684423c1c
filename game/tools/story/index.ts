// What `check`, `translate` and `export` ask about a game's story and its cast.
import { join } from 'node:path'
import { PICTURE_EXTENSIONS } from '../../../engine/resources/files.ts'
import type { Campaign } from '../../content/campaign.ts'
import { CONSTANTS_FILE } from '../../content/constants/file.ts'
import { occasionsOf, sceneNameOf } from '../../content/story/occasions.ts'
import { FILE_START, isError, quote, type Problem } from '../../core/problems.ts'
import { nearMiss } from '../../core/text/values.ts'
import type { OpenGame } from '../../shell/shell.ts'
import { STRENGTHS } from '../../shell/play/rivals.ts'
import { faceName, findFace, MOODS, rivalName } from '../../views/faces.ts'
import { campaignOf } from '../check/chapters.ts'
import { Mentions } from '../check/mentions.ts'
import { compileStory, type CompiledStory } from './compile.ts'
import type { Where } from './ink-compiler.ts'
import { rehearse } from './rehearse.ts'

export const storyOf = ({ folder }: OpenGame): CompiledStory => compileStory(folder.folders.source, folder.root)

function problem(severity: Problem['severity'], { file, line, column }: Where, message: string): Problem {
  return { severity, file, line, column, message }
}

export function storyProblems(game: OpenGame): Problem[] {
  const [story, campaign] = [storyOf(game), campaignOf(game)]
  const known = occasionsOf(campaign).map(sceneNameOf)
  const order = [...new Set([...known, ...story.scenes.keys()])].filter((name) => story.scenes.has(name))
  return [
    ...story.problems,
    ...strayScenes(story, known),
    ...(story.problems.some(isError) ? [] : rehearse(story, order)),
    ...missingPictures(game, story),
    ...companionsOf(game, campaign).flatMap(({ who, where }) =>
      findFace(game.folder.folders, who)
        ? []
        : problem('error', where(), `the companion ${quote(who)} has no picture; add textures/${faceName(who)}.png`),
    ),
  ]
}

function strayScenes({ scenes }: CompiledStory, known: readonly string[]): Problem[] {
  const names = new Set(known)
  return [...scenes].flatMap(([name, where]) => {
    if (names.has(name)) return []
    const forms = [name.replace('_', '_chapter_'), name.replace(/_\d+_/, '_')]
    const meant = forms.find((form) => names.has(form)) ?? nearMiss(name, known)
    const mend = meant
      ? `did you mean "${meant}"?`
      : `name it after one, as in "${known.at(1) ?? 'before_LEVEL'}" or "before_chapter_NAME"`
    return problem(
      'warning',
      where,
      `the scene ${quote(name)} is never shown, as it names no level or chapter; ${mend}`,
    )
  })
}

function missingPictures({ folder: { folders } }: OpenGame, { lines }: CompiledStory): Problem[] {
  const lacks = (name: string): boolean => !folders.find('textures', name, PICTURE_EXTENSIONS)
  const found = new Map<string, Problem>()
  for (const line of lines) {
    const { speaker, mood, backdrop } = line.said
    const note = (severity: Problem['severity'], name: string, cause: string): void => {
      if (lacks(name) && !found.has(name))
        found.set(name, problem(severity, line, `${cause}; add textures/${name}.png`))
    }
    if (backdrop && !backdrop.includes('{')) note('error', backdrop, `there is no backdrop ${quote(backdrop)}`)
    if (!speaker || `${speaker}${mood}`.includes('{')) continue
    if (!findFace(folders, speaker, mood)) note('warning', faceName(speaker), `${quote(speaker)} has no portrait`)
    else if (mood) note('warning', faceName(speaker, mood), `${quote(speaker)} has no portrait for ${quote(mood)}`)
  }
  return [...found.values()]
}

function companionsOf({ definition, folder }: OpenGame, { chapters }: Campaign): { who: string; where(): Where }[] {
  const { companion } = definition.constants
  const inConstants = { file: join(folder.root, CONSTANTS_FILE), ...FILE_START }
  return [
    { who: companion, where: () => new Mentions(folder).placeOf(companion, inConstants) },
    ...chapters.map(({ companion: who = '', file }) => ({
      who,
      where: () => ({ ...FILE_START, ...file?.header.find('companion'), file: file?.path ?? '' }),
    })),
  ].filter(({ who }) => who !== '' && who !== 'none')
}

/** The pictures that companions, rivals and scenes show. */
export function castPictures(game: OpenGame): Record<'companions' | 'rivals' | 'faces' | 'backdrops', string[]> {
  const { folders } = game.folder
  const said = storyOf(game).lines.map(({ said }) => said)
  const inMoods = (who: string): string[] => [undefined, ...MOODS].flatMap((mood) => findFace(folders, who, mood) ?? [])
  const all = folders.names('textures', PICTURE_EXTENSIONS)
  // What a variable names is not known until it is said.
  const matching = (name: string): string[] =>
    name.includes('{') ? all.filter((other) => other.startsWith(name.split('{')[0].toLowerCase())) : []
  const faces = said.flatMap(({ speaker, mood }) =>
    speaker
      ? [...matching(faceName(speaker, mood)), ...[mood, ''].flatMap((one) => findFace(folders, speaker, one) ?? [])]
      : [],
  )
  const backdrops = said.flatMap(({ backdrop }) => (backdrop?.includes('{') ? matching(backdrop) : (backdrop ?? [])))
  return {
    companions: [...new Set(companionsOf(game, campaignOf(game)).flatMap(({ who }) => inMoods(who)))],
    rivals: [...new Set(STRENGTHS.map(rivalName).flatMap(inMoods))],
    faces: [...new Set(faces)],
    backdrops: [...new Set(backdrops)],
  }
}
