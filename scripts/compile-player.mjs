// What a native export runs: each program in one file, with the parts of packages that it uses, and no tool.
import { withPackages } from './compile-late.mjs'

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
      plugins: [leavingOut(TOOLS), ...(command.plugins ?? [])],
    }),
    withPackages({ ...worker, entryPoints: [server], external: SERVER_EXTRAS, plugins: [leavingOut(TOOLS, VIEWS)] }),
  ])
}

/** Colyseus and `ws` try these, and do without them. */
const SERVER_EXTRAS = ['@pm2/io', 'msgpackr-extract', 'bufferutil', 'utf-8-validate']
