import { mix, type Point } from '../../../engine/geometry.ts'
import { staggerAt } from '../../../engine/graphics/picture.ts'
import type { SpriteStyle } from '../../../engine/graphics/sprite-renderer.ts'
import type { Blocker, Cell } from '../../core/mechanic.ts'
import type { ViewContext } from '../../views/context.ts'
import { Grid } from '../../views/grid.ts'
import { lookOf } from '../../views/looks.ts'
import { cornerOf } from '../rules/blocks.ts'
import type { Board, Content } from '../rules/board.ts'
import { GAP, isColor, OBSTACLE } from '../rules/cell.ts'
import type { Layer } from '../rules/layer.ts'
import type { GridLevel } from '../rules/level.ts'
import { Figures, lowestFirst, middleOf } from './figures.ts'

const QUARTER_TURN = Math.PI / 2
const GRAVITY = { down: { x: 0, y: 1 }, up: { x: 0, y: -1 }, left: { x: -1, y: 0 }, right: { x: 1, y: 0 } }

/** How a thing on the shown board stands for a moment. `shift` moves it, in cells. */
export type Stance = SpriteStyle & { shift?: Point }

/** What knows the stance of each blocker, by its name and its top left cell. */
export interface Stances {
  stanceOf(thing: string, cell: Cell): Stance | undefined
}

export const shifted = (place: Point, stance: Stance | undefined): Point =>
  stance?.shift ? { x: place.x + stance.shift.x, y: place.y + stance.shift.y } : place

/** Draws the parts of a board. Places are in cells. */
export class BoardPainter {
  readonly grid: Grid
  /** One cell in the direction of gravity. */
  readonly down: Point
  readonly figures: Figures
  private readonly layers: readonly Layer[]

  constructor(
    readonly context: ViewContext,
    private readonly level: Pick<GridLevel, 'flow' | 'conveyors' | 'exits'>,
    readonly board: Board,
  ) {
    this.grid = new Grid(context, board.width, board.height)
    this.down = GRAVITY[level.flow.gravity]
    this.figures = new Figures(context, this.grid)
    this.layers = board.layers.toSorted((a, b) => lowestFirst(a.blocker, b.blocker))
  }

  /** `downstream` moves it so many cells with gravity. */
  placeOf(cell: Cell, downstream = 0): Point {
    return {
      x: this.board.columnOf(cell) + downstream * this.down.x,
      y: this.board.rowOf(cell) + downstream * this.down.y,
    }
  }

  /** Where something comes from: a cell, or the middle of the board for a prop that takes none. */
  originOf(cell: Cell): Point {
    const { shape, width, height } = this.board
    return shape.isFloor(cell) ? this.placeOf(cell) : { x: (width - 1) / 2, y: (height - 1) / 2 }
  }

  cellUnder(point: Point): Cell {
    const { x, y } = this.grid.toPlace(point)
    return this.board.cellAt(Math.round(x), Math.round(y))
  }

  picture(texture: string, place: Point, style?: SpriteStyle, size = 1): void {
    this.context.canvas.picture(texture, this.grid.toScreen(place), this.grid.cell * size, style)
  }

  /** All that lies under the pieces and never changes. */
  drawFloor(): void {
    const { shape } = this.board
    this.grid.drawFrame((column, row) => shape.ground[shape.cellAt(column, row)] !== GAP)
    shape.ground.forEach(
      (ground, cell) =>
        ground === OBSTACLE && this.picture(this.context.definition.textures.obstacle, this.placeOf(cell)),
    )
    this.drawBelts(this.lookOf('conveyor').texture, () => true)
  }

  private drawBelts(texture: string, isShown: (cell: Cell) => boolean): void {
    const { shape } = this.board
    for (const belt of this.level.conveyors) {
      belt.forEach((cell, index) => {
        if (!isShown(cell)) return
        const next = belt[(index + 1) % belt.length]
        const [from, to] =
          index < belt.length - 1 || shape.areAdjacent(cell, next) ? [cell, next] : [belt[index - 1], cell]
        this.picture(texture, this.placeOf(cell), { rotation: this.angleFrom(from, to) })
      })
    }
  }

  /** The blockers between the floor and the pieces. A frame's figures begin with them. */
  drawUnderlay(stances?: Stances): void {
    this.figures.forget()
    this.drawBlockers('under', 'drawBlocker', stances)
    this.drawBelts(this.context.definition.textures.conveyorRails, (cell) =>
      this.layers.some(({ blocker, counts }) => blocker.place === 'under' && counts[cell] > 0),
    )
  }

