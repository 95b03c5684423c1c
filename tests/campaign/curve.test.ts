import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { packageRoot } from '../../engine/hosts/node/package-root.ts'
import { figuresOf, levelsIn } from './sample.ts'

const GAMES = 150
const folders = readdirSync(join(packageRoot, 'levels')).sort((a, b) => parseInt(a) - parseInt(b))
const JOURNEY = folders.slice(0, 5)

const played = new Map()
function casualOn(level) {
  if (!played.has(level.id)) played.set(level.id, figuresOf(level, 'casual', GAMES))
  return played.get(level.id)
}
const ratesIn = (folder) => Promise.all(levelsIn(folder).map(async (level) => (await casualOn(level)).winRate))
const meanOf = (rates) => rates.reduce((sum, rate) => sum + rate) / rates.length

describe.each(folders)('%s', (folder) => {
  const levels = levelsIn(folder)

  // A test for each level, so that none comes near the time limit however busy the machine is.
  test.each(levels)('casual wins $name one game in five or more', async (level) => {
    expect((await casualOn(level)).winRate).toBeGreaterThanOrEqual(0.2)
  })

  test('wins get one, two and three stars, wherever chance has a part', async () => {
    for (const level of levels.filter(({ stars, refills }) => stars && refills !== false)) {
      const { stars, wins } = await casualOn(level)
      expect(Math.min(...stars) / wins, level.name).toBeGreaterThan(0.05)
    }
  })

  test('its second half is harder than its first', async () => {
    const rates = await ratesIn(folder)
    const half = rates.length >> 1
    expect(meanOf(rates.slice(half))).toBeLessThan(meanOf(rates.slice(0, half)))
  })
})

test('casual wins the first five levels nine times in ten', async () => {
  expect(Math.min(...(await ratesIn(JOURNEY[0])).slice(0, 5))).toBeGreaterThanOrEqual(0.9)
})

test('each chapter of the journey is harder than the last, opens gently, and has a breather', async () => {
  const chapters = await Promise.all(JOURNEY.map(ratesIn))
  const means = chapters.map(meanOf)
  expect(means).toEqual(means.toSorted((a, b) => b - a))
  for (const [index, rates] of chapters.entries()) {
    const rises = rates.slice(1).map((rate, before) => rate - rates[before])
    expect(Math.max(...rises), JOURNEY[index]).toBeGreaterThan(0.02)
    expect(rates[0], JOURNEY[index]).toBeGreaterThan(rates.at(-1) + 0.15)
  }
})

test('a special comes by level 2, a blocker by level 4, and then something new in every three levels', () => {
  const opening = levelsIn(JOURNEY[0])
  expect(opening[1].mechanics).toContain('line')
  expect(opening[3].mechanics).toContain('crate')
  const metBy = (count) => new Set(opening.slice(0, count).flatMap(({ mechanics }) => mechanics)).size
  for (let count = 3; count <= opening.length; count++) expect(metBy(count)).toBeGreaterThan(metBy(count - 3))
})
