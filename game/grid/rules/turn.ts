import type { Blast, Cell, Turn } from '../../core/mechanic.ts'
import { InputError, quote } from '../../core/problems.ts'
import type { Board } from './board.ts'
import type { Layer } from './layer.ts'
import { blockAt } from './blocks.ts'
import { Clearing } from './clearing.ts'
import { runConveyors } from './conveyors.ts'
import { Gravity } from './gravity.ts'
import type { Cascade, GridMove, MoveOn } from './grid-move.ts'
import { planShuffle, type ShufflePlan } from './shuffle.ts'
import type { GridState } from './state.ts'
import { applyStep } from './steps.ts'
import { Unreported, type Origin } from './unreported.ts'

/** Blockers whose hooks keep changing the board after every fall are stopped after this many rounds. */
const MAX_HOOK_ROUNDS = 256
/** How many cells the mechanics from files may look at in one move, for each cell of the board. Then they rest. */
export const WORK_PER_CELL = 1000

interface Task {
  cause: string
  run(): void
}

/** The phases of a move: its own change; match, blast, damage, fall and fill until the board rests; then the end of the turn. */
export class GridTurn implements Turn {
  readonly board: Board
  /** Set by a blocker that has lost the level. */
  loss: string | undefined = undefined
  readonly move: GridMove
  readonly clearing: Clearing
  /** What is left of this move's allowance. */
  work = 0
  /** Kept here by the mechanics from files, which lie above the rules. */
  scopes: object | undefined = undefined
  /** What waits for the step in progress to end, and for the board to be full again. */
  readonly afterStep: Task[] = []
  readonly afterFalling: Task[] = []
  readonly unreported: Unreported
  private readonly gravity: Gravity
  private hasChanged = false

  constructor(
    readonly game: GridState,
    private readonly moveOn: MoveOn,
  ) {
    this.board = game.board
    this.move = moveOn(game.board)
    this.clearing = new Clearing(game, this)
    this.unreported = new Unreported(game)
    this.gravity = new Gravity(game, this.move.cascade)
  }

  begin(): void {
    this.clearing.depth = 0
    this.loss = undefined
    this.game.collection.beginMove()
    this.allowWork()
  }

  allowWork(): void {
    this.work = WORK_PER_CELL * this.board.cells.length
  }

  /** Plays a legal move of the mode's own to its end. */
  play(cells: readonly Cell[]): void {
    this.begin()
    this.move.apply(cells, this.clearing)
    this.settle()
    this.end()
  }

  trade(from: Cell, to: Cell): void {
    this.game.trade(from, to)
    this.move.afterTrade?.(from, to, this.clearing)
  }

  /** Cascades until the board is full and has no match. */
  settle(): void {
    const { clearing } = this
    const { cascade } = this.move
    const { calmDepth } = this.game.numbers
    for (;;) {
      this.fallAndFill(clearing.depth >= calmDepth)
      if (this.afterFalling.length > 0) {
        for (const { cause, run } of this.afterFalling.splice(0)) this.runHook(cause, run)
        continue
      }
      if (!cascade?.findClears()) return
      // On a large board with few kinds, falling alone can make matches without end.
      if (clearing.depth >= 2 * calmDepth) return this.calm(cascade)
      clearing.begin()
      cascade.clearFound(clearing)
      clearing.finish()
    }
  }

  /** Runs a mechanic's hook and reports what it changed. Returns whether it changed anything. */
  runHook(cause: string, hook: (turn: GridTurn) => void): boolean {
    this.unreported.cause = cause
    this.hasChanged = false
    hook(this)
    this.unreported.report()
    return this.hasChanged || this.afterFalling.length > 0
  }

  planShuffle(): ShufflePlan | undefined {
    return planShuffle(this.board, this.moveOn, this.game.random.state)
  }

  /** Returns whether any shuffle could give a move. */
  shuffle(): boolean {
    const plan = this.planShuffle()
    if (!plan) return false
    this.game.random.state = plan.random
    applyStep(this.board, plan.change)
    this.game.emit(plan.change)
    return true
  }

