import { Tween } from '../../../engine/animation/tween.ts'
import { centerOf, clamp } from '../../../engine/geometry.ts'
import { translate } from '../../core/words.ts'
import type { ViewContext } from '../../views/context.ts'
import type { Player, StageLayout } from '../../views/stage.ts'
import type { WellGoal } from '../rules/level.ts'
import type { Block } from '../rules/pieces.ts'
import type { WellStep, WellTally } from '../rules/steps.ts'
import { drawGarbageQueue, drawNameplate, drawNextBlocks, nextBox } from './gauges.ts'
import type { Painter } from './look.ts'
import { layOutWells, type Station } from './layout.ts'
import { WellView } from './well-view.ts'
import type { WellGame } from '../rules/game.ts'
import { drawGauges, GAUGES } from './solo-panel.ts'

const NEXT_BLOCKS = 2
/** A puzzle is planned as a whole, so more of its queue is shown. */
const MOST_PUZZLE_PIECES = 10

interface Standing {
  tally: WellTally
  score: Tween
  bestChain: number
  allClears: number
  /** Below zero for a moment, if a cancel is shown before the attack that it answers. */
  garbage: number
}

/** A game on the screen, alone or versus. It is given steps, and knows nothing of who made them. */
export class GameView {
  readonly wells: readonly WellView[]
  private readonly standings: Standing[]
  private readonly context: ViewContext
  private hasShownEnd = false

  /** Shows a new game from its start field, and any other as it stands. `players` are for versus. */
  constructor(
    private readonly painter: Painter,
    private readonly game: WellGame,
    private readonly players: readonly Player[],
  ) {
    const { context } = painter
    this.context = context
    const isNew = game.players.every(({ placed }) => placed === 0)
    this.wells = game.players.map(
      ({ well }) =>
        new WellView(
          painter,
          (isNew ? game.startWell : well).clone(),
          game.level.lose,
          (step) => this.count(step),
          (step) => this.goalOf(step),
        ),
    )
    this.standings = game.players.map(({ index, score, bestChain, allClears, garbage }) => ({
      tally: game.tally(index),
      score: new Tween(isNew ? 0 : score, context.definition.constants.timings.scoreCount),
      bestChain: isNew ? 0 : bestChain,
      allClears: isNew ? 0 : allClears,
      garbage: garbage.queued,
    }))
    if (isNew) this.show(game.openingSteps)
  }

  /** Whether any step, or the end of the game, is still to be shown. */
  get isMoving(): boolean {
    return this.wells.some((well) => well.isMoving) || (this.game.status !== 'playing' && !this.hasShownEnd)
  }

  get active(): boolean {
    return this.isMoving || this.wells.some((well) => well.active) || this.standings.some(({ score }) => score.active)
  }

  /** The garbage shown over a player's well. */
  garbageOver(player: number): number {
    return Math.max(0, this.standings[player].garbage)
  }

  show(steps: readonly WellStep[]): void {
    for (const step of steps) this.wells[step.player].show(step)
  }

  update(dt: number): void {
    for (const well of this.wells) well.update(dt)
    for (const { score } of this.standings) score.update(dt)
    if (this.game.status !== 'playing' && !this.hasShownEnd && !this.wells.some((well) => well.isMoving)) this.showEnd()
  }

