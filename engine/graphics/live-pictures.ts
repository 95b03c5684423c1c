import type { ResourceManager } from '../resources/resource-manager.ts'
import type { Shader } from './shader.ts'
import type { Shading } from './shading.ts'
import type { Texture } from './texture.ts'

/** How a game wants its pictures shown, by their names. */
export interface PictureStyling {
  /** Empty for none. */
  shaderOf(picture: string): string
  /** Frames a second, if the picture is a sprite sheet. */
  frameRateOf(picture: string): number
}

const STILL: PictureStyling = { shaderOf: () => '', frameRateOf: () => 0 }
/** A shader's floats lose the fractions of a larger time. */
const CLOCK_PERIOD = 3600

/** Plays sprite sheets and applies shaders by picture name, and knows when what was drawn needs drawing again. */
export class LivePictures {
  /** Stops the clock, so that nothing moves by itself. */
  isPaused = false
  private nextChange = Infinity

  constructor(
    private readonly shading: Shading,
    private readonly resources: ResourceManager,
    private readonly styling = STILL,
  ) {}

  /** The seconds until a picture of the last frame changes: `Infinity` if none ever will. */
  get nextFrameIn(): number {
    return this.isPaused ? Infinity : this.nextChange
  }

  update(dt: number): void {
    if (!this.isPaused) this.shading.time = (this.shading.time + dt) % CLOCK_PERIOD
  }

  /** Draws a whole frame, seen through the shader of this name unless that is empty. */
  scene(shader: string, draw: () => void): void {
    this.nextChange = Infinity
    this.shading.wholeWindow(this.effect(shader), draw)
  }

  show(name: string, draw: (texture: Texture) => void): void {
    const texture = this.frameOf(name)
    const effect = this.effect(this.styling.shaderOf(name))
    if (effect) this.shading.with(effect, () => draw(texture))
    else draw(texture)
  }

  private frameOf(name: string): Texture {
    const frames = this.resources.frames(name)
    const rate = frames.length > 1 ? this.styling.frameRateOf(name) : 0
    if (rate <= 0) return frames[0]
    const played = this.shading.time * rate
    this.nextChange = Math.min(this.nextChange, (1 - (played % 1)) / rate)
    return frames[Math.floor(played) % frames.length]
  }

  private effect(name: string): Shader | undefined {
    const effect = name === '' ? undefined : this.resources.effect(name)
    if (effect?.reads('u_time')) this.nextChange = 0
    return effect
  }
}
