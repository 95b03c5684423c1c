import type * as Pngjs from 'pngjs'
import type { Image } from '../../../graphics/image.ts'
import { loadLate } from '../late.ts'

/** Only for the engine's own files: pngjs knows no colour profiles, and trusts what it reads. */
export function decodePng(file: Buffer): Image {
  const { width, height, data } = loadLate<typeof Pngjs>('pngjs').PNG.sync.read(file)
  return { width, height, data }
}

export function encodePng({ width, height, data }: Image): Uint8Array {
  const { PNG } = loadLate<typeof Pngjs>('pngjs')
  return PNG.sync.write(Object.assign(new PNG(), { width, height, data: Buffer.from(data) }))
}
