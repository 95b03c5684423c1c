import { basename, join } from 'node:path'
import { allAddons } from '../../../engine/hosts/node/native/addon.ts'
import { packageRoot } from '../../../engine/hosts/node/package-root.ts'
import { playerBundle } from './bundle.ts'
import { builtInContent } from './content.ts'
import { START_MODULE } from './exported.ts'
import { under, type Copy, type Item } from './item.ts'
import { licencesIn, readTexts, type Credit } from './licences.ts'
import { Packages, readManifest, type PackedAddon } from './packages.ts'
import { prebuiltSdl } from './standard-licences.ts'

/** All that runs a game, whichever game it is. */
export interface Runtime {
  items: Item[]
  credits: Credit[]
}

/** The part of a runtime that suits one system and processor alone. */
export interface Natives extends Runtime {
  platform: NodeJS.Platform
  arch: NodeJS.Architecture
  addons: PackedAddon[]
}

export function nodePath(platform: NodeJS.Platform): string {
  return platform === 'win32' ? 'bin/node.exe' : 'bin/node'
}

/** It loads the addons itself: the engine would answer a failure by building them, which a player cannot do. */
function startModule(): string {
  const binaries = allAddons.map(({ packageName, binary }) => `./node_modules/${packageName}/dist/${binary}`)
  return `const { readdirSync } = require('node:fs')
const { join } = require('node:path')

try {
  for (const binary of ${JSON.stringify(binaries)}) require(binary)
  const games = join(__dirname, '../../game')
  const game = readdirSync(games, { withFileTypes: true }).find((entry) => entry.isDirectory())
  process.argv.splice(2, 0, join(games, game.name))
  // Node 22 aborts when it reads a console's title that is empty, as that of an unseen one may be.
  if (process.platform === 'win32') process.title = game.name
} catch (error) {
  console.error('A part of the game is missing, or does not suit this system. Try unpacking the whole zip again.')
  console.error(error.message)
  process.exit(1)
}
require('./dist/cli.cjs')
`
}

function fontCredits(content: readonly Copy[]): Promise<Credit[]> {
  const licences = content.filter(({ path }) => /^fonts\/.*-OFL\.txt$/.test(path))
  return Promise.all(
    licences.map(async ({ source }) => {
      return { name: `${basename(source, '-OFL.txt')} font`, origin: 'OFL-1.1', texts: await readTexts([source]) }
    }),
  )
}

export async function gatherRuntime(natives: Natives): Promise<Runtime> {
  const bundle = await playerBundle()
  const packages = new Packages()
  await packages.creditLoadedBy(bundle.heads)
  await packages.addShaper()
  for (const addon of natives.addons) await packages.addAddon(addon)
  // It switches the input method off and loads the driver early, neither of which macOS needs.
  if (natives.platform !== 'darwin') await packages.addKoffi(`${natives.platform}_${natives.arch}`)
  const hasOwnSdl = packages.items.some(({ path }) => /\/dist\/(lib)?SDL/.test(path))
  const content = await builtInContent()
  const { name, version, license } = await readManifest(packageRoot)

  return {
    items: [
      ...natives.items,
      ...under('engine', [
        { path: 'package.json', source: join(packageRoot, 'package.json') },
        { path: START_MODULE, contents: startModule() },
        ...bundle.items,
        ...content,
        ...packages.items,
      ]),
    ],
    credits: [
      {
        name: `${name} ${version}`,
        origin: `${license}, with its art and sound`,
        texts: await licencesIn(packageRoot),
      },
      ...natives.credits,
      ...(await fontCredits(content)),
      ...packages.credits,
      ...(hasOwnSdl ? [prebuiltSdl] : []),
    ],
  }
}
