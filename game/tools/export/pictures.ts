import { UserError } from '../../../engine/errors.ts'
import { blankImage, halvedSize, paste, shrink, unpremultiply } from '../../../engine/graphics/image.ts'
import { usualLevel } from '../../../engine/hosts/node/pictures/entries.ts'
import { exportedPng, isOwnPng } from '../../../engine/hosts/node/pictures/own-png.ts'
import { preparePictures, readPicture } from '../../../engine/hosts/node/pictures/pictures.ts'
import { jobOf } from '../../../engine/hosts/node/pictures/source.ts'
import { PICTURE_FILES, texturesOf } from '../../../engine/resources/asset-kinds.ts'
import { SHEET_MARK } from '../../../engine/resources/content-folders.ts'
import { sheetDataOf } from '../../../engine/resources/files.ts'
import { withoutExtension } from '../../../engine/resources/paths.ts'
import { isWide, namesOf } from '../check/chapters.ts'
import { widePictures } from '../check/used.ts'
import type { CheckedGame } from './game.ts'
import type { Item } from './item.ts'
import { sharpOf } from './web/sprites.ts'

/** A player's copy has no importer, so each picture goes as the engine's own PNG of what was imported. */
export async function withPicturesImported(items: readonly Item[], game: CheckedGame): Promise<Item[]> {
  const { folders } = game.folder
  const { folder, extensions } = PICTURE_FILES
  const used = folders.list(folder, extensions)
  await preparePictures(used, folders)
  // Where case does not count, the folder may be spelt `Textures`.
  const all = folders.files(folder, extensions).map((path) => path.toLowerCase())
  const replaced = new Set([...all, ...all.map(sheetDataOf)])
  const byLowerCase = new Map(used.map((path) => [path.toLowerCase(), path]))
  const result: Item[] = []
  for (const item of items) {
    const source = 'source' in item ? item.source.toLowerCase() : ''
    const picture = byLowerCase.get(source)
    if (picture) result.push(...(await itemsFor(picture, item, game)))
    else if (!replaced.has(source)) result.push(item)
  }
  return result
}

async function itemsFor(picture: string, item: Item, game: CheckedGame): Promise<Item[]> {
  try {
    if (isOwnPng(jobOf(picture, game.folder.folders))) return [item]
    const path = `${withoutExtension(item.path).replace(SHEET_MARK, '')}.png`
    return [{ path, contents: await importedPng(picture, game) }]
  } catch (error) {
    // The game has been checked, so it does not use this one.
    if (error instanceof UserError) return []
    throw error
  }
}

async function importedPng(path: string, { folder: { folders }, definition, named }: CheckedGame): Promise<Buffer> {
  const picture = texturesOf(readPicture(path, folders))
  const { frames } = picture
  const isBackdrop = [...widePictures(definition), ...namesOf(named.filter(isWide))].some(
    (name) => path === folders.find(PICTURE_FILES.folder, name, PICTURE_FILES.extensions),
  )
  const { width, height } = halvedSize(frames[0], isBackdrop ? 0 : usualLevel(frames[0], frames.length))
  const strip = blankImage(width, height * frames.length)
  frames.forEach((frame, index) => {
    paste(strip, shrink(frame.atLeast(width, height), width, height), { x: 0, y: index * height })
  })
  unpremultiply(strip)
  const image = await sharpOf(strip)
  if (frames.every(({ opaque }) => opaque)) image.removeAlpha()
  const png = await image.png({ adaptiveFiltering: true, compressionLevel: 9 }).toBuffer()
  return exportedPng(png, frames.length, picture)
}
