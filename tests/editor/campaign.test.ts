import fc from 'fast-check'
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { nodeFiles } from '../../engine/hosts/node/files.ts'
import { Campaign } from '../../game/content/campaign.ts'
import {
  addChapters,
  duplicateChapter,
  moveChapter,
  renameChapter,
  toggleGate,
} from '../../game/tools/editor/campaign/chapters.ts'
import { duplicateLevel, moveLevel, renameLevel, setAside } from '../../game/tools/editor/campaign/levels.ts'
import { nameOf, outlineOf, sectionAt } from '../../game/tools/editor/campaign/outline.ts'
import { reversed, takeSteps } from '../../game/tools/editor/campaign/steps.ts'
import { pathOfLevel } from '../../game/tools/editor/commands/paths.ts'
import { catalog } from './drafts.ts'

const level = (name, more = '') => `name: ${name}\n${more}size: 5x5\n`

class Game {
  readonly root = mkdtempSync(join(tmpdir(), 'm3-campaign-'))
  readonly folder = join(this.root, 'levels')

  constructor(files) {
    onTestFinished(() => rmSync(this.root, { recursive: true }))
    for (const [name, content] of Object.entries<string | Buffer>(files)) this.write(name, content)
  }

  get campaign() {
    return new Campaign(nodeFiles, this.root, catalog, () => undefined)
  }

  get outline() {
    return outlineOf(this.campaign, this.folder)
  }

  /** Every file, hidden ones too, with a character for each byte. */
  get files() {
    const names = readdirSync(this.folder, { recursive: true, encoding: 'utf8' }).sort()
    const files = names.filter((name) => statSync(join(this.folder, name)).isFile())
    return Object.fromEntries(
      files.map((name) => [name.replaceAll('\\', '/'), readFileSync(join(this.folder, name), 'latin1')]),
    )
  }

  write(name, content) {
    mkdirSync(dirname(join(this.folder, name)), { recursive: true })
    writeFileSync(join(this.folder, name), content)
  }

  change(plan) {
    const steps = plan(this.outline)
    takeSteps(steps)
    return steps
  }
}

const DAWN = { '1 Dawn/11-a.lvl': level('A'), '1 Dawn/12-b.lvl': level('B'), '1 Dawn/13-c.lvl': level('C') }

test('a moved level renumbers the chapter that it comes to, and no file is rewritten', () => {
  const game = new Game({ ...DAWN, '2 Dusk/1 d.LVL': level('D') })
  game.change((outline) => moveLevel(outline, outline.entries[2], outline.chapters[0], 0))
  game.change((outline) => moveLevel(outline, outline.entries[3], outline.chapters[0], 1))
  expect(game.files).toEqual({
    ...{ '1 Dawn/11-c.lvl': level('C'), '1 Dawn/12 d.LVL': level('D') },
    ...{ '1 Dawn/13-a.lvl': level('A'), '1 Dawn/14-b.lvl': level('B') },
  })
  expect(game.outline.chapters.map(({ name, entries }) => [name, entries.length])).toEqual([
    ['Dawn', 4],
    ['Dusk', 0],
  ])
})

