import { Timeline } from '../../../engine/animation/timeline.ts'
import { Tween } from '../../../engine/animation/tween.ts'
import { centerOf, clamp, type Point } from '../../../engine/geometry.ts'
import type { Coordinates } from '../../core/cell-name.ts'
import { fillNumbers } from '../../core/words.ts'
import type { ViewContext } from '../../views/context.ts'
import { cascadePitch, Effects } from '../../views/effects.ts'
import { Flights } from '../../views/flights.ts'
import { Grid } from '../../views/grid.ts'
import { featOf, gradeOf, TOP_GRADE } from '../../views/praise.ts'
import type { WellGoal, WellLevel } from '../rules/level.ts'
import { EMPTY } from '../rules/pieces.ts'
import { applyStep, type Popped, type WellStep } from '../rules/steps.ts'
import { HIDDEN_ROW, type Well } from '../rules/well.ts'
import { BlockView } from './block-view.ts'
import { colorOf, drawSprites, type Painter } from './look.ts'
import { Stack } from './stack.ts'

/** A column's cross comes into sight when this few cells are free under it. */
const DANGER_ROWS = 4
/** A well is small, so each piece of one pop counts for this many on a full board. */
const SIZE_WORTH = 2

const placeOf = ({ column, row }: Coordinates): Point => ({ x: column, y: row })

/** One player's well. It shows the steps that it is given one after another, and reports each as it takes effect. */
export class WellView {
  readonly grid: Grid
  readonly effects: Effects
  readonly flights: Flights
  readonly block: BlockView
  private readonly context: ViewContext
  private readonly stack: Stack
  private readonly steps: WellStep[] = []
  /** What the next step waits for. */
  private readonly timeline = new Timeline()
  private readonly defeat: Tween

  /** The view keeps `well` and changes it, so give it a copy. What pops flies to the `goalOf` its step. */
  constructor(
    private readonly painter: Painter,
    readonly well: Well,
    private readonly lose: WellLevel['lose'],
    private readonly onShown: (step: WellStep) => void,
    private readonly goalOf: (step: WellStep) => WellGoal | undefined,
  ) {
    const { context } = painter
    this.context = context
    this.grid = new Grid(context, well.width, well.height)
    this.effects = new Effects(context, this.grid)
    this.flights = new Flights(context, this.grid, this.effects)
    this.block = new BlockView(painter, this.grid, this.effects)
    this.stack = new Stack(context, well)
    this.defeat = new Tween(0, context.definition.constants.timings.defeat, (progress) => progress)
  }

  /** Whether the next block has to wait. */
  get isMoving(): boolean {
    return this.steps.length > 0 || this.timeline.active || this.defeat.active
  }

  get active(): boolean {
    return this.isMoving || this.stack.active || this.effects.active || this.flights.timeline.active
  }

  show(step: WellStep): void {
    this.steps.push(step)
    this.takeSteps()
  }

  showDefeat(): void {
    this.defeat.easeTo(1)
  }

  update(dt: number): void {
    for (const part of [this.stack, this.timeline, this.defeat, this.block, this.effects, this.flights.timeline])
      part.update(dt)
    this.takeSteps()
  }

  drawFloor(): void {
    const { grid } = this
    const { canvas, definition } = this.context
    const wall = this.painter.look.wall?.(definition.textures)
    grid.drawFrame(() => true)
    if (wall) canvas.stretched(wall, centerOf(grid.rect), grid.rect.width, grid.rect.height)
  }

  /** Without the floor, which is scenery, and the effects, which may reach over a neighbour. */
  draw(): void {
    const { settings } = this.context
    const { grid, stack, well } = this
    this.drawCrosses()
    const greyTo = HIDDEN_ROW + this.defeat.value * (well.height + 1)
    const sprites = stack.sprites(settings.reducedMotion, greyTo)
    drawSprites(this.painter, grid, sprites)
    drawSprites(this.painter, grid, stack.glare(sprites))
    this.block.draw()
  }

  /** They mark the cells that lose the game. */
  private drawCrosses(): void {
    const { grid, well } = this
    for (let column = 0; column < well.width; column++) {
      const isSpawn = column === well.spawnColumn
      if (this.lose === 'spawn' && !isSpawn) continue
      const alpha = clamp(1 - well.freeRow(column) / DANGER_ROWS, this.lose === 'spawn' ? 0.45 : 0, 1)
      this.context.canvas.picture(
        this.context.definition.textures.danger,
        grid.toScreen({ x: column, y: 0 }),
        grid.cell * 0.8,
        { alpha },
      )
    }
  }

