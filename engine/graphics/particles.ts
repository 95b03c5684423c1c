import { mix } from '../geometry.ts'
import type { SpriteRenderer, SpriteStyle } from './sprite-renderer.ts'
import type { Texture } from './texture.ts'

/** Each particle gets a random share of the speed, size, life and spin, which are the most that any gets. */
export interface Burst {
  texture: Texture
  x: number
  y: number
  count: number
  /** Pixels a second. */
  speed: number
  size: number
  /** Seconds. */
  life: number
  color?: string
  /** Pixels a second squared, downward. */
  gravity?: number
  /** Radians a second, either way. */
  spin?: number
  additive?: boolean
  /** The middle of the spray in radians, clockwise from pointing right. */
  angle?: number
  /** The whole width of the spray in radians; all round unless given. */
  spread?: number
}

/** The share of its life, at the end, over which a particle fades and shrinks. */
const FADE = 0.5

class Particle implements SpriteStyle {
  texture: Texture | undefined
  color: string | undefined
  additive = false
  alpha = 1
  scale = 1
  rotation = 0
  x = 0
  y = 0
  size = 0
  private speedX = 0
  private speedY = 0
  private gravity = 0
  private spin = 0
  private life = 0
  private age = 0

  launch(burst: Burst): void {
    const { gravity = 0, spin = 0, additive = false, angle = 0, spread = 2 * Math.PI } = burst
    const heading = angle + spread * between(-0.5, 0.5)
    const speed = burst.speed * between(0.35, 1)
    this.texture = burst.texture
    this.color = burst.color
    this.additive = additive
    this.alpha = this.scale = 1
    this.rotation = spin === 0 ? 0 : between(0, 2 * Math.PI)
    this.x = burst.x
    this.y = burst.y
    this.size = burst.size * between(0.6, 1)
    this.speedX = speed * Math.cos(heading)
    this.speedY = speed * Math.sin(heading)
    this.gravity = gravity
    this.spin = spin * between(-1, 1)
    this.life = burst.life * between(0.6, 1)
    this.age = 0
  }

  /** Returns whether it is still alive. */
  advance(dt: number): boolean {
    this.age += dt
    this.x += this.speedX * dt
    this.y += (this.speedY + (this.gravity * dt) / 2) * dt
    this.speedY += this.gravity * dt
    this.rotation += this.spin * dt
    this.alpha = Math.min(1, (1 - this.age / this.life) / FADE)
    this.scale = mix(0.4, 1, this.alpha)
    return this.age < this.life
  }
}

/** A pool of short-lived sprites. When it is full, new particles take the place of living ones. */
export class Particles {
  /** The living come first. */
  private readonly pool: Particle[] = []
  private living = 0
  private replaced = 0

  constructor(private readonly capacity: number) {}

  get active(): boolean {
    return this.living > 0
  }

  burst(burst: Burst): void {
    for (let i = 0; i < Math.min(burst.count, this.capacity); i++) {
      const slot = this.living < this.capacity ? this.living++ : this.replaced++ % this.capacity
      const particle = (this.pool[slot] ??= new Particle())
      particle.launch(burst)
    }
  }

  update(dt: number): void {
    const { pool } = this
    let survivors = 0
    for (let i = 0; i < this.living; i++) {
      const particle = pool[i]
      if (!particle.advance(dt)) continue
      pool[i] = pool[survivors]
      pool[survivors++] = particle
    }
    this.living = survivors
  }

  draw(sprites: SpriteRenderer): void {
    for (let i = 0; i < this.living; i++) {
      const particle = this.pool[i]
      if (particle.texture) sprites.drawFitted(particle.texture, particle.x, particle.y, particle.size, particle)
    }
  }
}

function between(lowest: number, highest: number): number {
  return mix(lowest, highest, Math.random())
}
