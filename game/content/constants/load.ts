import type { Files } from '../../../engine/host.ts'
import type { Memo } from '../../../engine/memo.ts'
import { ContentFolders } from '../../../engine/resources/content-folders.ts'
import { PICTURE_EXTENSIONS } from '../../../engine/resources/files.ts'
import { joinPath } from '../../../engine/resources/paths.ts'
import type { Catalog } from '../../core/catalog.ts'
import { LevelError } from '../../core/problems.ts'
import { BUILT_IN_CATALOG } from '../../grid/catalog.ts'
import { readSourceFile } from '../level-file.ts'
import { loadCatalog } from '../mechanics.ts'
import { definitionOf } from './defaults.ts'
import { CONSTANTS_FILE } from './file.ts'
import { readDefinition, type Reading } from './read.ts'

/** The definition of the game in `root`, from its constants and its mechanics. It needs neither. */
export function loadDefinition(files: Files, root: string, base: Catalog = BUILT_IN_CATALOG, memo?: Memo): Reading {
  const own = new ContentFolders(files, [files.identify(root)])
  const plain = loadConstants(own, root, base, memo)
  const { catalog, problems } = loadCatalog(files, root, base, plain.definition.constants.pieces)
  // The mechanics may speak of the pieces' names, and the levels among the constants of the mechanics.
  const reading = catalog === base ? plain : loadConstants(own, root, catalog, memo)
  return { ...reading, problems: [...reading.problems, ...problems] }
}

function loadConstants(own: ContentFolders, root: string, catalog: Catalog, memo?: Memo): Reading {
  const { source: files } = own
  const file = joinPath(root, CONSTANTS_FILE)
  const hasPicture = (name: string): boolean => own.find('textures', name, PICTURE_EXTENSIONS) !== undefined
  try {
    return readDefinition(files.kindOf(file) ? readSourceFile(files, file) : '', file, catalog, hasPicture, memo)
  } catch (error) {
    if (!(error instanceof LevelError)) throw error
    return { definition: definitionOf({}, catalog), problems: error.problems }
  }
}
