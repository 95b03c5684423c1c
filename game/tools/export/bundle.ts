import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { packageRoot } from '../../../engine/hosts/node/package-root.ts'
import type { Item } from './item.ts'

export interface Bundle {
  items: Item[]
  /** The lines that name the packages inside. */
  heads: string
}

/** The build's file for each of an export's. */
const SOURCES = {
  'cli.cjs': 'cli.cjs',
  'addons.js': 'addons.js',
  'command.js': 'player.js',
  'host.worker.js': 'player-host.js',
}

/** The game and its server, as a player gets them. */
export async function playerBundle(): Promise<Bundle> {
  const late = (await readdir(join(packageRoot, 'dist'))).filter((name) => /^late-.*\.js$/.test(name))
  const items = await Promise.all(
    [...Object.entries(SOURCES), ...late.map((name) => [name, name])].map(async ([name, source]) => ({
      path: `dist/${name}`,
      contents: await readFile(join(packageRoot, 'dist', source), 'utf8'),
    })),
  )
  return { items, heads: items.flatMap(({ contents }) => contents.split('\n', 2)).join('\n') }
}
