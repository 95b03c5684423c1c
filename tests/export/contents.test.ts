import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { ownContent } from '../../game/tools/export/content.ts'
import { fileNameOf } from '../../game/tools/export/layout.ts'
import { libraryItems, refuseRootedNode } from '../../game/tools/export/libraries.ts'
import { Packages } from '../../game/tools/export/packages.ts'
import { folderWith, LEVEL, pathsOf } from './scratch.ts'

describe("a game's own files", () => {
  test('are its content and its papers, without saves, notes, litter or earlier exports', async () => {
    const wanted = [
      'CREDITS.md',
      'LICENSE',
      'Levels/1 Ä/a.LVL',
      'Levels/1 Ä/chapter.txt',
      'constants.ts',
      'fonts/OFL.txt',
      'fonts/a.ttc',
      'textures/gems/a.png',
    ]
    const unwanted = ['.git/HEAD', 'notes.md', 'save.json', 'Levels/save.json', 'export/Old/textures/a.png']
    const litter = ['textures/.DS_Store', 'textures/Thumbs.db', 'textures/a.psd', 'textures/a.png~']
    const root = folderWith(Object.fromEntries([...wanted, ...unwanted, ...litter].map((path) => [path, ''])))
    expect(pathsOf(await ownContent(root))).toEqual(wanted)
  })

  test('include what links lead to, but for a loop or a dead end', async () => {
    const root = folderWith({ 'levels/a.lvl': LEVEL })
    symlinkSync(folderWith({ 'star.png': '' }), join(root, 'textures'), 'junction')
    symlinkSync(join(root, 'levels'), join(root, 'levels/again'), 'junction')
    symlinkSync(join(root, 'nowhere'), join(root, 'sounds'), 'junction')
    expect(pathsOf(await ownContent(root))).toEqual(['levels/a.lvl', 'textures/star.png'])
  })
})

test.each([
  ["Zoë's  Gems & 宝石", "Zoë's Gems & 宝石"],
  ['../Gems: "Two"?', 'Gems Two'],
  ['--help\n100%.', 'help 100'],
  ['NUL', 'Play NUL'],
  ['Runtime', 'Play Runtime'],
  ['???', 'Play'],
  ['💎'.repeat(80), '💎'.repeat(50)],
])('the title %j names the file %j', (title, name) => {
  expect(fileNameOf(title)).toBe(name)
})

describe('packages', () => {
  const pack = (place, name, version, needs: string[] = []) => ({
    [`${place}/package.json`]: JSON.stringify({
      ...{ name, version, license: 'MIT', author: 'Ada' },
      dependencies: Object.fromEntries(needs.map((need) => [need, '*'])),
    }),
    [`${place}/index.js`]: `module.exports = ['${name}@${version}', ${needs.map((need) => `require('${need}')`)}]`,
    [`${place}/index.d.ts`]: '',
  })

  async function gathered() {
    const root = folderWith({
      ...pack('.', 'engine', '1', ['a', 'b', 'server']),
      ...pack('node_modules/a', 'a', '1', ['shared']),
      ...pack('node_modules/a/node_modules/shared', 'shared', '2'),
      ...pack('node_modules/b', 'b', '1', ['shared']),
      ...pack('node_modules/shared', 'shared', '1'),
      ...pack('node_modules/server', 'server', '1'),
    })
    const tree = new Packages()
    await tree.creditLoadedBy('import a from "a"; await import("b/index.js"); const versions = { "server": "1" }', root)
    return tree
  }

  test('each version that the code loads is credited once, and no other package', async () => {
    expect((await gathered()).credits.map(({ name }) => name)).toEqual(['a 1', 'shared 2', 'b 1', 'shared 1'])
  })

  test('one that only names the MIT licence gets its text, under its author', async () => {
    expect((await gathered()).credits[0].texts[0]).toMatch(/Copyright \(c\) Ada\s+Permission is hereby granted/)
  })
})

describe('libraries on Linux', () => {
  const lib = (names) => names.split(' ').map((name) => `/usr/lib64/${name}`)
  const placed = (node, addons) =>
    pathsOf(libraryItems({ byNode: lib(node), byAll: [...lib(node), ...lib(addons)] }, 'linux'))

  test('glibc and the GL driver never travel', () => {
    const glibc = 'linux-vdso.so.1 ld-linux-x86-64.so.2 libc.so.6 libm.so.6 libpthread.so.0 libdl-2.28.so'
    expect(placed(glibc, 'libGL.so.1 libGLX.so.0 libgallium-24.2.8.so libnvidia-glcore.so.550 sdl.node')).toEqual([])
  })

  test("SDL and Node's own are always used, and what a driver shares is a spare", () => {
    expect(placed('libnode.so.115 libstdc++.so.6', 'libSDL2-2.0.so.0 libSDL3.so.0 libmd.so.0')).toEqual([
      'lib/libnode.so.115',
      'spare/libstdc++.so.6/libstdc++.so.6',
      'lib/libSDL2-2.0.so.0',
      'lib/libSDL3.so.0',
      'spare/libmd.so.0/libmd.so.0',
    ])
  })

  test('a Node that reads parts of itself from /usr is refused', () => {
    const defines = ['NODE_OPENSSL_CERT_STORE', 'NODE_SHARED_BUILTIN_UNDICI_UNDICI_PATH=/usr/share/nodejs/undici.js']
    expect(() => refuseRootedNode(defines)).toThrow(/reads \/usr\/share\/nodejs\/undici.js.*\n.*nodejs.org/)
    expect(() => refuseRootedNode(defines.slice(0, 1))).not.toThrow()
  })
})
