// The sprite scene as one draw call on plain GL. It uses none of the renderer, so that tuning cannot move this floor.
import { readFileSync } from 'node:fs'
import { PNG } from 'pngjs'
import type { Gl } from '../engine/graphics/gl.ts'
import { cell, placeSprites, scene } from './scene.ts'

const VERTEX = `attribute vec4 corner; varying vec2 uv;
void main() { uv = corner.zw; gl_Position = vec4((corner.xy / ${scene.side}.0 - 0.5) * vec2(2, -2), 0, 1); }`
const FRAGMENT = `precision highp float; uniform sampler2D picture; varying vec2 uv;
void main() { gl_FragColor = texture2D(picture, uv); }`
/** The u and v of the corners of two triangles. */
const CORNERS = [0, 0, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1]

function useShaders(gl: Gl): void {
  const program = gl.createProgram()
  for (const [type, source] of [
    [gl.VERTEX_SHADER, VERTEX],
    [gl.FRAGMENT_SHADER, FRAGMENT],
  ] as const) {
    const shader = gl.createShader(type)
    if (!shader) throw new Error('OpenGL could not create a shader')
    gl.shaderSource(shader, source)
    gl.compileShader(shader)
    gl.attachShader(program, shader)
  }
  gl.bindAttribLocation(program, 0, 'corner')
  gl.linkProgram(program)
  gl.useProgram(program)
}

function usePicture(gl: Gl): void {
  const { width, height, data } = PNG.sync.read(readFileSync(scene.picture))
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture())
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(data))
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR)
  for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, axis, gl.CLAMP_TO_EDGE)
}

/** Returns what draws a frame. */
export function bareScene(gl: Gl): (frame: number) => void {
  useShaders(gl)
  usePicture(gl)
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer())
  gl.vertexAttribPointer(0, 4, gl.FLOAT, false, 0, 0)
  gl.enableVertexAttribArray(0)
  gl.enable(gl.BLEND)
  gl.disable(gl.DITHER)
  gl.blendFunc(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA)
  gl.clearColor(0, 0, 0, 1)

  const vertices = new Float32Array(scene.count * CORNERS.length * 2)
  const place = (x: number, y: number, index: number): void => {
    for (let from = 0, to = index * CORNERS.length * 2; from < CORNERS.length; from += 2, to += 4) {
      const u = (vertices[to + 2] = CORNERS[from])
      const v = (vertices[to + 3] = CORNERS[from + 1])
      vertices[to] = x + (u - 0.5) * cell
      vertices[to + 1] = y + (v - 0.5) * cell
    }
  }
  return (frame) => {
    placeSprites(frame, place)
    gl.clear(gl.COLOR_BUFFER_BIT)
    gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STREAM_DRAW)
    gl.drawArrays(gl.TRIANGLES, 0, vertices.length / 4)
  }
}
