// The addons' own JavaScript is some seventy files, which Node would find and compile at every launch.
import { readFile } from 'node:fs/promises'
import { basename } from 'node:path'
import { build } from 'esbuild'
import { root } from './project.mjs'

/** What `AddonScripts` in engine/hosts/node/addons.ts describes. Each part runs when it is asked for. */
const ENTRY = `
exports.sdl = () => require('./sdl/src/javascript/index.js')
exports.sdlGlobals = () => require('./sdl/src/javascript/globals.js')
exports.gl = () => require('./gl/index.js')`

/** @type {import('esbuild').Plugin} */
const binariesFromHost = {
  name: 'binaries-from-host',
  setup(builder) {
    builder.onResolve({ filter: /\.node$/ }, ({ path }) => ({ path: basename(path), namespace: 'binary' }))
    builder.onLoad({ filter: /./, namespace: 'binary' }, ({ path }) => ({
      contents: `module.exports = binaries[${JSON.stringify(path)}]`,
    }))
  },
}

/** Work that the engine has no use for: a guard that loads all of Node's threads, and a slow copy of GL's constants. */
const UNUSED = /^(const \{ isMainThread .*\n.*|\/\/ Make the gl consts available as static properties\n[^]*?^\})$/m

/** @type {import('esbuild').Plugin} */
const trimmed = {
  name: 'trimmed',
  setup(builder) {
    builder.onLoad({ filter: /(sdl.src.javascript.index|webgl-rendering-context)\.js$/ }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8')).replace(UNUSED, ''),
    }))
  },
}

/**
 * @returns {Promise<string>} A function of the loaded binaries and of `require`.
 */
export async function compileAddons() {
  const { outputFiles } = await build({
    absWorkingDir: root,
    stdin: { contents: ENTRY, resolveDir: `${root}/node_modules/@kmamal` },
    bundle: true,
    platform: 'node',
    target: 'node20',
    // Ours would make their code strict.
    tsconfigRaw: {},
    plugins: [binariesFromHost, trimmed],
    write: false,
  })
  return `(function (binaries, require) { const exports = {};\n${outputFiles[0].text}return exports })`
}
