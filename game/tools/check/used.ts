// The names of the pictures, sounds and shaders that a game can ask for.
import { introOf, MUSIC } from '../../../engine/audio/audio.ts'
import { posesOf } from '../../../engine/graphics/picture.ts'
import { packageRoot } from '../../../engine/hosts/node/package-root.ts'
import { ContentFolders } from '../../../engine/resources/content-folders.ts'
import { PICTURE_EXTENSIONS, SOUND_EXTENSIONS } from '../../../engine/resources/files.ts'
import { isTable, type Value } from '../../content/constants/values.ts'
import { mechanicNames } from '../../core/catalog.ts'
import type { Definition } from '../../core/definition.ts'
import type { OpenGame } from '../../shell/shell.ts'
import { lookOf } from '../../views/looks.ts'

/** The shaders that everything is drawn with, each of two files. An effect is a fragment shader alone. */
export const SHADER_PAIRS = ['sprite', 'shake']

export function wordsIn(value: Value): string[] {
  if (typeof value === 'string') return [value]
  return typeof value === 'object' ? (isTable(value) ? Object.values(value) : value).flatMap(wordsIn) : []
}

/** Any mechanic may be met, whatever the levels hold: online, or in a friend's replay. */
export function lookNames({ looks, catalog }: Definition): string[] {
  return [...new Set([...Object.keys({ ...looks, ...catalog.looks }), ...mechanicNames(catalog), ...catalog.yields])]
}

/** Those that are no mechanic's. A name that the constants give is listed even if it has no file. */
export function fixedPictures(game: OpenGame, textures: Value = game.definition.textures): string[] {
  const { effects, online } = game.definition
  const styled = Object.keys({ ...effects.pictureShaders, ...effects.frameRates, ...effects.pixelArt })
  return wordsIn([
    posedPictures(game, wordsIn(textures)),
    online.screen.icons,
    styled,
    badgePictures(game.definition),
  ]).filter(Boolean)
}

/** The constants' pictures that may be drawn as wide as the window. */
export function widePictures({ textures }: Definition): string[] {
  return [textures.backdrop, textures.titleBackdrop, textures.logo].filter(Boolean)
}

export function badgePictures({ constants, badges }: Definition): string[] {
  return constants.menu.badges ? Object.values(badges).map(({ picture }) => picture) : []
}

/** These, and the poses that the game has drawn for them. */
export function posedPictures({ folder }: OpenGame, names: string[]): string[] {
  return [
    ...names,
    ...names.flatMap(posesOf).filter((name) => folder.folders.find('textures', name, PICTURE_EXTENSIONS)),
  ]
}

/** The files that each look has: its picture, and one for each count of layers. */
export function lookPictures({ definition, folder: { folders } }: OpenGame): Map<string, string[]> {
  const numbers = new Set(folders.names('textures', PICTURE_EXTENSIONS).flatMap((name) => /-\d+$/.exec(name) ?? []))
  const picturesOf = (look: string): string[] =>
    ['', ...numbers]
      .map((number) => lookOf(definition, look).texture + number)
      .filter((name) => folders.find('textures', name, PICTURE_EXTENSIONS))
  return new Map(lookNames(definition).map((look) => [look, picturesOf(look)]))
}

/** The engine has a sound of its own for each name that its code plays. The others come from the looks. */
export function usedSounds({ definition, folder: { folders } }: OpenGame): string[] {
  const builtIn = new ContentFolders(folders.source, [packageRoot]).names('sounds', SOUND_EXTENSIONS)
  const looks = lookNames(definition).map((name) => lookOf(definition, name))
  const named = looks.flatMap(({ sound, changeSound }) => [sound ?? '', changeSound ?? ''])
  const added = optionalSounds(definition).filter((name) => folders.find('sounds', name, SOUND_EXTENSIONS))
  return [...new Set([...builtIn, ...named, ...added])].filter(Boolean)
}

/** These are heard if the game has them. */
export function optionalSounds(definition: Definition): string[] {
  return [introOf(MUSIC), ...lookNames(definition).filter((name) => !lookOf(definition, name).sound)]
}

export function usedEffects({ effects }: Definition): string[] {
  const names = wordsIn([effects.pieceShader, effects.backdropShader, effects.screenShader, effects.pictureShaders])
  return [...new Set(names)].filter(Boolean)
}

export function usedShaders(definition: Definition): { name: string; extension: string }[] {
  return [
    ...SHADER_PAIRS.flatMap((name) => ['.vert', '.frag'].map((extension) => ({ name, extension }))),
    ...usedEffects(definition).map((name) => ({ name, extension: '.frag' })),
  ]
}
