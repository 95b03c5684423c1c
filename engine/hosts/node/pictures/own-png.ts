// The pictures that need no importer, which a player's copy lacks: the built-in ones, and those that an export wrote.
import { dirname, join } from 'node:path'
import { UserError } from '../../../errors.ts'
import { stillPicture, type Clip, type PictureNotes } from '../../../graphics/picture.ts'
import { SHEET_MARK } from '../../../resources/content-folders.ts'
import { withoutExtension } from '../../../resources/paths.ts'
import { packageRoot, sampleRoot } from '../package-root.ts'
import { splitNotes, unstacked, withNotes, type Decoded } from './entries.ts'
import { decodePng } from './png.ts'
import type { Job } from './source.ts'

type Source = Pick<Job, 'path' | 'sheetData'> & { bytes: Buffer }
type ExportNotes = PictureNotes & { count: number }

/** Ends a PNG that has its frames one under another, and their notes after its last chunk. */
const EXPORT_MARK = 'm3engine picture'
/** The sample's designer may put any file among the built-in ones. Ours are small, with nothing before their pixels. */
const BARE_PNG = /^\x89PNG.{8}IHDR\0\0[\0-\x08].\0\0[\0-\x08].{10}.{4}(IDAT|PLTE)/s // eslint-disable-line no-control-regex

const BUILT_IN_FOLDERS = [packageRoot, sampleRoot].map((root) => join(root, 'textures'))

export function isBuiltIn(path: string): boolean {
  return BUILT_IN_FOLDERS.includes(dirname(path))
}

function isExported(bytes: Buffer): boolean {
  return bytes.toString('latin1', bytes.length - EXPORT_MARK.length) === EXPORT_MARK
}

export function isOwnPng({ path, bytes, sheetData }: Source): boolean {
  const isStill = sheetData === undefined && !SHEET_MARK.test(withoutExtension(path))
  return isExported(bytes) || (isBuiltIn(path) && isStill && BARE_PNG.test(bytes.toString('latin1', 0, 64)))
}

export function decodeOwnPng({ path, bytes }: Source): Decoded {
  try {
    if (!isExported(bytes)) return stillPicture(decodePng(bytes))
    const [png, { count, ...notes }] = splitNotes<ExportNotes>(bytes.subarray(0, -EXPORT_MARK.length))
    const image = decodePng(png)
    // The PNG's sums do not cover the notes.
    const frames = image.height % count === 0 ? unstacked(image, count) : []
    const fits = ({ steps }: Clip): boolean => steps.length > 0 && steps.every((step) => frames[step]?.data)
    if (![notes.clips.idle, ...Object.values(notes.clips)].every(fits)) throw new Error('it lacks frames that it lists')
    return { ...notes, frames }
  } catch (error) {
    throw new UserError(`${path}: the PNG picture is damaged`, { cause: error })
  }
}

/** `png` has `count` frames, one under another. */
export function exportedPng(png: Uint8Array, count: number, { clips, hasFewColors }: PictureNotes): Buffer {
  return Buffer.concat([withNotes([png], { count, clips, hasFewColors }), Buffer.from(EXPORT_MARK)])
}
