import type { Rect } from '../geometry.ts'
import type { Atlas } from './atlas.ts'
import type { Glyph } from './font.ts'
import type { Region } from './gpu-texture.ts'
import { rasterize } from './rasterizer.ts'
import type { Cutout } from './sheet.ts'

/** A glyph in the atlas, with the rectangle that it covers in pixels from the pen. */
export interface Stamp extends Rect {
  region: Region
}

/** Small letters are spaced evenly by drawing them at this many positions within a pixel. */
export const PHASES = 4
/** The thickness of an outline, in ems. */
export const OUTLINE = 0.09
/** Larger text is stretched from this size. */
const LARGEST_SIZE = 384

/** Rasterises glyphs into the atlas the first time that each is wanted at a size. */
export class GlyphCache {
  private readonly stamps = new WeakMap<Glyph, Map<number, Stamp>>()

  constructor(private readonly atlas: Atlas) {}

  stamp(glyph: Glyph, size: number, phase: number, outlined: boolean): Stamp {
    let stamps = this.stamps.get(glyph)
    if (!stamps) this.stamps.set(glyph, (stamps = new Map()))
    const key = (size * PHASES + phase) * 2 + Number(outlined)
    const known = stamps.get(key)
    if (known && this.atlas.holds(known.region)) return known
    const [oldest] = stamps.values()
    if (oldest && !this.atlas.holds(oldest.region)) stamps.clear()

    const font = glyph.font?.version
    const { region, mark } = this.atlas.add(font && `${font} ${glyph.index} ${key}`, () =>
      cutoutOf(glyph, size, phase, outlined),
    )
    const stamp = { region, x: mark.x, y: mark.y, width: mark.width, height: mark.height }
    stamps.set(key, stamp)
    return stamp
  }
}

function cutoutOf({ contours }: Glyph, size: number, phase: number, outlined: boolean): Cutout {
  const drawnSize = Math.min(size, LARGEST_SIZE)
  const zoom = size / drawnSize
  const image = rasterize(contours, drawnSize, phase / PHASES, outlined ? Math.max(1, drawnSize * OUTLINE) : 0)
  return {
    image,
    mark: { x: image.x * zoom, y: image.y * zoom, width: image.width * zoom, height: image.height * zoom },
  }
}
