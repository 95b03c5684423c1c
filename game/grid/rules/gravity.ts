import type { Cell } from '../../core/mechanic.ts'
import type { Board } from './board.ts'
import { EMPTY, NOWHERE } from './cell.ts'
import { Closing } from './closing.ts'
import type { Flow } from './flow.ts'
import type { Cascade } from './grid-move.ts'
import type { GridState } from './state.ts'
import type { Arrival } from './steps.ts'

/** Each piece's way so far, by the cell that it has reached, if steps are asked for. */
type Paths = Map<Cell, Cell[]> | undefined

/** Lets pieces fall and brings in new ones. */
export class Gravity {
  private readonly board: Board
  private readonly flow: Flow
  private readonly maySlide: boolean
  /** Whether a piece may come to an exit that has cells beyond it. */
  private readonly mayStopShort: boolean
  private readonly usesExits: boolean
  private readonly closing: Closing | undefined
  private readonly holes: Cell[] = []

  constructor(
    private readonly game: GridState,
    private readonly cascade: Cascade | undefined,
  ) {
    this.board = game.board
    this.flow = game.level.flow
    this.closing = game.level.refills ? undefined : new Closing(game)
    this.maySlide = !this.closing && (!this.flow.isOpen || this.board.layers.length > 0)
    this.usesExits = this.board.usesExits
    this.mayStopShort = this.usesExits && game.level.exits.some((exit) => this.flow.drain[exit])
  }

  fall(rounds = this.board.width + this.board.height): void {
    if (this.board.mayBeVacant === 0) return
    const paths = this.game.steps && new Map<Cell, Cell[]>()
    // Straight falls come first, so that nothing slides into a place that the pieces above it will take.
    const isStarved = this.fallStraight(paths)
    while (isStarved && this.maySlide && this.hasOpening() && this.slideOnce(paths));
    if (paths?.size) this.game.emit({ type: 'fell', paths: [...paths.values()] })
    // Pieces only ever close up one way, so this ends unless a portal leads back.
    if (this.closing && rounds > 0 && this.closing.closeUp()) this.fall(rounds - 1)
  }

  /** Fills every empty cell. While `calm`, new pieces are chosen so as not to match. */
  fill(calm: boolean): void {
    if (this.closing || this.board.mayBeVacant === 0) return
    // Pieces that match nothing are all alike, so it does not matter which way each comes.
    if (this.game.isBlind) return this.board.fillColorless()
    const { board, flow, holes } = this
    const arrivals = this.game.steps && ([] as Arrival[])
    for (const { cell: entrance, bag } of flow.spawners) {
      for (let queued = 0; this.isVacant(entrance); queued++) {
        const path = arrivals && [entrance]
        const cell = this.restingPlace(entrance, this.maySlide, path)
        this.spawn(cell, bag, calm)
        if (path) arrivals.push({ path, queued, content: board.contentOf(cell) })
      }
    }
    for (let index = 0, count = this.maySlide ? board.findVacancies(holes) : 0; index < count; index++) {
      this.spawn(holes[index], undefined, calm)
      arrivals?.push({ path: [holes[index]], content: board.contentOf(holes[index]) })
    }
    board.mayBeVacant = 0
    if (arrivals?.length) this.game.emit({ type: 'spawned', pieces: arrivals })
  }

  private spawn(cell: Cell, bag: readonly number[] | undefined, calm: boolean): void {
    const { game, board } = this
    if (calm && this.cascade) board.setPiece(cell, this.cascade.drawCalmKind(game.random, cell, bag))
    else board.setPiece(cell, game.random.pick(bag ?? game.level.bag))
  }

  /** Returns whether a hole may be left that no new piece can fall into. */
  private fallStraight(paths: Paths): boolean {
    const { board, holes } = this
    const { drain, feeder, isSpawner } = this.flow
    const count = board.findVacancies(holes)
    const isStepwise = paths !== undefined || this.mayStopShort
    let isStarved = isStepwise
    if (!isStepwise) board.mayBeVacant = 0
    // From the bottom up, which under the usual gravity moves no piece twice.
    for (let index = count - 1; index >= 0; index--) {
      const hole = holes[index]
      if (!this.isVacant(hole) || this.isVacant(drain[hole])) continue
      if (isStepwise) this.closeUpStepwise(hole, paths)
      else if (!isSpawner[board.closeUp(hole, feeder)]) isStarved = true
    }
    return isStarved
  }

  private closeUpStepwise(hole: Cell, paths: Paths): void {
    const { piece, fixed } = this.board
    const { feeder } = this.flow
    for (let cell = feeder[hole]; !fixed[cell]; cell = feeder[cell]) {
      if (piece[cell] !== EMPTY) this.travel(cell, false, paths)
    }
  }

  /** Whether any empty cell could take a piece. Most cannot, and there are far fewer of them than pieces to try. */
  private hasOpening(): boolean {
    const { board, holes } = this
    const { slopes } = this.flow
    for (let index = board.findVacancies(holes) - 1; index >= 0; index--) {
      const hole = holes[index]
      if (!this.isSupplied(hole) && (this.isLoose(slopes[2 * hole]) || this.isLoose(slopes[2 * hole + 1]))) return true
    }
    return false
  }

  private slideOnce(paths: Paths): boolean {
    const { order, outlets } = this.flow
    let hasMoved = false
    for (let index = 0; index < order.length; index++) {
      const cell = order[index]
      if (outlets[cell] & this.board.mayBeVacant && this.isLoose(cell) && this.travel(cell, true, paths) !== cell)
        hasMoved = true
    }
    return hasMoved
  }

  /** Takes a piece as far as it goes, and returns where that is. */
  private travel(cell: Cell, slide: boolean, paths: Paths): Cell {
    const path = paths && (paths.get(cell) ?? [cell])
    const rest = this.restingPlace(cell, slide, path)
    if (rest === cell) return cell
    this.board.exchange(cell, rest)
    paths?.delete(cell)
    if (path) paths.set(rest, path)
    return rest
  }

  private restingPlace(start: Cell, slide: boolean, path: Cell[] | undefined): Cell {
    const stopsAtExit = this.usesExits && this.board.leavesByExit(start)
    for (let cell = start; ;) {
      if (stopsAtExit && this.game.level.exits.includes(cell)) return cell
      let next = this.flow.drain[cell]
      if (!this.isVacant(next)) next = slide ? this.slideFrom(cell) : NOWHERE
      if (next === NOWHERE) return cell
      cell = next
      path?.push(cell)
    }
  }

  private slideFrom(cell: Cell): Cell {
    for (let side = 0; side < 2; side++) {
      const target = this.flow.slides[2 * cell + side]
      if (this.isVacant(target) && !this.isSupplied(target)) return target
    }
    return NOWHERE
  }

  /** Whether a piece will reach this empty cell by falling straight. */
  private isSupplied(target: Cell): boolean {
    for (let cell = target; !this.board.fixed[cell]; cell = this.flow.feeder[cell]) {
      if (this.board.piece[cell] !== EMPTY || this.flow.isSpawner[cell]) return true
    }
    return false
  }

  private isLoose(cell: Cell): boolean {
    return this.board.piece[cell] !== EMPTY && !this.board.fixed[cell]
  }

  private isVacant(cell: Cell): boolean {
    return this.board.piece[cell] === EMPTY && !this.board.fixed[cell]
  }
}
