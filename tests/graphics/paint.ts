import { blankImage } from '../../engine/graphics/image.ts'

export const RED = [255, 0, 0, 255]
export const GREEN = [0, 255, 0, 255]
export const BLUE = [0, 0, 255, 255]
export const WHITE = [255, 255, 255, 255]
export const BLACK = [0, 0, 0, 255]

export function paint(width, height, colorAt) {
  const image = blankImage(width, height)
  for (let i = 0; i < width * height; i++) image.data.set(colorAt(i % width, Math.floor(i / width)), 4 * i)
  return image
}

/** Red and green above blue and white. */
export function quarters(width, height) {
  return paint(width, height, (x, y) => [RED, GREEN, BLUE, WHITE][+(x >= width / 2) + 2 * +(y >= height / 2)])
}

export function pixel({ width, data }, x, y) {
  return [...data.subarray(4 * (y * width + x), 4 * (y * width + x + 1))]
}

/** How many channels of two images of one size lie further apart than `tolerance`. */
export function differences(a, b, tolerance = 0) {
  return a.data.filter((value, i) => Math.abs(value - b.data[i]) > tolerance).length
}

export function colorsIn({ width, height, data }) {
  return [...new Set(Array.from({ length: width * height }, (_, i) => data.subarray(4 * i, 4 * i + 4).join()))]
}

/** The smallest rectangle round everything that is not black. */
export function inkOf({ width, height, data }) {
  let [left, top, right, bottom] = [width, height, 0, 0]
  for (let i = 0; i < width * height; i++) {
    if (data[4 * i] + data[4 * i + 1] + data[4 * i + 2] < 32) continue
    const [x, y] = [i % width, Math.floor(i / width)]
    ;[left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), Math.max(bottom, y + 1)]
  }
  return { left, top, right, bottom }
}
