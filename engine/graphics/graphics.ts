import type { Size } from '../geometry.ts'
import type { FontChoice } from '../resources/fonts.ts'
import type { ResourceManager } from '../resources/resource-manager.ts'
import { Atlas } from './atlas.ts'
import type { Gl } from './gl.ts'
import { blankImage, type Image } from './image.ts'
import { Painter } from './painter.ts'
import { PostProcessor } from './post-processor.ts'
import { QuadBatch } from './quad-batch.ts'
import { Scenery } from './scenery.ts'
import { Shading } from './shading.ts'
import { SpriteRenderer } from './sprite-renderer.ts'
import { TextRenderer } from './text-renderer.ts'

/** The renderers of one GL context, whose state it owns. */
export class Graphics {
  readonly sprites: SpriteRenderer
  readonly text: TextRenderer
  readonly post: PostProcessor
  readonly shading: Shading
  readonly scenery: Scenery
  private readonly batch: QuadBatch
  private readonly atlas: Atlas

  constructor(
    private readonly gl: Gl,
    resources: ResourceManager,
    fonts: FontChoice,
  ) {
    const batch = (this.batch = new QuadBatch(gl))
    const painter = new Painter(batch)
    this.atlas = new Atlas(gl, () => batch.flush(), resources.memo)
    this.shading = new Shading(gl, batch, painter, () => resources.shader('sprite'))
    this.sprites = new SpriteRenderer(gl, batch, this.atlas, painter, this.shading)
    this.text = new TextRenderer(resources.fonts(fonts), this.atlas, painter)
    this.post = new PostProcessor(gl, batch, () => resources.shader('shake'))
    this.scenery = new Scenery(gl, batch)
    gl.clearColor(0, 0, 0, 1)
  }

  /** Draws one frame, and returns its pixels if `capture` is set. The caller presents it. */
  frame(size: Size, draw: () => void, capture = false): Image | undefined {
    const { gl, batch } = this
    batch.startFrame()
    this.atlas.startFrame(size)
    gl.viewport(0, 0, size.width, size.height)
    this.post.apply(size, () => {
      gl.clear(gl.COLOR_BUFFER_BIT)
      this.shading.startFrame(size)
      try {
        draw()
      } finally {
        batch.flush()
      }
    })
    return capture ? this.readPixels(size) : undefined
  }

  /** Call it once the first frame is shown: the next launch then finds its pictures and letters ready. */
  finishOpening(): void {
    this.atlas.finishOpening()
  }

  private readPixels({ width, height }: Size): Image {
    const { gl } = this
    // The addon reads nothing outside the size that it last knew, and it does not notice a window's resizing.
    Object.assign(gl, { drawingBufferWidth: width, drawingBufferHeight: height })
    const bottomUp = new Uint8Array(width * height * 4)
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bottomUp)
    const image = blankImage(width, height)
    const row = width * 4
    for (let y = 0; y < height; y++) image.data.set(bottomUp.subarray(y * row, (y + 1) * row), (height - 1 - y) * row)
    return image
  }
}
