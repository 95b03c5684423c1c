import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { packageRoot } from '../../../engine/hosts/node/package-root.ts'
import type { Item } from './item.ts'

export interface Bundle {
  items: Item[]
  code: string
}

/** The processes that import pictures and check shaders, which only a designer starts. */
const TOOL_WORKERS = ['pictures.worker.js', 'shaders.worker.js']

/** The command and its threads, each of which is one file. The library stays behind. */
export async function commandBundle(): Promise<Bundle> {
  const dist = join(packageRoot, 'dist')
  const names = (await readdir(dist)).filter(
    (name) =>
      ['cli.cjs', 'command.js', 'addons.js'].includes(name) ||
      (name.endsWith('.worker.js') && !TOOL_WORKERS.includes(name)),
  )
  const texts = await Promise.all(names.map((name) => readFile(join(dist, name), 'utf8')))
  return {
    items: names.map((name, index) => ({ path: `dist/${name}`, contents: texts[index] })),
    code: texts.join('\n'),
  }
}