  /** A piece with all that travels with it. */
  drawPiece({ piece, special, layers }: Content, place: Point, style?: SpriteStyle): void {
    const { pieces } = this.context.definition.textures
    if (isColor(piece)) this.picture(pieces[piece - 1], place, { stagger: staggerAt(place), ...style })
    const mechanic = special && this.board.specials[this.board.specialId(special) - 1]
    if (mechanic) this.figures.drawSpecial(mechanic, place, style)
    let riders = 0
    for (const { blocker } of this.layers) {
      const count = layers[blocker.name]
      if (count && blocker.place === 'piece') this.figures.drawBlocker(blocker, count, place, style)
      if (count && blocker.place === 'carried') this.figures.drawRider(blocker, count, place, riders++, style)
    }
  }

  /** Whether a blocker is drawn from this cell: one over several cells is, from its top left. */
  isCorner(layer: Layer, cell: Cell): boolean {
    return layer.counts[cell] > 0 && cornerOf(this.board, layer, cell) === cell
  }

  /** All that lies over the pieces. */
  drawFixtures(stances?: Stances): void {
    const { constants, textures } = this.context.definition
    const { level, board } = this
    const upright = Math.atan2(this.down.y, this.down.x) - QUARTER_TURN
    this.drawBlockers('solid', 'drawBlocker', stances)
    this.drawBlockers('over', 'drawBlocker', stances)
    this.drawBlockers('under', 'drawLabel', stances)
    this.drawWalls()
    level.flow.portals.forEach(({ from, to }, index) => {
      const style = { color: constants.colors.portals[index % constants.colors.portals.length], rotation: upright }
      this.picture(this.lookOf('portal').texture, this.placeOf(from, 0.5), style)
      this.picture(textures.portalExit, this.placeOf(to, -0.5), style)
    })
    const mark = (name: string, cell: Cell, downstream: number, rotation: number, size: number): void =>
      this.picture(this.lookOf(name).texture, this.placeOf(cell, downstream), { rotation }, size)
    if (board.usesExits) for (const exit of level.exits) mark('exit', exit, 0.55, upright, 0.54)
    for (const { cell } of level.flow.spawners) {
      if (level.flow.hasChosenSpawners) mark('spawner', cell, -0.56, upright, 0.5)
      else if (level.flow.gravity !== 'down') mark('gravity', cell, -0.57, upright + QUARTER_TURN, 0.34)
    }
  }

  drawArrow(from: Cell, to: Cell, along: number): void {
    const { arrow } = this.context.definition.textures
    this.picture(arrow, this.between(from, to, along), { rotation: this.angleFrom(from, to) }, 0.36)
  }

  /** Behind a piece that a hint names. */
  drawGlow(cell: Cell): void {
    const { constants, textures } = this.context.definition
    this.picture(textures.glow, this.placeOf(cell), { color: constants.colors.text }, 1.7)
  }

  /** Its finger points at the place. */
  drawHand({ x, y }: Point): void {
    this.picture(this.context.definition.textures.hand, { x: x + 0.08, y: y + 0.6 })
  }

  angleFrom(from: Cell, to: Cell): number {
    const [start, end] = [this.placeOf(from), this.placeOf(to)]
    return Math.atan2(end.y - start.y, end.x - start.x)
  }

  between(from: Cell, to: Cell, amount: number): Point {
    const [start, end] = [this.originOf(from), this.placeOf(to)]
    return { x: mix(start.x, end.x, amount), y: mix(start.y, end.y, amount) }
  }

  private lookOf(name: string): ReturnType<typeof lookOf> {
    return lookOf(this.context.definition, name)
  }

  private drawBlockers(place: Blocker['place'], part: 'drawBlocker' | 'drawLabel', stances?: Stances): void {
    for (const layer of this.layers) {
      const { blocker, counts } = layer
      if (blocker.place !== place) continue
      for (const cell of this.board.cells) {
        if (!this.isCorner(layer, cell)) continue
        const stance = stances?.stanceOf(blocker.name, cell)
        this.figures[part](blocker, counts[cell], shifted(middleOf(blocker, this.placeOf(cell)), stance), stance)
      }
    }
  }

  private drawWalls(): void {
    const { shape } = this.board
    for (const cell of shape.cells) {
      if (shape.hasWall(cell, cell + 1))
        this.picture(this.lookOf('wall').texture, this.between(cell, cell + 1, 0.5), { rotation: QUARTER_TURN })
      if (shape.hasWall(cell, cell + shape.stride))
        this.picture(this.lookOf('wall').texture, this.between(cell, cell + shape.stride, 0.5))
    }
  }
}
