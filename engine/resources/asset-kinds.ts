import { Font } from '../graphics/font.ts'
import { blankImage } from '../graphics/image.ts'
import { compileStage, type ShaderStage } from '../graphics/shader.ts'
import { Texture } from '../graphics/texture.ts'
import type { Gl } from '../platform/addons.ts'
import { MEGABYTE } from './files.ts'
import { decodePicture } from './pictures.ts'

/** Where files of one kind live and how to read them. Assets are cached by this object, so make it once. */
export interface AssetKind<T> {
  folder: string
  /** Lower case, with the dot. */
  extensions: readonly string[]
  maxBytes: number
  /** A `UserError` from here is shown as it is, so it names the file itself. Other errors get the path put in front. */
  decode(bytes: Uint8Array, path: string): T
}

export const TEXTURES: AssetKind<Texture> = {
  folder: 'textures',
  extensions: ['.png', '.jpg', '.jpeg', '.bmp'],
  maxBytes: 64 * MEGABYTE,
  decode: (bytes, path) => new Texture(decodePicture(bytes, path)),
}

export const FONTS: AssetKind<Font> = {
  folder: 'fonts',
  extensions: ['.ttf', '.otf'],
  maxBytes: 32 * MEGABYTE,
  decode: (bytes, path) => new Font(bytes, path),
}

export function shaderStages(gl: Gl, type: number, extension: string): AssetKind<ShaderStage> {
  return {
    folder: 'shaders',
    extensions: [extension],
    maxBytes: 64_000,
    decode: (bytes, path) => compileStage(gl, type, new TextDecoder().decode(bytes), path),
  }
}

/** A magenta and black chequer that nobody will take for art. */
export function placeholderTexture(): Texture {
  const side = 64
  const image = blankImage(side, side)
  for (let i = 0; i < side * side; i++) {
    const level = ((i % side) ^ (i / side)) & (side / 4) ? 0 : 255
    image.data.set([level, 0, level, 255], 4 * i)
  }
  return new Texture(image)
}
