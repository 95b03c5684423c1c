import type { Size } from '../geometry.ts'
import type { Gl } from '../platform/addons.ts'
import { GpuTexture, type Region } from './gpu-texture.ts'
import { Painter } from './painter.ts'
import type { QuadBatch } from './quad-batch.ts'
import { RenderTarget, viewportSize } from './render-target.ts'
import type { Texture } from './texture.ts'

/** Two screens may cross-fade without preparing their backdrops on every frame. */
const MAX_COVERS = 2

/** Backdrops, cropped and scaled once to the size that they fill, so that a frame copies them without filtering. */
export class Covers {
  /** The one used longest ago comes first. */
  private readonly targets = new Map<Texture, RenderTarget>()

  constructor(
    private readonly gl: Gl,
    private readonly batch: QuadBatch,
  ) {}

  /** `isFiltered` is for a shader that reads between the pixels. */
  regionOf(texture: Texture, size: Size, isFiltered: boolean): Region {
    const filter = isFiltered ? this.gl.LINEAR : this.gl.NEAREST
    let target = this.targets.get(texture)
    if (!target?.hasSize(size) || target.filter !== filter) {
      this.batch.flush()
      this.forget(texture)
      if (this.targets.size === MAX_COVERS) this.forget([...this.targets.keys()][0])
      target = this.prepare(texture, size, filter)
    }
    this.targets.delete(texture)
    this.targets.set(texture, target)
    return { page: target.texture, left: 0, top: 1, right: 1, bottom: 0 }
  }

  private prepare(texture: Texture, size: Size, filter: number): RenderTarget {
    const { gl, batch } = this
    const zoom = Math.max(size.width / texture.width, size.height / texture.height)
    const left = (1 - size.width / (texture.width * zoom)) / 2
    const top = (1 - size.height / (texture.height * zoom)) / 2
    const page = new GpuTexture(gl, texture.atLeast(texture.width * zoom, texture.height * zoom))
    const cropped = { page, left, top, right: 1 - left, bottom: 1 - top }

    const { width, height } = viewportSize(gl)
    const target = new RenderTarget(gl, size, filter)
    // A painter of its own is free of the caller's group and clip.
    const painter = new Painter(batch)
    painter.tint('#fff')
    target.capture(() => batch.withoutBlending(() => painter.quad(cropped, 0, 0, width, height)))
    page.dispose()
    return target
  }

  private forget(texture: Texture): void {
    this.targets.get(texture)?.dispose()
    this.targets.delete(texture)
  }
}
