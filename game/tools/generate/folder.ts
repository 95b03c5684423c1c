// The folder that levels are generated into, and the game round it.
import { accessSync, constants as access, existsSync, readdirSync } from 'node:fs'
import { join, resolve, sep } from 'node:path'
import { UserError } from '../../../engine/errors.ts'
import { explainFailure, makeFolder } from '../../../engine/hosts/node/file-system.ts'
import { isFolder, nodeFiles } from '../../../engine/hosts/node/files.ts'
import { findFiles } from '../../../engine/resources/files.ts'
import { sortNaturally } from '../../../engine/resources/paths.ts'
import { levelsFolderOf } from '../../content/game-folder.ts'
import { LEVEL_EXTENSIONS, tryLevelFile } from '../../content/level-file.ts'
import { peekLevelId } from '../../content/level-ids.ts'
import type { Catalog } from '../../core/catalog.ts'
import type { Level } from '../../core/mode.ts'
import { LevelError } from '../../core/problems.ts'
import { gamesAround } from '../game-files.ts'
import { writeIfMissing } from '../output.ts'
import { slugOf } from './names.ts'

/** The levels that are there already, in the folder and in its game. */
export interface Neighbors {
  ids: string[]
  levels: Level[]
  /** Those that a player meets before the new ones. */
  earlier: Level[]
}

export function neighborsIn(path: string, catalog: Catalog): Neighbors & { inFolder: Level[] } {
  const folder = resolve(path)
  const roots = gamesAround(folder)
    .slice(0, 1)
    .flatMap((game) => levelsFolderOf(nodeFiles, game) ?? [])
  const files = [...new Set([...roots, folder].flatMap((root) => findFiles(nodeFiles, root, LEVEL_EXTENSIONS)))]
  const read = files.flatMap((file) => {
    const level = tryLevelFile(nodeFiles, file, catalog)
    return level instanceof LevelError ? [] : [{ file, level }]
  })
  const isInFolder = (file: string): boolean => file.startsWith(folder + sep)
  const isChapter = roots.some((root) => folder.startsWith(root + sep))
  const isEarlier = (file: string): boolean =>
    isChapter && sortNaturally([join(folder, 'new.lvl'), file], String)[0] === file
  return {
    ids: files.map((file) => peekLevelId(nodeFiles, file)),
    levels: read.map(({ level }) => level),
    inFolder: read.filter(({ file }) => isInFolder(file)).map(({ level }) => level),
    earlier: read.filter(({ file }) => isInFolder(file) || isEarlier(file)).map(({ level }) => level),
  }
}

/** Numbers new files on from those that are there. */
export class LevelFolder {
  /** The number of the next file. */
  next: number
  private readonly digits: number

  /** Makes the folder if it is missing. Throws a `UserError` if it cannot be written to. */
  constructor(
    private readonly path: string,
    count: number,
  ) {
    if (path.trim() === '') throw new UserError('name a folder for the levels, such as "levels/2 Meadow"')
    if (existsSync(path) && !isFolder(path))
      throw new UserError(`${path}: this is a file; name a folder for the levels`)
    explainFailure(path, 'written to', () => {
      makeFolder(path)
      accessSync(path, access.W_OK)
    })
    const numbers = readdirSync(path).flatMap((name) => /^\d{1,9}(?!\d)/.exec(name) ?? [])
    this.next = numbers.reduce((highest, number) => Math.max(highest, Number(number)), 0) + 1
    this.digits = Math.max(2, String(this.next + count - 1).length)
  }

  /** Returns its file. */
  add({ name, source }: Level): string {
    for (;;) {
      const file = join(this.path, `${String(this.next++).padStart(this.digits, '0')}-${slugOf(name)}.lvl`)
      if (writeIfMissing(file, source)) return file
    }
  }
}
