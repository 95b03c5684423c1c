import { gunzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { PHONE, useChromium } from './driver.ts'
import { releaseOf, useGames } from './export-game.ts'

const chromium = useChromium()
const games = useGames()
const MAGENTA = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z" fill="#f0f"/></svg>'

function scriptsOf(site) {
  const { code, lateScripts } = releaseOf(site)
  const late = Object.values(lateScripts).map(({ name }) => gunzipSync(site.get(`data/${name}`)))
  return { first: String(site.get(`data/${code.name}`)), late: late.join() }
}

test("a scene is told on a phone, with its portrait, by Ink's runtime alone, which the first frame does not wait for", async () => {
  const built = await games.build({
    'story/before-plain.ink': 'Tom (sad): Which way?\n* [Left.] -> END\n* [Right.] Tom: {1 + 1} miles.',
    'textures/face-tom.svg': MAGENTA,
  })
  const { first, late } = scriptsOf(built)
  expect([first, late].map((code) => code.includes('inkVersion'))).toEqual([false, true])
  expect(late).not.toContain('Divert target not found')
  expect(String(built.get('licences.txt'))).toContain('inkjs')

  const game = await chromium.open(`${(await games.host(built)).url}?mute`, { viewport: PHONE })
  for (const id of ['play', 'level:plain', 'choice-1']) await game.click(id)
  await game.reach('scene', ({ words }) => words === '2 miles.')
  await game.shows(({ data }) => data.includes(Buffer.from([255, 0, 255, 255, 255, 0, 255, 255])), true)
  await game.click('next')
  await game.until(() => game.screen.name !== 'scene')
  expect(Object.values(await game.stored()).join()).toContain('Right.')
  expect(game.stderr).toBe('')
})

test('a story in plain text needs no Ink', async () => {
  const built = await games.build({ 'story/before-plain.txt': 'Once upon a time.' })
  expect(Object.values(scriptsOf(built)).join()).not.toContain('inkVersion')
  const game = await chromium.open(`${(await games.host(built)).url}?mute`)
  for (const id of ['play', 'level:plain']) await game.click(id)
  expect((await game.reach('scene')).words).toBe('Once upon a time.')
})
