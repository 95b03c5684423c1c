import { existsSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { UserError } from '../../engine/errors.ts'
import { isFolder, nodeFiles } from '../../engine/hosts/node/files.ts'
import { packageRoot, sampleRoot } from '../../engine/hosts/node/package-root.ts'
import { ContentFolders } from '../../engine/resources/content-folders.ts'
import { gameFolder, levelsFolderOf, type GameFolder } from '../content/game-folder.ts'

const SAMPLE_NAME = 'm3engine'

export function isSampleGame(root: string): boolean {
  return nodeFiles.identify(root) === nodeFiles.identify(packageRoot)
}

/** The game in `folder`, else the one in the current folder, else the sample game. */
export function openGameFolder(folder?: string): GameFolder {
  const isGame = levelsFolderOf(nodeFiles, folder ?? '.') !== undefined
  if (folder !== undefined && !isGame) throw new UserError(`${folder}: ${whyNotAGame(folder)}`)
  return gameAt(resolve(isGame ? (folder ?? '.') : packageRoot))
}

/** `root` is absolute. */
export function gameAt(root: string): GameFolder {
  if (!isSampleGame(root)) return gameFolder(nodeFiles, root, packageRoot)
  return { root, name: SAMPLE_NAME, folders: new ContentFolders(nodeFiles, [root, sampleRoot, packageRoot]) }
}

function whyNotAGame(folder: string): string {
  if (!existsSync(folder)) return 'there is no such folder'
  if (!isFolder(folder)) return "this is a file, not a game's folder; open a level with --level, or a save with replay"
  if (/^levels$/i.test(basename(resolve(folder)))) return `name the folder above this one: ${join(folder, '..')}`
  return 'this is not a game, as it has no "levels" folder; make one, and put .lvl files in it'
}
