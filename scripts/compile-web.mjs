// A page on disk or in a sandbox can load no module, so all that a web export runs is classic scripts.
import { basename } from 'node:path'
import { build } from 'esbuild'
import { fontReaderOnly } from './font-reader.mjs'

/** @typedef {{ code: string, imports: string[], packages: string[], entry?: string }} Chunk */

const GAME = 'game/entries/browser.ts'
const smallScripts = {
  'web-boot': 'engine/hosts/web/content-boot.ts',
  'web-offline': 'engine/hosts/web/content-worker.ts',
  'web-preview': 'game/tools/preview/client.ts',
}
export const webEntries = [GAME, ...Object.values(smallScripts)]

/** Its script is named after the mode, so that an export can tell which to leave out. */
const MODE_INTERFACE = /\/modes\/([^/]+)\/ui\/interface\.ts$/
const FOR_TOOLS = /\/(editing|balancing)\.ts$/

const options = /** @type {import('esbuild').BuildOptions & { write: false }} */ ({
  bundle: true,
  format: 'iife',
  target: ['es2022', 'safari16.4'],
  minify: true,
  legalComments: 'none',
  write: false,
})

/** @type {import('esbuild').Plugin} */
const withoutTools = {
  name: 'without-tools',
  setup(builder) {
    builder.onResolve({ filter: FOR_TOOLS }, ({ kind }) => (kind === 'dynamic-import' ? { external: true } : undefined))
  },
}

/**
 * @param {object} inputs Those of one of esbuild's outputs.
 * @returns {string[]} The package that each comes from, if any.
 */
export function packagesOf(inputs) {
  return Object.keys(inputs).flatMap((input) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(input)?.[1] ?? [])
}

/**
 * Splits the game into modules, by what needs them.
 * @param {string} project
 * @returns {Promise<Map<string, Chunk>>} By name.
 */
async function split(project) {
  const { outputFiles, metafile } = await build({
    ...options,
    absWorkingDir: project,
    entryPoints: [GAME],
    outdir: '.',
    format: 'esm',
    splitting: true,
    // Node is given the other form, which loads sooner but cannot be shaken.
    alias: { 'gl-matrix/cjs/mat4.js': 'gl-matrix/esm/mat4.js' },
    plugins: [fontReaderOnly, withoutTools],
    metafile: true,
  })
  return new Map(
    outputFiles.map(({ path, text }) => {
      const { imports, inputs, entryPoint } = metafile.outputs[basename(path)]
      const chunk = {
        code: text,
        imports: imports.filter(({ kind }) => kind === 'import-statement').map(({ path }) => basename(path, '.js')),
        packages: packagesOf(inputs),
        entry: entryPoint,
      }
      return [basename(path, '.js'), chunk]
    }),
  )
}

/**
 * These chunks and all that they import, each after those that it imports.
 * @param {Map<string, Chunk>} chunks
 * @param {string[]} names
 * @returns {Set<string>}
 */
function withImports(chunks, names) {
  return new Set(names.flatMap((name) => [...withImports(chunks, chunks.get(name)?.imports ?? []), name]))
}

/**
 * Joins chunks into one script. Its first line names the packages in it, whose licences an export must carry.
 * @param {Map<string, Chunk>} chunks
 * @param {Set<string>} own Any other is taken from a script that has run before.
 * @param {string[][]} offered What it puts into `m3engine.modules`: each chunk, and its name there.
 * @returns {Promise<string>}
 */
async function link(chunks, own, offered) {
  /** @type {import('esbuild').Plugin} */
  const fromChunks = {
    name: 'from-chunks',
    setup(builder) {
      builder.onResolve({ filter: /./ }, ({ path, kind }) =>
        kind === 'dynamic-import' ? { external: true } : { path: basename(path, '.js'), namespace: 'chunk' },
      )
      builder.onLoad({ filter: /./ }, ({ path }) => ({
        contents: own.has(path) ? chunks.get(path)?.code : `module.exports = m3engine.modules["${path}"]`,
      }))
    },
  }
  const contents = [
    ...[...own].map((name) => `import "${name}"`),
    ...offered.map(([name, as], at) => `import * as m${at} from "${name}"; m3engine.modules["${as}"] = m${at}`),
  ].join('\n')
  const { outputFiles } = await build({ ...options, stdin: { contents }, plugins: [fromChunks] })
  const packages = new Set([...own].flatMap((name) => chunks.get(name)?.packages ?? []))
  return `//${[...packages].map((name) => ` import "${name}"`).join(';')}\n${outputFiles[0].text}`
}

/**
 * @param {string} project
 * @param {string} dist
 * @returns {Promise<{ path: string, contents: Uint8Array | string }[]>}
 */
export async function compileWeb(project, dist) {
  const chunks = await split(project)
  const first = withImports(chunks, [basename(GAME, '.ts')])
  const late = [...chunks.keys()].filter((name) => !first.has(name))
  const shared = [...withImports(chunks, late)].filter((name) => first.has(name))
  const scriptOf = (/** @type {string} */ name) => {
    const [, mode] = MODE_INTERFACE.exec(chunks.get(name)?.entry ?? '') ?? []
    return mode ? `mode-${mode}` : name
  }
  // An `import()` names every late script that must run for it, so that they are fetched at once.
  for (const chunk of chunks.values()) {
    chunk.code = chunk.code.replace(/\bimport\("\.\/([^"/]+)\.js"\)/g, (_, name) => {
      const needed = [...withImports(chunks, [name])].filter((other) => !first.has(other))
      return `m3engine.import("${needed.map(scriptOf).join(' ')}")`
    })
  }
  const scripts = [
    { name: 'game', own: first, offered: shared },
    ...late.map((name) => ({ name: `late-${scriptOf(name)}`, own: new Set([name]), offered: [name] })),
  ].map(async ({ name, own, offered }) => ({
    path: `${dist}/web-${name}.js`,
    contents: await link(
      chunks,
      own,
      offered.map((name) => [name, scriptOf(name)]),
    ),
  }))
  const { outputFiles } = await build({ ...options, absWorkingDir: project, entryPoints: smallScripts, outdir: dist })
  return [...outputFiles, ...(await Promise.all(scripts))]
}
