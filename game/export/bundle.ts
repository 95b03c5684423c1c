import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { packageRoot } from '../../engine/package-root.ts'
import type { Item } from './item.ts'

const STATIC_IMPORT = /(?:from|import) "\.\/([^"]+)"/g
/** A dynamic import too, or a worker that is started by its file's name. */
const ANY_MODULE = /"(?:\.\/)?([\w.-]+\.js)"/g

export interface Bundle {
  items: Item[]
  code: string
}

/** The part of dist/ that a window can come to load. The other commands stay behind, and so do their packages. */
export async function windowBundle(): Promise<Bundle> {
  const dist = join(packageRoot, 'dist')
  const names = await readdir(dist)
  const modules = new Map<string, string>()
  const follow = async (name: string, references: RegExp): Promise<void> => {
    if (modules.has(name) || !names.includes(name)) return
    const code = await readFile(join(dist, name), 'utf8')
    modules.set(name, code)
    for (const [, next] of code.matchAll(references)) if (next !== 'cli.js') await follow(next, references)
  }
  for (const name of names.filter((name) => /^launch-\w+\.js$/.test(name))) await follow(name, ANY_MODULE)
  await follow('cli.js', STATIC_IMPORT)
  return {
    items: [...modules].map(([name, contents]) => ({ path: `dist/${name}`, contents })),
    code: [...modules.values()].join('\n'),
  }
}
