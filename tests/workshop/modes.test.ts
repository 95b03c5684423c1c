// What every mode of the table owes a designer. What it owes a player is in tests/screens/modes.test.ts.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { nodeFiles } from '../../engine/hosts/node/files.ts'
import { packageRoot } from '../../engine/hosts/node/package-root.ts'
import { Campaign } from '../../game/content/campaign.ts'
import { Locks } from '../../game/content/locks.ts'
import { defaultDefinition } from '../../game/content/constants/defaults.ts'
import { loadDefinition } from '../../game/content/constants/load.ts'
import { readDefinition } from '../../game/content/constants/read.ts'
import { formatProblem } from '../../game/core/problems.ts'
import { MODE_NAMES } from '../../game/modes/levels.ts'
import { wordsIn } from '../../game/tools/check/used.ts'
import { builtInContent } from '../../game/tools/export/content.ts'
import { readCheckedGame } from '../../game/tools/export/game.ts'
import { under } from '../../game/tools/export/item.ts'
import { forModesOf } from '../../game/tools/export/modes.ts'
import { levelOf, usedPictures } from '../../game/tools/export/web/used.ts'
import { playtest } from '../../game/tools/playtest/playtest.ts'
import { tune } from '../../game/tools/playtest/tune.ts'
import { initGame } from '../../game/tools/workshop/init.ts'
import { m3engine } from '../cli/run.ts'
import { level, using } from '../playtest/setup.ts'
import { folderWith } from '../resources/scratch.ts'
import { openSave } from '../storage/games.ts'

const { textures, text, editor, online } = defaultDefinition
const campaignIn = (root: string) =>
  new Campaign(nodeFiles, root, loadDefinition(nodeFiles, root).definition.catalog, expect.fail)
const sample = campaignIn(packageRoot)

describe.each(MODE_NAMES)('%s', (mode) => {
  const newGame = () => initGame(folderWith({}), mode).root

  test('is offered by the sample, with eight or more levels, of which only the first is open at the start', () => {
    expect(loadDefinition(nodeFiles, packageRoot).definition.constants.menu.modes).toContain(mode)
    const entries = sample.entries.filter((entry) => levelOf(entry).mode === mode)
    expect(entries.length).toBeGreaterThanOrEqual(8)
    expect(
      entries
        .slice(0, 2)
        .map((entry) => new Locks(sample, { resultOf: () => undefined, predatesGates: true }).isOpen(entry)),
    ).toEqual([true, false])
  })

  test('has a name, a new level and a level for quick matches', () => {
    for (const table of [text.modeNames, editor.templates, online.match.levels]) expect(table).toHaveProperty(mode)
  })

  test('has a save among the fixtures, which opens and plays on', () => {
    const { session } = openSave(join(packageRoot, `tests/fixtures/saves/modes/${mode}.json`))
    expect([session.level.mode, session.events.length]).toEqual([mode, 12])
    expect(session.play(session.game.legalMoves()[0]).accepted).toBe(true)
  })

  test('has starter levels with no warning, which a bot wins', async () => {
    const levels = campaignIn(newGame()).entries.map(levelOf)
    expect(levels.map((level) => [level.mode, level.warnings])).toEqual(Array(3).fill([mode, []]))
    for (const { level, statistics } of await playtest(levels, using({ bot: 'greedy' }, 6)))
      expect(statistics.winRate, level.name).toBeGreaterThan(0.8)
  })

  test('is tuned', async () => {
    const tunable = level(`mode: ${mode}\nsize: 8x12\ncolors: 3\nmoves: 20\ntarget: 100`)
    const { check } = await tune(tunable, { ...using({}, 100), winRate: 0.5 })
    expect(Math.abs(check.winRate - 0.5)).toBeLessThan(0.2)
  })

  test("is exported with all its own pictures and sounds, and with no other mode's", async () => {
    const root = newGame()
    const game = await readCheckedGame(root)
    expect([game.modes, game.warnings]).toEqual([[mode], 0])
    const web = usedPictures(game).map(({ name }) => `engine/textures/${name}.png`)
    const desktop = forModesOf(game, under('engine', await builtInContent())).map(({ path }) => path)
    for (const other of MODE_NAMES.filter((name) => name in textures)) {
      const pictures = wordsIn(textures[other]).map((name) => `engine/textures/${name}.png`)
      const sounds = readdirSync(join(packageRoot, 'sounds')).flatMap((name) =>
        name.startsWith(`${other}-`) ? `engine/sounds/${name}` : [],
      )
      for (const [shipped, files] of [
        [web, pictures],
        [desktop, [...pictures, ...sounds]],
      ])
        expect(files.filter((path) => shipped.includes(path))).toEqual(other === mode ? files : [])
    }
  })
})

test('an export keeps a mode that only a level uses, and a picture of an absent mode that the game uses elsewhere', async () => {
  const root = folderWith({
    'levels/a.lvl': 'mode: link\nsize: 6x6',
    'constants.ts': `export const textures = { ghost: '${textures.tap.bond}' }`,
  })
  const game = await readCheckedGame(root)
  const names = usedPictures(game).map(({ name }) => name)
  expect(game.modes).toEqual(['swap', 'drop', 'link'])
  expect([textures.link.thread, textures.tap.bond, textures.tap.pieces[0]].map((name) => names.includes(name))).toEqual(
    [true, true, false],
  )
})

test.each([
  ["['swap', 'colums']", /:1:52: error: .*"colums", which is no mode; did you mean "columns"\?/],
  ["['Tap']", /did you mean "tap"\?/],
  ["['chess']", /no mode; use: swap, /],
  ['[]', /:1:43: error: .*one mode or more/],
  ["['tap', 'tap']", /each once/],
  ["'tap'", /must be a list/],
])('the modes %s are refused, and the usual ones stand', (list, message) => {
  const { definition, problems } = readDefinition(
    `export const constants = { menu: { modes: ${list} } }`,
    'constants.ts',
  )
  expect(problems.map(formatProblem)).toEqual([expect.stringMatching(message)])
  expect(definition.constants.menu.modes).toEqual(['swap', 'drop'])
})

test('init --mode makes a game that passes check, and names a near miss', () => {
  const folder = folderWith({})
  expect(m3engine(folder, ['init', 'g', '--mode', 'lnik'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('did you mean "link"?'),
  })
  expect(m3engine(folder, ['init', 'g', '--mode', 'link']).status).toBe(0)
  expect(m3engine(folder, ['check', 'g'])).toMatchObject({ status: 0, stderr: '' })
  expect(m3engine(folder, ['init', 'g', '--mode', 'tap']).stdout).toContain("menu: { modes: ['tap'] }")
})
