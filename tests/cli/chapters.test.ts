import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { packageRoot } from '../../engine/hosts/node/package-root.ts'
import { tone, wav } from '../audio/signals.ts'
import { folderWith } from '../resources/scratch.ts'
import { m3engine } from './run.ts'

const PNG = readFileSync(join(packageRoot, 'textures/spark.png'))
const BEEP = wav(8000, tone(440, 0.1, 8000))
const GAME = {
  'constants.ts': 'export const constants = { menu: { map: true } }',
  'levels/1 Hills/a.lvl': 'size: 6x6',
  'levels/1 Hills/b.lvl': 'size: 6x6',
  'levels/2 Sea/c.lvl': 'size: 6x6',
}

function check(files, ...words) {
  const { status, stderr } = m3engine(folderWith({ ...GAME, ...files }), ['check', ...words])
  return { status, lines: stderr.replaceAll('\\', '/').split('\n').filter(Boolean).sort() }
}

test('files that only a chapter or a level names count as used', () => {
  const pictures = ['hills', 'cave', 'island', 'palm', 'mill'].map((name) => [`textures/${name}.png`, PNG])
  const sounds = ['waltz', 'waltz-intro', 'drums', 'drums-intro'].map((name) => [`sounds/${name}.wav`, BEEP])
  expect(
    check({
      ...Object.fromEntries([...pictures, ...sounds]),
      'levels/1 Hills/chapter.txt': 'backdrop: hills\nmusic: waltz\nscenery: palm, map-tree\nlandmarks: mill',
      'levels/2 Sea/Chapter.TXT': 'map: island\nopens: after, 6 stars',
      'levels/2 Sea/c.lvl': 'size: 6x6\nbackdrop: cave\nmusic: drums',
    }),
  ).toEqual({ status: 0, lines: [] })
})

test('each fault is named where it stands', () => {
  const { status, lines } = check({
    'textures/hills.png': PNG,
    'textures/torn.png': PNG.subarray(0, 100),
    'levels/1 Hills/chapter.txt':
      'backdrop: hills.png\nmusic: waltz\ncolors: accent red\nmap: hills\npoints: 50 50, 52 52',
    'levels/2 Sea/chapter.txt': 'opens: 7 stars\nlandmarks: torn\nid: Hills',
    'levels/2 Sea/c.lvl': 'size: 6x6\nbackdrop: hils',
    'levels/2 Sea/deep/chapter.txt': 'about: Lost',
    'levels/3 Sky/chapter.txt.txt': 'about: Hidden',
  })
  expect(status).toBe(1)
  expect(lines).toEqual(
    [
      /^levels.1 Hills.chapter.txt:1:11: error: there is no such file as textures.hills.png; did you mean "hills"/,
      /^levels.1 Hills.chapter.txt:1:1: warning: .* has the id "Hills" too/,
      /^levels.1 Hills.chapter.txt:2:8: error: there is no such file as sounds.waltz/,
      /^levels.1 Hills.chapter.txt:3:9: error: "red" is not a colour/,
      /^levels.1 Hills.chapter.txt:5:9: warning: on a phone, some levels overlap/,
      /^levels.2 Sea.c.lvl:2:11: error: there is no such file as textures.hils; did you mean "hills"/,
      /^levels.2 Sea.chapter.txt:1:8: error: this chapter never opens, since at most 6 stars/,
      /^levels.2 Sea.chapter.txt:3:5: warning: .* has the id "Hills" too/,
      /^levels.2 Sea.deep.chapter.txt:1:1: warning: this file is not used, because a chapter.txt belongs directly/,
      /^levels.3 Sky.chapter.txt.txt:1:1: warning: .*rename it to "chapter.txt"/,
      /^textures.torn.png:1:1: error: /,
    ].map((pattern) => expect.stringMatching(pattern)),
  )
})

test.each(['levels/2 Sea', 'levels/2 Sea/chapter.txt'])('a chapter is checked by itself: %s', (path) => {
  const faulty = { 'levels/1 Hills/chapter.txt': 'opens: never', 'levels/2 Sea/chapter.txt': 'opens: soon' }
  expect(check(faulty, path)).toEqual({
    status: 1,
    lines: [expect.stringMatching(/^levels.2 Sea.chapter.txt:1:8: error/)],
  })
})

test("a chapter's words are offered for translation", () => {
  const root = folderWith({ ...GAME, 'levels/2 Sea/chapter.txt': 'name: Open Sea\nabout: Salt and spray.' })
  expect(m3engine(root, ['translate', '.', 'de']).status).toBe(0)
  const file = readFileSync(join(root, 'languages/de.po'), 'utf8')
  expect(file).toContain('msgctxt "chapter name"\nmsgid "Open Sea"')
  expect(file).toContain('msgctxt "chapter about"\nmsgid "Salt and spray."')
})
