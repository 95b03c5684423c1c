import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { nodeFiles } from '../../engine/hosts/node/files.ts'
import { packageRoot } from '../../engine/hosts/node/package-root.ts'
import { findFiles } from '../../engine/resources/files.ts'
import { Random } from '../../game/core/random.ts'
import { SEED as TEST_SEED } from '../seed.ts'
import { Cage, FIRST_SIZE, OWN_GAME } from './monkey/cage.ts'
import { playPrank, resize } from './monkey/pranks.ts'
import { follow, IN_SAMPLE, returnToMenu, ROUTES, routeTo, statesOf, switchTo } from './monkey/routes.ts'

// A run that must visit every screen: MONKEY_SECONDS=1200 MONKEY_SEED=7 npm test -- window/monkey.test
// With MONKEY_SCREENS=map,scene it must visit only those.
const IS_LONG = process.env.MONKEY_SECONDS !== undefined
const SECONDS = Number(process.env.MONKEY_SECONDS ?? 0)
const SEED = Number(process.env.MONKEY_SEED ?? TEST_SEED)
const MUST_VISIT =
  process.env.MONKEY_SCREENS?.split(',') ?? (IS_LONG ? Object.keys(ROUTES) : ['race', 'editor', 'play'])
/** The usual run goes by this count, and so does as much on any machine. */
const LEAST_TRIPS = 5
/** How much longer it may take for those. A trip takes about ten seconds. */
const OVERTIME_SECONDS = 300 + (IS_LONG ? 20 * MUST_VISIT.length : 0)
/** A screen that so many trips have missed is given up, and fails the test. */
const MOST_MISSES = 4
const PRANKS_A_VISIT = IS_LONG ? 40 : 20

/** Buffers, shaders, atlas pages and render targets together. A leak on each resize would soon pass it. */
const MOST_GL_OBJECTS = 32
/** Of memory, from the second quarter of a launch to the last. Only a long one has seen every screen by then. */
const MOST_GROWTH = 1.25
const SETTLED_SECONDS = 900

/** The median of each quarter of a launch. A reading is taken on the menu after each trip. */
function memoryOf(game, kind) {
  const readings = game.events.filter(({ event }) => event === 'memory').map((reading) => reading[kind])
  return [0, 1, 2, 3].map((part) => {
    const quarter = readings.slice((part * readings.length) / 4, Math.ceil(((part + 1) * readings.length) / 4))
    return Math.round(quarter.sort((a, b) => a - b)[quarter.length >> 1])
  })
}

class Monkey {
  /** How many pranks each screen has had. */
  readonly pranks = Object.fromEntries(Object.keys(ROUTES).map((state) => [state, 0]))
  total = 0
  readonly lostWays = []
  private readonly trips = { ...this.pranks }
  private readonly random = new Random(SEED)
  private readonly end = Date.now() + SECONDS * 1000

  constructor(private readonly cage) {}

  get unvisited() {
    return MUST_VISIT.filter((state) => this.pranks[state] === 0)
  }

  private get due() {
    return this.unvisited.filter((state) => this.trips[state] < MOST_MISSES)
  }

  get isDone() {
    const isBehind = this.due.length > 0 || this.total < LEAST_TRIPS * PRANKS_A_VISIT
    return Date.now() > this.end + (isBehind ? OVERTIME_SECONDS * 1000 : 0)
  }

  /** Goes to the screen that has had the fewest trips, plays pranks from there, and finds the way back. */
  async makeTrip(game) {
    const { cage, random, trips } = this
    const due = this.due.length > 0 ? this.due : Object.keys(ROUTES)
    const fewest = Math.min(...due.map((state) => trips[state]))
    const goal = random.pick(due.filter((state) => trips[state] === fewest))
    trips[goal]++
    const visitsToCampaign = this.pranks.campaign
    const hasArrived = await this.tryTo(routeTo(goal), game)
    if (IS_LONG) console.log(`${hasArrived ? 'At' : 'Missed'} ${goal}, with ${this.due.length} screens to go`)
    if (!hasArrived) this.lostWays.push(`${goal} (at ${game.screen.name})`)
    for (let count = 0; count < PRANKS_A_VISIT; count++, await sleep(50)) {
      if (game.exitCode !== undefined) return
      for (const state of statesOf(game.screen)) this.pranks[state]++
      await playPrank(game, cage, random, count < PRANKS_A_VISIT / 5)
      this.total++
    }
    await sleep(500)
    await returnToMenu(game)
    cage.dismissBots()
    if (!hasArrived || IN_SAMPLE.includes(goal) || this.pranks.campaign > visitsToCampaign) await this.startAfresh(game)
    if (game.exitCode === undefined) process.kill(game.pid, 'SIGUSR2')
  }

