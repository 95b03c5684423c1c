import { existsSync } from 'node:fs'
import { readFile, realpath } from 'node:fs/promises'
import { join } from 'node:path'
import { UserError } from '../../../engine/errors.ts'
import type { Addon } from '../../../engine/hosts/node/native/addon.ts'
import { requireFrom } from '../../../engine/hosts/node/native/locate.ts'
import { packageRoot } from '../../../engine/hosts/node/package-root.ts'
import { filesIn, under, type Filter, type Item } from './item.ts'
import { licencesIn, readTexts, type Credit } from './licences.ts'
import { standardLicence } from './standard-licences.ts'

interface Manifest {
  name: string
  version: string
  license?: string
  author?: string | { name: string }
  dependencies?: Record<string, string>
  peerDependencies?: Record<string, string>
}

export interface PackedAddon extends Addon {
  folder: string
  /** What takes the place of the package's own dist/ folder. */
  dist?: Item[]
}

export async function readManifest(folder: string): Promise<Manifest> {
  return JSON.parse(await readFile(join(folder, 'package.json'), 'utf8'))
}

/** The dependencies that the code imports or requires, as against those that only build or serve. */
function namedIn(code: string, { dependencies = {} }: Manifest): string[] {
  const loads = [...code.matchAll(/(?:from |import |\(\s*)["']((?:@[\w.-]+\/)?[\w.-]+)["'/]/g)]
  return Object.keys(dependencies).filter((name) => loads.some(([, loaded]) => loaded === name))
}

/** A package's dependencies, but for types, and the peers that the engine supplies it with. */
async function neededBy(folder: string): Promise<string[]> {
  const [{ dependencies = {}, peerDependencies = {} }, engine] = await Promise.all(
    [folder, packageRoot].map(readManifest),
  )
  const peers = Object.keys(peerDependencies).filter((name) => engine.dependencies?.[name])
  return [...Object.keys(dependencies), ...peers].filter((name) => !name.startsWith('@types/'))
}

async function creditFor(folder: string): Promise<Credit> {
  const { name, version, license, author = `the authors of ${name}` } = await readManifest(folder)
  // The GL addon has ANGLE compiled in.
  const texts = await licencesIn(folder, join(folder, 'angle'))
  if (texts.length === 0 && license) {
    texts.push(...(await standardLicence(license, typeof author === 'string' ? author : author.name)))
  }
  return {
    name: `${name} ${version}`,
    origin: `${license ?? 'see its text'}, https://www.npmjs.com/package/${name}`,
    texts,
  }
}

async function locate(name: string, from: string): Promise<string> {
  // The slash keeps a name such as "buffer" from passing for Node's own module.
  const folders = (requireFrom(from).resolve.paths(`${name}/`) ?? []).map((modules) => join(modules, name))
  const folder = folders.find((folder) => existsSync(join(folder, 'package.json')))
  if (!folder) throw new UserError(`${from} needs the package ${name}, which is missing. Install m3engine again.`)
  return realpath(folder)
}

/** The packages that an export owes credit to, and the few files of theirs that are not inside its bundle. */
export class Packages {
  readonly items: Item[] = []
  readonly credits: Credit[] = []
  private readonly credited = new Set<string>()

  /** Credits the dependencies of the package in `folder` that `code` loads, and all of theirs. */
  async creditLoadedBy(code: string, folder: string = packageRoot): Promise<void> {
    await this.creditAll(namedIn(code, await readManifest(folder)), folder)
  }

  async addShaper(): Promise<void> {
    await this.add('harfbuzzjs', await locate('harfbuzzjs', packageRoot), ['dist/harfbuzz.wasm'])
  }

  /** Its JavaScript is in the bundle. */
  async addAddon({ packageName, folder, dist }: PackedAddon): Promise<void> {
    await this.add(packageName, folder, dist ? [] : ['dist'])
    this.items.push(...under(`node_modules/${packageName}/dist`, dist ?? []))
    const scripts = await filesIn(join(folder, 'src/javascript'), () => true)
    const code = await readTexts(scripts.map(({ source }) => source))
    await this.creditLoadedBy(code.join('\n'), await realpath(folder))
  }

  /** Where it is installed. Its package holds a binary for every system, of which this takes one. */
  async addKoffi(system: string): Promise<void> {
    const folder = await locate('koffi', packageRoot).catch(() => undefined)
    if (folder) await this.add('koffi', folder, [`build/koffi/${system}/koffi.node`])
  }

  private async creditAll(names: readonly string[], from: string): Promise<void> {
    for (const name of names) {
      const folder = await locate(name, from)
      if (this.credited.has(folder)) continue
      this.credited.add(folder)
      this.credits.push(await creditFor(folder))
      await this.creditAll(await neededBy(folder), folder)
    }
  }

  /** `paths` are files and whole folders. */
  private async add(name: string, folder: string, paths: readonly string[]): Promise<void> {
    const isWanted: Filter = (path) =>
      ['package.json', ...paths].some((wanted) => `${wanted}/`.startsWith(`${path}/`) || path.startsWith(`${wanted}/`))
    this.items.push(...under(`node_modules/${name}`, await filesIn(folder, isWanted)))
    this.credits.push(await creditFor(folder))
  }
}
