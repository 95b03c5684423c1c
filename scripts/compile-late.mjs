// Packages that a first frame can do without. Each becomes a script of its own, which launcher.ts runs when it is wanted.
import { build } from 'esbuild'
import { packagesOf } from './compile-web.mjs'
import { root } from './project.mjs'

const LATE = [
  ...['flac', 'mp3', 'opus', 'vorbis', 'wav'].map((format) => `@audio/decode-${format}`),
  ...['acorn', 'bidi-js', 'gettext-parser', 'inkjs', 'opentype.js/dist/opentype.min.js', 'pngjs'],
  ...['write-file-atomic', 'ws'],
]

/**
 * An import of one loads nothing until a member is read: the bundler copies a module's own members, not inherited ones.
 * @type {import('esbuild').Plugin}
 */
export const latePackages = {
  name: 'late-packages',
  setup(builder) {
    builder.onResolve({ filter: /^[^.]/ }, ({ path }) =>
      LATE.includes(path) ? { path, namespace: 'late' } : undefined,
    )
    // Several modules import this one, commander among them, but a launch starts no process.
    builder.onResolve({ filter: /^node:child_process$/ }, ({ path }) => ({ path, namespace: 'late' }))
    builder.onLoad({ filter: /./, namespace: 'late' }, ({ path }) => {
      const load = LATE.includes(path) ? `$late("${path}")` : `process.getBuiltinModule("${path}")`
      return { contents: `module.exports = Object.create(new Proxy({}, { get: (_, name) => ${load}[name] }))` }
    })
    builder.onLoad({ filter: /hosts.node.late\.ts$/ }, () => ({ contents: 'export const loadLate = $late' }))
  },
}

/**
 * Its first line names the packages in it, whose licences an export must carry.
 * @param {import('esbuild').BuildOptions} options
 * @returns {Promise<string>}
 */
export async function withPackages(options) {
  const { outputFiles, metafile } = await build({ ...options, packages: 'bundle', metafile: true, write: false })
  const names = new Set(packagesOf(Object.values(metafile.outputs)[0].inputs))
  return `//${[...names].map((name) => ` import "${name}"`).join(';')}\n${outputFiles[0].text}`
}

/**
 * @param {import('esbuild').BuildOptions} options How the command is built.
 * @returns {Promise<string[][]>} Each file's name, and a function of `moduleUrl` and `require` that gives the package.
 */
export function compileLate(options) {
  return Promise.all(
    LATE.map(async (name) => {
      const code = await withPackages({
        ...options,
        format: 'cjs',
        stdin: { contents: `loaded = require("${name}")`, resolveDir: root },
      })
      return [
        `late-${name.replace(/\W+/g, '-')}.js`,
        `(function (moduleUrl, require) { "use strict"; let loaded; ${code}return loaded })`,
      ]
    }),
  )
}
