import { createHash } from 'node:crypto'
import { isBuiltin } from 'node:module'
import { basename, join } from 'node:path'
import { build } from 'esbuild'
import { compileAddons } from './compile-addons.mjs'
import { compileLate, latePackages } from './compile-late.mjs'
import { compilePlayer } from './compile-player.mjs'
import { compileWeb } from './compile-web.mjs'

/** @typedef {{ path: string, contents: Uint8Array | string }} Output */

export const codeOptions = /** @type {const} */ ({
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  packages: 'external',
  // Writes constants into the code that uses them. Bundling makes them variables, which V8 has to read each time.
  minifySyntax: true,
})

/** Packages that cannot be required, so that each file of dist/ has its own copy. */
const moduleOnly = ['env-paths']

/** Every launch needs these, so they go into the command's own file, whose compiled code is kept. */
const atLaunch = ['@noble/hashes', 'commander', 'env-paths', 'fastest-levenshtein', 'gl-matrix', 'valibot']

const isPackage = (/** @type {string} */ path) => !isBuiltin(path)

/**
 * In one file, the imports of every command would load at the start. A `require` waits until its module runs.
 * @param {(path: string) => boolean} isBundled
 * @returns {import('esbuild').Plugin}
 */
const requireWhenUsed = (isBundled = () => false) => ({
  name: 'require-when-used',
  setup(builder) {
    builder.onResolve({ filter: /^[^.]/ }, ({ path, kind, importer }) => {
      const isModuleOnly = isPackage(path) && moduleOnly.some((name) => path === name || importer.includes(name))
      if (kind === 'entry-point' || isModuleOnly || isBundled(path)) return undefined
      return kind === 'import-statement' ? { path, namespace: 'required' } : { path, external: true }
    })
    // The bundler copies a module's own members for each file that imports it, but not inherited ones.
    builder.onLoad({ filter: /^node:(fs|os|path|url|util|zlib)$/, namespace: 'required' }, ({ path }) => ({
      contents: `module.exports = Object.create(require("${path}"))`,
    }))
    builder.onLoad({ filter: /./, namespace: 'required' }, ({ path }) => ({
      contents: `module.exports = require(${JSON.stringify(path)})`,
    }))
  },
})

/**
 * A thread never asks a mode for what it shows, and starts sooner without it.
 * @type {import('esbuild').Plugin}
 */
const withoutViews = {
  name: 'without-views',
  setup(builder) {
    builder.onResolve({ filter: /^\.\/ui\// }, ({ path, kind }) =>
      kind === 'dynamic-import' ? { path, external: true } : undefined,
    )
  },
}

/** The rules run about 6% faster inside a function, as in the command, than at the top of a module. */
const inFunction = /** @type {const} */ ({
  format: 'iife',
  globalName: 'thread',
  footer: { js: 'export default thread.default;' },
})

/**
 * V8 keeps the compiled code of a script, but not of a module. launcher.ts gives the function what a module has.
 * @param {string} module
 * @returns {string}
 */
function asFunction(module) {
  return `(async function (moduleUrl, require, $import, $late) { "use strict"; ${module.replaceAll('import("', '$import("')}})`
}

/**
 * The form that `runCompiled` takes. One letter outside Latin-1 would double the memory of the whole source,
 * and indents are a seventh of it.
 * @param {string} path
 * @param {string} code
 * @returns {Output}
 */
function cacheable(path, code) {
  const ascii = code
    .replace(/^ +/gm, '')
    .replace(/[\x80-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
  return { path, contents: `// ${createHash('sha256').update(ascii).digest('hex').slice(0, 16)}\n${ascii}` }
}

/**
 * Makes the files of dist/, without writing them.
 * @param {string} project
 * @param {string} dist
 * @param {string[]} workers
 * @returns {Promise<Output[]>}
 */
export async function compile(project, dist, workers) {
  const shared = /** @type {const} */ ({
    absWorkingDir: project,
    // Every file lands directly in dist/, which package-root.ts relies on.
    outdir: dist,
    ...codeOptions,
    write: false,
  })
  // One file, in which a module still runs only once it is imported: Node takes long over each file that it links.
  const inOneFile = {
    ...shared,
    packages: /** @type {const} */ ('bundle'),
    banner: {
      js: 'import { createRequire as requireAt } from "node:module"; const require = requireAt(import.meta.url);',
    },
  }
  const asCommand = {
    ...shared,
    define: { 'import.meta.url': 'moduleUrl', __filename: 'moduleUrl' },
    // The escapes of `cacheable` would change the raw text of a tagged template.
    supported: { 'template-literal': false },
  }
  const { outputFiles } = await build({
    ...asCommand,
    entryPoints: ['game/entries/command.ts'],
    packages: 'bundle',
    plugins: [latePackages, requireWhenUsed((path) => atLaunch.some((name) => `${path}/`.startsWith(`${name}/`)))],
  })
  const command = cacheable(outputFiles[0].path, asFunction(outputFiles[0].text))
  const addons = cacheable(join(dist, 'addons.js'), await compileAddons())
  const [game, server] = await compilePlayer(
    { ...asCommand, plugins: [latePackages, requireWhenUsed(isPackage)] },
    inOneFile,
  )
  const player = [
    cacheable(join(dist, 'player.js'), asFunction(game)),
    { path: join(dist, 'player-host.js'), contents: server },
  ]
  const builds = await Promise.all([
    build({
      ...shared,
      entryPoints: [{ in: 'game/entries/launcher.ts', out: 'cli' }],
      format: 'cjs',
      outExtension: { '.js': '.cjs' },
      packages: 'bundle',
      banner: { js: '"use strict"; const moduleUrl = require("node:url").pathToFileURL(__filename).href;' },
      define: { 'import.meta.url': 'moduleUrl' },
    }),
    ...workers.map((path) =>
      build({
        ...inOneFile,
        ...(path.endsWith('playtest.worker.ts') && inFunction),
        entryPoints: [{ in: path, out: basename(path, '.ts') }],
        plugins: [withoutViews, requireWhenUsed()],
      }),
    ),
    build({ ...shared, entryPoints: [{ in: 'game/index.ts', out: 'index' }], splitting: true }),
  ])
  return [
    command,
    addons,
    ...player,
    ...(await compileLate(asCommand)).map(([file, code]) => cacheable(join(dist, file), code)),
    ...builds.flatMap(({ outputFiles }) => outputFiles),
    ...(await compileWeb(project, dist)),
  ]
}
