import { relative } from 'node:path'
import { expect, test } from 'vitest'
import { nodeFiles } from '../../engine/hosts/node/files.ts'
import { loadDefinition } from '../../game/content/constants/load.ts'
import { unusedFiles } from '../../game/tools/check/unused.ts'
import { openGameFolder } from '../../game/tools/find-game.ts'
import { folderWith } from '../resources/scratch.ts'

function warningsFor(files: Record<string, string>) {
  const root = folderWith({ 'levels/a.lvl': 'size: 8x8', ...files })
  const problems = unusedFiles({ folder: openGameFolder(root), definition: loadDefinition(nodeFiles, root).definition })
  return problems.map(({ file, message }) => `${relative(root, file).replaceAll('\\', '/')}: ${message}`)
}
const empty = (...names: string[]) => Object.fromEntries(names.map((name) => [name, '']))

test.each([
  ['levels/well.lvl.txt', 'rename it to "well.lvl"'],
  ['levels/One/well.LVL.rtf', 'save it again as "well.LVL"'],
  ['levels/well.csv', 'a name that ends in .lvl'],
  ['levels/well', 'has no ending'],
  ['levels/oven.mech', 'belongs in the mechanics folder'],
  ['mechanics/oven.mech.txt', 'rename it to "oven.mech"'],
  ['languages/de.po.txt', 'rename it to "de.po"'],
  ['languages/de.json', 'gettext'],
  ['textures/piece-star.png.png', 'rename it to "piece-star.png"'],
  ['textures/piece-star@4x2.png.png', 'rename it to "piece-star@4x2.png"'],
  ['textures/holiday.png.png', 'ends in .png.png'],
  ['textures/backdrop.png.jpg', 'rename it to "backdrop.jpg"'],
  ['textures/peice-star.png', '"piece-star.png"'],
  ['textures/Piece Star.svg', '"piece-star.svg"'],
  ['textures/piece_heart (2).png', '"piece-heart.png"'],
  ['textures/piece-star@2x.png', '"piece-star.png"'],
  ['textures/star.png', '"piece-star.png"'],
  ['textures/crate1.png', '"crate-1.png"'],
  ['textures/New folder/backdrop.png', '"backdrop.png", directly in textures'],
  ['textures/my-holiday.jpg', 'name it in constants.ts'],
  ['textures/backdrop.heic', 'save it as PNG'],
  ['textures/piece-star.json', 'no picture beside it'],
  ['textures/match.wav', 'belongs in the sounds folder'],
  ['sounds/music.m4a', 'save it as Ogg Vorbis'],
  ['sounds/music.mp3.mp3', 'rename it to "music.mp3"'],
  ['sounds/Music_Intro.ogg', '"music-intro.ogg"'],
  ['sounds/macth.wav', '"match.wav"'],
  ['fonts/Fancy.eot', 'TTF, OTF, WOFF or WOFF2'],
  ['shaders/glow.glsl', 'ends in .frag'],
  ['shaders/glow.frag', 'name it in constants.ts'],
  ['shaders/ripple.vert', 'a .frag file alone'],
])('%s is warned of: %s', (file, mend) => {
  const warnings = warningsFor(empty(file))
  expect(warnings).toEqual([expect.stringContaining(`${file}: this file is not used, because `)])
  expect(warnings[0]).toContain(mend)
})

test('of two files with one name, the one that loses is warned of, and a released ending wins', () => {
  expect(warningsFor(empty('sounds/win.flac', 'sounds/win.wav', 'sounds/pop.ogg', 'sounds/pop.mp3'))).toEqual([
    expect.stringMatching(/^sounds.pop.ogg: .*"pop.mp3" has the same name/),
    expect.stringMatching(/^sounds.win.flac: .*"win.wav" has the same name/),
  ])
})

test('what is used, working files and papers are quiet', () => {
  const used = ['textures/PIECE-STAR@2x2.webp', 'textures/piece-drop-selected.gif', 'textures/icon-eraser.png']
  const working = ['textures/art.psd', 'textures/a.aseprite', 'textures/Thumbs.db', 'sounds/tune.aup3', 'levels/a.lvl~']
  const others = ['levels/all.xlsx', 'languages/de.mo', 'sounds/music-intro.flac', 'fonts/Any.woff2', 'art/x.tga']
  const papers = [
    'fonts/OFL-Nunito.txt',
    'fonts/LICENSE',
    'sounds/Credits.rtf',
    'levels/notes.txt',
    'textures/.DS_Store',
  ]
  expect(warningsFor(empty(...used, ...working, ...others, ...papers))).toEqual([])
})

test("names that the game's own files refer to are quiet", () => {
  const files = {
    'constants.ts': "export const textures = {\n  backdrop: 'Sky/Day',\n  // backdrop: 'night',\n}",
    'mechanics/oven.mech': 'type: blocker\nplace: solid\nlayers: 2\nsound: ding\nwhen-hit: collect 1 cookie',
    'mechanics/pot.mech': 'type: broken',
    'textures/piece-star.svg': '<svg><image href="my%20face.tif"/><image href="eye.png"/></svg>',
    'textures/piece-heart.json': '{ "frames": [], "meta": { "image": "heart-sheet.png" } }',
    ...empty(
      'textures/sky/day.png',
      'textures/night.png',
      'textures/my face.tif',
      'textures/eye.png',
      'sounds/ding.wav',
    ),
    ...empty('textures/oven-2.png', 'textures/cookie.png', 'textures/pot-1.png'),
    ...empty('textures/piece-heart.png', 'textures/heart-sheet.png'),
  }
  expect(warningsFor(files)).toEqual([])
})

test('a mention does not hide a file that cannot be read, nor a sheet a slip in its own name', () => {
  const files = {
    'mechanics/oven.mech': 'type: blocker\nplace: solid\nsound: ding.m4a',
    'textures/pice-star.json': '{ "frames": [], "meta": { "image": "pice-star.png" } }',
    ...empty('sounds/ding.m4a', 'textures/pice-star.png'),
  }
  expect(warningsFor(files).map((warning) => warning.split(':')[0])).toEqual([
    'textures/pice-star.png',
    'sounds/ding.m4a',
  ])
})

test("a speaker's face is used in every mood, whether or not the story has a line in it", () => {
  const faces = empty('textures/face-ann.png', 'textures/face-ann-wow.png', 'textures/face-bob.png')
  expect(warningsFor({ ...faces, 'story/before-a.txt': 'Ann: Hello.' })).toEqual([
    expect.stringContaining('face-bob.png'),
  ])
})
