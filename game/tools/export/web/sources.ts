import { join, sep } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { messageOf, UserError } from '../../../../engine/errors.ts'
import type { AssetKind } from '../../../../engine/resources/asset-kinds.ts'
import type { GameFolder } from '../../../content/game-folder.ts'

type Kind = Pick<AssetKind<unknown>, 'folder' | 'extensions' | 'maxBytes'>

/** Reads the files that a game uses, and notes all that is wrong with them, so that one run names every fault. */
export class Sources {
  private readonly faults = new Set<string>()
  private readonly taken = new Set<string>()

  constructor(private readonly game: GameFolder) {}

  /**
   * Makes something of the file that a name stands for, unless that file has been taken already.
   * It comes with the file's path in the export, where own and built-in files share one folder.
   */
  async take<T>(
    { folder, extensions, maxBytes }: Kind,
    name: string,
    make: (bytes: Uint8Array, source: string) => T | Promise<T>,
  ): Promise<[path: string, made: T][]> {
    const { root, folders } = this.game
    const source = folders.find(folder, name, extensions)
    if (source === undefined) {
      this.faults.add(`${join(root, folder, name)}: there is no such file (looked for ${extensions.join(', ')})`)
    }
    if (source === undefined || this.taken.has(source)) return []
    this.taken.add(source)
    await setImmediate()
    const [home] = folders.roots.map((root) => join(root, folder, sep)).filter((home) => source.startsWith(home))
    const inside = source.slice(home.length)
    try {
      return [[`${folder}/${inside.replaceAll(sep, '/')}`, await make(folders.source.read(source, maxBytes), source)]]
    } catch (error) {
      this.faults.add(error instanceof UserError ? error.message : `${source}: ${messageOf(error)}`)
      return []
    }
  }

  /** A player cannot mend a file, and would get a chequer or silence in its place. */
  refuseIfBroken(): void {
    if (this.faults.size === 0) return
    // With the word that editors look for, after the file and its line.
    const lines = [...this.faults].map((fault) => fault.replace(/: (error: )?/, ': error: '))
    throw new UserError([...lines, 'Nothing was exported. Mend these errors first.'].join('\n'))
  }
}
