// A mode's own files are those in `textures.MODE`, and the looks and sounds that are named `MODE-...`.
import { isTable } from '../../content/constants/values.ts'
import { lookUp } from '../../core/words.ts'
import { MODE_NAMES } from '../../modes/levels.ts'
import { MODES } from '../../modes/table.ts'
import { lookOf } from '../../views/looks.ts'
import { mechanicNames } from '../../core/catalog.ts'
import { namesOf } from '../check/chapters.ts'
import { fixedPictures, lookNames, lookPictures, posedPictures, wordsIn } from '../check/used.ts'
import { MODES_FILE } from './exported.ts'
import type { CheckedGame } from './game.ts'
import type { Item } from './item.ts'

export function absentModes({ modes }: CheckedGame): string[] {
  return MODE_NAMES.filter((mode) => !modes.includes(mode))
}

/** Modes with no group of pictures lend their cards and sounds to the others. A game's mechanic is no mode's, whatever its name. */
function ownerOf({ definition: { textures, catalog } }: CheckedGame, name: string): string | undefined {
  if ([...mechanicNames(catalog), ...catalog.yields].includes(name)) return undefined
  return MODE_NAMES.find((mode) => name.startsWith(`${mode}-`) && isTable(lookUp(textures, mode)))
}

/** Those of `textures` that may be a mode's own. */
export const keysOf = (mode: string): readonly string[] => [mode, ...(MODES[mode].textures ?? [])]

/** The pictures that only some modes show, with those modes. */
export function pictureOwners(game: CheckedGame): Map<string, string[]> {
  const { textures } = game.definition
  const uses: [owner: string | undefined, names: string[]][] = [
    ...Object.entries(textures).map(([key, value]): (typeof uses)[number] => [
      MODE_NAMES.find((mode) => keysOf(mode).includes(key)),
      posedPictures(game, wordsIn(value)),
    ]),
    ...[...lookPictures(game)].map(([look, names]): (typeof uses)[number] => [ownerOf(game, look), names]),
    [undefined, [...fixedPictures(game, {}), ...namesOf(game.named)]],
  ]
  const owners = new Map<string, string[]>()
  for (const [owner, names] of uses)
    for (const name of names) if (owner) owners.set(name, [...(owners.get(name) ?? []), owner])
  for (const [owner, names] of uses) for (const name of names) if (!owner) owners.delete(name)
  return owners
}

/** The names of the pictures that no mode of the game shows. */
export function absentPictures(game: CheckedGame): string[] {
  return [...pictureOwners(game)].flatMap(([name, modes]) =>
    modes.some((mode) => game.modes.includes(mode)) ? [] : name,
  )
}

/** Whether only a mode that the game lacks plays this sound. */
export function isAbsentSound(game: CheckedGame, name: string): boolean {
  const { definition } = game
  const isAbsent = (name: string): boolean => absentModes(game).includes(ownerOf(game, name) ?? '')
  const looks = lookNames(definition).flatMap((look) => (isAbsent(look) ? [] : lookOf(definition, look)))
  return isAbsent(name) && !looks.some(({ sound, changeSound }) => name === sound || name === changeSound)
}

/** A desktop's runtime without the files of the modes that the game lacks, and with the list of those that it has. */
export function forModesOf(game: CheckedGame, runtime: readonly Item[]): Item[] {
  const pictures = absentPictures(game)
  const isAbsent = ({ path }: Item): boolean => {
    const [, folder, name] = /^engine\/(textures|sounds)\/([^@.]+)/.exec(path) ?? []
    return folder === 'sounds' ? isAbsentSound(game, name) : pictures.includes(name)
  }
  return [
    ...runtime.filter((item) => !isAbsent(item)),
    { path: `engine/${MODES_FILE}`, contents: JSON.stringify(game.modes) },
  ]
}
