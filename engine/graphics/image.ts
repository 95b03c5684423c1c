import { clamp, type Point, type Rect, type Size } from '../geometry.ts'

/** The largest side that the engine asks of a graphics card. */
export const MAX_TEXTURE_SIDE = 4096

/** Every other channel of a pixel, and half of a quarter in each. */
const PAIR = 0x00ff00ff
const ROUNDING = 0x00020002
/** The weights that make up a pixel add up to this, so that a pair of sums fits in one number. */
const WHOLE = 256
const HALF_PAIR = 0x00800080

/** RGBA pixels, top row first. */
export interface Image extends Size {
  data: Uint8Array
}

/** A picture whose pixels are fetched at the size that is wanted: its own, or that halved `level` times. */
export interface Halvings extends Size {
  opaque: boolean
  /** No picture with other pixels has this name. */
  name?: string
  /** Its pixels are not to be kept while nothing uses them. */
  isLent?: boolean
  /** Alpha is premultiplied. Undefined for a halving that is to be made from the one before. */
  at(level: number): Image | undefined
  /** Like `at`, but the pixels are gone once `use` returns. Undefined where only `at` can give them. */
  lend?<T>(level: number, use: (image: Image) => T): T | undefined
}

export function halvedSize({ width, height }: Size, level: number): Size {
  const side = (whole: number): number => Math.max(1, Math.min(whole, MAX_TEXTURE_SIDE) >> level)
  return { width: side(width), height: side(height) }
}

export function blankImage(width: number, height: number): Image {
  return { width, height, data: new Uint8Array(width * height * 4) }
}

/** The same memory as one number a pixel, for moving whole pixels about. */
export function pixelsOf({ data }: Image): Int32Array {
  return new Int32Array(data.buffer, data.byteOffset, data.length / 4)
}

/** Multiplies colour by alpha in place, so that filtering never mixes in the colour of invisible pixels. */
export function premultiply({ data }: Image): { opaque: boolean } {
  let opaque = true
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3]
    if (alpha === 255) continue
    opaque = false
    data[at] = (data[at] * alpha + 127) / 255
    data[at + 1] = (data[at + 1] * alpha + 127) / 255
    data[at + 2] = (data[at + 2] * alpha + 127) / 255
  }
  return { opaque }
}

/** Undoes `premultiply`. */
export function unpremultiply({ data }: Image): void {
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3]
    for (let part = 0; part < 3 && alpha > 0; part++) data[at + part] = Math.min(255, (255 * data[at + part]) / alpha)
  }
}

/** Shrinks by averaging the area that each new pixel covers. Enlarging so gives blocks with hard edges. */
export function shrink(image: Image, width: number, height: number): Image {
  if (width === image.width && height === image.height) return image
  if (2 * width === image.width && 2 * height === image.height) return halve(image)
  return shrinkRowsAndTranspose(shrinkRowsAndTranspose(image, width), height)
}

/** Sums two channels at a time, since a picture that is drawn small is halved again and again on its way there. */
function halve(image: Image): Image {
  const result = blankImage(image.width / 2, image.height / 2)
  const from = pixelsOf(image)
  const to = pixelsOf(result)
  for (let y = 0, at = 0; y < result.height; y++) {
    for (
      let above = 2 * y * image.width, below = above + image.width, end = below;
      above < end;
      above += 2, below += 2
    ) {
      const a = from[above]
      const b = from[above + 1]
      const c = from[below]
      const d = from[below + 1]
      const even = (a & PAIR) + (b & PAIR) + (c & PAIR) + (d & PAIR) + ROUNDING
      const odd = ((a >> 8) & PAIR) + ((b >> 8) & PAIR) + ((c >> 8) & PAIR) + ((d >> 8) & PAIR) + ROUNDING
      to[at++] = ((even >> 2) & PAIR) | (((odd >> 2) & PAIR) << 8)
    }
  }
  return result
}

function shrinkRowsAndTranspose(image: Image, length: number): Image {
  const result = blankImage(image.height, length)
  const [from, to] = [pixelsOf(image), pixelsOf(result)]
  const shares = sharesOf(image.width, length)
  for (let y = 0; y < image.height; y++) shrinkRow(from, y * image.width, shares, to, y, image.height)
  return result
}

/** For each new pixel of a row in turn: the first old one that it covers, how many it covers, and the weight of each. */
function sharesOf(width: number, length: number): Int32Array {
  const shares: number[] = []
  for (let x = 0; x < length; x++) {
    const first = Math.floor((x * width) / length)
    const end = Math.ceil(((x + 1) * width) / length)
    const weightBefore = (column: number): number => Math.round(WHOLE * clamp((column * length) / width - x, 0, 1))
    shares.push(first, end - first)
    for (let column = first; column < end; column++) shares.push(weightBefore(column + 1) - weightBefore(column))
  }
  return Int32Array.from(shares)
}

/** Small and in whole numbers, so that it is compiled within the first few rows that a frame waits for. */
function shrinkRow(from: Int32Array, row: number, shares: Int32Array, to: Int32Array, at: number, step: number): void {
  for (let next = 0; next < shares.length; at += step) {
    let column = row + shares[next++]
    let even = HALF_PAIR
    let odd = HALF_PAIR
    for (let left = shares[next++]; left > 0; left--) {
      const pixel = from[column++]
      const weight = shares[next++]
      even = (even + Math.imul(pixel & PAIR, weight)) | 0
      odd = (odd + Math.imul((pixel >> 8) & PAIR, weight)) | 0
    }
    to[at] = ((even >> 8) & PAIR) | (odd & ~PAIR)
  }
}

/** The smallest rectangle that holds every pixel that is not fully clear. Alpha is premultiplied. */
export function visibleBounds(image: Image): Rect {
  const { width, height } = image
  const pixels = pixelsOf(image)
  const isClear = (first: number, step: number, count: number): boolean => {
    while (count > 0 && pixels[first + step * (count - 1)] === 0) count--
    return count === 0
  }
  let [left, top, right, bottom] = [0, 0, width, height]
  while (top < bottom && isClear(top * width, 1, width)) top++
  while (top < bottom && isClear((bottom - 1) * width, 1, width)) bottom--
  while (left < right && isClear(left, width, height)) left++
  while (left < right && isClear(right - 1, width, height)) right--
  return { x: left, y: top, width: right - left, height: bottom - top }
}

export function crop(image: Image, { x, y, width, height }: Rect): Image {
  const result = blankImage(width, height)
  for (let row = 0; row < height; row++) {
    const start = 4 * ((y + row) * image.width + x)
    result.data.set(image.data.subarray(start, start + 4 * width), 4 * row * width)
  }
  return result
}

/** Replaces the pixels under it. It must lie wholly inside. */
export function paste(onto: Image, { width, height, data }: Image, { x, y }: Point): void {
  for (let row = 0; row < height; row++) {
    onto.data.set(data.subarray(4 * row * width, 4 * (row + 1) * width), 4 * ((y + row) * onto.width + x))
  }
}

/** Adds a one-pixel border that repeats the edge. */
export function withBorder(image: Image): Image {
  const { width, height } = image
  const result = blankImage(width + 2, height + 2)
  const from = pixelsOf(image)
  const to = pixelsOf(result)
  for (let y = 0; y < result.height; y++) {
    const source = clamp(y - 1, 0, height - 1) * width
    const row = y * result.width
    to[row] = from[source]
    to.set(from.subarray(source, source + width), row + 1)
    to[row + width + 1] = from[source + width - 1]
  }
  return result
}
