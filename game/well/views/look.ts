import type { Point } from '../../../engine/geometry.ts'
import { staggerAt } from '../../../engine/graphics/picture.ts'
import type { SpriteStyle } from '../../../engine/graphics/sprite-renderer.ts'
import type { Definition, Textures, Words } from '../../core/definition.ts'
import type { ViewContext } from '../../views/context.ts'
import type { Grid } from '../../views/grid.ts'
import type { Counter } from '../../views/panel.ts'
import type { WellLevel } from '../rules/level.ts'
import { kindOf, type Block } from '../rules/pieces.ts'

/** A piece as it is drawn. Its place is in cells. */
export interface Sprite extends Point {
  piece: number
  /** Whether it stands still in its cell, and so may merge with its neighbours. */
  joins?: boolean
  /** The share of its height that it has lost to a landing. */
  squash?: number
  style?: SpriteStyle
}

/** How one mode's well looks and sounds. */
export interface WellLook {
  texture(textures: Textures, piece: number): string
  /** In radians, for a piece that points somewhere. */
  rotation?(piece: number): number
  /** A piece from its kind and its token in the layer `marks`. */
  marked?(kind: number, mark: string | undefined): number
  /** A block whose first piece is `at`, part of the way through its `turns`. The last is drawn on top. */
  held(block: Block, at: Point, turns: number): Sprite[]
  /** Draws what lies over the pieces, such as the links between them. */
  drawOver?(context: ViewContext, grid: Grid, sprites: readonly Sprite[]): void
  /** Where a piece will land. Without this, it is shown there faintly. */
  drawGhost?(context: ViewContext, grid: Grid, sprite: Sprite): void
  /** A picture that is stretched over the back of the well. */
  wall?(textures: Textures): string
  readonly sounds: Readonly<Record<'move' | 'rotate' | 'land' | 'drop' | 'pop', string>>
  /** The sound of a piece that pops in a way of its own. */
  popSound?(piece: number): string | undefined
  /** The label of the count of blocks. */
  blocksLeft(text: Words): string
  /** The look that stands for the goal `clear`, where that counts down the pieces of one sort. */
  readonly quarry?: string
  /** Whether a piece is of that sort. */
  isQuarry?(piece: number): boolean
  /** What a game with no goals counts, where that is not its best chain. */
  progress?(text: Words, level: WellLevel, allClears: number): Counter | undefined
  /** Whether hints have a button, and come unasked in a puzzle. The key gives one in any case. */
  readonly offersHints: boolean
}

/** A view's context, with the look of its mode. */
export interface Painter {
  readonly context: ViewContext
  readonly look: WellLook
}

export function colorOf({ constants: { colors } }: Definition, piece: number): string {
  return colors.spheres[kindOf(piece) - 1] ?? colors.dimText
}

/** The partner swings round the pivot. */
export function heldPair([pivot, partner]: Block, { x, y }: Point, turns: number): Sprite[] {
  const angle = (turns * Math.PI) / 2
  return [
    { x: x + Math.sin(angle), y: y - Math.cos(angle), piece: partner },
    { x, y, piece: pivot },
  ]
}

export function drawSprites({ context, look }: Painter, grid: Grid, sprites: readonly Sprite[]): void {
  const { canvas, definition } = context
  const { cell } = grid
  for (const { x, y, piece, squash = 0, style } of sprites) {
    const center = grid.toScreen({ x, y: y + squash / 2 })
    const [width, height] = [cell * (1 + squash * 0.7), cell * (1 - squash)]
    const rotation = (look.rotation?.(piece) ?? 0) + (style?.rotation ?? 0)
    const isOnItsSide = Math.abs(Math.sin(rotation)) > 0.5
    const [across, down] = isOnItsSide ? [height, width] : [width, height]
    const whole = { stagger: staggerAt({ x, y }), ...style, rotation }
    canvas.stretched(look.texture(definition.textures, piece), center, across, down, whole)
  }
  look.drawOver?.(context, grid, sprites)
}
