import { readFile } from 'node:fs/promises'
import { basename } from 'node:path'
import { packageRoot } from '../../../../engine/hosts/node/package-root.ts'
import { builtInContent } from '../content.ts'
import type { CheckedGame } from '../game.ts'
import { LICENCE_FILE, licencesIn, type Credit } from '../licences.ts'
import { Packages } from '../packages.ts'

/** What lies beside a game's files to say whose they are. */
const PAPER = /(^|[^a-z])(ofl|licen[cs]es?|credits)([^a-z].*)?\.(txt|md)$|^(ofl|credits)$/i

/** The licences of the game, its fonts, the engine, and the packages that the first lines of `scripts` name. */
export async function licenceText({ content }: CheckedGame, scripts: readonly string[]): Promise<string> {
  const packages = new Packages()
  await packages.creditLoadedBy(scripts.map((code) => code.slice(0, code.indexOf('\n'))).join('\n'))
  const papers = [...content, ...(await builtInContent())]
    .map(({ source }) => source)
    .filter(
      (path) =>
        PAPER.test(basename(path)) ||
        (LICENCE_FILE.test(basename(path)) && /^[^.]*(\.txt|\.md)?$/i.test(basename(path))),
    )
    .map(async (path): Promise<Credit> => ({ name: basename(path), origin: '', texts: [await readFile(path, 'utf8')] }))
  const engine = { name: 'm3engine', origin: 'MIT', texts: await licencesIn(packageRoot) }
  const sections = [...(await Promise.all(papers)), engine, ...packages.credits].map(({ name, origin, texts }) =>
    [name, origin, ...texts].filter(Boolean).join('\n\n'),
  )
  return ['This game is built on the works below. Each stays under its own licence.\n', ...sections].join(
    `\n${'='.repeat(79)}\n`,
  )
}
