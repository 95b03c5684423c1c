import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { nodeFiles } from '../../engine/hosts/node/files.ts'
import { packageRoot } from '../../engine/hosts/node/package-root.ts'
import { Campaign } from '../../game/content/campaign.ts'
import { readChapterFile } from '../../game/content/chapter-file.ts'
import { loadDefinition } from '../../game/content/constants/load.ts'
import { Locks } from '../../game/content/locks.ts'
import { formatProblem } from '../../game/core/problems.ts'
import { BUILT_IN_CATALOG } from '../../game/grid/catalog.ts'
import { Progress } from '../../game/storage/progress.ts'
import { MemoryStore } from '../hosts/memory-files.ts'
import { folderWith } from '../resources/scratch.ts'

function read(content: string | Uint8Array) {
  const { keys, problems } = readChapterFile(nodeFiles, join(folderWith({ 'chapter.txt': content }), 'chapter.txt'))
  return { keys, problems: problems.map((problem) => formatProblem({ ...problem, file: '' })) }
}

describe('chapter.txt', () => {
  test('gives each of its keys', () => {
    const { keys, problems } = read(`# The second
      name: Hill #2
      opens: after and 1,200 stars
      colours: Accent #fc4, dim text = #aabbcc
      map: island
      points: 20 85, (45.5% 70%)
      points: 0 100
      scenery: none
      landmarks: mill, tower`)
    expect(problems).toEqual([])
    expect(keys).toEqual({
      name: 'Hill #2',
      gate: { follows: true, stars: 1200 },
      colors: { accent: '#fc4', dimText: '#aabbcc' },
      map: 'island',
      points: [
        { x: 0.2, y: 0.85 },
        { x: 0.455, y: 0.7 },
        { x: 0, y: 1 },
      ],
      scenery: [],
      landmarks: ['mill', 'tower'],
    })
  })

  test('may be saved as Notepad does', () => {
    const content = Buffer.from('\ufeffAbout: Zoë’s hills\r\nOptional: Yes\r\n', 'utf16le')
    expect(read(content)).toEqual({ keys: { about: 'Zoë’s hills', isOptional: true }, problems: [] })
  })

  test.each([
    ['musik: waltz', /^:1:1: .*did you mean "music"/],
    ['opens: soon', /^:1:8: .*"soon" opens nothing/],
    ['colors: accent gold', /^:1:9: .*"gold" is not a colour/],
    ['colors: grund #123', /^:1:9: .*did you mean "ground"/],
    ['map: a\npoints: 20 85, 120 5', /^:2:16: .*"120 5" is not a point/],
    ['points: 20 85', /^:1:9: .*points lie on a picture/],
    ['music: a\nmusic: b', /^:2:1: .*already set on line 1/],
    ['Once upon a time', /^:1:1: .*not a key/],
    [`map: a${'\npoints: 1 1, 2 2, 3 3'.repeat(667)}`, /^:2:9: .*2000 items at most/],
  ])('names the place and the cause, and keeps its other keys: %#', (text, problem) => {
    expect(read(`${text}\nname: Hills`)).toMatchObject({
      keys: { name: 'Hills' },
      problems: [expect.stringMatching(problem)],
    })
  })
})

describe('gates', () => {
  const openAfter = (chapters: Record<string, string>, won: Record<string, number>) => {
    const files = Object.entries(chapters).flatMap(([name, keys]) => [
      ...[1, 2].map((number) => [`levels/${name}/${name}${number}.lvl`, 'size: 6x6']),
      ...(keys ? [[`levels/${name}/chapter.txt`, keys]] : []),
    ])
    const campaign = new Campaign(nodeFiles, folderWith(Object.fromEntries(files)), BUILT_IN_CATALOG, expect.fail)
    const locks = new Locks(campaign, { resultOf: (key) => (key in won ? { stars: won[key] } : undefined) })
    return campaign.entries.flatMap((entry) => (locks.isOpen(entry) && !locks.isWon(entry) ? entry.key : []))
  }

  test('stand only where a chapter asks for one', () => {
    expect(openAfter({ a: '', b: '', c: 'about: Hills' }, {})).toEqual(['a1', 'b1', 'c1'])
  })

  test('wait for the chapter before, but never for a side trip', () => {
    const chapters = { a: '', b: 'optional: yes', c: 'opens: after' }
    expect(openAfter(chapters, { a1: 3 })).toEqual(['a2', 'b1'])
    expect(openAfter(chapters, { a1: 1, a2: 1 })).toEqual(['b1', 'c1'])
  })

  test('count the stars of every chapter', () => {
    const chapters = { a: '', b: 'opens: after, 5 stars', c: 'optional: yes' }
    expect(openAfter(chapters, { a1: 2, a2: 2 })).toEqual(['c1'])
    expect(openAfter(chapters, { a1: 2, a2: 2, c1: 1 })).toEqual(['b1', 'c2'])
  })

  test('do not close on a player who is past them', () => {
    expect(openAfter({ a: '', b: 'opens: 99 stars' }, { b1: 1 })).toEqual(['a1', 'b2'])
  })
})

// Version 1 wrote each progress.json, and listed in open.txt the levels that it let that player into.
test.each(['beginner', 'wanderer', 'champion'])(
  'a %s of version 1 keeps every star and open level of the sample',
  (player) => {
    const fixture = (name) =>
      readFileSync(join(packageRoot, 'tests/fixtures/saves/sample-version-1', player, name), 'utf8')
    const { definition } = loadDefinition(nodeFiles, packageRoot)
    const campaign = new Campaign(nodeFiles, packageRoot, definition.catalog, expect.fail)
    const store = new MemoryStore()
    store.write('/game/progress.json', fixture('progress.json'))
    const { levels } = JSON.parse(fixture('progress.json'))
    const expectAllKept = (newStars) => {
      const progress = new Progress(store, '/game', expect.fail)
      const locks = new Locks(campaign, progress)
      expect(levels.map(({ key }) => ({ key, ...progress.resultOf(key) }))).toEqual(levels)
      expect(locks.stars).toBe(levels.reduce((sum, { stars }) => sum + stars, newStars))
      expect(
        fixture('open.txt')
          .trim()
          .split(/\s+/)
          .filter((key) => !locks.isOpen(campaign.findByKey(key))),
      ).toEqual([])
      return progress
    }
    expectAllKept(0).recordWin(campaign.entries[0].key, 2, 500)
    expectAllKept(2)
  },
)
