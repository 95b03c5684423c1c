import type { Rect } from '../geometry.ts'
import { blankImage, crop, paste, type Image } from './image.ts'
import { heightOf, reserve, type Shelf } from './shelves.ts'

/** An image, and a rectangle that its maker wants kept with it. */
export interface Cutout {
  image: Image
  mark: Rect
}

/** The top of an atlas page, packed beforehand so that it takes one upload. The page is as high as it is wide. */
export interface Sheet {
  image: Image
  shelves: Shelf[]
  /** By name: where each cutout lies. */
  slots: Record<string, { place: Rect; mark: Rect }>
}

export function cutOut({ image, slots }: Sheet, name: string): Cutout {
  return { image: crop(image, slots[name].place), mark: slots[name].mark }
}

/** What finds no room is left out. */
export function packSheet(cutouts: readonly (readonly [string, Cutout])[], side: number): Sheet {
  const shelves: Shelf[] = []
  const placed = cutouts
    .toSorted(([, a], [, b]) => b.image.height - a.image.height)
    .flatMap(([name, { image, mark }]) => {
      const spot = reserve(shelves, side, image)
      return spot ? { name, image, mark, place: { ...spot, width: image.width, height: image.height } } : []
    })
  const sheet: Sheet = { image: blankImage(side, heightOf(shelves)), shelves, slots: {} }
  for (const { name, image, mark, place } of placed) {
    paste(sheet.image, image, place)
    sheet.slots[name] = { place, mark }
  }
  return sheet
}
