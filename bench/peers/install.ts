import { existsSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Need } from '../../engine/hosts/node/native/needs.ts'
import { hasProgram } from '../../engine/hosts/node/native/probes.ts'
import { chromium } from '../../scripts/browsers.mjs'
import { runStep } from '../../scripts/project.mjs'
import { cacheFolder } from '../workspace.ts'

export const MATCH3_VERSION = '0.0.3'
const PIXI_VERSION = '8.23.0'
/** The commit of the first release. */
const RELEASE = '6eaa5ef'

export const peerEngines: Need[] = [
  chromium,
  { description: 'LÖVE', isMet: () => hasProgram('love'), packages: { apt: 'love' } },
  { description: 'Godot 3', isMet: () => hasProgram('godot3'), packages: { apt: 'godot3' } },
]

/** Beside the built programs, where the one that imports it finds it. */
export function installMatch3(): void {
  install(cacheFolder, 'match3', MATCH3_VERSION)
}

/** In a folder of its own, since npm removes the packages that it was not asked for. */
export function installPixi(): void {
  install(join(cacheFolder, 'pixi'), 'pixi.js', PIXI_VERSION)
}

/** Takes the first release from the project's history, and builds it with its own scripts. Returns its folder. */
export function installRelease(): string {
  const folder = join(cacheFolder, RELEASE)
  if (existsSync(join(folder, 'dist/cli.js'))) return folder
  mkdirSync(folder, { recursive: true })
  runStep('git', ['archive', '--output', `${folder}.tar`, RELEASE])
  runStep('tar', ['-xf', `${folder}.tar`, '-C', folder])
  runStep(process.execPath, [join(folder, 'scripts/build.mjs')])
  return folder
}

function install(folder: string, name: string, version: string): void {
  if (existsSync(join(folder, 'node_modules', name, 'package.json'))) return
  const quietly = ['--no-save', '--ignore-scripts', '--no-audit', '--no-fund']
  runStep('npm', ['install', '--prefix', folder, ...quietly, `${name}@${version}`])
}