  /** Its own widgets, and room for so many buttons and a line of text. */
  layOut(buttons: number): Omit<StageLayout, 'boards'> {
    const { kit, canvas } = this.context
    const shafts = this.wells.map(({ grid }) => ({ grid, rowsOver: this.game.variant.shape.size - 1 }))
    const people = this.players.flatMap(({ control }, player) => (control === 'person' ? player : []))
    const lead = people.length > 1 ? undefined : (people.at(0) ?? 0)
    const { panel, stations, ...room } = layOutWells(canvas.bounds, shafts, GAUGES, buttons, lead)
    const draw = (): void => {
      for (const well of this.wells) well.drawFloor()
      canvas.endScenery()
      const [first] = this.standings
      if (panel)
        drawGauges(this.painter, panel.gauges, this.game, { ...first, score: first.score.value }, this.wells[0].flights)
      stations.forEach((station, player) => this.drawStation(station, player))
      for (const { effects, flights } of this.wells) {
        flights.timeline.draw()
        effects.draw()
      }
    }
    const title = translate(this.context.definition.text, 'level name', this.game.level.name)
    const frame = panel ? [kit.panel(panel.rect), kit.banner(panel.title, title)] : []
    const trimmings = stations.flatMap(({ next, rivalry }, player) => {
      const { grid, rowsOver } = shafts[player]
      const entry = { ...grid.rect, y: grid.rect.y - rowsOver * grid.cell }
      return [entry, nextBox(next, rowsOver + 1, this.slots), ...Object.values(rivalry ?? {})]
    })
    return { ...room, trimmings, widgets: [...frame, { rect: canvas.bounds, draw }] }
  }

  /** How many of the next blocks are shown. */
  private get slots(): number {
    const { level, variant } = this.game
    const most = Math.floor(MOST_PUZZLE_PIECES / variant.shape.size)
    return level.goals.length > 0 ? clamp(level.queue.length - 1, NEXT_BLOCKS, most) : NEXT_BLOCKS
  }

  private drawStation({ next, rivalry }: Station, player: number): void {
    const { level, numbers } = this.game
    const blocks = this.blocksToCome(player)
    if (blocks.length > 0) drawNextBlocks(this.painter, next, blocks, Math.min(this.slots, blocks.length))
    if (rivalry) {
      drawGarbageQueue(
        this.painter,
        rivalry.garbage,
        this.garbageOver(player),
        level.well.width,
        numbers.maxGarbageFall,
      )
      drawNameplate(this.context, rivalry.nameplate, this.players[player].name, this.standings[player].score.value)
    }
    this.wells[player].draw()
  }

  private blocksToCome(player: number): Block[] {
    const { blocks, placed, movesLeft } = this.game.players[player]
    const written = this.game.level.queue.slice(placed + blocks.length, placed + movesLeft)
    return [...blocks, ...written].slice(this.wells[player].block.isHeld ? 1 : 0)
  }

  /** The first goal that a pop brings nearer. Every pop is a part of clearing the well. */
  private goalOf({ player, after }: WellStep): WellGoal | undefined {
    const { goals } = this.standings[player].tally
    return this.game.level.goals.find(({ type }, at) => goals[at] > (type === 'clear' ? 0 : after.goals[at]))
  }

  private count(step: WellStep): void {
    const own = this.standings[step.player]
    const { effects, grid } = this.wells[step.player]
    const met = (tally: WellTally): number => tally.goals.filter((left) => left === 0).length
    if (met(step.after) > met(own.tally)) effects.sound('goal')
    own.tally = step.after
    own.score.easeTo(step.after.score)
    if (step.type === 'popped') own.bestChain = Math.max(own.bestChain, step.chain)
    else if (step.type === 'restocked') own.allClears++
    else if (step.type === 'garbage-cancelled' || step.type === 'garbage-dropped') own.garbage -= step.count
    else if (step.type === 'garbage-queued') {
      const rival = 1 - step.player
      const { rect } = this.wells[rival].grid
      const target = { x: grid.toPlace(centerOf(rect)).x, y: -2 }
      this.standings[rival].garbage += step.count
      effects.beam(grid.toPlace(centerOf(grid.rect)), target, 0.7, this.context.definition.constants.colors.warning)
    }
  }

  private showEnd(): void {
    this.hasShownEnd = true
    this.wells.forEach((well, player) => {
      well.block.letGo()
      if (player !== this.game.winner) well.showDefeat()
      else if (this.wells.length > 1) well.effects.callOut(this.context.definition.text.callOuts.winner)
    })
  }
}
