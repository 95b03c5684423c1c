import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'

const sourceFolders = ['engine', 'game']
const sourceFiles = [
  'defaults.ts',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'scripts/compile.mjs',
  'scripts/compile-addons.mjs',
  'scripts/compile-late.mjs',
  'scripts/compile-player.mjs',
  'scripts/compile-web.mjs',
  'scripts/font-reader.mjs',
]
const stampName = '.sources'

/**
 * @param {string} folder
 * @returns {string[]}
 */
function modulesUnder(folder) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.(ts|json)$/.test(path) && !basename(path).startsWith('.'))
    .map((path) => join(folder, path))
}

/**
 * Goes by content, since copying, unzipping and switching branches all leave file times that mislead.
 * @param {string[]} sources
 * @returns {string}
 */
function fingerprint(sources) {
  const hash = createHash('sha256')
  for (const path of sources) hash.update(path).update(readFileSync(path))
  return hash.digest('hex')
}

/**
 * The stamp names the sources that were built, and the files that came of them.
 * @param {string} dist
 * @param {string} sourceHash
 * @returns {boolean}
 */
function isBuiltFrom(dist, sourceHash) {
  if (!existsSync(join(dist, stampName))) return false
  const [builtHash, ...outputs] = readFileSync(join(dist, stampName), 'utf8').split('\n')
  return builtHash === sourceHash && outputs.every((name) => existsSync(join(dist, name)))
}

/**
 * A game that starts meanwhile never reads half a file.
 * @param {string} path
 * @param {Uint8Array | string} contents
 * @returns {void}
 */
function replaceFile(path, contents) {
  writeFileSync(`${path}.${process.pid}`, contents)
  renameSync(`${path}.${process.pid}`, path)
}

/**
 * Bundles the project into dist/, unless that is up to date.
 * @param {string} project
 * @returns {Promise<boolean>} Whether it had to build.
 */
export async function bundle(project) {
  const dist = resolve(project, 'dist')
  const sources = [
    ...sourceFiles.map((path) => join(project, path)).filter((path) => existsSync(path)),
    ...sourceFolders.flatMap((folder) => modulesUnder(join(project, folder))),
  ].sort()
  const sourceHash = fingerprint(sources)
  if (isBuiltFrom(dist, sourceHash)) return false

  const { compile } = await import('./compile.mjs')
  const workers = sources.filter((path) => path.endsWith('.worker.ts'))
  const outputFiles = await compile(project, dist, workers)

  mkdirSync(dist, { recursive: true })
  const outputs = outputFiles.map(({ path }) => basename(path))
  rmSync(join(dist, stampName), { force: true })
  for (const { path, contents } of outputFiles) replaceFile(path, contents)
  for (const name of readdirSync(dist)) {
    if (name.endsWith('.js') && !outputs.includes(name)) rmSync(join(dist, name), { force: true })
  }
  replaceFile(join(dist, stampName), [sourceHash, ...outputs].join('\n'))
  return true
}
