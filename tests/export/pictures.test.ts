import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import sharp from 'sharp'
import { expect, test, vi } from 'vitest'
import { nodeFiles } from '../../engine/hosts/node/files.ts'
import { importAll, importNow } from '../../engine/hosts/node/pictures/importer.ts'
import { preparePictures, readPicture } from '../../engine/hosts/node/pictures/pictures.ts'
import { ContentFolders } from '../../engine/resources/content-folders.ts'
import { readCheckedGame } from '../../game/tools/export/game.ts'
import { withPicturesImported } from '../../game/tools/export/pictures.ts'
import { BLUE, GREEN, pixel, RED } from '../graphics/paint.ts'
import { asepriteData, strip } from '../resources/decoding.ts'
import { folderWith } from '../resources/scratch.ts'
import { LEVEL } from './scratch.ts'

vi.mock('../../engine/hosts/node/pictures/importer.ts', { spy: true })

const large = () =>
  sharp({ create: { width: 2400, height: 1200, channels: 3, background: 'blue' } })
    .webp()
    .toBuffer()

test("a player's copy has the imported pictures, and reads them with no importer", async () => {
  const game = await readCheckedGame(
    folderWith({
      'levels/a.lvl': LEVEL,
      'textures/piece-star.png': strip(RED, GREEN, BLUE),
      'textures/piece-star.json': asepriteData([100, 200, 300], [{ name: 'clearing', from: 1, to: 2 }]),
      'textures/piece-star.gif': 'loses to the PNG',
      'textures/piece-drop@2x1.jpg': strip(RED, GREEN),
      'textures/piece-heart.webp': await large(),
      'textures/backdrop.webp': await large(),
      'textures/LICENSE.txt': '',
    }),
  )
  const items = await withPicturesImported(game.content, game)
  const files = items.map((item) => [
    item.path.slice(game.folder.name.length + 1),
    'source' in item ? readFileSync(item.source) : item.contents,
  ])
  const root = folderWith(Object.fromEntries(files))
  const folders = new ContentFolders(nodeFiles, [root])
  const names = ['backdrop', 'piece-drop', 'piece-heart', 'piece-star']
  const paths = names.map((name) => join(root, 'textures', `${name}.png`))
  expect(nodeFiles.list(join(root, 'textures')).sort()).toEqual([join(root, 'textures/LICENSE.txt'), ...paths])

  vi.clearAllMocks()
  await preparePictures(paths, folders)
  const [backdrop, drop, heart, star] = paths.map((path) => readPicture(path, folders))
  expect([backdrop, heart].map(({ frames }) => frames[0].at(0).width)).toEqual([2400, 600])
  expect((await sharp(paths[0]).metadata()).hasAlpha).toBe(false)
  expect(pixel(backdrop.frames[0].at(0), 9, 9)[3]).toBe(255)
  expect(drop.frames.map((frame) => pixel(frame.at(0), 0, 0))).toEqual([RED, GREEN])
  expect(star.clips).toMatchObject({ idle: { steps: [0] }, clearing: { steps: [1, 2], seconds: [0.2, 0.3] } })
  expect([importAll, importNow].flatMap((run) => vi.mocked(run).mock.calls)).toEqual([])
})
