import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Item } from './item.ts'

/** Someone's work that an export carries. */
export interface Credit {
  name: string
  /** The licence's name, where it is known, and where the source is to be had. */
  origin: string
  /** The texts of its licence. None if its maker ships none. */
  files: string[]
}

export const LICENCE_FILE = /^(licen[cs]es?|copying|copyright|notice)([.-].*)?$/i

export async function licenceFilesIn(...folders: string[]): Promise<string[]> {
  const found: string[] = []
  for (const folder of folders) {
    const entries = await readdir(folder, { withFileTypes: true }).catch(() => [])
    const files = entries.filter((entry) => !entry.isDirectory() && LICENCE_FILE.test(entry.name))
    found.push(...files.map(({ name }) => join(folder, name)))
  }
  return found
}

/** A text file for each work, and an index of them all. */
export async function licenceItems(credits: readonly Credit[]): Promise<Item[]> {
  const items: Item[] = []
  const index = ['This game is built on the works below. Each stays under its own licence.']
  for (const { name, origin, files } of new Map(credits.map((credit) => [credit.name, credit])).values()) {
    const path = `${name.replace(/[^\w.+]+/g, '-').replace(/^-|-$/g, '')}.txt`
    index.push(`${name}\n  ${origin}\n  ${files.length > 0 ? `Text: ${path}` : 'It came without a licence file.'}`)
    const texts = await Promise.all(files.map((file) => readFile(file, 'utf8')))
    if (texts.length > 0) items.push({ path, contents: texts.join(`\n${'-'.repeat(79)}\n\n`) })
  }
  return [{ path: 'README.txt', contents: `${index.join('\n\n')}\n` }, ...items]
}
