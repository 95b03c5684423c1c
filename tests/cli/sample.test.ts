import { spawnSync } from 'node:child_process'
import { cpSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { nodeFiles } from '../../engine/hosts/node/files.ts'
import { packageRoot } from '../../engine/hosts/node/package-root.ts'
import { loadDefinition } from '../../game/content/constants/load.ts'
import { DEFAULTS } from '../../game/content/constants/defaults.ts'
import { readDefinition } from '../../game/content/constants/read.ts'
import { folderWith } from '../resources/scratch.ts'

const LEVEL = 'size: 6x6'
const EDITED = `export const text = { title: 'Moon Rocks' }
export const constants = { id: 'moon', swap: { moves: 3, target: 900000 }, window: { width: 640, height: 500 } }`

/** A copy of the package with an edited sample, and another game inside it that has no constants. */
function editedPackage(constants = EDITED) {
  const root = folderWith({ 'constants.ts': constants, 'levels/own.lvl': LEVEL, 'other/levels/a.lvl': LEVEL })
  for (const name of ['bin', 'dist', 'defaults.ts', 'package.json']) {
    cpSync(join(packageRoot, name), join(root, name), { recursive: true })
  }
  for (const name of ['node_modules', 'templates', 'sample', 'textures', 'sounds', 'fonts', 'shaders']) {
    symlinkSync(join(packageRoot, name), join(root, name), 'junction')
  }
  const elsewhere = folderWith({ 'loose.lvl': LEVEL })
  const run = (cwd: string, ...args: string[]) =>
    spawnSync(process.execPath, [join(root, 'bin/m3engine.js'), ...args], { cwd, encoding: 'utf8' })
  return { root, elsewhere, run }
}

test("the sample's constants are sound, and give it its released id", () => {
  const { definition, problems } = loadDefinition(nodeFiles, packageRoot)
  expect([problems, definition.constants.id]).toEqual([[], 'm3engine'])
})

test("the sample's constants count for its own levels, and for no other game's", () => {
  const { root, elsewhere, run } = editedPackage()
  const movesOf = (cwd, file) => JSON.parse(run(cwd, 'simulate', file, '--json').stdout).movesLeft
  expect(movesOf(elsewhere, join(root, 'levels/own.lvl'))).toBe(3)
  expect(JSON.parse(run(elsewhere, 'playtest', '--games', '4', '--json').stdout)).toMatchObject([{ moves: 12 }])
  expect([movesOf(root, 'other/levels/a.lvl'), movesOf(elsewhere, 'loose.lvl')]).toEqual([20, 20])
})

test("a mistake in the sample's constants fails its check alone", () => {
  const { root, elsewhere, run } = editedPackage('export const txet = {}')
  expect(run(elsewhere, 'check')).toMatchObject({ status: 1, stderr: expect.stringContaining('no group "txet"') })
  expect(run(root, 'check', 'other')).toMatchObject({ status: 0, stderr: '' })
})

test("a new game's constants are short, with the title first, whatever the sample's say", () => {
  const { elsewhere, run } = editedPackage()
  run(elsewhere, 'init', 'new')
  const source = readFileSync(join(elsewhere, 'new/constants.ts'), 'utf8')
  expect(source.split('\n').length).toBeLessThan(40)
  expect(/^ +\w+:.*/m.exec(source)[0]).toBe("  title: 'New',")
  const { definition, problems } = readDefinition(source, 'constants.ts')
  expect(definition.constants).toMatchObject({
    ...{ id: 'new', window: DEFAULTS.constants.window },
    ...{ menu: { modes: ['swap'], map: true }, balancing: { bot: 'casual' } },
  })
  const uncommented = readDefinition(source.replace(/^( +)\/\/ (?=\w+: )/gm, '$1'), 'constants.ts')
  expect([problems, uncommented.problems, uncommented.definition.textures.logo]).toEqual([[], [], 'my-logo'])
})

test("the window opens by the sample's constants, and another game's by the defaults", () => {
  const { root, elsewhere, run } = editedPackage()
  const sizeOf = (...args: string[]) => {
    expect(run(elsewhere, ...args, '--screenshot', 'shot.png', '--data-dir', 'data').status).toBe(0)
    const png = readFileSync(join(elsewhere, 'shot.png'))
    return [png.readUInt32BE(16), png.readUInt32BE(20)]
  }
  expect(sizeOf()).toEqual([640, 500])
  expect(sizeOf(join(root, 'other'))).toEqual([1120, 720])
})

test("the sample's export carries its constants as the game's, and not as the engine's", () => {
  const { elsewhere, run } = editedPackage()
  const folder = /To try it: +(.*)/.exec(run(elsewhere, 'export', '--compression', '0').stdout)?.[1] ?? ''
  expect(folder).toContain('Moon-Rocks-')
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => path.replaceAll('\\', '/'))
  expect(paths.filter((path) => /constants\.ts$|\.lvl$|\.worker\.js$/.test(path)).sort()).toEqual(
    ['game/m3engine/constants.ts', 'game/m3engine/levels/own.lvl', 'dist/host.worker.js'].map((path) =>
      expect.stringContaining(path),
    ),
  )
}, 120_000)
