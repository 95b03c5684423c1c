import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { nodeFiles } from '../../engine/hosts/node/files.ts'
import { LaunchMemo } from '../../engine/hosts/node/memo.ts'
import { Campaign } from '../../game/content/campaign.ts'
import { loadDefinition } from '../../game/content/constants/load.ts'
import { parseSource } from '../../game/content/constants/syntax.ts'
import { BUILT_IN_CATALOG } from '../../game/grid/catalog.ts'
import { folderWith } from '../resources/scratch.ts'

vi.mock('../../game/content/constants/syntax.ts', { spy: true })

const CONSTANTS = `export const text = { title: 'Mine', tilte: 'x' }
export const online = { match: { levels: { swap: '1 2 3 4\\n3 4 1 2\\n1 1 2 1\\n4 3 4 3\\n[rock]\\n1 0 0 0\\n0 0 0 0\\n0 0 0 0\\n0 0 0 0' } } }`
let root

beforeEach(() => {
  vi.stubEnv('M3ENGINE_CACHE_DIR', folderWith({}))
  root = folderWith({
    'constants.ts': CONSTANTS,
    'mechanics/rock.mech': 'type: blocker\nplace: solid',
    'textures/a.png': '',
  })
})
afterEach(() => void vi.unstubAllEnvs())

const plain = ({ definition, problems }) => ({ groups: { ...definition, catalog: undefined }, problems })

/** Checks the launch against one with no memo. */
function launch(base = BUILT_IN_CATALOG) {
  const expected = plain(loadDefinition(nodeFiles, root, base))
  const memo = new LaunchMemo('menu')
  vi.mocked(parseSource).mockClear()
  expect(plain(loadDefinition(nodeFiles, root, base, memo))).toEqual(expected)
  memo.finish(undefined)
  return { ...expected, isParsed: vi.mocked(parseSource).mock.calls.length > 0 }
}

test('a second launch has the same values and problems, and parses nothing', () => {
  const first = launch()
  expect(first).toMatchObject({ isParsed: true, problems: [{ line: 1 }] })
  expect(launch()).toEqual({ ...first, isParsed: false })
})

test.each([
  ['constants.ts', CONSTANTS.replace('Mine', 'Ours')],
  ['mechanics/rock.mech', 'type: nonsense'],
  ['textures/piece-star.png', ''],
])('a change to %s counts at once', (path, content) => {
  const { groups, problems } = launch()
  writeFileSync(join(root, path), content)
  expect(launch()).not.toMatchObject({ groups, problems })
})

test("nothing is recalled beside a program's own mechanics", () => {
  const own = { ...BUILT_IN_CATALOG }
  launch(own)
  expect(launch(own).isParsed).toBe(true)
})

test("a level's id is recalled until its file changes, but not one that stood in while the file was locked", () => {
  const game = folderWith({ 'levels/a.lvl': 'id: first' })
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 3_600_000)
  onTestFinished(() => clock.mockRestore())
  const locked = { ...nodeFiles, read: () => expect.fail('locked') }
  const idWith = (files) => {
    const memo = new LaunchMemo('menu')
    const { entries } = new Campaign(files, game, BUILT_IN_CATALOG, expect.fail, memo)
    memo.finish(undefined)
    return entries[0].key
  }
  expect([locked, nodeFiles, locked].map(idWith)).toEqual(['a', 'first', 'first'])
  writeFileSync(join(game, 'levels/a.lvl'), 'id: second')
  expect(idWith(nodeFiles)).toBe('second')
})
