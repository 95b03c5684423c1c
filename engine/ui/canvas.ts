import { clamp, type Point, type Rect, type Size } from '../geometry.ts'
import type { Graphics } from '../graphics/graphics.ts'
import { LivePictures, type PictureStyling } from '../graphics/live-pictures.ts'
import type { GroupStyle } from '../graphics/painter.ts'
import type { Burst, Particles } from '../graphics/particles.ts'
import type { SpriteStyle } from '../graphics/sprite-renderer.ts'
import type { BoxedTextStyle, TextStyle } from '../graphics/text-renderer.ts'
import { directionOf } from '../language.ts'
import type { FontChoice } from '../resources/fonts.ts'
import type { ResourceManager } from '../resources/resource-manager.ts'

/** The window's shorter side, in points. */
const SHORT_SIDE = 720
/** Under a finger, points grow until this many are enough to hit, or until the shorter side has only so many left. */
const TOUCH = { side: 66, leastShortSide: 540 }

export type Spray = Omit<Burst, 'texture' | 'x' | 'y'>

const OTHER_SIDE = { left: 'right', center: 'center', right: 'left' } as const

/**
 * Draws named pictures and text in points, so that one layout serves every window size and pixel density. It serves
 * every language too: in one that is read from the right, `x` runs from the right, and "left" is where reading starts.
 */
export class Canvas {
  /** Pixels to the point. */
  unit = 1
  bounds: Rect = { x: 0, y: 0, width: SHORT_SIDE, height: SHORT_SIDE }
  /** The least side, in points, of what a finger must hit. 0 for a mouse. */
  touchSide = 0
  language = 'en'
  /** Whether `x` runs from the right. Places are mirrored, but no picture is, nor any angle. */
  isMirrored = false
  readonly pictures: LivePictures

  constructor(
    readonly graphics: Graphics,
    readonly resources: ResourceManager,
    styling?: PictureStyling,
  ) {
    this.pictures = new LivePictures(graphics.shading, resources, styling)
  }

  /** Both are in device pixels. */
  resize({ width, height }: Size, touchSide = this.touchSide * this.unit): void {
    const shortSide = Math.max(1, Math.min(width, height))
    this.unit = clamp(touchSide / TOUCH.side, shortSide / SHORT_SIDE, shortSide / TOUCH.leastShortSide)
    this.touchSide = touchSide / this.unit
    this.bounds = { x: 0, y: 0, width: width / this.unit, height: height / this.unit }
  }

  setLanguage(language: string, fonts: FontChoice): void {
    this.language = language
    this.isMirrored = directionOf(language) === 'rtl'
    this.graphics.text.setFonts(this.resources.fonts(fonts, language))
  }

  /** 1 where `x` grows toward the right of the window, and -1 where it grows toward the left. */
  get rightward(): 1 | -1 {
    return this.isMirrored ? -1 : 1
  }

  /** A control's side, made large enough for a finger if need be. */
  touchable(side: number): number {
    return Math.max(side, this.touchSide)
  }

  toPixels({ x, y, width, height }: Rect): Rect {
    const { unit } = this
    return { x: this.pixelX(this.isMirrored ? x + width : x), y: y * unit, width: width * unit, height: height * unit }
  }

  toPoints({ x, y }: Point): Point {
    return { x: this.mirrored(x / this.unit), y: y / this.unit }
  }

  /** Rounds down to a multiple of whole pixels, which tiles need to meet without seams. */
  snap(points: number, pixels = 1): number {
    return (Math.floor((points * this.unit) / pixels) * pixels) / this.unit
  }

  /** Keeps the picture's shape, inside a square. */
  picture(name: string, { x, y }: Point, size: number, style?: SpriteStyle): void {
    const { unit } = this
    this.pictures.show(
      name,
      (texture) => this.graphics.sprites.drawFitted(texture, this.pixelX(x), y * unit, size * unit, style),
      style,
    )
  }

  /** A picture that points back or onward, such as an arrow, and so turns round with the language. */
  signpost(name: string, center: Point, size: number, style?: SpriteStyle): void {
    const { width, height } = this.pictures.still(name)
    const zoom = size / Math.max(width, height)
    this.stretched(name, center, width * zoom * this.rightward, height * zoom, style)
  }

  stretched(name: string, { x, y }: Point, width: number, height: number, style?: SpriteStyle): void {
    const { unit } = this
    this.pictures.show(
      name,
      (texture) => this.graphics.sprites.draw(texture, this.pixelX(x), y * unit, width * unit, height * unit, style),
      style,
    )
  }

  /** A nine-slice picture, whose corners keep their size. */
  frame(name: string, rect: Rect, corner: number, style?: SpriteStyle): void {
    this.pictures.show(name, (texture) =>
      this.graphics.sprites.drawFrame(texture, this.toPixels(rect), corner * this.unit, style),
    )
  }

  /** A picture too large for the atlas, cropped to fill a rectangle. */
  cover(name: string, rect: Rect): void {
    this.pictures.show(name, (texture) => this.graphics.sprites.drawCover(texture, this.toPixels(rect)))
  }

  backdrop(name: string): void {
    this.cover(name, this.bounds)
    this.endScenery()
  }

  /** Says that all that is drawn so far seldom changes, so that later frames may copy it. */
  endScenery(): void {
    this.graphics.scenery.endHere()
  }

  fill(rect: Rect, color: string, alpha?: number): void {
    this.graphics.sprites.fill(this.toPixels(rect), color, alpha)
  }

  /** Wraps and shrinks the text to stay inside the rectangle. */
  text(text: string, rect: Rect, style: BoxedTextStyle): void {
    this.graphics.text.drawIn(text, this.toPixels(rect), this.styleInPixels(style, 'left'))
  }

  /** One line, centred on a point. */
  caption(text: string, { x, y }: Point, style: TextStyle): void {
    this.graphics.text.draw(text, this.pixelX(x), y * this.unit, this.styleInPixels(style, 'center'))
  }

  prepareLetter(text: string, index: number, style: TextStyle): boolean {
    return this.graphics.text.prepare(text, index, this.styleInPixels(style, 'center'))
  }

  measure(text: string, size: number, wrapWidth = Infinity): Size {
    const { width, height } = this.graphics.text.measure(text, size * this.unit, wrapWidth * this.unit)
    return { width: (width + 1) / this.unit, height: (height + 1) / this.unit }
  }

  spray(particles: Particles, name: string, { x, y }: Point, spray: Spray): void {
    const { unit } = this
    const { speed, size, gravity = 0 } = spray
    const texture = this.resources.texture(name)
    particles.burst({
      ...spray,
      texture,
      x: this.pixelX(x),
      y: y * unit,
      speed: speed * unit,
      size: size * unit,
      gravity: gravity * unit,
    })
  }

  clipped(rect: Rect, draw: () => void): void {
    this.graphics.sprites.clipped(this.toPixels(rect), draw)
  }

  group({ x = 0, y = 0, alpha }: GroupStyle, draw: () => void): void {
    const { unit, rightward } = this
    this.graphics.sprites.group({ x: Math.round(x * unit * rightward), y: Math.round(y * unit), alpha }, draw)
  }

  private mirrored(x: number): number {
    return this.isMirrored ? this.bounds.width - x : x
  }

  private pixelX(x: number): number {
    return this.mirrored(x) * this.unit
  }

  private styleInPixels<Style extends TextStyle>(style: Style, usualAlign: keyof typeof OTHER_SIDE): Style {
    const { align = usualAlign } = style
    return { ...style, size: style.size * this.unit, align: this.isMirrored ? OTHER_SIDE[align] : align }
  }
}
