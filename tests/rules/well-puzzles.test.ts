import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import type { BotKind } from '../../game/core/bots.ts'
import { Random } from '../../game/core/random.ts'
import { BUILT_IN_CATALOG } from '../../game/grid/catalog.ts'
import { readLevel, startSession } from '../../game/modes/levels.ts'
import { wellBot } from '../../game/well/bots/index.ts'
import { constants } from './play.ts'
import type { WellSession } from './well-play.ts'

const SOLUTIONS = {
  '10 Column Temple/01-three-in-a-row.lvl': 'd:0',
  '10 Column Temple/02-round-and-round.lvl': 'b:1',
  '10 Column Temple/03-on-the-slant.lvl': 'b:2',
  '10 Column Temple/04-knock-on.lvl': 'a:1',
  '10 Column Temple/05-the-prism.lvl': 'a:0',
  '10 Column Temple/06-cornerstones.lvl': 'c:0 d:2',
  '10 Column Temple/07-twin-pillars.lvl': 'd:1 c:0',
  '10 Column Temple/08-temple-steps.lvl': 'c:2 c:0',
  '10 Column Temple/09-the-valley.lvl': 'c:1 d:2',
  '11 Capsule Clinic/01-first-dose.lvl': 'e:up',
  '11 Capsule Clinic/02-double-dose.lvl': 'c:left',
  '11 Capsule Clinic/03-out-on-a-limb.lvl': 'c:left',
  '11 Capsule Clinic/04-loose-end.lvl': 'c:left',
  '11 Capsule Clinic/05-crossroads.lvl': 'e:left d:right',
  '11 Capsule Clinic/06-trapdoor.lvl': 'd:left e:right',
  '11 Capsule Clinic/07-under-the-crust.lvl': 'c7:right',
  '11 Capsule Clinic/08-slow-release.lvl': 'b:up c:up d:up',
  '11 Capsule Clinic/09-drip-feed.lvl': 'b:right c:right d:right',
}
/** Their blocks come by chance. */
const FINALES = ['10 Column Temple/10-excavation.lvl', '11 Capsule Clinic/10-heartburn.lvl']

const urlOf = (path: string) => new URL(`../../levels/${path}`, import.meta.url)
const levelIn = (file: string) => readLevel(readFileSync(urlOf(file)), file, BUILT_IN_CATALOG)

function winsOf(file: string, kind: BotKind, games: number) {
  const level = levelIn(file)
  const isWon = (seed: number) => {
    const { game } = startSession(level, constants, seed) as WellSession
    const bot = wellBot(kind, game, new Random(seed))
    for (let move = bot.choose(); move; move = bot.choose()) expect(game.play(move)).toBeUndefined()
    return game.status === 'won'
  }
  return [...new Array(games).keys()].filter(isWon).length
}

test('every level of columns and capsules is played here', () => {
  const chapters = ['10 Column Temple', '11 Capsule Clinic']
  const files = chapters.flatMap((chapter) => readdirSync(urlOf(chapter)).map((file) => `${chapter}/${file}`))
  expect(files.filter((file) => file.endsWith('.lvl')).sort()).toEqual([...Object.keys(SOLUTIONS), ...FINALES].sort())
})

test.each(Object.entries(SOLUTIONS))('%s is won by %s and by its hints, and seldom by chance', (file, moves) => {
  const { level, game } = startSession(levelIn(file), constants, 1) as WellSession
  expect([level.warnings, game.openingSteps]).toEqual([[], []])
  for (const move of moves.split(' ')) expect(game.play(move)).toBeUndefined()
  expect(game.stars).toBe(3)
  expect(winsOf(file, 'expert', 1)).toBe(1)
  expect(winsOf(file, 'random', 100)).toBeLessThan(30)
})

test.each(FINALES)('%s is mostly won by the greedy bot, and seldom by chance', (file) => {
  expect(winsOf(file, 'greedy', 20)).toBeGreaterThan(15)
  expect(winsOf(file, 'random', 20)).toBeLessThan(5)
})
