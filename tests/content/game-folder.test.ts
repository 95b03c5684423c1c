import { join } from 'node:path'
import { expect, test } from 'vitest'
import { nodeFiles } from '../../engine/hosts/node/files.ts'
import { packageRoot, sampleRoot } from '../../engine/hosts/node/package-root.ts'
import { defaultDefinition } from '../../game/content/constants/defaults.ts'
import { gameIdOf } from '../../game/content/game-folder.ts'
import { loadLevelFile } from '../../game/content/level-file.ts'
import { builtInContent, ownContent } from '../../game/tools/export/content.ts'
import { openGameFolder } from '../../game/tools/find-game.ts'
import { folderWith } from '../resources/scratch.ts'

test('a game is named after its folder, and its files replace built-in ones', () => {
  const root = join(folderWith({ 'My Game/levels/a.lvl': '', 'My Game/textures/cell.png': '' }), 'My Game')
  const game = openGameFolder(`${root}/`)
  const { folders } = game
  expect(['', 'mine'].map((id) => gameIdOf(game, { id }))).toEqual(['My Game', 'mine'])
  expect(folders.find('textures', 'cell', ['.png'])).toBe(join(root, 'textures/cell.png'))
  expect(folders.find('textures', 'panel', ['.png'])).toBe(join(packageRoot, 'textures/panel.png'))
})

test('the sample has one id, whatever its folder is called', () => {
  expect(openGameFolder()).toMatchObject({ root: packageRoot, name: 'm3engine' })
  expect(openGameFolder(packageRoot).name).toBe('m3engine')
})

test('the sample alone sees and exports the files in sample/', async () => {
  const other = openGameFolder(folderWith({ 'levels/a.lvl': '' }))
  expect(openGameFolder().folders.find('textures', 'face-pip', ['.png'])).toBe(
    join(sampleRoot, 'textures/face-pip.png'),
  )
  expect(other.folders.find('textures', 'face-pip', ['.png'])).toBeUndefined()

  expect((await ownContent(packageRoot)).map(({ path }) => path)).toContain('textures/face-pip.png')
  const carried = [...(await builtInContent()), ...(await ownContent(other.root))]
  expect(carried.filter(({ source }) => source.startsWith(sampleRoot))).toEqual([])
})

test.each([
  ['nowhere', 'there is no such folder'],
  ['levels/a.lvl', 'open a level with --level'],
  ['levels', 'name the folder above this one'],
  ['art', 'it has no "levels" folder'],
])('%s is not a game', (path, cause) => {
  const root = folderWith({ 'levels/a.lvl': '', 'art/a.png': '' })
  expect(() => openGameFolder(join(root, path))).toThrow(cause)
})

test('a level past the size limit is refused in the usual form', () => {
  const path = join(folderWith({ 'huge.lvl': Buffer.alloc(1024 * 1024 + 1, '1') }), 'huge.lvl')
  expect(() => loadLevelFile(nodeFiles, path, defaultDefinition.catalog)).toThrow(
    `${path}:1:1: error: the file is too large: the limit is 1 MB`,
  )
})
