import type { Files } from '../../engine/host.ts'
import { ContentFolders } from '../../engine/resources/content-folders.ts'
import { fileName, joinPath } from '../../engine/resources/paths.ts'
import type { Constants } from '../core/definition.ts'

export interface GameFolder {
  root: string
  /** What the game is known by, unless its constants give an id. */
  name: string
  /** The game's own files, then the built-in ones. */
  folders: ContentFolders
}

/** Both roots are absolute. */
export function gameFolder(files: Files, root: string, builtInRoot: string, name = fileName(root)): GameFolder {
  return { root, name: name.normalize(), folders: new ContentFolders(files, [root, builtInRoot]) }
}

/** The name under which saves and progress are kept. */
export function gameIdOf(folder: GameFolder, { id }: Pick<Constants, 'id'>): string {
  return id || folder.name
}

/** A game reads these, in any letter case. Whatever else lies beside them is the designer's own business. */
export function isContentFolder(name: string): boolean {
  return /^(levels|mechanics|textures|sounds|fonts|shaders|languages|story)$/i.test(name)
}

/** A game made on Windows or macOS may spell the folder with capitals, and must still open on Linux. */
function folderIn(files: Files, root: string, name: string): string | undefined {
  return [name, name[0].toUpperCase() + name.slice(1), name.toUpperCase()]
    .map((spelling) => joinPath(root, spelling))
    .find((path) => files.kindOf(path) === 'folder')
}

export const levelsFolderOf = (files: Files, root: string): string | undefined => folderIn(files, root, 'levels')
export const storyFolderOf = (files: Files, root: string): string | undefined => folderIn(files, root, 'story')
export const mechanicsFolderOf = (files: Files, root: string): string | undefined => folderIn(files, root, 'mechanics')
