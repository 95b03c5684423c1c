import { expect, onTestFinished, test, vi } from 'vitest'
import { nodeFiles } from '../../engine/hosts/node/files.ts'
import { packageRoot } from '../../engine/hosts/node/package-root.ts'
import { ResourceManager } from '../../engine/resources/resource-manager.ts'
import { Campaign } from '../../game/content/campaign.ts'
import { readCheckedGame } from '../../game/tools/export/game.ts'
import { planStarts } from '../../game/tools/export/web/starts.ts'
import { FIRST, levelOf } from '../../game/tools/export/web/used.ts'
import { memoryBox } from '../screens/driver.ts'

const game = await readCheckedGame(packageRoot)
const campaign = new Campaign(nodeFiles, packageRoot, game.definition.catalog, () => undefined)
const starts = await planStarts(game, campaign)
const partsOfLevel = (key) => starts.levels[campaign.entries.findIndex((entry) => entry.key === key)]

const comesWith = (parts) => (name) => [FIRST, ...parts].includes(starts.pictures.find((one) => one.name === name).part)

async function shownAtStart(level?: string) {
  const picture = vi.spyOn(ResourceManager.prototype, 'picture')
  onTestFinished(() => picture.mockRestore())
  await memoryBox().start({ level })
  return [...new Set(picture.mock.calls.map(([name]) => name))]
}

test('on the web, the menu waits for all that it shows', async () => {
  const shown = await shownAtStart()
  expect(shown).toContain('logo')
  expect(shown.filter(comesWith(starts.menu))).toEqual(shown)
})

/** The last of each chapter, which has the most in it. */
test.each(campaign.chapters.map(({ entries }) => entries.at(-1)))('so does $key', async (entry) => {
  const shown = await shownAtStart(entry.path)
  expect(shown).toContain(levelOf(entry).backdrop ?? entry.chapter.backdrop)
  expect(shown.filter(comesWith(partsOfLevel(entry.key)))).toEqual(shown)
})

test("a level waits neither for the menu's pictures nor for other levels'", () => {
  const own = ['crate-3', 'prop-hammer', 'special-rainbow', 'face-pip', 'backdrop-bramble-orchard']
  const others = ['logo', 'backdrop', 'backdrop-title', 'jelly-1', 'ice-1', 'face-pip-sad', 'badge-star', 'block-star']
  expect([...own, ...others].filter(comesWith(partsOfLevel('hard-nuts')))).toEqual(own)
  expect(['light-star', 'piece-star'].filter(comesWith(partsOfLevel('misty-window')))).toEqual(['light-star'])
})
