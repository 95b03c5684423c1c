import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { nodeFiles } from '../../engine/hosts/node/files.ts'
import { packageRoot } from '../../engine/hosts/node/package-root.ts'
import { loadDefinition } from '../../game/content/constants/load.ts'
import { initGame } from '../../game/tools/workshop/init.ts'
import { m3engine } from '../cli/run.ts'
import { folderWith } from '../resources/scratch.ts'

const gameWith = (constants) => folderWith({ 'my/levels/a.lvl': 'size: 6x6', 'my/constants.ts': constants })

test('init makes a game that passes its check', () => {
  const cwd = folderWith({})
  const stdout = expect.stringContaining('Play it with: npx m3engine ./fruit-salad\n')
  expect(m3engine(cwd, ['init', 'fruit-salad'])).toMatchObject({ status: 0, stderr: '', stdout })
  const root = join(cwd, 'fruit-salad')
  expect(readdirSync(root).sort()).toEqual(
    'README.md constants.ts fonts levels mechanics shaders sounds textures'.split(' '),
  )
  expect(readFileSync(join(root, 'constants.ts'), 'utf8')).toContain("\n  title: 'Fruit Salad',")
  expect(m3engine(root, ['check'])).toMatchObject({ status: 0, stderr: '', stdout: expect.stringMatching(/3 levels/) })
})

test('init overwrites nothing, and adds no levels to a game that has some', () => {
  const root = join(gameWith('// mine'), 'my')
  expect(initGame(root).kept).toEqual(['constants.ts'])
  expect(readFileSync(join(root, 'constants.ts'), 'utf8')).toBe('// mine')
  expect(readdirSync(join(root, 'levels'))).toEqual(['a.lvl'])
  expect(initGame(root).written).toEqual([])
})

test('init says when a file is in the way', () => {
  const { status, stderr } = m3engine(folderWith({ taken: '' }), ['init', 'taken'])
  expect([status, stderr]).toEqual([
    1,
    'taken: not made into a game, because a file stands where its folder should be\n',
  ])
})

test("simulate and playtest use the constants of the level's game, from inside it or outside", () => {
  const cwd = gameWith('export const constants = { swap: { moves: 3, target: 900000 } }')
  expect(JSON.parse(m3engine(join(cwd, 'my'), ['simulate', 'levels/a.lvl', '--json']).stdout).movesLeft).toBe(3)
  const { stdout } = m3engine(cwd, ['playtest', 'my/levels', '--games', '4', '--json'])
  expect(JSON.parse(stdout)).toMatchObject([{ wins: 0, moves: 12 }])
})

test("a game's constants are found from a folder above it, and for a level outside its levels folder", () => {
  const cwd = folderWith({
    'my/levels/a.lvl': 'size: 6x6',
    'my/drafts/b.lvl': 'size: 6x6',
    'my/constants.ts': 'export const constants = { swap: { moves: 3, target: 900000 } }',
  })
  const { stdout } = m3engine(cwd, ['playtest', '.', '--games', '4', '--json', '--jobs', '1'])
  expect(JSON.parse(stdout)).toMatchObject([{ moves: 12 }, { moves: 12 }])
  expect(m3engine(gameWith('export const oops = {}'), ['check', '.']).status).toBe(1)
})

test('games are playtested together only if their rule numbers agree', () => {
  const playtestWith = (constants) => {
    const files = { 'my/levels/a.lvl': 'size: 6x6', 'my/constants.ts': constants, 'plain/levels/a.lvl': 'size: 6x6' }
    return m3engine(folderWith(files), ['playtest', 'my/levels', 'plain/levels', '--games', '1', '--jobs', '1'])
  }
  expect(playtestWith("export const text = { title: 'Mine' }").status).toBe(0)
  expect(playtestWith('export const constants = { swap: { moves: 3 } }')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('"my" and the built-in game have different rule numbers'),
  })
})

test.each(['check', 'simulate', 'playtest', 'tune'])('%s fails on a misspelt constant', (command) => {
  const cwd = join(gameWith('export const constants = {\n  swap: { move: 3 },\n}'), 'my')
  expect(m3engine(cwd, [command, 'levels/a.lvl'])).toMatchObject({
    status: 1,
    stderr: 'constants.ts:2:11: error: constants.swap has no "move"; did you mean "moves"?\n',
  })
})

test('the second theme is sound, has no file that goes unused, and has a front door of its own', () => {
  const theme = join(packageRoot, 'themes', 'tidepool')
  expect(m3engine(theme, ['check'])).toMatchObject({ status: 0, stderr: '' })
  const { definition } = loadDefinition(nodeFiles, theme)
  const { logo, titleBackdrop } = definition.textures
  const own = readdirSync(join(theme, 'textures')).map((name) => name.replace(/[.@].*/, ''))
  expect(own).toEqual(expect.arrayContaining([logo, titleBackdrop]))
  expect(JSON.stringify([definition.text, definition.badges, definition.textures])).not.toMatch(/starfall|\bpip\b/i)
})
