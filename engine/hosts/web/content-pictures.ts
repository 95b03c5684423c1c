import type { Point } from '../../geometry.ts'
import { blankImage, premultiply, type Halvings, type Image } from '../../graphics/image.ts'
import type { Picture } from '../../graphics/picture.ts'
import type { PackedPicture } from './content-format.ts'

/** Its pixels can be read at once, as a frame needs. */
export type Atlas = ImageBitmap | HTMLImageElement

/** A larger picture, such as a backdrop, is cut out anew whenever it comes back into sight. */
const MOST_KEPT_PIXELS = 512 * 512

const blobOf = (webp: Uint8Array<ArrayBuffer>): Blob => new Blob([webp], { type: 'image/webp' })

/** Decodes it now, on another thread, and keeps the pixels. */
export function decodeAtlas(webp: Uint8Array<ArrayBuffer>): Promise<Atlas> {
  return createImageBitmap(blobOf(webp), { colorSpaceConversion: 'none' })
}

/** The browser decodes an image when it is drawn, and lets the pixels go again. */
export function shelveAtlas(webp: Uint8Array<ArrayBuffer>): Promise<Atlas> {
  return new Promise((resolve, reject) => {
    const [reader, image] = [new FileReader(), document.createElement('img')]
    // A page with no origin, as from disk, may not be let to read the pixels behind a blob's address.
    reader.onload = () => (image.src = String(reader.result))
    image.onload = () => resolve(image)
    reader.onerror = image.onerror = () => reject(new Error('they could not be decoded'))
    reader.readAsDataURL(blobOf(webp))
  })
}

/** With no atlas, the frames are clear. */
export function cutOut({ width, height, frames, ...notes }: PackedPicture, atlas?: Atlas): Picture<Image | Halvings> {
  if (!atlas) return { ...notes, frames: frames.map(() => blankImage(width, height)) }
  const cut = ({ x, y }: Point): Image => {
    const canvas = Object.assign(document.createElement('canvas'), { width, height })
    const context = canvas.getContext('2d', { willReadFrequently: true })
    if (!context) throw new Error('the browser has no memory left for pictures')
    context.drawImage(atlas, -x, -y)
    const data = new Uint8Array(context.getImageData(0, 0, width, height).data.buffer)
    // Safari counts a canvas against its limit until it is collected.
    canvas.width = 0
    return { width, height, data }
  }
  const isLarge = width * height > MOST_KEPT_PIXELS
  return { ...notes, frames: frames.map((place) => (isLarge ? lent(() => cut(place)) : cut(place))) }
}

function lent(cut: () => Image): Halvings {
  const first = cut()
  const { width, height } = first
  const { opaque } = premultiply(first)
  const known = new WeakRef(first)
  const again = (): Image => {
    const image = cut()
    if (!opaque) premultiply(image)
    return image
  }
  return { width, height, opaque, isLent: true, at: (level) => (level > 0 ? undefined : (known.deref() ?? again())) }
}
