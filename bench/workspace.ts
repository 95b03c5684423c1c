import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { build } from 'esbuild'
import { codeOptions } from '../scripts/compile.mjs'
import { inProject } from '../scripts/project.mjs'

/** Kept between runs, and ignored by git. */
export const cacheFolder = inProject('node_modules/.cache/m3engine-bench')

let scratchFolder: string | undefined

/** A path in a folder that goes when the run ends. */
export function scratch(...parts: string[]): string {
  if (!scratchFolder) {
    const folder = (scratchFolder = mkdtempSync(join(tmpdir(), 'm3engine-bench-')))
    process.on('exit', () => rmSync(folder, { recursive: true, force: true }))
  }
  return join(scratchFolder, ...parts)
}

export function writeScratch(name: string, content: string | Uint8Array): string {
  const path = scratch(name)
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, content)
  return path
}

export function builtProgram(name: string): string {
  return join(cacheFolder, `${name}.mjs`)
}

/** Bundles programs/ as the game is bundled. Under tsx, naming each closure would slow the code being measured. */
export async function prepareWorkspace(): Promise<void> {
  const folder = inProject('bench/programs')
  await build({
    entryPoints: readdirSync(folder).map((name) => join(folder, name)),
    outdir: cacheFolder,
    outExtension: { '.js': '.mjs' },
    ...codeOptions,
    // The engine finds its assets from where its bundle lies.
    define: { 'import.meta.url': JSON.stringify(pathToFileURL(inProject('dist/cli.cjs')).href) },
  })
}
