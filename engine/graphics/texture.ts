import { clamp, mix, type Rect, type Size } from '../geometry.ts'
import { MAX_IMAGE_SIDE, type Atlas } from './atlas.ts'
import type { Region } from './gpu-texture.ts'
import { halvedSize, MAX_TEXTURE_SIDE, premultiply, shrink, visibleBounds, type Halvings, type Image } from './image.ts'

/** A copy this much larger than its sprite survives bilinear filtering without blur; twice as large would shimmer. */
const OVERSAMPLING = 1.3

/** A copy is made from twice its size, which is sharper, unless that would mean fetching a halving larger than this. */
const AMPLE_SIDE = 256

/** The side of the copy to use for each drawn length. Sides go up in half octaves, so animation needs few copies. */
const COPY_SIDES = new Uint16Array(MAX_IMAGE_SIDE + 1)
for (let length = 0, side = 4; length <= MAX_IMAGE_SIDE; length++) {
  if (side < length * OVERSAMPLING) side = Math.round(side * Math.SQRT2)
  COPY_SIDES[length] = Math.min(side, MAX_IMAGE_SIDE)
}

/** A rectangle of a picture, in shares of its sides, and where that lies in the atlas. */
interface Part extends Rect {
  region: Region
}

interface Copy {
  whole: Part
  /** Without the margins that are fully clear. */
  trimmed: Part
}

/**
 * A picture to draw. It enters the atlas as copies shrunk to about the sizes at which it appears, which is
 * sharper than mipmaps and, on a software renderer, cheaper.
 */
export class Texture implements Size {
  readonly width: number
  readonly height: number
  readonly opaque: boolean
  /** Whether enlarging it keeps the edges of its pixels hard. */
  isPixelArt = false
  /** The picture, then each half of the one before, made as they are needed. */
  private readonly halves: (Image | WeakRef<Image>)[] = []
  private readonly source: Halvings | undefined
  private readonly copies = new Map<number, Copy>()

  /** Takes over an image, which has straight alpha. */
  constructor(source: Image | Halvings) {
    this.width = source.width
    this.height = source.height
    if ('at' in source) {
      this.opaque = source.opaque
      this.source = source
      return
    }
    this.opaque = premultiply(source).opaque
    const { width, height } = halvedSize(this, 0)
    this.halves[0] = shrink(source, width, height)
  }

  /** What to sample for drawing the picture at this size. */
  copyIn(atlas: Atlas, drawnWidth: number, drawnHeight: number): Copy {
    const width = this.copySide(this.width, drawnWidth)
    const height = this.copySide(this.height, drawnHeight)
    const key = width * MAX_TEXTURE_SIDE + height
    let copy = this.copies.get(key)
    if (!copy || !atlas.holds(copy.whole.region) || !atlas.holds(copy.trimmed.region)) {
      copy = this.addCopy(atlas, width, height)
      this.copies.set(key, copy)
    }
    return copy
  }

  /** The smallest halving of the picture that has this size, or else all there is. Alpha is premultiplied. */
  atLeast(width: number, height: number): Image {
    return this.half(this.levelFor(width, height))
  }

  /** How often `atLeast` halves the picture. */
  levelFor(width: number, height: number): number {
    for (let level = 0; ; level++) {
      const half = halvedSize(this, level + 1)
      if (half.width < width || half.height < height || half.width * half.height === 1) return level
    }
  }

  /** For one look at a halving, which then need not be kept. */
  lend<T>(level: number, use: (image: Image) => T): T {
    return this.source?.lend?.(level, use) ?? use(this.half(level))
  }

  private addCopy(atlas: Atlas, width: number, height: number): Copy {
    const name = this.source?.name
    const { region, mark } = atlas.add(name && `${name} ${width}x${height}`, () => {
      const spare = clamp(AMPLE_SIDE / Math.max(width, height), 1, 2)
      const image = shrink(this.atLeast(spare * width, spare * height), width, height)
      return { image, mark: visibleBounds(image) }
    })
    return copyOf(region, { width, height }, mark)
  }

  /** Pixel art is enlarged a whole number of times, so that filtering blends no more than a screen's pixel. */
  private copySide(own: number, drawnLength: number): number {
    const wanted = COPY_SIDES[clamp(Math.abs(drawnLength), 0, MAX_IMAGE_SIDE) | 0]
    if (wanted <= own) return wanted
    return this.isPixelArt ? own * Math.min(Math.ceil(wanted / own), Math.floor(MAX_IMAGE_SIDE / own)) : own
  }

  private half(level: number): Image {
    const kept = this.halves.at(level)
    const known = kept instanceof WeakRef ? kept.deref() : kept
    if (known) return known
    const { width, height } = halvedSize(this, level)
    const image = this.source?.at(level) ?? shrink(this.half(level - 1), width, height)
    this.halves[level] = this.source?.isLent ? new WeakRef(image) : image
    return image
  }
}

function copyOf(region: Region, image: Size, visible: Rect): Copy {
  // Filtering spreads a pixel half a pixel beyond its edge.
  const [left, right] = [visible.x - 0.5, visible.x + visible.width + 0.5].map((x) => clamp(x / image.width, 0, 1))
  const [top, bottom] = [visible.y - 0.5, visible.y + visible.height + 0.5].map((y) => clamp(y / image.height, 0, 1))
  const inner = {
    page: region.page,
    left: mix(region.left, region.right, left),
    top: mix(region.top, region.bottom, top),
    right: mix(region.left, region.right, right),
    bottom: mix(region.top, region.bottom, bottom),
  }
  return {
    whole: { region, x: 0, y: 0, width: 1, height: 1 },
    trimmed: { region: inner, x: left, y: top, width: right - left, height: bottom - top },
  }
}
