import { existsSync } from 'node:fs'
import { readFile, realpath } from 'node:fs/promises'
import { join } from 'node:path'
import { UserError } from '../../../engine/errors.ts'
import type { Addon } from '../../../engine/hosts/node/native/addon.ts'
import { requireFrom } from '../../../engine/hosts/node/native/locate.ts'
import { packageRoot } from '../../../engine/hosts/node/package-root.ts'
import { filesIn, under, type Copy, type Filter, type Item } from './item.ts'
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

/** Types, source maps, docs, tests and the packages below, which are placed on their own. */
const NEVER_RUN = /\.([cm]?ts|map|md)$|^(node_modules|tests?|examples?|docs?|coverage)$/i
/** An addon's package also holds its C++ sources, and perhaps a whole build. */
const ADDON_PARTS = /^(package\.json|index\.js|src|(dist|src\/javascript)(\/.*)?)$/

/** Of these packages, a player needs only some files. Ink's compiler stays behind. */
const PARTS: Partial<Record<string, RegExp>> = { inkjs: /^(package\.json|dist|dist\/ink\.js)$/ }

/** What only the designer's commands load. An exported game runs none of them. */
export const TOOL_PACKAGES: readonly string[] = [
  '@colyseus/redis-driver',
  '@colyseus/redis-presence',
  '@pnpm/npm-conf',
  '@shaderfrog/glsl-parser',
  'bmp-ts',
  'fflate',
  'fontverter',
  'plural-forms',
  'resedit',
  'sharp',
  'tar',
  'tinyglobby',
  'undici',
  'uqr',
  'wasm-media-encoders',
]

export async function readManifest(folder: string): Promise<Manifest> {
  return JSON.parse(await readFile(join(folder, 'package.json'), 'utf8'))
}

/** The dependencies that the code imports or requires, as against those that only build or serve. */
function namedIn(code: string, { dependencies = {} }: Manifest): string[] {
  const loads = [...code.matchAll(/(?:from |import |\(\s*)["']((?:@[\w.-]+\/)?[\w.-]+)["'/]/g)]
  return Object.keys(dependencies).filter(
    (name) => !TOOL_PACKAGES.includes(name) && loads.some(([, loaded]) => loaded === name),
  )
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

/** A node_modules folder in the making, flat but for the packages of which two versions are needed. */
export class PackageTree {
  readonly items: Item[] = []
  readonly credits: Credit[] = []
  /** The source folder of each place that is taken. */
  private readonly places = new Map<string, string>()

  /** Adds the dependencies of the package in `folder` that `code` loads, and all of theirs. */
  async addLoadedBy(code: string, folder: string = packageRoot, parents: string[] = []): Promise<void> {
    await this.addAll(namedIn(code, await readManifest(folder)), folder, parents)
  }

  async addAddon({ packageName, folder, dist }: PackedAddon): Promise<void> {
    const place = `node_modules/${packageName}`
    const files = await this.copy(folder, place, (path) => ADDON_PARTS.test(path) && !(dist && path === 'dist'))
    this.items.push(...under(`${place}/dist`, dist ?? []))
    const scripts = files.filter(({ path }) => path.endsWith('.js'))
    const code = await readTexts(scripts.map(({ source }) => source))
    await this.addLoadedBy(code.join('\n'), await realpath(folder), [`${place}/`])
  }

  /** Where it is installed. Its package holds a binary for every system, of which this takes one. */
  async addKoffi(system: string): Promise<void> {
    const folder = await locate('koffi', packageRoot).catch(() => undefined)
    const wanted = ['package.json', 'index.js', `build/koffi/${system}/koffi.node`]
    const isWanted: Filter = (path) => wanted.some((file) => `${file}/`.startsWith(`${path}/`))
    if (folder) await this.copy(folder, 'node_modules/koffi', isWanted)
  }

  /** `parents` are the places that Node looks in before the top one, nearest first. */
  private async addAll(names: string[], from: string, parents: string[]): Promise<void> {
    const added: [folder: string, parents: string[]][] = []
    // All are placed before any of their own dependencies, which could otherwise take their places.
    for (const name of names) {
      const folder = await locate(name, from)
      const candidates = [...parents, ''].map((parent) => `${parent}node_modules/${name}`)
      const found = candidates.map((place) => this.places.get(place)).find(Boolean)
      if (found === folder) continue
      const place = found ? candidates[0] : `node_modules/${name}`
      await this.copy(folder, place, (path) => PARTS[name]?.test(path) ?? !NEVER_RUN.test(path))
      added.push([folder, [`${place}/`, ...(found ? parents : [])]])
    }
    for (const [folder, above] of added) {
      await this.addAll(await neededBy(folder), folder, above)
    }
  }

  private async copy(folder: string, place: string, keep: Filter): Promise<Copy[]> {
    const files = await filesIn(folder, keep)
    this.places.set(place, folder)
    this.items.push(...under(place, files))
    this.credits.push(await creditFor(folder))
    return files
  }
}
