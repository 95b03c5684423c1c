// What an imported picture is kept as: an entry for each of its halvings, so that a launch reads only the one it draws.
import type { Size } from '../../../geometry.ts'
import { halvedSize, pixelsOf, premultiply, shrink, type Image } from '../../../graphics/image.ts'
import type { Picture, PictureNotes } from '../../../graphics/picture.ts'

/** The size is that of a whole frame, before any halving. */
export interface Header extends Size, PictureNotes {
  level: number
  /** For each frame. */
  opaque: boolean[]
}

/** Alpha is premultiplied. */
export type Entry = Header & Picture<Image>

/** A picture as it comes from its file. Alpha is straight. */
export interface Decoded extends Omit<Picture<Image>, 'hasFewColors'> {
  hasFewColors?: boolean
  /** A drawing comes already at a halving of this size. */
  drawn?: Size & { level: number }
}

/** Enough for a piece on a 4K screen. What is drawn larger, such as a backdrop, is imported again for that. */
const USUAL_SIDE = 512
const USUAL_PIXELS_OF_A_SHEET = 2560 * 2560
/** From here down, halving takes less time than reading a file. */
const SMALLEST_SIDE = 256
const FEW = { colors: 64, opacities: 4, leastSide: 8, mostSide: 512 }

const longerSide = ({ width, height }: Size): number => Math.max(width, height)

/** The halving that is imported unless a larger one is asked for. */
export function usualLevel(size: Size, frameCount: number): number {
  for (let level = 0; ; level++) {
    const { width, height } = halvedSize(size, level)
    const isEnough = Math.max(width, height) < 2 * USUAL_SIDE && frameCount * width * height <= USUAL_PIXELS_OF_A_SHEET
    if (isEnough) return level
  }
}

/** From the halving `first` down to the smallest that is kept. Takes over the frames. */
export function entriesOf({ frames, clips, drawn, hasFewColors }: Decoded, first?: number): Entry[] {
  const { width, height } = drawn ?? frames[0]
  const opaque = frames.map((frame) => premultiply(frame).opaque)
  const header = { width, height, opaque, clips, hasFewColors: hasFewColors ?? (!drawn && haveFewColors(frames)) }
  const entries: Entry[] = []
  first ??= usualLevel(header, frames.length)
  for (let level = drawn?.level ?? 0; ; level++) {
    const size = halvedSize(header, level)
    frames = frames.map((frame) => shrink(frame, size.width, size.height))
    if (level >= first) entries.push({ ...header, level, frames })
    if (level >= first && longerSide(size) <= SMALLEST_SIDE) return entries
  }
}

/** Smoothed edges have many opacities, and a thin strip is a gradient to be stretched. */
function haveFewColors(frames: readonly Image[]): boolean {
  const [{ width, height }] = frames
  if (Math.min(width, height) < FEW.leastSide || longerSide(frames[0]) > FEW.mostSide) return false
  const colors = new Set<number>()
  for (const frame of frames) {
    for (const pixel of pixelsOf(frame)) if (colors.add(pixel).size > FEW.colors) return false
  }
  return new Set([...colors].map((color) => color >>> 24)).size <= FEW.opacities
}

/** The notes come last, so that pixels start on a word boundary, and a PNG stays one. */
export function withNotes(body: readonly Uint8Array[], notes: object): Buffer {
  const text = Buffer.from(JSON.stringify(notes))
  const length = Buffer.alloc(4)
  length.writeUInt32LE(text.length)
  return Buffer.concat([...body, text, length])
}

/** Undoes `withNotes`. Throws if the bytes are not its work. */
export function splitNotes<Notes>(bytes: Buffer): [body: Buffer, notes: Notes] {
  const end = bytes.length - 4
  const start = end - bytes.readUInt32LE(end)
  return [bytes.subarray(0, start), JSON.parse(bytes.toString('utf8', start, end))]
}

/** The frames of a picture that has them one under another. They share its memory. */
export function unstacked({ width, height, data }: Image, count: number): Image[] {
  const length = data.length / count
  return Array.from({ length: count }, (_, index) => ({
    width,
    height: height / count,
    data: data.subarray(index * length, (index + 1) * length),
  }))
}

export function encodeEntry({ frames, ...header }: Entry): Buffer {
  return withNotes(
    frames.map(({ data }) => data),
    header,
  )
}

/** Throws if it is damaged. */
export function decodeEntry(bytes: Buffer): Entry {
  const [data, header] = splitNotes<Header>(bytes)
  const { width, height } = halvedSize(header, header.level)
  const count = header.opaque.length
  if (data.length !== 4 * width * height * count) throw new Error('the entry is damaged')
  return { ...header, frames: unstacked({ width, height: height * count, data }, count) }
}
