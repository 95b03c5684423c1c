// What a native export runs: each program in one file, with the parts of packages that it uses, and no tool.
import { readFile } from 'node:fs/promises'
import { build } from 'esbuild'
import { packagesOf } from './compile-web.mjs'

export const playerEntries = ['game/entries/player.ts', 'game/entries/host.worker.ts']

/** What only a designer's commands and a cluster of servers load, and a mode's views, which the server never asks for. */
const TOOLS =
  /(^|\/)(editor\/open|check\/unused|compile|native\/install|editing|balancing|redis)\.ts$|^(chokidar|tinypool)$/
const VIEWS = /^\.\/ui\//

/**
 * @param {RegExp[]} filters
 * @returns {import('esbuild').Plugin}
 */
const leavingOut = (...filters) => ({
  name: 'leaving-out',
  setup(builder) {
    for (const filter of filters)
      builder.onResolve({ filter }, ({ kind }) => (kind === 'dynamic-import' ? { external: true } : undefined))
  },
})

/**
 * The engine requires some packages at the moment of use, in ways that a bundler does not follow.
 * @type {import('esbuild').Plugin}
 */
const followLateRequires = {
  name: 'follow-late-requires',
  setup(builder) {
    builder.onLoad({ filter: /\.ts$/, namespace: 'file' }, async ({ path }) => {
      const late = /(createRequire\(import\.meta\.url\)|requireFrom\(packageRoot\))(?=\(')/g
      return { contents: (await readFile(path, 'utf8')).replace(late, 'require'), loader: 'ts' }
    })
  },
}

/**
 * Its first line names the packages in it, whose licences an export must carry.
 * @param {import('esbuild').BuildOptions} options
 * @returns {Promise<string>}
 */
async function withPackages(options) {
  const { outputFiles, metafile } = await build({ ...options, packages: 'bundle', metafile: true, write: false })
  const names = new Set(packagesOf(Object.values(metafile.outputs)[0].inputs))
  return `//${[...names].map((name) => ` import "${name}"`).join(';')}\n${outputFiles[0].text}`
}

/**
 * @param {import('esbuild').BuildOptions} command How the command is built.
 * @param {import('esbuild').BuildOptions} worker How its threads are.
 * @returns {Promise<string[]>} The code of each of `playerEntries`.
 */
export function compilePlayer(command, worker) {
  const [game, server] = playerEntries
  return Promise.all([
    withPackages({
      ...command,
      entryPoints: [game],
      plugins: [leavingOut(TOOLS), followLateRequires, ...(command.plugins ?? [])],
    }),
    withPackages({ ...worker, entryPoints: [server], external: SERVER_EXTRAS, plugins: [leavingOut(TOOLS, VIEWS)] }),
  ])
}

/** Colyseus and `ws` try these, and do without them. */
const SERVER_EXTRAS = ['@pm2/io', 'msgpackr-extract', 'bufferutil', 'utf-8-validate']
