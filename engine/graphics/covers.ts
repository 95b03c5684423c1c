import type { Size } from '../geometry.ts'
import type { Gl } from './gl.ts'
import { GpuTexture, type Region } from './gpu-texture.ts'
import type { Image } from './image.ts'
import type { Texture } from './texture.ts'

/** So many may show at once, as backdrops cross-fade or a map scrolls, without being uploaded on every frame. */
const MAX_COVERS = 6

/** Backdrops are too large for the atlas, so each has a GPU texture of its own. */
export class Covers {
  /** The one used longest ago comes first. */
  private readonly pages = new Map<Image, GpuTexture>()

  /** `flush` must draw everything that still refers to a page. */
  constructor(
    private readonly gl: Gl,
    private readonly flush: () => void,
  ) {}

  /** The largest part of the picture's middle that has the shape of `size`. */
  regionOf(texture: Texture, size: Size): Region {
    const zoom = Math.max(size.width / texture.width, size.height / texture.height)
    const left = (1 - size.width / (texture.width * zoom)) / 2
    const top = (1 - size.height / (texture.height * zoom)) / 2
    const page = this.pageOf(texture.atLeast(texture.width * zoom, texture.height * zoom))
    page.filterBy(texture.isPixelArt && zoom > 1 ? this.gl.NEAREST : this.gl.LINEAR)
    return { page, left, top, right: 1 - left, bottom: 1 - top }
  }

  private pageOf(image: Image): GpuTexture {
    const page = this.pages.get(image) ?? new GpuTexture(this.gl, image)
    this.pages.delete(image)
    this.pages.set(image, page)
    if (this.pages.size > MAX_COVERS) {
      const [[oldestImage, oldestPage]] = this.pages
      this.flush()
      oldestPage.dispose()
      this.pages.delete(oldestImage)
    }
    return page
  }
}
