import type { Gl } from './gl.ts'
import type { GpuTexture } from './gpu-texture.ts'
import { ATTRIBUTES } from './shader.ts'

/** As many as 16-bit indices can reach. */
const MAX_QUADS = 16383
/** x, y, u and v as floats, then four bytes of colour. */
const VERTEX_WORDS = 5
const QUAD_WORDS = 4 * VERTEX_WORDS
const TWO_TRIANGLES = [0, 1, 2, 0, 2, 3]
/** The buffer's first quad, for good: x, y, u and v of the whole window, in clip space. */
const WHOLE_WINDOW = new Float32Array([-1, -1, 0, 0, 1, -1, 1, 0, 1, 1, 1, 1, -1, 1, 0, 1])
const OPAQUE_WHITE = ~0

/** Quads that share a draw call: from `first` up to the first of the next run. */
interface Run {
  texture: GpuTexture
  blends: boolean
  first: number
}

/** The quads that a frame starts with. Equal `words` and `sources` give an equal picture. */
export interface Opening {
  words: Int32Array
  sources: unknown[]
  draw(): void
}

/** Collects quads in one reused buffer, and draws them with a call for each run of one texture. */
export class QuadBatch {
  /** Counts up from `startFrame`. */
  drawCalls = 0
  private readonly floats = new Float32Array(MAX_QUADS * QUAD_WORDS)
  private readonly words = new Int32Array(this.floats.buffer)
  private quads = 0
  /** How many quads the index buffer has room for. A launch would feel the making of all that it can hold. */
  private indexedQuads = 0
  private runs: Run[] = []
  /** That of the run that may still grow. */
  private texture: GpuTexture | undefined
  private blends = true
  private opening: { quads: number; show(opening: Opening): void } | undefined

  constructor(private readonly gl: Gl) {
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer())

    const stride = VERTEX_WORDS * 4
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer())
    gl.vertexAttribPointer(ATTRIBUTES.indexOf('a_position'), 2, gl.FLOAT, false, stride, 0)
    gl.vertexAttribPointer(ATTRIBUTES.indexOf('a_uv'), 2, gl.FLOAT, false, stride, 8)
    gl.vertexAttribPointer(ATTRIBUTES.indexOf('a_color'), 4, gl.UNSIGNED_BYTE, true, stride, 16)
    ATTRIBUTES.forEach((_, location) => gl.enableVertexAttribArray(location))
    this.write(WHOLE_WINDOW, OPAQUE_WHITE)
    this.upload()

    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
    gl.disable(gl.DITHER)
  }

  startFrame(): void {
    this.drawCalls = 0
  }

  /** `corners` holds x, y, u and v four times, going round the quad. `color` is premultiplied, red in the low byte. */
  add(texture: GpuTexture, corners: Float32Array, color: number): void {
    if (this.quads === MAX_QUADS) this.flush()
    if (texture !== this.texture) this.runs.push({ texture, blends: this.blends, first: this.quads })
    this.texture = texture
    this.write(corners, color)
  }

  /** Draws without reading the pixels underneath, which saves time on large quads. */
  withoutBlending(draw: () => void): void {
    this.texture = undefined
    this.blends = false
    draw()
    this.texture = undefined
    this.blends = true
  }

  /** Leaves the drawing of the frame so far to `show`, unless some of it is drawn already. A later call takes over. */
  endOpening(show: (opening: Opening) => void): void {
    if (this.drawCalls > 0 || this.runs.length === 0) return
    this.opening = { quads: this.quads, show }
  }

  /** Replaces every pixel at once, with a shader that takes positions in clip space. */
  coverWindow(texture: GpuTexture): void {
    this.drawRun({ texture, blends: false, first: 0 }, 1)
  }

  flush(): void {
    const { runs, quads, opening } = this
    if (runs.length === 0) return
    this.upload()
    this.runs = []
    this.quads = 1
    this.texture = this.opening = undefined
    opening?.show({
      words: this.words.subarray(0, opening.quads * QUAD_WORDS),
      sources: runs.filter(({ first }) => first < opening.quads).flatMap((run) => Object.values(run)),
      draw: () => this.drawQuads(runs, 1, opening.quads),
    })
    this.drawQuads(runs, opening?.quads ?? 1, quads)
  }

  private write(corners: Float32Array, color: number): void {
    const { floats, words } = this
    for (let from = 0, to = this.quads++ * QUAD_WORDS; from < 16; from += 4, to += VERTEX_WORDS) {
      floats[to] = corners[from]
      floats[to + 1] = corners[from + 1]
      floats[to + 2] = corners[from + 2]
      floats[to + 3] = corners[from + 3]
      words[to + 4] = color
    }
  }

  private upload(): void {
    const { gl } = this
    gl.bufferData(gl.ARRAY_BUFFER, this.floats.subarray(0, this.quads * QUAD_WORDS), gl.STREAM_DRAW)
    if (this.quads <= this.indexedQuads) return
    this.indexedQuads = Math.min(2 * this.quads, MAX_QUADS)
    const indices = new Uint16Array(this.indexedQuads * 6)
    indices.set(TWO_TRIANGLES)
    for (let i = 6; i < indices.length; i++) indices[i] = indices[i - 6] + 4
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW)
  }

  private drawQuads(runs: Run[], from: number, to: number): void {
    runs.forEach((run, index) => {
      const first = Math.max(run.first, from)
      const end = Math.min(runs[index + 1]?.first ?? to, to)
      if (end > first) this.drawRun({ ...run, first }, end - first)
    })
  }

  private drawRun({ texture, blends, first }: Run, quads: number): void {
    const { gl } = this
    texture.bind()
    if (blends) gl.enable(gl.BLEND)
    else gl.disable(gl.BLEND)
    gl.drawElements(gl.TRIANGLES, 6 * quads, gl.UNSIGNED_SHORT, 6 * first * Uint16Array.BYTES_PER_ELEMENT)
    this.drawCalls++
  }
}
