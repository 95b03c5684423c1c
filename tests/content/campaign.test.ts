import { writeFileSync } from 'node:fs'
import { join, relative, resolve } from 'node:path'
import { expect, test } from 'vitest'
import { nodeFiles } from '../../engine/hosts/node/files.ts'
import { Campaign } from '../../game/content/campaign.ts'
import { Locks } from '../../game/content/locks.ts'
import { defaultDefinition } from '../../game/content/constants/defaults.ts'
import { memoryHost } from '../hosts/memory.ts'
import { folderWith } from '../resources/scratch.ts'

const GOOD = 'size: 8x8'
const BROKEN = 'size: big'

function campaignOf(files: Record<string, string | Uint8Array>) {
  const root = folderWith(Object.fromEntries(Object.entries(files).map(([name, text]) => [`levels/${name}`, text])))
  const problems: string[] = []
  const campaign = new Campaign(nodeFiles, root, defaultDefinition.catalog, (message) => problems.push(message))
  const openAfter = (...won: string[]) =>
    campaign.entries
      .filter((entry) =>
        new Locks(campaign, { resultOf: (key) => (won.includes(key) ? { stars: 0 } : undefined) }).isOpen(entry),
      )
      .map(({ key }) => key)
  return { root, campaign, problems, openAfter, keys: campaign.entries.map(({ key }) => key) }
}

test('chapters and levels come in natural order, and loose files last', () => {
  const { campaign } = campaignOf({
    'a-draft.lvl': GOOD,
    '10 Peaks/1-top.lvl': GOOD,
    '2 Woods/10-oak.lvl': GOOD,
    '2 Woods/9-elm.LVL': GOOD,
    '2 Woods/more/ash.lvl': GOOD,
  })
  const listed = campaign.chapters.map(({ name, entries }) => [name, ...entries.map((e) => `${e.number} ${e.key}`)])
  expect(listed).toEqual([
    ['Woods', '1 elm', '2 oak', '3 ash'],
    ['Peaks', '1 top'],
    ['', '1 a-draft'],
  ])
})

test('first levels and loose files are open, and a win opens the next', () => {
  const names = ['one/a', 'one/b', 'one/c', 'one/d', 'two/e', 'two/f', 'x', 'y']
  const { openAfter } = campaignOf(Object.fromEntries(names.map((name) => [`${name}.lvl`, GOOD])))
  expect(openAfter().join('')).toBe('aexy')
  expect(openAfter('a').join('')).toBe('abexy')
  expect(openAfter('c').join('')).toBe('acdexy')
})

test('a broken level gives its error and blocks nothing', () => {
  const files = { 'c/a.lvl': BROKEN, 'c/b.lvl': GOOD, 'c/c.lvl': BROKEN, 'c/d.lvl': GOOD, 'd/e.lvl': GOOD }
  const { campaign, openAfter } = campaignOf(files)
  const [a, b, , d, e] = campaign.entries
  expect(a.load()).toMatchObject({ message: expect.stringMatching(/a\.lvl:1:7: error: /) })
  expect(openAfter().join('')).toBe('abe')
  expect(openAfter('b').join('')).toBe('abcde')
  expect([b, d, e].map((entry) => campaign.after(entry))).toEqual([d, e, undefined])
})

test.each([
  'id: well\nsize: 8x8',
  'size: 8x8\r\nID = well # kept since the first release\r\n',
  '\ufeff"id","well",,\n"size","8x8",,',
  'Id card\nid: well\nsize: 8x8',
  '# id: other\nid: well\nsize: 8x8',
  'mode: drop\nid: well\nsize: 6x12',
  Buffer.from('\ufeffid: well\rsize: 8x8', 'utf16le'),
])('the key is the id that a full read gives: %j', (text) => {
  const [entry] = campaignOf({ '01-file.lvl': text }).campaign.entries
  expect([entry.key, entry.load()]).toMatchObject(['well', { id: 'well' }])
})

test('levels with one id both play under different keys, with a warning', () => {
  const { keys, problems } = campaignOf({ 'a/01.lvl': GOOD, 'b/01.lvl': GOOD })
  expect(keys).toEqual(['01', '01@b/01.lvl'])
  expect(problems).toEqual([expect.stringMatching(/^b\/01\.lvl:1:1: warning: .*a\/01\.lvl/)])
})

test('a level is read when first asked for, and only once', () => {
  const { campaign, openAfter } = campaignOf({ 'c/a.lvl': GOOD, 'c/b.lvl': GOOD, 'c/c.lvl': GOOD })
  const { path, load } = campaign.entries[1]
  openAfter()
  writeFileSync(path, `name: First\n${GOOD}`)
  expect(load()).toMatchObject({ name: 'First' })
  writeFileSync(path, `name: Second\n${GOOD}`)
  expect(load()).toMatchObject({ name: 'First' })
})

test('levels are found by key and by any spelling of their path', () => {
  const { root, campaign } = campaignOf({ 'a.lvl': GOOD, 'b.lvl': GOOD })
  expect(campaign.findByKey('b')).toBe(campaign.entries[1])
  expect(campaign.findByPath(relative('.', join(root, 'levels/b.lvl')))).toBe(campaign.entries[1])
  expect(campaign.findByPath(join(root, 'b.lvl'))).toBeUndefined()
})

test('a game may lie wholly in the files of a host', () => {
  const { files } = memoryHost({ files: { '/game/Levels/1 Woods/oak.lvl': GOOD } })
  const [{ name, entries }] = new Campaign(files, resolve('/game'), defaultDefinition.catalog, expect.fail).chapters
  expect([name, entries[0].load()]).toMatchObject(['Woods', { id: 'oak', width: 8 }])
})