  /** Notes a change made to a cell directly, so that a step reports it. */
  touch(cell: Cell, origin?: Origin): void {
    this.hasChanged = true
    this.unreported.touch(cell, origin)
  }

  /** Takes a blocker off the board as collected. */
  collect(blocker: string, cell: Cell): void {
    const layer = this.layerOf(blocker)
    const cells = blockAt(this.board, layer, cell)
    this.game.collection.damageBlocker(this.board.layers.indexOf(layer), true)
    for (const part of cells) this.setLayers(blocker, part, 0)
    if (layer.blocker.onGone) this.afterStep.push({ cause: blocker, run: () => layer.blocker.onGone?.(this, cells[0]) })
  }

  layerOf(blocker: string): Layer {
    const layer = this.board.layerOf(blocker)
    if (!layer) throw new InputError(`this level has no ${quote(blocker)}; give it some, or a layer of zeros`)
    return layer
  }

  random(limit: number): number {
    return this.game.random.below(limit)
  }

  hasDamaged(blocker: string): boolean {
    const layer = this.board.layerOf(blocker)
    return layer !== undefined && this.game.collection.hasDamaged(this.board.layers.indexOf(layer))
  }

  setLayers(blocker: string, cell: Cell, layers: number): void {
    const layer = this.layerOf(blocker)
    if (!this.board.shape.isFloor(cell) || (layers > 0 && !this.board.canHold(layer, cell))) return
    this.board.setLayers(layer, cell, Math.max(0, Math.min(layers, layer.blocker.maxLayers)))
    this.touch(cell)
  }

  blast(effect: string, cell: Cell, aim: (blast: Blast) => void): void {
    this.beginStep()
    this.clearing.aim(effect, cell, aim)
    this.clearing.finish()
  }

  /** Starts a step of clearing from within a hook. */
  beginStep(): void {
    this.unreported.report()
    this.hasChanged = true
    this.clearing.begin()
  }

  addMoves(count: number): void {
    this.game.movesLeft = Math.max(0, this.game.movesLeft + count)
    this.unreported.report()
    if (this.game.steps) this.game.emit({ type: 'changed', cause: this.unreported.cause, cells: [] })
  }

  lose(reason: string): void {
    this.loss = reason
  }

  private end(): void {
    if (this.game.level.conveyors.length > 0) {
      runConveyors(this.game)
      this.settle()
    }
    const { restless } = this.game.level
    for (let index = 0; index < restless.length; index++) {
      const { name, endTurn } = restless[index]
      if (endTurn && this.runHook(name, endTurn)) this.settle()
    }
  }

  private finishStep(): void {
    const { afterStep } = this
    this.unreported.report()
    if (afterStep.length === 0) return
    // Tasks may add more. Those of one cause that follow one another are shown together.
    for (const { cause, run } of afterStep) {
      if (cause !== this.unreported.cause) this.unreported.report()
      this.unreported.cause = cause
      run()
    }
    afterStep.length = 0
    this.unreported.report()
  }

  private fallAndFill(calm: boolean): void {
    let round = 0
    do {
      this.finishStep()
      this.gravity.fall()
    } while (round++ < MAX_HOOK_ROUNDS && this.runAfterFall())
    this.gravity.fill(calm)
  }

  private runAfterFall(): boolean {
    const { layers } = this.board
    let hasChanged = false
    for (let index = 0; index < layers.length; index++) {
      const { blocker } = layers[index]
      if (blocker.afterFall && this.runHook(blocker.name, blocker.afterFall)) hasChanged = true
    }
    return hasChanged
  }

  private calm(cascade: Cascade): void {
    const before = this.board.piece.slice()
    this.runHook('calm', () => {
      cascade.calm(this.game.random)
      for (const cell of this.board.cells) if (this.board.piece[cell] !== before[cell]) this.touch(cell)
    })
  }
}