  private takeSteps(): void {
    const { callOut } = this.context.definition.constants.timings
    for (let step; !this.timeline.active && (step = this.steps.shift());) {
      if (step.type === 'popped') this.showPop(step)
      // The well stays as it was cleared for as long as that is called out.
      else if (step.type === 'restocked') this.timeline.after(callOut, () => this.takeEffect(step))
      else this.takeEffect(step)
    }
  }

  private takeEffect(step: WellStep): void {
    const { constants, text } = this.context.definition
    const { well, stack, effects } = this
    applyStep(well, step)
    if (step.type === 'placed') {
      const hasLanded = ({ column, row }: Coordinates): boolean =>
        row === well.height - 1 || well.at(column, row + 1) !== EMPTY
      for (const piece of step.pieces.filter(hasLanded)) stack.arrive(piece, piece.row)
      this.block.land(step.pieces)
    } else if (step.type === 'fell') {
      const times = step.falls.map(({ column, from, to }) => stack.arrive({ column, row: to }, from))
      this.awaitLandings(times, () => effects.sound(this.painter.look.sounds.land, { volume: 0.6 }))
    } else if (step.type === 'garbage-dropped') {
      const depth = Math.max(0, ...step.cells.map(({ row }) => row)) - HIDDEN_ROW + 1
      const times = step.cells.map((cell) => stack.arrive(cell, cell.row - depth))
      this.awaitLandings(times, () => {
        effects.sound('garbage')
        effects.shake(step.cells.length / 2)
      })
    } else if (step.type === 'restocked') {
      const times = step.pieces.map((piece) => stack.arrive(piece, piece.row - well.height))
      this.awaitLandings(times, () => effects.sound('spread'))
    } else if (step.type === 'all-clear') {
      effects.sound('all-clear')
      effects.callOut(text.callOuts.allClear, TOP_GRADE)
      effects.ring({ x: (well.width - 1) / 2, y: well.height / 3 }, 1.5 * well.width, constants.colors.accent)
    }
    this.onShown(step)
  }

  private awaitLandings(times: readonly number[], land: () => void): void {
    for (const time of new Set(times)) this.timeline.after(time, land)
  }

  private showPop(step: Popped & WellStep): void {
    const { constants, text } = this.context.definition
    const { effects, stack, timeline } = this
    const { popGlow, popPause } = constants.timings
    const cells = step.groups.flatMap((group) => group.cells)
    stack.markPopping(cells)
    timeline.after(popGlow + popPause, () => undefined)
    timeline.after(popGlow, () => {
      const goal = this.goalOf(step)
      for (const cell of [...cells, ...step.garbage]) this.burst(cell, goal)
      for (const group of step.groups)
        effects.ring(middleOf(group.cells), 4, colorOf(this.context.definition, group.color))
      effects.floatPoints(middleOf(cells), step.score)
      effects.sound(this.painter.look.sounds.pop, { pitch: cascadePitch(step.chain) })
      effects.shake(cells.length + 2 * (step.chain - 1))
      const chain = fillNumbers(text, text.callOuts.chain, { count: step.chain })
      if (step.chain > 1) effects.callOut(chain, Math.min(step.chain - 1, TOP_GRADE))
      else effects.praise(gradeOf(featOf(SIZE_WORTH * cells.length, 1)))
      stack.markPopping([])
      this.takeEffect(step)
    })
  }

  private burst(cell: Coordinates, goal: WellGoal | undefined): void {
    const { context, effects, grid } = this
    const piece = this.well.at(cell.column, cell.row)
    const { look } = this.painter
    const texture = look.texture(context.definition.textures, piece)
    effects.sound(look.popSound?.(piece))
    effects.burst(placeOf(cell), colorOf(context.definition, piece))
    const quarry = goal?.type === 'clear' ? look.quarry : undefined
    if (goal && (!quarry || look.isQuarry?.(piece)))
      this.flights.collect(quarry ?? goal.type, placeOf(cell), 1, texture)
    const seconds = context.canvas.pictures.secondsOf(texture, 'clearing')
    if (seconds === 0) return
    effects.show(seconds, (progress) =>
      drawSprites(this.painter, grid, [{ ...placeOf(cell), piece, style: { pose: 'clearing', progress } }]),
    )
  }
}

function middleOf(cells: readonly Coordinates[]): Point {
  const mean = (axis: keyof Coordinates): number => cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length
  return { x: mean('column'), y: mean('row') }
}
