import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { packageRoot } from '../../engine/hosts/node/package-root.ts'
import { Random } from '../../game/core/random.ts'
import { BUILT_IN_CATALOG } from '../../game/grid/catalog.ts'
import { withMechanics } from '../../game/grid/mech/catalog.ts'
import { draw } from '../../game/tools/generate/design.ts'
import { generateInto } from '../../game/tools/generate/generate.ts'
import { Rota } from '../../game/tools/generate/rota.ts'
import { near, SILHOUETTES } from '../../game/tools/generate/shapes.ts'
import { gameStyle, GRID_MODES } from '../../game/tools/generate/style.ts'
import { lessonsAlong, Syllabus } from '../../game/tools/generate/syllabus.ts'
import { stopsAlong } from '../../game/tools/playtest/curve.ts'
import { playtest } from '../../game/tools/playtest/playtest.ts'
import { level, using } from './setup.ts'

const GALLERY = join(packageRoot, 'templates/mechanics/gallery')
const galleryFiles = readdirSync(GALLERY)
  .filter((file) => file.endsWith('.mech'))
  .map((file) => ({ name: basename(file, '.mech'), file, content: readFileSync(join(GALLERY, file)) }))
const gallery = gameStyle('swap', withMechanics(BUILT_IN_CATALOG, galleryFiles).catalog)

function scratch() {
  const cwd = mkdtempSync(join(tmpdir(), 'm3-generate-'))
  onTestFinished(() => rmSync(cwd, { recursive: true }))
  const program = join(packageRoot, 'bin/m3engine.js')
  return {
    cwd,
    run: (line: string) => spawnSync(process.execPath, [program, ...line.split(' ')], { cwd, encoding: 'utf8' }),
    texts: (folder: string) =>
      Object.fromEntries(
        readdirSync(join(cwd, folder)).map((name) => [name, readFileSync(join(cwd, folder, name), 'utf8')]),
      ),
  }
}

const casual = (count: number) => ({ ...using({ bot: 'casual' }), count, curve: { first: 0.85, last: 0.45 } })
const isMirrored = (cells: string[]) => cells.join() === cells.toReversed().join()

test.each(GRID_MODES)('%s levels follow the curve on other seeds, with sensible limits and stars', async (mode) => {
  const made = await generateInto(scratch().cwd, { ...casual(3), mode })
  const fresh = await playtest(
    made.map(({ level }) => level),
    using({ bot: 'casual', seed: 99 }, 300),
  )
  expect(made.map(({ wanted }) => wanted)).toEqual([0.85, 0.65, 0.45])
  for (const [index, { level, statistics }] of fresh.entries()) {
    expect(level).toMatchObject({ mode, warnings: [], source: expect.stringMatching(/^moves: (1[2-9]|[23]\d|40)$/m) })
    expect(Math.abs(statistics.winRate - made[index].wanted)).toBeLessThan(0.12)
    expect(Math.min(...statistics.stars)).toBeGreaterThan(10)
  }
})

test.each(gallery.ideas.map((idea) => [idea.name, idea] as const))(
  '%s is drawn symmetrically, and with no fault',
  (name, idea) => {
    const ideas = new Syllabus(new Set()).alone(idea, 0)
    const drawings = SILHOUETTES.filter((_, index) => index % 3 === 0).flatMap(
      (silhouette, seed) =>
        draw(
          { name: 'Test', style: gallery, silhouette, ideas, patterns: new Rota(), seed },
          { colors: 5, layers: 2, scale: 1 },
        ) ?? [],
    )
    expect(drawings.length).toBeGreaterThan(name === 'portals' ? 0 : 8)
    for (const { sketch } of drawings) {
      const rows = sketch.tables.split('\n').filter((row) => !row.startsWith('['))
      expect(rows.filter((row) => !isMirrored(row.split(/ +/)))).toEqual([])
    }
  },
)

test.each([
  ['oven', /collect \d+ cookie/],
  ['paint', /cover (\d+ )?paint/],
  ['statue', /clear statue[^]*\[grass]/],
  ['balloon', /clear balloon/],
  ['key', /clear lock[^]*\?k/],
  ['saltire', /specials: yes, saltire/],
  ['wand', /props: wand 2/],
])('what a level does with %s follows from its file', (name, text) => {
  const ideas = gallery.ideas
    .filter((idea) => idea.name === name)
    .flatMap((idea) => new Syllabus(new Set()).alone(idea, 0))
  const [silhouette] = SILHOUETTES.filter((one) => one.name === 'Crossroads')
  const design = { name: 'Test', style: gallery, silhouette, ideas, patterns: new Rota(), seed: 1 }
  expect(draw(design, { colors: 5, layers: 1, scale: 1 })?.level.source).toMatch(text)
})

