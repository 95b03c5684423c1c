import type { Gl } from '../platform/addons.ts'
import type { GpuTexture } from './gpu-texture.ts'
import { ATTRIBUTES } from './shader.ts'

/** As many as 16-bit indices can reach. */
const MAX_QUADS = 16383
/** x, y, u and v as floats, then four bytes of colour. */
const VERTEX_WORDS = 5
const QUAD_WORDS = 4 * VERTEX_WORDS
const TWO_TRIANGLES = [0, 1, 2, 0, 2, 3]

/** Collects quads in one reused buffer, and draws them when the texture changes or the buffer is full. */
export class QuadBatch {
  /** Counts up until its reader resets it. */
  drawCalls = 0
  private readonly floats = new Float32Array(MAX_QUADS * QUAD_WORDS)
  private readonly colors = new Int32Array(this.floats.buffer)
  private quads = 0
  private texture: GpuTexture | undefined

  constructor(private readonly gl: Gl) {
    const indices = new Uint16Array(MAX_QUADS * 6)
    for (let i = 0; i < indices.length; i++) indices[i] = 4 * Math.floor(i / 6) + TWO_TRIANGLES[i % 6]
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer())
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW)

    const stride = VERTEX_WORDS * 4
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer())
    gl.vertexAttribPointer(ATTRIBUTES.indexOf('a_position'), 2, gl.FLOAT, false, stride, 0)
    gl.vertexAttribPointer(ATTRIBUTES.indexOf('a_uv'), 2, gl.FLOAT, false, stride, 8)
    gl.vertexAttribPointer(ATTRIBUTES.indexOf('a_color'), 4, gl.UNSIGNED_BYTE, true, stride, 16)
    ATTRIBUTES.forEach((_, location) => gl.enableVertexAttribArray(location))

    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
    gl.enable(gl.BLEND)
    gl.disable(gl.DITHER)
  }

  /** `corners` holds x, y, u and v four times, going round the quad. `color` is premultiplied, red in the low byte. */
  add(texture: GpuTexture, corners: Float32Array, color: number): void {
    if (texture !== this.texture || this.quads === MAX_QUADS) {
      this.flush()
      this.texture = texture
    }
    const { floats, colors } = this
    for (let from = 0, to = this.quads++ * QUAD_WORDS; from < 16; from += 4, to += VERTEX_WORDS) {
      floats[to] = corners[from]
      floats[to + 1] = corners[from + 1]
      floats[to + 2] = corners[from + 2]
      floats[to + 3] = corners[from + 3]
      colors[to + 4] = color
    }
  }

  /** Draws without reading the pixels underneath, which saves time on large quads. */
  withoutBlending(draw: () => void): void {
    const { gl } = this
    this.flush()
    gl.disable(gl.BLEND)
    draw()
    this.flush()
    gl.enable(gl.BLEND)
  }

  flush(): void {
    if (this.quads === 0) return
    const { gl } = this
    this.texture?.bind()
    gl.bufferData(gl.ARRAY_BUFFER, this.floats.subarray(0, this.quads * QUAD_WORDS), gl.STREAM_DRAW)
    gl.drawElements(gl.TRIANGLES, this.quads * 6, gl.UNSIGNED_SHORT, 0)
    this.quads = 0
    this.drawCalls++
  }
}
