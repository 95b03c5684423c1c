import { distance } from '../../../../engine/geometry.ts'
import { parseColor } from '../../../../engine/graphics/color.ts'
import type { ViewContext } from '../../../views/context.ts'
import type { Sight } from './camera.ts'
import type { Land, MapLayout } from './layout.ts'
import { Planting } from './planting.ts'

const EDGE = { width: 560, height: 70 }
const ROAD = { kerb: 62, face: 50 }
const PIECES_A_STRETCH = 12
const DOT = { size: 13, spacing: 24 }
const CLOUD = { size: 250, spacing: 150 }

/** Draws the ground, the road and what stands beside it. */
export class Terrain {
  private readonly plantings = new Map<Land, Planting>()

  constructor(
    private readonly context: ViewContext,
    readonly layout: MapLayout,
  ) {}

  draw(sight: Sight): void {
    const { canvas } = this.context
    const lands = this.landsIn(sight).reverse()
    for (const land of lands) this.drawGround(land, sight)
    this.drawRoad(sight)
    for (const land of lands) {
      for (const { things } of this.rowsOf(land, sight))
        for (const { picture, size, ...center } of things) canvas.picture(picture, center, size)
    }
  }

  landsIn({ top, bottom }: Sight): Land[] {
    const { lands } = this.layout
    return lands.slice(this.layout.landAt(bottom + CLOUD.size).index, this.layout.landAt(top - CLOUD.size).index + 1)
  }

  /** Dots between the levels. `isWalked` is asked with a place along the road. */
  drawDots(sight: Sight, isWalked: (along: number) => boolean): void {
    const { layout } = this
    const { canvas, definition } = this.context
    const { colors } = definition.constants
    for (const knot of layout.stretchesWithin(sight.top, sight.bottom)) {
      // A picture may be dark or light, and may show no road.
      const ahead = layout.landAt(layout.knots[knot].y).picture
        ? { color: colors.text, alpha: 0.8 }
        : { color: colors.ink, alpha: 0.25 }
      const count = Math.round(distance(layout.knots[knot - 1], layout.knots[knot]) / DOT.spacing)
      for (let dot = 1; dot <= count; dot++) {
        const along = knot - 1 + dot / count
        const style = isWalked(along) ? { color: colors.accent } : { ...ahead, scale: 0.7 }
        canvas.picture(definition.textures.map.dot, layout.pointAt(along), DOT.size * 1.3, style)
      }
    }
  }

  /** A bank across the map. As `parted` goes from 0 to 1, it drifts off to the sides. */
  drawClouds(y: number, parted = 0): void {
    const { canvas, definition } = this.context
    const middle = this.layout.view.width / 2
    const most = Math.ceil(middle / CLOUD.spacing)
    for (const isFront of [false, true]) {
      for (let column = -most; column <= most; column++) {
        if ((column % 2 === 0) !== isFront) continue
        const x = middle + column * CLOUD.spacing + (column < 0 ? -1 : 1) * parted * 300
        const center = { x, y: y + (isFront ? 12 : -16) + 10 * Math.sin(column * 2.4) }
        canvas.picture(definition.textures.map.cloud, center, CLOUD.size, { alpha: 1 - parted })
      }
    }
  }

  private drawGround(land: Land, sight: Sight): void {
    const { canvas, definition } = this.context
    const { map } = definition.textures
    const { lands, view } = this.layout
    const color = this.groundOf(land)
    const isLast = land.index === lands.length - 1
    const top = isLast ? sight.top : Math.max(sight.top, land.top)
    const bottom = land.index === 0 ? sight.bottom : Math.min(sight.bottom, land.bottom + EDGE.height)
    canvas.fill({ x: 0, y: top - 1, width: view.width, height: bottom - top + 2 }, color)
    if (land.picture && land.chapter.map) return canvas.cover(land.chapter.map, land.picture)
    if (!isLast) {
      for (const [rise, tint] of [
        [14, '#00000030'],
        [0, color],
      ] as const) {
        for (
          let x = EDGE.width / 2 - ((land.index * 170) % EDGE.width);
          x < view.width + EDGE.width / 2;
          x += EDGE.width - 1
        )
          canvas.stretched(
            map.edge,
            { x, y: land.top - EDGE.height / 2 + 2 - rise },
            EDGE.width * canvas.rightward,
            EDGE.height,
            { color: tint },
          )
      }
    }
    for (const { patches, tufts } of this.rowsOf(land, sight)) {
      for (const { size, tone, ...center } of patches)
        canvas.picture(map.patch, center, size, {
          color: tone > 0 ? '#fff' : '#000',
          alpha: 0.05 + 0.04 * Math.abs(tone),
        })
      for (const tuft of tufts) canvas.picture(map.tuft, tuft, 30, { color: '#000', alpha: 0.14 })
    }
  }

  /** A chapter's own picture shows its own road. */
  private drawRoad(sight: Sight): void {
    const { layout } = this
    const { canvas, definition } = this.context
    const { map } = definition.textures
    const stretches = layout.stretchesWithin(sight.top, sight.bottom)
    for (const isFace of [false, true]) {
      for (const knot of stretches) {
        const { chapter, picture } = layout.landAt(layout.pointAt(knot - 0.5).y)
        if (picture) continue
        const path = chapter.colors?.path ?? definition.constants.colors.path
        const [color, width] = isFace ? [path, ROAD.face] : [darkened(path), ROAD.kerb]
        let from = layout.pointAt(knot - 1)
        for (let piece = 1; piece <= PIECES_A_STRETCH; piece++) {
          const to = layout.pointAt(knot - 1 + piece / PIECES_A_STRETCH)
          const center = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 + (isFace ? 0 : 3) }
          const rotation = Math.atan2(to.y - from.y, to.x - from.x) * canvas.rightward
          // They overlap, so that no gap opens on the outside of a bend.
          canvas.stretched(map.road, center, distance(from, to) + 5, width, { color, rotation })
          from = to
        }
      }
    }
  }

  private groundOf({ chapter, index }: Land): string {
    const { grounds, board } = this.context.definition.constants.colors
    return chapter.colors?.ground ?? grounds.at(index % grounds.length) ?? board
  }

  private rowsOf(land: Land, { top, bottom }: Sight): ReturnType<Planting['within']> {
    if (land.picture) return []
    const { canvas, definition } = this.context
    const present = (names: readonly string[]): string[] => names.filter((name) => canvas.resources.hasTexture(name))
    const { scenery = definition.textures.map.scenery, landmarks = [] } = land.chapter
    const planting = this.plantings.get(land) ?? new Planting(this.layout, land, present(scenery), present(landmarks))
    this.plantings.set(land, planting)
    return planting.within(top, bottom)
  }
}

function darkened(color: string): string {
  const { red, green, blue } = parseColor(color)
  return `#${[red * 0.72, green * 0.62, blue * 0.62].map((part) => Math.round(part).toString(16).padStart(2, '0')).join('')}`
}
