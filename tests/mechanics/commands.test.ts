import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { nodeFiles } from '../../engine/hosts/node/files.ts'
import { loadDefinition } from '../../game/content/constants/load.ts'
import { BUILT_IN_CATALOG } from '../../game/grid/catalog.ts'
import { readLevel } from '../../game/modes/levels.ts'
import { withProp } from '../../game/modes/register.ts'
import { readCheckedGame } from '../../game/tools/export/game.ts'
import { playtest } from '../../game/tools/playtest/playtest.ts'
import { startWorkers, thisThread, workersFor } from '../../game/tools/playtest/workers.ts'
import { m3engine } from '../cli/run.ts'
import { folderWith } from '../resources/scratch.ts'
import { BAKE, BAKERY, levelWith, OVEN, readGameWith, RICH_CRATE } from './bakery.ts'

const inside = (folder: string, files: object) =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]))

test("simulate plays by the level's game from anywhere, and its save opens once that is gone", () => {
  const root = folderWith(inside('bakery', BAKERY))
  const run = (...args: string[]) => JSON.parse(m3engine(root, ['simulate', '--json', ...args]).stdout)
  expect(run('bakery/levels/bake.lvl', '--save', 'a.json').layers.oven[1]).toMatch(/^3 /)
  rmSync(join(root, 'bakery'), { recursive: true })
  expect(run('--load', 'a.json', '--moves', 'c1-c2').status).toBe('won')
})

test('a broken mechanic is reported, and stops only the levels that use it', () => {
  const root = folderWith({ ...BAKERY, 'mechanics/oven.mech': `${OVEN}layres: 2`, 'levels/plain.lvl': 'size: 5x5' })
  const [bake, plain] = ['bake', 'plain'].map((name) => m3engine(root, ['simulate', `levels/${name}.lvl`]))
  expect([bake.status, plain.status]).toEqual([1, 0])
  expect(bake.stderr).toMatch(/^mechanics.oven\.mech:7:1: error: .*\n.*bake\.lvl.*whose file has errors/)
})

test('playtest plays the levels of two games, each by its own mechanics', () => {
  const level = { 'levels/a.lvl': levelWith('crate', 'target: 7000') }
  const root = folderWith({
    ...inside('rich', { ...level, 'mechanics/crate.mech': RICH_CRATE }),
    ...inside('poor', level),
  })
  const { stdout } = m3engine(root, ['playtest', 'rich', 'poor', '--games', '10', '--json'])
  const [rich, poor] = JSON.parse(stdout).map(({ winRate }) => winRate)
  expect(rich).toBeGreaterThan(0.7)
  expect(poor).toBe(0)
})

test('tune rewrites a level that has mechanics', () => {
  const root = folderWith({
    ...BAKERY,
    'levels/bake.lvl': levelWith('oven', 'goals: collect 2 cookie, collect 150 donut'),
  })
  const { stdout } = m3engine(root, [
    'tune',
    'levels/bake.lvl',
    '--win-rate',
    '60',
    '--games',
    '200',
    '--write',
    '--by=moves',
    '--json',
  ])
  expect(readFileSync(join(root, 'levels/bake.lvl'), 'utf8')).toContain(`moves: ${JSON.parse(stdout).after}\n`)
})

test('no command writes over a mechanic', () => {
  const root = folderWith(BAKERY)
  const { stderr } = m3engine(root, ['simulate', 'levels/bake.lvl', '--save', 'mechanics/oven.mech'])
  expect(stderr).toContain("that is a mechanic's name")
})

test('threads play a level with mechanics as this one does, unless a program has registered its own', async () => {
  const { root, definition } = readGameWith(BAKERY)
  const workers = await startWorkers(2)
  onTestFinished(workers.close)
  const level = readLevel(levelWith('oven', 'goals: collect 3 cookie, collect 12 donut'), 'a', definition.catalog)
  const method = { definition, bot: 'greedy', seed: 1, pace: 3 } as const
  const [there, here] = await Promise.all(
    [workers, thisThread].map(
      async (workers) => (await playtest([level], { method, workers, games: 40 }))[0].statistics,
    ),
  )
  expect(workersFor(level, workers)).toBe(workers)
  expect(there).toEqual(here)
  expect(there.wins).toBeGreaterThan(0)

  const registered = withProp(BUILT_IN_CATALOG, { name: 'charm', cells: 0, use: (turn) => turn.addMoves(1) })
  const mixed = readLevel(
    `props: charm 1\n${BAKE}`,
    'a',
    loadDefinition(nodeFiles, root, registered).definition.catalog,
  )
  expect((await playtest([mixed], { method, workers, games: 5 }))[0].statistics.wins).toBeGreaterThan(0)
})

test('an export takes the mechanics and nothing beside them, and refuses a broken one', async () => {
  const root = folderWith({ ...BAKERY, 'mechanics/README.txt': '' })
  const paths = (await readCheckedGame(root)).content.map(({ path }) => path.replace(/^[^/]*\//, ''))
  expect(paths.sort()).toEqual(Object.keys(BAKERY).sort())
  writeFileSync(join(root, 'mechanics/draft.mech'), 'type: blokcer')
  await expect(readCheckedGame(root)).rejects.toThrow(/draft\.mech:1:7: error: [^]*Nothing was exported/)
})