  /** A route fails if the monkey has spoilt its level, gone to another game, or left a button out of sight. */
  private async startAfresh(game) {
    this.cage.writeLevels()
    resize(game, FIRST_SIZE)
    await sleep(500)
    await this.tryTo(switchTo(OWN_GAME), game)
    await returnToMenu(game)
  }

  private async tryTo(steps, game) {
    const { patience } = game
    if (IS_LONG) game.patience = 12_000
    return follow(steps, game, this.cage)
      .then(
        () => true,
        () => false,
      )
      .finally(() => (game.patience = patience))
  }
}

test('the monkey has a route to every screen in the code', () => {
  const sources = findFiles(nodeFiles, join(packageRoot, 'game'), ['.ts']).map((path) => readFileSync(path, 'utf8'))
  const names = [...sources.join().matchAll(/(?:readonly name = |new ChoiceDialog\(\s*bench\.context,\s*)'([\w-]+)'/g)]
  expect(names.length).toBeGreaterThan(25)
  expect(names.map(([, name]) => name).filter((name) => !(name in ROUTES))).toEqual([])
})

test(
  'random keys, clicks, drags and resizes never crash or jam the game',
  { timeout: (SECONDS + OVERTIME_SECONDS + 240) * 1000 },
  async () => {
    const cage = await Cage.build()
    const monkey = new Monkey(cage)
    const launches = []
    while (!monkey.isDone) {
      const [game, start] = [await cage.launch(SEED), Date.now()]
      const hasFailed = ({ event, message }) => event === 'gl-error' || /met an error/.test(message)
      try {
        while (!monkey.isDone && game.exitCode === undefined && !game.events.some(hasFailed))
          await monkey.makeTrip(game)
      } catch (error) {
        // The window may go, if the monkey found Quit.
        await game.exit().catch(() => Promise.reject(error))
      }
      expect(
        cage.box
          .stored()
          .filter((path) => path.endsWith('.log'))
          .map((crash) => readFileSync(crash, 'utf8')),
      ).toEqual([])
      expect(game.exitCode ?? 0, game.stderr).toBe(0)
      expect(game.events.filter(hasFailed)).toEqual([])
      launches.push({ game, seconds: Math.round((Date.now() - start) / 1000) })
    }

    const glObjects = Math.max(0, ...launches.flatMap(({ game }) => game.events.flatMap(({ count }) => count ?? [])))
    const [longest] = launches.toSorted((a, b) => b.seconds - a.seconds)
    const [resident, live] = ['resident', 'live'].map((kind) => memoryOf(longest.game, kind))
    console.log({
      pranks: monkey.total,
      byScreen: Object.entries(monkey.pranks)
        .flatMap(([state, count]) => (count ? `${state} ${count}` : []))
        .join(', '),
      lostWays: monkey.lostWays,
      secondsByLaunch: launches.map(({ seconds }) => seconds),
      glObjects,
      megabytesByQuarter: { resident, live },
    })
    expect(monkey.unvisited).toEqual([])
    expect(cage.faults).toEqual([])
    expect(cage.server.stderr).toBe('')
    expect(glObjects).toBeGreaterThan(0)
    expect(glObjects).toBeLessThan(MOST_GL_OBJECTS)
    if (SECONDS < SETTLED_SECONDS) return
    expect(longest.seconds, 'the monkey found Quit too often; try another seed').toBeGreaterThan(SETTLED_SECONDS / 2)
    for (const quarters of [resident, live]) expect(quarters[3] / quarters[1]).toBeLessThan(MOST_GROWTH)
  },
)
