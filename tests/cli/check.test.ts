import { join } from 'node:path'
import { expect, test } from 'vitest'
import { folderWith } from '../resources/scratch.ts'
import { m3engine } from './run.ts'

const GOOD = 'size: 8x8'

test('every problem at any depth is reported with its place, and an error fails the check', () => {
  const folder = folderWith({
    'all/good.lvl': GOOD,
    'all/deep/er/bad.lvl': 'size: 8x8\nmovse: 3',
    'all/matches.lvl': '1 1 1 2\n2 3 4 1\n3 4 2 3\n4 2 3 1',
    'all/notes.txt': 'not a level',
  })
  const { status, stdout, stderr } = m3engine(folder, ['check', 'all', 'missing.lvl', join('all', 'good.lvl')])
  expect(stderr.trim().split('\n')).toEqual([
    expect.stringMatching(/^all.deep.er.bad\.lvl:2:1: error: .*"moves"/),
    expect.stringMatching(/^all.matches\.lvl:1:\d+: warning: /),
    'missing.lvl:1:1: error: there is no such file',
  ])
  expect({ status, stdout }).toEqual({ status: 1, stdout: 'Checked 4 levels: 2 errors, 1 warning.\n' })
})

test('with no path it checks the game in the current folder, where a shared id is a warning', () => {
  const folder = folderWith({ 'levels/a/1-well.lvl': GOOD, 'levels/b/2-well.lvl': GOOD, 'drafts/bad.lvl': '' })
  const { status, stdout, stderr } = m3engine(folder, ['check'])
  expect(stderr).toMatch(/^levels.b.2-well\.lvl:1:1: warning: the id "well" is also that of levels.a.1-well\.lvl/)
  expect({ status, stdout }).toEqual({ status: 0, stdout: 'Checked 2 levels: 0 errors, 1 warning.\n' })
})

test('two games may use the same id', () => {
  const folder = folderWith({ 'one/levels/well.lvl': GOOD, 'two/levels/well.lvl': GOOD })
  expect(m3engine(folder, ['check', '.'])).toMatchObject({ status: 0, stderr: '' })
})

test('outside any game it checks the sample, which is clean', () => {
  const result = m3engine(folderWith({}), ['check'])
  expect(result).toEqual({ status: 0, stdout: expect.stringMatching(/^Checked [1-9]\d+ levels/), stderr: '' })
})

test('a folder with no levels fails', () => {
  const result = m3engine(folderWith({ 'levels/one.txt': GOOD }), ['check'])
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining('no level files here') })
})

test('a save given as a level is named as one', () => {
  const folder = folderWith({ 'a.lvl': GOOD })
  m3engine(folder, ['simulate', 'a.lvl', '--save', 'game.json'])
  expect(m3engine(folder, ['check', 'game.json']).stderr).toMatch(/^game\.json:1:1: error: this is a saved game.*\n$/)
})
