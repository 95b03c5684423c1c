import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { packageRoot } from '../../../../engine/hosts/node/package-root.ts'
import {
  DATA_FOLDER,
  MANIFEST_FILE,
  SCRIPT_FOLDER,
  type Download,
  type OfflineCopy,
  type Release,
} from '../../../../engine/hosts/web/content-format.ts'
import { storyOf } from '../../story/index.ts'
import type { CheckedGame } from '../game.ts'
import { absentModes } from '../modes.ts'
import { packContent } from './content.ts'
import { webIcon } from './icons.ts'
import { packLanguages } from './languages.ts'
import { licenceText } from './licences.ts'
import { hashOf, Memo } from './memo.ts'
import { manifestOf, pageOf, scriptJson } from './page.ts'

export interface BuildOptions {
  memo?: Memo
  /** It may cancel the build by throwing. */
  onProgress?(share: number): void
  warn?(message: string): void
}

/** By path from the top of the export. */
export type Site = Map<string, Uint8Array | string>

export const WORKER_FILE = 'service-worker.js'
/** The cover shows the page's icon at half this size. */
const ICON_SIDE = 192

export function builtScript(name: string): Promise<string> {
  return readFile(join(packageRoot, 'dist', `web-${name}.js`), 'utf8')
}

/** The scripts that `code` can load. Each is named by its mode, or by its file and a hash, as in `open-ABCD1234`. */
async function lateScripts(
  code: string,
  isWanted: (name: string) => boolean,
): Promise<{ name: string; code: string }[]> {
  const found = new Map([['', code]])
  for (const text of found.values()) {
    for (const [, list] of text.matchAll(/m3engine\.import\("([^"]+)"\)/g)) {
      const names = list.split(' ')
      for (const name of names.every(isWanted) ? names : []) found.set(name, await builtScript(`late-${name}`))
    }
  }
  return [...found].slice(1).map(([name, code]) => ({ name, code }))
}

/** What a folder and a single page have in common. */
class Build {
  readonly downloads = new Map<string, Uint8Array>()

  constructor(
    private readonly game: CheckedGame,
    private readonly options: BuildOptions,
  ) {}

  readonly add = (plainName: string, bytes: Uint8Array, sent = bytes.length): Download => {
    const name = plainName.replace('.', `-${hashOf(bytes)}.`)
    this.downloads.set(name, bytes)
    return { name, bytes: sent }
  }

  /** A host compresses a folder's code, but nothing compresses one page. */
  async gather({ packsCode = false } = {}): Promise<{ release: Release; boot: string; licences: string }> {
    const { game, add } = this
    const { memo = new Memo(), onProgress = () => {}, warn = () => {} } = this.options
    const content = await packContent({ game, memo, add, onProgress, warn })
    const [boot, code] = await Promise.all(['boot', 'game'].map(builtScript))
    const { script, scenes } = storyOf(game)
    const absent = absentModes(game).map((mode) => `mode-${mode}`)
    const late = await lateScripts(code, (name) => {
      if (name.startsWith('ink-runtime-')) return script.ink !== undefined
      return name.startsWith('shaper-') ? content.harfBuzz !== undefined : !absent.includes(name)
    })
    const story = scenes.size > 0 && add('story.bin', gzipSync(JSON.stringify(script), { level: 9 }))
    const start = Buffer.from(`m3engine.start = () => {\n${code}}\n`)
    const release = {
      ...content,
      ...(await packLanguages({ game, add })),
      ...(story && { story: { scenes: [...scenes.keys()], download: story } }),
      code: packsCode ? add('game.bin', gzipSync(start, { level: 9 })) : add('game.js', start, gzipSync(start).length),
      lateScripts: Object.fromEntries(
        late.map(({ name, code }) => [name, add('script.bin', gzipSync(code, { level: 9 }))]),
      ),
    }
    const credited = [code, ...late.map(({ code }) => code), ...(content.harfBuzz ? ['// import "harfbuzzjs"\n'] : [])]
    return { release, boot, licences: await licenceText(game, credited) }
  }

  asScript({ name }: Download): string {
    const bytes = Buffer.from(this.downloads.get(name) ?? [])
    return `m3engine.put(${scriptJson(name)}, "${bytes.toString('base64')}")\n`
  }
}

function dataOf(release: Release): Download[] {
  const { game, sounds, lateScripts, lateFonts, harfBuzz, languages, story } = release
  const optional = [lateFonts, harfBuzz, story?.download, ...languages.map(({ download }) => download)].flatMap(
    (one) => one ?? [],
  )
  const atlases = [...release.firstAtlases, ...release.menuAtlases, ...release.laterAtlases]
  return [game, ...atlases, ...optional, ...sounds, ...Object.values(lateScripts)]
}

/** One page with everything in it. */
export async function buildPage(game: CheckedGame, options: BuildOptions = {}): Promise<string> {
  const build = new Build(game, options)
  const { release, boot, licences } = await build.gather({ packsCode: true })
  const icon = `data:image/png;base64,${(await webIcon(game, ICON_SIDE)).toString('base64')}`
  const scripts = [release.code, ...dataOf(release)].map((download) => build.asScript(download))
  return pageOf(game.definition, { release, icon, boot, scripts, licences })
}

/** With a `preview` script the page runs that too, and is not kept for playing offline. */
export async function buildSite(game: CheckedGame, options: BuildOptions & { preview?: string } = {}): Promise<Site> {
  const { definition } = game
  const { preview } = options
  const build = new Build(game, options)
  const { release, boot, licences } = await build.gather()
  const addIcon = async (side: number, shape?: 'apple' | 'maskable'): Promise<string> =>
    `${DATA_FOLDER}/${build.add('icon.png', await webIcon(game, side, shape)).name}`
  const [icon, large, maskable, touchIcon] = [
    await addIcon(ICON_SIDE),
    await addIcon(512),
    await addIcon(512, 'maskable'),
    await addIcon(180, 'apple'),
  ]
  const manifest = manifestOf(definition, [
    { src: icon, sizes: `${ICON_SIDE}x${ICON_SIDE}`, type: 'image/png' },
    { src: large, sizes: '512x512', type: 'image/png' },
    { src: maskable, sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ])
  const worker = preview ? undefined : WORKER_FILE
  const page = pageOf(definition, {
    release: { ...release, worker },
    icon,
    touchIcon,
    boot,
    scripts: preview ? [preview] : [],
  })
  const downloads = [...build.downloads].map(([name, bytes]) => [`${DATA_FOLDER}/${name}`, bytes] as const)
  downloads.sort(([a], [b]) => (a < b ? -1 : 1))
  const copy: OfflineCopy = { version: hashOf(page, manifest), files: downloads.map(([path]) => path) }
  const site: Site = new Map<string, Uint8Array | string>([
    ['index.html', `${page}<!-- version ${copy.version} -->\n`],
    [MANIFEST_FILE, manifest],
    ['licences.txt', licences],
    ...downloads,
  ])
  if (!worker) return site
  for (const download of dataOf(release)) site.set(`${SCRIPT_FOLDER}/${download.name}.js`, build.asScript(download))
  return site.set(worker, `const copy = ${JSON.stringify(copy)}\n${await builtScript('offline')}`)
}
