import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { bundle } from '../../scripts/bundle.mjs'
import { playerEntries } from '../../scripts/compile-player.mjs'
import { webEntries } from '../../scripts/compile-web.mjs'
import { isInstalled } from '../../scripts/dependencies.mjs'
import { scratchFolder } from './fake-machine.ts'

describe('the bundle', () => {
  async function builtProject() {
    const project = scratchFolder()
    project.write('package.json', '{ "type": "module" }')
    project.write('defaults.ts', 'export const moves = "twenty"')
    project.write('engine/slow.worker.ts', 'console.log("worker")')
    for (const entry of ['game/index.ts', ...webEntries, ...playerEntries]) project.write(entry)
    project.write(
      'game/entries/command.ts',
      'console.log((await import("../../defaults.ts")).moves); if (process.argv[2]) await import("./late.ts")',
    )
    for (const path of [
      'game/entries/launcher.ts',
      ...['compiled', 'cache', 'borrowed', 'heap'].map((name) => `engine/hosts/node/${name}.ts`),
    ])
      project.write(path, readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8'))
    project.write(
      'engine/hosts/node/native/locate.ts',
      `export const cacheRoot = () => ${JSON.stringify(project.path('cache'))}`,
    )
    project.write('engine/hosts/node/driver.ts', 'export const preloadDriver = () => {}')
    project.write('game/entries/late.ts', 'import { word } from "noisy"; console.log(word)')
    project.write('node_modules/noisy/index.js', 'console.log("loaded"); exports.word = "used"')
    await bundle(project.root)
    const run = (name: string, ...args) =>
      execFileSync(process.execPath, [project.path(name), ...args], { encoding: 'utf8' }).trim()
    return { ...project, run }
  }

  test('has the command line and each worker as entries, and loads a package only once its user is imported', async () => {
    const project = await builtProject()
    expect([project.run('dist/cli.cjs'), project.run('dist/slow.worker.js')]).toEqual(['twenty', 'worker'])
    expect(project.run('dist/cli.cjs', 'late').split(/\s+/)).toEqual(['twenty', 'loaded', 'used'])
  })

  test('is redone when defaults.ts changes, and only then', async () => {
    const project = await builtProject()
    const fileCount = readdirSync(project.path('dist')).length
    expect(await bundle(project.root)).toBe(false)
    project.write('defaults.ts', 'export const moves = "thirty"')
    await bundle(project.root)
    expect(project.run('dist/cli.cjs')).toBe('thirty')
    expect(readdirSync(project.path('dist'))).toHaveLength(fileCount)
  })

  test('keeps compiled code for each build and command, and makes anew what it cannot use', async () => {
    const project = await builtProject()
    const caches = () => readdirSync(project.path('cache/compiled')).map((name) => `cache/compiled/${name}`)
    const written = () => statSync(project.path(caches()[0])).ino
    project.run('dist/cli.cjs')
    const first = written()
    expect([project.run('dist/cli.cjs'), written()]).toEqual(['twenty', first])
    project.write(caches()[0], 'damaged')
    expect(project.run('dist/cli.cjs')).toBe('twenty')
    expect(readFileSync(project.path(caches()[0]), 'utf8')).not.toBe('damaged')
    project.run('dist/cli.cjs', 'late')
    expect(caches()).toHaveLength(2)
  })

  test('is redone when part of it is gone', async () => {
    const project = await builtProject()
    project.remove('dist/cli.cjs')
    await bundle(project.root)
    expect(project.run('dist/cli.cjs')).toBe('twenty')
  })
})

describe('the install', () => {
  const library = { 'node_modules/library': { version: '1.0.0' } }
  const addon = { 'node_modules/addon': { version: '2.0.0', optional: true } }
  const foreign = { 'node_modules/for-another-system': { version: '3.0.0', optional: true } }
  const lock = { '': { optionalDependencies: { addon: '2.0.0' } }, ...library, ...addon, ...foreign }

  test.each([
    ['is current without the packages of other systems', { ...library, ...addon }, true],
    ['is stale with another version', { ...addon, 'node_modules/library': { version: '0.9.0' } }, false],
    ['is stale without a package', addon, false],
    ['is stale when npm dropped an addon', library, false],
    ['is stale when it never finished', undefined, false],
  ])('%s', (_, packages, expected) => {
    const project = scratchFolder()
    project.write('package-lock.json', JSON.stringify({ packages: lock }))
    if (packages) project.write('node_modules/.package-lock.json', JSON.stringify({ packages }))
    expect(isInstalled(project.root)).toBe(expected)
  })
})
