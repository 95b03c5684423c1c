// Which files belong to a game, under whatever name or link they are reached.
import { readdirSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, extname, join, resolve } from 'node:path'
import { nodeFiles } from '../../engine/hosts/node/files.ts'
import { FONT_EXTENSIONS, PICTURE_EXTENSIONS, SOUND_EXTENSIONS } from '../../engine/resources/files.ts'
import { extensionOf, sortNaturally } from '../../engine/resources/paths.ts'
import { CONSTANTS_FILE } from '../content/constants/file.ts'
import { levelsFolderOf } from '../content/game-folder.ts'
import { LEVEL_EXTENSIONS } from '../content/level-file.ts'
import { MECHANIC_EXTENSIONS, mechanicPaths } from '../content/mechanics.ts'
import { LANGUAGE_EXTENSIONS, LANGUAGES_FOLDER } from './languages/files.ts'
import { STORY_EXTENSIONS } from './story/files.ts'

export const CONTENT = [
  { kind: 'level', folder: 'levels', extensions: LEVEL_EXTENSIONS },
  { kind: 'mechanic', folder: 'mechanics', extensions: MECHANIC_EXTENSIONS },
  { kind: 'picture', folder: 'textures', extensions: PICTURE_EXTENSIONS },
  { kind: 'sound', folder: 'sounds', extensions: SOUND_EXTENSIONS },
  { kind: 'font', folder: 'fonts', extensions: FONT_EXTENSIONS },
  { kind: 'shader', folder: 'shaders', extensions: ['.frag', '.vert'] },
  { kind: 'story', folder: 'story', extensions: STORY_EXTENSIONS },
  { kind: 'translation', folder: LANGUAGES_FOLDER, extensions: LANGUAGE_EXTENSIONS },
] as const

export type GameFileKind = (typeof CONTENT)[number]['kind'] | 'constants'

export interface ContentKind {
  kind: (typeof CONTENT)[number]['kind']
  folder: string
  extensions: readonly string[]
}

const WORKING_EXTENSIONS = [
  'bak tmp old orig swp zip 7z rar part crdownload',
  'psd psb xcf kra ai eps ase aseprite blend blend1 afdesign afphoto af clip procreate sketch fig pxo pdn ora piskel pyxel cdr',
  'aup aup3 aup3-shm aup3-wal flp als asd rpp reapeaks mmpz mscz sfk pkf sesx',
  'xlsx xls ods numbers mo pot sfd glyphs',
].flatMap((group) => group.split(' '))

/** Backups, what file managers leave behind, and the projects of art, sound and office programs. */
export function isWorkingFile(path: string): boolean {
  const isLitter = /~$|^~\$|^(thumbs\.db|desktop\.ini)$/i.test(basename(path))
  return isLitter || WORKING_EXTENSIONS.includes(extname(path).slice(1).toLowerCase())
}

function orNothing<T>(read: () => T): T | undefined {
  try {
    return read()
  } catch {
    return undefined
  }
}

/** With its links followed, if it exists. */
export const realPathOf = (path: string): string => orNothing(() => realpathSync.native(path)) ?? resolve(path)

/** The same for each name of one file, whatever the links and the letter case. */
export function identityOf(path: string): string | undefined {
  const stats = orNothing(() => statSync(path, { bigint: true }))
  // Some network drives number no file.
  return stats && (stats.ino ? `${stats.dev}:${stats.ino}` : realPathOf(path))
}

/** Levels, mechanics and constants are known by their names alone, so also before they exist. */
export function kindByName(path: string): GameFileKind | undefined {
  if (basename(path).toLowerCase() === CONSTANTS_FILE) return 'constants'
  const extension = extname(path).toLowerCase()
  return extension === '.lvl' ? 'level' : MECHANIC_EXTENSIONS.includes(extension) ? 'mechanic' : undefined
}

/** One that has only mechanics so far can be checked, though not opened. */
export function isGame(folder: string): boolean {
  return levelsFolderOf(nodeFiles, folder) !== undefined || mechanicPaths(nodeFiles, folder).length > 0
}

/** The games that this path is in, the nearest first. Only that one may have no levels. */
export function gamesAround(path: string): string[] {
  const above = dirname(path) === path ? [] : gamesAround(dirname(path))
  return isGame(path) ? [path, ...above.filter((game) => levelsFolderOf(nodeFiles, game))] : above
}

/** Every file in a game's content folders, with what that folder is for. */
export function contentFilesOf(root: string): (ContentKind & { path: string })[] {
  const names = orNothing(() => readdirSync(root)) ?? []
  return CONTENT.flatMap((content) =>
    names
      .filter((name) => name.toLowerCase() === content.folder)
      .flatMap((name) => sortNaturally(nodeFiles.list(join(root, name)), (path) => path))
      .map((path) => ({ ...content, path })),
  )
}

function filesOf(root: string): { kind: GameFileKind; path: string }[] {
  const content = contentFilesOf(root).filter(({ path, extensions }) => extensions.includes(extensionOf(path)))
  return [{ kind: 'constants', path: join(root, CONSTANTS_FILE) }, ...content]
}

/** What this file is to a game round it or round one of `nearby`, which may reach it through a link. */
export function kindInGame(path: string, nearby: readonly string[]): GameFileKind | undefined {
  const identity = identityOf(path)
  if (!identity) return undefined
  const places = [path, ...nearby].flatMap((place) => [resolve(place), realPathOf(place)])
  const games = new Set([...new Set(places)].flatMap(gamesAround))
  return [...games].flatMap(filesOf).find((file) => identityOf(file.path) === identity)?.kind
}
