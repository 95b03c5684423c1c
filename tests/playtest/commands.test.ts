import { spawnSync } from 'node:child_process'
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { packageRoot } from '../../engine/hosts/node/package-root.ts'

const EASY = 'size: 8x8\nmoves: 5\ntarget: 30\n'
const HARD = '# Keep me.\r\nsize: 8x8\r\nmoves: 2 # few\r\ntarget: 3000\r\n'

function folderWith(files: Record<string, string>) {
  const cwd = mkdtempSync(join(tmpdir(), 'm3-playtest-'))
  onTestFinished(() => rmSync(cwd, { recursive: true }))
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text)
  const program = join(packageRoot, 'bin/m3engine.js')
  return {
    run: (line: string) => spawnSync(process.execPath, [program, ...line.split(' ')], { cwd, encoding: 'utf8' }),
    read: (name: string) => readFileSync(join(cwd, name), 'utf8'),
    list: () => readdirSync(cwd),
  }
}

test('playtest prints JSON alone, the same for any number of jobs', () => {
  const { run, read } = folderWith({ 'a.lvl': EASY, 'b.lvl': 'mode: drop\nmoves: 4' })
  const { stdout, status } = run('playtest . --games 10 --json --jobs 2 --report out.html')
  expect(status).toBe(0)
  expect(JSON.parse(stdout)).toMatchObject([
    { level: 'a.lvl', mode: 'swap', games: 10, wins: 10, moves: 10 },
    { level: 'b.lvl', mode: 'drop', games: 10, moves: 40 },
  ])
  expect(run('playtest . --games 10 --json --jobs 1 --skill').stdout).toBe(stdout)
  expect(read('out.html')).toContain('Difficulty curve')
})

test('a report shows the casual bot beside the expert, unless it is told not to', () => {
  const { run, read } = folderWith({ 'a.lvl': 'size: 6x6\nmoves: 4\ntarget: 400' })
  const line = 'playtest a.lvl --bot random --games 40 --jobs 1 --report out.html'
  const [{ skill }] = JSON.parse(run(`${line} --json`).stdout)
  expect(skill).toMatchObject({ casual: { games: 40 }, expert: { games: 30 } })
  expect(skill.expert.winRate).toBeGreaterThan(skill.casual.winRate + 0.2)
  expect(read('out.html')).toContain(`casual ${Math.round(100 * skill.casual.winRate)}%, expert`)
  expect(run(line).stdout).toMatch(/Casual +Expert +Skill adds/)
  expect(run(`${line} --no-skill`).stdout + read('out.html')).not.toMatch(/Expert/)
})

test('a level that is too hard, or broken, fails the playtest', () => {
  const { run } = folderWith({ 'easy.lvl': EASY, 'hard.lvl': HARD, 'broken.lvl': 'movse: 3\nsize: 8x8' })
  expect(run('playtest easy.lvl --games 10 --min-win-rate 100').status).toBe(0)
  expect(run('playtest easy.lvl hard.lvl --games 10 --min-win-rate 10%')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^hard.lvl: too hard: 0 of 10/),
  })
  expect(run('playtest broken.lvl easy.lvl --games 10')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('broken.lvl:1:1: error'),
    stdout: expect.stringMatching(/easy +100%/),
  })
})

test.each(['playtest --games 0', 'playtest --bot clever', 'tune', 'tune a.lvl --win-rate 0.6'])(
  '"%s" is wrong usage',
  (line) => expect(folderWith({}).run(line).status).toBe(2),
)

test('a report never replaces a level', () => {
  const { run, read } = folderWith({ 'a.lvl': EASY })
  expect(run('playtest a.lvl --report a.lvl').status).toBe(1)
  expect(read('a.lvl')).toBe(EASY)
})

test('tune shows the change, and makes it only with --write', () => {
  const { run, read, list } = folderWith({ 'a.lvl': HARD })
  const line = 'tune a.lvl --win-rate 60 --bot random --by moves --jobs 1'
  const [, moves, stars] = /- moves: 2\n\+ moves: (\d+)\n\+ stars: (.*)\n/.exec(run(line).stdout) ?? []
  expect(read('a.lvl')).toBe(HARD)
  expect(run(`${line} --write`).status).toBe(0)
  expect(read('a.lvl')).toBe(`${HARD.replace('2 #', `${moves} #`)}stars: ${stars}\r\n`)
  expect(list()).toEqual(['a.lvl'])
})

test('tune warns when it leaves a level only a few moves', () => {
  const { run } = folderWith({ 'a.lvl': 'size: 8x8\nmoves: 30\ntarget: 400', 'b.lvl': HARD })
  const tuned = (file: string) => run(`tune ${file} --win-rate 50 --bot random --by moves --jobs 1`).stdout
  expect(tuned('a.lvl')).toMatch(/\+ moves: [1-7]\n[^]*So few moves are soon over/)
  expect(tuned('b.lvl')).toMatch(/\+ moves: \d\d\n\+ stars: .*\nWith that/)
})

test('tune takes a folder along a curve, and goes on past a level that is broken', () => {
  const { run, read } = folderWith({ '1.lvl': HARD, '2.lvl': 'moves: many', '10.lvl': HARD })
  const { status, stdout, stderr } = run('tune . --win-rate 90-40 --bot random --games 400 --jobs 1 --json --write')
  expect([status, stderr]).toEqual([1, expect.stringContaining('2.lvl:1:')])
  expect(JSON.parse(stdout)).toMatchObject([
    { level: '1.lvl', wanted: 0.9, written: true, check: { games: 400 } },
    { level: '10.lvl', wanted: 0.4, written: true },
  ])
  expect(read('1.lvl')).not.toBe(read('10.lvl'))
})

test('among several levels, tune leaves puzzles as they are', () => {
  const files = {
    'a.lvl': 'mode: drop\ngoals: clear\nqueue: 11\n1 1 . . . .',
    'b.lvl': 'mode: tap\nrefill: no\n1 1\n2 2',
  }
  const { run, read } = folderWith(files)
  const { status, stderr } = run('tune . --jobs 1 --write')
  expect([status, stderr.match(/it is a puzzle/g)?.length]).toEqual([0, 2])
  expect([read('a.lvl'), read('b.lvl')]).toEqual(Object.values(files))
})

test('tune fails and writes nothing where no setting will do', () => {
  const { run, read } = folderWith({ 'a.lvl': EASY })
  const failure = { status: 1, stderr: expect.stringContaining('no setting lands within 5 points of 50%') }
  expect(run('tune a.lvl --win-rate 50 --by moves --games 20 --write')).toMatchObject(failure)
  expect(read('a.lvl')).toBe(EASY)
})
