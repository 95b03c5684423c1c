import type { Size } from '../geometry.ts'
import type { Gl } from './gl.ts'
import type { Image } from './image.ts'

/** A part of a GPU texture, in texture coordinates. */
export interface Region {
  page: GpuTexture
  left: number
  top: number
  right: number
  bottom: number
}

export class GpuTexture implements Size {
  readonly handle: WebGLTexture
  readonly width: number
  readonly height: number
  private filter: number | undefined

  constructor(
    private readonly gl: Gl,
    { width, height, data }: Size & Partial<Image>,
    filter: number = gl.LINEAR,
  ) {
    this.width = width
    this.height = height
    this.handle = gl.createTexture()
    this.bind()
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, data ?? null)
    this.filterBy(filter)
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE)
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE)
  }

  bind(): void {
    this.gl.bindTexture(this.gl.TEXTURE_2D, this.handle)
  }

  filterBy(filter: number): void {
    if (filter === this.filter) return
    const { gl } = this
    this.filter = filter
    this.bind()
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter)
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter)
  }

  write({ width, height, data }: Image, x: number, y: number): void {
    const { gl } = this
    this.bind()
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, data)
  }

  /** Puts all of a smaller texture into the top left corner. */
  copy(source: GpuTexture): void {
    const { gl } = this
    const outer: WebGLFramebuffer | null = gl.getParameter(gl.FRAMEBUFFER_BINDING)
    const reader = gl.createFramebuffer()
    gl.bindFramebuffer(gl.FRAMEBUFFER, reader)
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, source.handle, 0)
    this.bind()
    gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, 0, 0, source.width, source.height)
    gl.bindFramebuffer(gl.FRAMEBUFFER, outer)
    gl.deleteFramebuffer(reader)
  }

  dispose(): void {
    this.gl.deleteTexture(this.handle)
  }
}
