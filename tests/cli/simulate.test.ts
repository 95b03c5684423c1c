import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { folderWith } from '../resources/scratch.ts'
import { BIN, m3engine } from './run.ts'

const CROSS = 'moves: 10\n2 3 1 4 5\n3 4 1 5 2\n1 1 2 1 3\n4 5 1 2 4'
const onUnix = test.skipIf(process.platform === 'win32')

function simulate(folder: string, ...args: string[]) {
  const { status, stdout, stderr } = m3engine(folder, ['simulate', ...args, '--json'])
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' })
  return JSON.parse(stdout)
}

test('--json gives the position and each turn, refused or not', () => {
  const outcome = simulate(folderWith({ 'a.lvl': CROSS }), 'a.lvl', '--moves', 'a1-c1 d3-c3')
  expect(outcome).toMatchObject({ status: 'playing', movesLeft: 9, stars: 0, opening: [], layers: {} })
  expect(outcome.props).toEqual({ shuffle: 3 })
  expect(outcome.board).toEqual(Array(4).fill(expect.stringMatching(/^[1-5]( [1-5]){4}$/)))
  expect(outcome.turns[0]).toEqual({ move: 'a1-c1', accepted: false, refusal: expect.any(String), clears: [] })
  expect(Object.keys(outcome.turns[1])).toEqual(['move', 'accepted', 'clears'])
  expect(outcome.turns[1].clears[0]).toEqual({ pieces: 6, score: 70 })
})

test('without --json it labels the board and tells each turn', () => {
  const { stdout } = m3engine(folderWith({ 'a.lvl': CROSS }), ['simulate', 'a.lvl', '--moves', 'a1-b1, d3-c3'])
  expect(stdout).toContain('a1-b1: refused (no-match)\nd3-c3: 6 cleared for 70')
  expect(stdout).toContain('    a  b  c  d  e\n 1 ')
  expect(stdout).toContain('Moves left: 9')
})

test('the seed is 1 unless given', () => {
  const folder = folderWith({ 'a.lvl': 'size: 8x8' })
  const { board } = simulate(folder, 'a.lvl')
  expect(simulate(folder, 'a.lvl', '--seed', '1').board).toEqual(board)
  expect(simulate(folder, 'a.lvl', '--seed', '2').board).not.toEqual(board)
})

test.each([
  ['size: 8x8', 'shuffle', 'shuffle'],
  ['mode: drop\nsize: 6x12', 'a:up', 'c:right'],
])('saving and loading between two moves changes nothing: %j', (level, first, second) => {
  const folder = folderWith({ 'a.lvl': level })
  const straight = simulate(folder, 'a.lvl', '--seed', '7', '--moves', `${first} ${second}`)
  simulate(folder, 'a.lvl', '--seed', '7', '--moves', first, '--save', 'new/game.json')
  const resumed = simulate(folder, '--load', 'new/game.json', '--moves', second)
  expect(straight.turns).toMatchObject([{ accepted: true }, { accepted: true }])
  expect(resumed).toEqual({ ...straight, turns: straight.turns.slice(1) })
})

test.each([
  ['a.lvl --moves d3-c3,sideways --save b.json', /^"sideways" is not a move/],
  ['bad.lvl', /^bad\.lvl:2:\d+: error: /],
  ['--load a.lvl', /^a\.lvl: this is not a save file/],
  ['--load b.json', /^b\.json: there is no such file/],
  ['a.lvl --save a.lvl', /^a\.lvl: that is a level's name/],
  ['a.lvl --save .', /^\.: not saved, because that is a folder/],
])('"%s" is bad input, told in one line', (args, message) => {
  const folder = folderWith({ 'a.lvl': CROSS, 'bad.lvl': 'size: 8x8\nmoves: many' })
  const result = m3engine(folder, ['simulate', ...args.split(' '), '--json'])
  expect(result).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(message) })
  expect(result.stderr.trim()).not.toContain('\n')
  expect(existsSync(join(folder, 'b.json'))).toBe(false)
  expect(readFileSync(join(folder, 'a.lvl'), 'utf8')).toBe(CROSS)
})

onUnix('a pipe is not replaced by a save', () => {
  const folder = folderWith({ 'a.lvl': CROSS })
  spawnSync('mkfifo', [join(folder, 'pipe')])
  expect(m3engine(folder, ['simulate', 'a.lvl', '--save', 'pipe']).status).toBe(1)
  expect(statSync(join(folder, 'pipe')).isFIFO()).toBe(true)
})

// A limit on file size acts as a disk that fills up: the first write is cut short, and the next one fails.
onUnix('a write that is cut short leaves the earlier save as it was', () => {
  const folder = folderWith({ 'a.lvl': 'size: 30x30' })
  simulate(folder, 'a.lvl', '--save', 'game.json')
  const before = readFileSync(join(folder, 'game.json'), 'utf8')
  const command = [process.execPath, BIN, 'simulate', 'a.lvl', '--seed', '2', '--save', 'game.json']
  const result = spawnSync('sh', ['-c', 'ulimit -f 1 && exec "$@"', 'sh', ...command], {
    cwd: folder,
    encoding: 'utf8',
  })
  expect(result).toMatchObject({ status: 1, stderr: expect.stringMatching(/^game\.json: not saved, because /) })
  expect(readFileSync(join(folder, 'game.json'), 'utf8')).toBe(before)
  expect(readdirSync(folder).sort()).toEqual(['a.lvl', 'game.json'])
})
