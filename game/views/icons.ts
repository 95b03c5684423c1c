import { around, type Point } from '../../engine/geometry.ts'
import type { SpriteStyle } from '../../engine/graphics/sprite-renderer.ts'
import { lookUp } from '../core/words.ts'
import type { ViewContext } from './context.ts'
import { lookOf } from './looks.ts'
import { drawPlaceholder } from './placeholder.ts'

/** The size of the blank under a picture that is made to lie on a piece, as a share of it. */
const BLANK = 0.8
/** Where a count of layers has no picture of its own, those up to this one are tried. */
const MOST_NUMBERED = 9

export interface Portrait {
  /** Undefined while there is no picture. */
  texture: string | undefined
  /** Whether the picture is that of just so many layers. */
  tellsLayers: boolean
}

/**
 * The picture for so many layers of a mechanic: `crate-2`, else the nearest below it, else `crate`, else one above.
 * A special with none has its family's.
 */
export function portraitOf(context: ViewContext, name: string, layers = 1): Portrait {
  const { canvas, definition } = context
  const { texture } = lookOf(definition, name)
  const numbered = (count: number): string => (count > 0 ? `${texture}-${count}` : texture)
  const has = (count: number): boolean => canvas.resources.hasTexture(numbered(count))
  if (has(layers)) return { texture: numbered(layers), tellsLayers: true }
  for (let count = Math.min(layers - 1, MOST_NUMBERED); count >= 0; count--)
    if (has(count)) return { texture: numbered(count), tellsLayers: false }
  for (let count = layers + 1; count <= MOST_NUMBERED; count++)
    if (has(count)) return { texture: numbered(count), tellsLayers: false }
  const family = definition.catalog.specials.find((special) => special.name === name)?.family ?? name
  if (family !== name) return portraitOf(context, family)
  // A picture that the constants name must be there, and drawing it reports that it is not.
  const isPromised = lookUp(definition.looks, name)?.texture === texture || definition.textures.pieces.includes(texture)
  return { texture: isPromised ? texture : undefined, tellsLayers: false }
}

/** Pictures a shape, a yield or any mechanic, as goals and cards do. */
export function drawIcon(
  context: ViewContext,
  name: string,
  center: Point,
  size: number,
  style?: SpriteStyle,
  layers?: number,
): void {
  const { canvas, definition } = context
  const { specials, blockers } = definition.catalog
  const { texture } = portraitOf(context, name, layers)
  const place = blockers.find((blocker) => blocker.name === name)?.place
  if (!texture) {
    const form = place === 'solid' || place === 'under' || place === 'over' ? 'block' : 'ball'
    return drawPlaceholder(context, name, form, around(center, size), size, style)
  }
  const ridesOnPiece = specials.some((special) => [special.name, special.family].includes(name) && !special.colorless)
  if (ridesOnPiece || place === 'over') {
    // Any one piece under it would seem to be a part of what is asked for.
    const side = BLANK * size * (style?.scale ?? 1)
    const { textures, constants } = definition
    const blank = { alpha: style?.alpha, color: constants.colors.blank }
    canvas.frame(textures.pill, around(center, side), side / (ridesOnPiece ? 2 : 5), blank)
  }
  canvas.picture(texture, center, size, style)
}

export function drawStars(context: ViewContext, center: Point, size: number, earned: number): void {
  const { textures } = context.definition
  const { canvas } = context
  for (let index = 0; index < 3; index++) {
    const place = { x: center.x + (index - 1) * size, y: center.y }
    canvas.picture(index < earned ? textures.fullStar : textures.emptyStar, place, size)
  }
}