test('an outline stays symmetric at any size', () => {
  for (const silhouette of SILHOUETTES) {
    for (let side = 6; side <= 14; side++) {
      const { rows } = near(silhouette, { width: side, height: side })
      expect(Math.max(Math.abs(rows.length - side), Math.abs(rows[0].length - side))).toBeLessThan(2)
      expect(rows.filter((row) => row.length !== rows[0].length || !isMirrored([...row]))).toEqual([])
    }
  }
})

test('new ideas come in easy levels, and only what has been met is mixed', () => {
  const stops = stopsAlong({ first: 0.9, last: 0.4 }, 50)
  const style = gameStyle('swap', BUILT_IN_CATALOG)
  const syllabus = new Syllabus(new Set(['jelly']))
  const lessons = lessonsAlong(stops, syllabus.unmet(style).length)
  expect(new Set(lessons).size).toBe(9)
  expect(Math.min(...lessons.map((index) => stops[index].winRate))).toBeGreaterThan(0.7)
  const mixes = Array.from({ length: 50 }, (_, seed) => syllabus.mix(style, 0.5, 0, new Random(seed)))
  expect(new Set(mixes.flat().flatMap(({ name, isPlain }) => (isPlain ? [] : name)))).toEqual(new Set(['jelly']))
  expect(new Set(mixes.map(({ length }) => length))).toEqual(new Set([1, 2]))
})

test('levels like another have its mode, size, rules and mechanics', async () => {
  const model = level(
    `mode: link\ndiagonals: yes\ntime: 60\ngoals: crate\nsize: 7x7\n[crate]\n${'0000000\n'.repeat(6)}0011100`,
  )
  for (const made of await generateInto(scratch().cwd, { ...casual(2), like: [model] })) {
    expect(made.level.source).toMatch(/mode: link\ndiagonals: yes\n[^]*clear crate[^]*time: \d+/)
    expect(Math.abs(made.level.width - 7)).toBeLessThan(2)
  }
})

test('stopping keeps the levels that are done', async () => {
  const { cwd } = scratch()
  const stop = new AbortController()
  await expect(generateInto(cwd, { ...casual(5), signal: stop.signal, onLevel: () => stop.abort() })).rejects.toThrow(
    'abort',
  )
  expect(readdirSync(cwd)).toHaveLength(1)
})

const QUICK = '--count 2 --bot casual --games 40 --json'

test('the same seed gives the same levels for any number of jobs, and a second run adds others', () => {
  const { run, texts } = scratch()
  const { stdout, stderr } = run(`generate a ${QUICK} --jobs 2`)
  const first = texts('a')
  expect(JSON.parse(stdout)).toEqual(
    Object.keys(first).map((name, index) => ({
      level: join('a', name),
      wanted: [0.9, 0.4][index],
      winRate: expect.any(Number),
    })),
  )
  expect(stderr).toContain(Object.keys(first)[0])
  run(`generate b ${QUICK} --jobs 1`)
  expect(texts('b')).toEqual(first)
  run(`generate c ${QUICK} --jobs 1 --seed 2`)
  expect(texts('c')).not.toEqual(first)
  run(`generate a ${QUICK} --jobs 1`)
  expect(texts('a')).toMatchObject(first)
  expect(Object.keys(texts('a')).map((name) => name.slice(0, 2))).toEqual(['01', '02', '03', '04'])
  expect(run('check a').stdout).toContain('4 levels: 0 errors, 0 warnings')
})

test("a game's own mechanic comes first, in the game's own mode", () => {
  const { cwd, run, texts } = scratch()
  mkdirSync(join(cwd, 'game/levels'), { recursive: true })
  writeFileSync(join(cwd, 'game/levels/one.lvl'), 'mode: tap\nsize: 6x6')
  cpSync(join(GALLERY, 'oven.mech'), join(cwd, 'game/mechanics/oven.mech'))
  expect(run(`generate game/levels/new ${QUICK} --jobs 1`).status).toBe(0)
  expect(Object.values(texts('game/levels/new'))[0]).toMatch(/name: Oven [^]*mode: tap[^]*cookie/)
})

test.each([
  ['generate well.lvl', 1, 'well.lvl: this is a file'],
  ['generate out --like well.lvl', 1, 'well is a drop level'],
  ['generate out --like missing.lvl', 1, 'missing.lvl'],
  ['generate out --mode drop', 1, 'swap, tap, link'],
  ['generate out --count 0', 2, '--count'],
])('"%s" is refused before anything is made', (line, status, message) => {
  const { cwd, run } = scratch()
  writeFileSync(join(cwd, 'well.lvl'), 'mode: drop')
  expect(run(line)).toMatchObject({ status, stderr: expect.stringContaining(message) })
  expect(readdirSync(cwd)).toEqual(['well.lvl'])
})