test('levels that are called by a number alone swap names, and get their ids written in, in their own encoding', () => {
  const wide = (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le')
  const game = new Game({ '01.lvl': wide(level('A')), '02.lvl': 'mvoes: 3\n? ?\n' })
  game.change((outline) => moveLevel(outline, outline.entries[0], outline.sections[0], 1))
  expect(game.files).toEqual({
    '01.lvl': 'id: 02\nmvoes: 3\n? ?\n',
    '02.lvl': wide(`${level('A')}id: 01\n`).toString('latin1'),
  })
})

test('a renamed level keeps its id and its place, and a duplicate has an id of its own', () => {
  const game = new Game({ ...DAWN, '1 Dawn/11-a.lvl': level('A', 'id: first\n') })
  game.change((outline) => renameLevel(outline, outline.entries[1], outline.chapters[0], 'Über # the/Top'))
  expect(game.files['1 Dawn/12-über-the-top.lvl']).toContain('id: b\n')
  for (let copies = 0; copies < 2; copies++)
    game.change((outline) => duplicateLevel(outline, outline.entries[0], outline.chapters[0]))
  expect(game.campaign.entries.map((entry) => `${entry.key}: ${nameOf(entry)}`)).toEqual([
    'first: A',
    'a-3: A 3',
    'a-2: A 2',
    'b: Über #the/Top',
    'c: C',
  ])
})

test('a chapter moves with all in its folder, and keeps its id under a new name', () => {
  const game = new Game({
    ...DAWN,
    '1 Dawn/notes.txt': 'mine',
    'Dusk/d.lvl': level('D'),
    'Dusk/Chapter.TXT': '# Late\nabout: Dark\n',
  })
  game.change((outline) => moveChapter(outline, outline.chapters[1], 0))
  game.change((outline) => renameChapter(outline, outline.chapters[0], 'Night: Part 1'))
  game.change((outline) => renameChapter(outline, outline.chapters[1], 'Morning'))
  game.change((outline) => duplicateChapter(outline, outline.chapters[0]))
  expect(game.campaign.chapters.map(({ id, name, about, entries }) => [id, name, about, entries[0].key])).toEqual([
    ['Dusk', 'Night: Part 1', 'Dark', 'd'],
    ['Night Part 2', 'Night: Part 2', 'Dark', 'd-2'],
    ['Dawn', 'Morning', undefined, 'a'],
  ])
  expect(game.files).toMatchObject({
    '3 Morning/notes.txt': 'mine',
    '1 Night Part 1/Chapter.TXT': expect.stringContaining('# Late'),
  })
})

test('a new chapter waits for the one before, and a gate is turned on and off with its stars kept', () => {
  const game = new Game({ ...DAWN, '2 Dusk/chapter.txt': 'opens: after and 1,200 stars\r\nabout: Dark' })
  game.change((outline) => addChapters(outline, [{ name: 'Dawn', levels: [] }]))
  expect(game.files['3 Dawn 2/chapter.txt']).toBe('opens: after\n')
  game.change((outline) => outline.chapters.flatMap(toggleGate))
  expect(game.outline.chapters.map(({ gate }) => gate)).toEqual([
    { follows: true, stars: 0 },
    { follows: false, stars: 1200 },
    undefined,
  ])
})

test('a change that fails half way leaves every file as it was', () => {
  const game = new Game(DAWN)
  const { outline } = game
  const steps = moveLevel(outline, outline.entries[2], outline.chapters[0], 0)
  game.write('1 Dawn/13-b.lvl', 'written meanwhile')
  const before = game.files
  expect(() => takeSteps(steps)).toThrow(/13-b\.lvl: there is something of that name already/)
  expect(game.files).toEqual(before)
})

test('undo never takes away a duplicate that has been worked on since', () => {
  const game = new Game(DAWN)
  const steps = game.change((outline) => duplicateLevel(outline, outline.entries[0], outline.chapters[0]))
  game.write('1 Dawn/12-a-2.lvl', 'new work')
  const before = game.files
  expect(() => takeSteps(reversed(steps))).toThrow(/12-a-2\.lvl: left as it is, because it has been changed since/)
  expect(game.files).toEqual(before)
})

test.each([
  ['Dawn/x', '2 Dawn/x.lvl'],
  [' dawn / x.lvl', '2 Dawn/x.lvl'],
  ['The Long Night/x', '3 Dusk/x.lvl'],
  ['Noon/x', 'Noon/x.lvl'],
  ['Eve/x', 'Eve/x.lvl'],
  ['Dawn', 'Dawn.lvl'],
])('"%s" is saved as %s', (name, path) => {
  const game = new Game({
    '2 Dawn/a.lvl': '',
    '3 Dusk/chapter.txt': 'name: The Long Night',
    '4 Noon/b.lvl': '',
    'Noon/c.lvl': '',
  })
  expect(pathOfLevel(game.folder, name)).toBe(join(game.folder, path))
})

test('whatever is done, each level and chapter keeps its id and the wanted place, and undo gives back every byte', () => {
  const files = {
    ...{
      '1/1.lvl': level('One'),
      '1/2.lvl': level('Two'),
      '2/1.lvl': level('Shares an id'),
      '2/1-2.lvl': level('Dashed'),
    },
    ...{
      'Woods/well.lvl': level('Well'),
      'Woods/deep/03 well.lvl': 'broken: yes',
      'Woods/chapter.txt': 'id: forest\nname: Trees',
    },
    ...{ 'loose.lvl': 'name,Sheet\r\nid,own\r\n?,?,?\r\n?,?,?\r\n?,?,?\r\n', 'Woods/Zed.lvl': level('Zed') },
  }
  const game = new Game(files)
  const original = game.files
  const keysIn = ({ sections }) =>
    sections
      .map(({ id, entries }) => ({ id, keys: entries.map(({ key }) => key) }))
      .filter(({ id, keys }) => id || keys.length > 0)
  const kinds = [
    'move',
    'rename',
    'duplicate',
    'remove',
    'move chapter',
    'rename chapter',
    'duplicate chapter',
    'add chapter',
  ]
  const name = fc.constantFrom('Well', '7', '2 Fast', '.a/b:c', 'woods', '星', '$& # 1', '!')
  const action = fc.tuple(fc.constantFrom(...kinds), fc.nat(), fc.nat(), fc.nat(), name)
  const property = fc.property(fc.array(action, { maxLength: 6, size: 'max' }), (actions) => {
    const history = []
    try {
      for (const [kind, a, b, c, name] of actions) {
        const { outline } = game
        const [entry, chapter, target] = [
          outline.entries[a % outline.entries.length],
          outline.chapters[a % outline.chapters.length],
          outline.sections[b % outline.sections.length],
        ]
        const own = sectionAt(outline, entry.path)
        const wanted = outline.sections.map((section) => ({ ...section, entries: [...section.entries] }))
        const levelsOf = (section) => wanted[outline.sections.indexOf(section)].entries
        const [at, place, fresh] = [own.entries.indexOf(entry), outline.chapters.indexOf(chapter), expect.any(String)]
        const plans = {
          move() {
            levelsOf(own).splice(at, 1)
            const index = c % (levelsOf(target).length + 1)
            levelsOf(target).splice(index, 0, entry)
            return moveLevel(outline, entry, target, index)
          },
          rename: () => renameLevel(outline, entry, own, name),
          duplicate: () =>
            levelsOf(own).splice(at + 1, 0, { ...entry, key: fresh }) && duplicateLevel(outline, entry, own),
          remove: () => levelsOf(own).splice(at, 1) && setAside(outline, entry.path),
          'move chapter': () =>
            wanted.splice(c % outline.chapters.length, 0, ...wanted.splice(place, 1)) &&
            moveChapter(outline, chapter, c % outline.chapters.length),
          'rename chapter': () => renameChapter(outline, chapter, name),
          'duplicate chapter': () =>
            wanted.splice(place + 1, 0, {
              ...chapter,
              id: fresh,
              entries: chapter.entries.map((one) => ({ ...one, key: fresh })),
            }) && duplicateChapter(outline, chapter),
          'add chapter': () =>
            wanted.splice(place, 0, { ...chapter, id: fresh, entries: [] }) &&
            addChapters(outline, [{ name, levels: [] }], place),
        }
        history.push(game.change(plans[kind]))
        const after = game.outline
        expect(keysIn(after)).toEqual(keysIn({ sections: wanted }))
        expect(new Set(after.chapters.map(({ id }) => id)).size).toBe(after.chapters.length)
      }
    } finally {
      takeSteps(reversed(history.flat()))
    }
    expect(game.files).toEqual(original)
  })
  fc.assert(property, { numRuns: 25 })
})
