import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { defaultDefinition } from '../../game/content/constants/defaults.ts'
import { readSave } from '../../game/storage/save-file.ts'
import { readTries } from '../../game/tools/playtest/friends/read.ts'
import { sandbox } from '../window/moves.ts'
import { useChromium, type PageGame } from './driver.ts'
import { exportTrial, useSite } from './games.ts'

const chromium = useChromium()
const used = useSite()
const { at } = used

const beside = (game: PageGame, url: string) => chromium.open(url, { context: game.page.browserContext() })
const autosaves = async (game) => Object.keys(await game.stored()).filter((path) => path.includes('autosave'))

async function move(game: PageGame) {
  await game.page.bringToFront()
  game.clickCells('d3', 'c3')
  return game.until(() => (game.screen.name !== 'play' || game.screen.moves === 1) && game.screen)
}

async function saveAs(game: PageGame, name: string) {
  game.press('p')
  await game.click('save')
  await game.reach('save')
  game.type(name)
  game.press('Return')
  await game.reach('play', ({ message }) => message === 'Game saved')
}

test('two tabs each keep their wins and their settings', async () => {
  const first = await chromium.open(at('easy'))
  const second = await beside(first, at('easy-too'))
  for (const [game, setting] of [
    [first, 'autoHint'],
    [second, 'reducedMotion'],
  ] as const) {
    await game.page.bringToFront()
    game.press('p')
    await game.click('settings')
    await game.click(setting)
    await game.click('back')
    await game.click('resume')
    await game.reach('play')
    await move(game)
    await game.reach('won')
  }
  const stored = await second.stored()
  expect(stored['/data/trial/progress.json']).toMatch(/"easy"[^]*"easy-too"/)
  expect(JSON.parse(stored['/data/trial/settings.json'])).toMatchObject({ autoHint: false, reducedMotion: true })
})

test("a tab leaves another's autosave alone, and takes it over once that tab is killed", async () => {
  const first = await chromium.open(at('long'))
  await move(first)
  const second = await beside(first, at('long'))
  await move(second)
  const kept = await autosaves(second)
  expect(kept).toHaveLength(2)

  // A tab that is killed hears no `pagehide`.
  await second.evaluate(() => void (Storage.prototype.removeItem = () => undefined))
  await second.kill()
  const isOnlyTab = () => Object.keys(localStorage).filter((key) => key.includes(':open:')).length === 1
  await first.page.waitForFunction(isOnlyTab, { polling: 50, timeout: first.patience })
  const third = await beside(first, at('long'))
  await move(third)
  const now = await autosaves(third)
  expect([now.length, now.filter((path) => kept.includes(path)).length]).toEqual([2, 1])
})

test('another game on the same site has its own progress', async () => {
  const first = await chromium.open(at('long'))
  await move(first)
  const folder = await exportTrial(sandbox(), 'other')
  used.site.alter = (name) => readFileSync(join(folder, name))
  const other = await chromium.open(at(), {
    context: first.page.browserContext(),
    prepare: (page) => page.setBypassServiceWorker(true),
  })
  expect(other.widget('continue')).toBeUndefined()
})

test.each([
  ['refused', () => void Object.defineProperty(window, 'localStorage', { get: () => document.querySelector('?') })],
  [
    'full',
    () => {
      for (let size = 1 << 22, key = 0; size >= 1;) {
        try {
          localStorage.setItem(String(key++), 'x'.repeat(size))
        } catch {
          size >>= 1
        }
      }
    },
  ],
])('with storage %s the game says so once, and plays on', async (_, spoil) => {
  const game = await chromium.open(at('long'), { prepare: (page) => page.evaluateOnNewDocument(spoil) })
  game.clickCells('d3', 'c3')
  expect((await game.reach('message')).message).toMatch(/not keeping your progress/)
  await game.click('ok')
  await game.reach('play')
  const told = game.events.length
  await saveAs(game, 'For now')
  game.press('p')
  await game.click('load')
  await game.reach('saves', ({ saves }) => saves.includes('For now'))
  expect(game.events.slice(told).filter(({ name }) => name === 'message')).toEqual([])
})

test("a player's tries leave as one file that playtest reads", async () => {
  const box = sandbox()
  const game = await chromium.open(at('long'))
  await game.page.browserContext().setDownloadBehavior({ policy: 'allow', downloadPath: box.root })
  const { score } = await move(game)
  game.press('p')
  await game.click('give-up')
  await game.reach('lost')
  await game.page.goto(`${at()}${at().includes('?') ? '&' : '?'}trace-ui`)
  await game.click('saves')
  await game.click('save-replays')
  const [name] = /\S+\.json/.exec((await game.reach('message')).message)
  await game.until(() => existsSync(join(box.root, name)))
  expect(readTries(box.root, '', expect.fail)).toMatchObject([{ status: 'lost', score, level: { id: 'long' } }])
})

test('a save leaves as a file that Node opens, and comes back through the picker', async () => {
  const box = sandbox()
  const game = await chromium.open(at('long'))
  await game.page.browserContext().setDownloadBehavior({ policy: 'allow', downloadPath: box.root })
  const { score } = await move(game)
  await saveAs(game, 'mine')
  game.press('p')
  await game.click('load')
  await game.click('send:0')
  const path = join(box.root, 'mine.json')
  await game.until(() => existsSync(path))
  expect(readSave(box.store, path, defaultDefinition).session.game.score).toBe(score)

  const other = await chromium.open(at())
  await other.click('saves')
  const [picker] = await Promise.all([other.page.waitForFileChooser(), other.click('open-file')])
  await picker.accept([path])
  await other.click('load:0')
  await other.reach('play', (screen) => screen.score === score)
  await other.dropFile('notes.json', 'Not a save')
  expect((await other.reach('message')).message).toMatch(/^notes\.json: this is not a save/)
})
