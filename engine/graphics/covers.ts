import type { Size } from '../geometry.ts'
import type { Gl } from './gl.ts'
import { GpuTexture, type Region } from './gpu-texture.ts'
import type { Texture } from './texture.ts'

/** So many may show at once, as backdrops cross-fade or a map scrolls, without being uploaded on every frame. */
const MAX_COVERS = 6

/** Backdrops are too large for the atlas, so each has a GPU texture of its own. */
export class Covers {
  /** The one used longest ago comes first. */
  private readonly covers: { texture: Texture; level: number; page: GpuTexture }[] = []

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
    const page = this.pageOf(texture, texture.levelFor(texture.width * zoom, texture.height * zoom))
    page.filterBy(texture.isPixelArt && zoom > 1 ? this.gl.NEAREST : this.gl.LINEAR)
    return { page, left, top, right: 1 - left, bottom: 1 - top }
  }

  private pageOf(texture: Texture, level: number): GpuTexture {
    const { covers } = this
    const index = covers.findIndex((cover) => cover.texture === texture && cover.level === level)
    const page =
      index < 0 ? texture.lend(level, (image) => new GpuTexture(this.gl, image)) : covers.splice(index, 1)[0].page
    if (covers.push({ texture, level, page }) > MAX_COVERS) {
      this.flush()
      covers.shift()?.page.dispose()
    }
    return page
  }
}
