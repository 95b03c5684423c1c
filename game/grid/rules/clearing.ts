import type { Blast, Cell, Special, Turn } from '../../core/mechanic.ts'
import { InputError, quote } from '../../core/problems.ts'
import type { Board } from './board.ts'
import { COLORLESS, EMPTY, NOWHERE } from './cell.ts'
import { BLAST, matchBeside, matchOn } from './causes.ts'
import { Damage } from './damage.ts'
import { cellsOf, type MatchList } from './match-list.ts'
import type { GridState } from './state.ts'
import type { BlastReport, Cleared } from './steps.ts'
import { Usefulness } from './usefulness.ts'

/** Specials that keep firing one another are cut off after this many blasts for each cell of the board. */
const BLASTS_PER_CELL = 4
/** A queued blast is its special, its cell, its kind and its wave. */
const QUEUE_ENTRY = 4
const NO_MATCH = -1

/** One step of a cascade: matches, the blasts that they set off, the damage done and the specials made. */
export class Clearing implements Blast {
  readonly board: Board
  /** How many steps this move has had. */
  depth = 0
  /** The matches of this step. */
  matches: MatchList | undefined = undefined
  /** The step so far, if steps are asked for. */
  private report: Cleared | undefined = undefined
  /** A cell has been hit in this step if its stamp is the current one. */
  private readonly stamps: Int32Array
  private stamp = 0
  private readonly queue: number[] = []
  private queued = 0
  private readonly usefulness: Usefulness
  private readonly damage: Damage
  private wave = 0
  private points = 0
  private blastReport: BlastReport | undefined = undefined

  constructor(
    readonly game: GridState,
    readonly turn: Turn,
  ) {
    this.board = game.board
    this.stamps = new Int32Array(this.board.shape.length)
    this.usefulness = new Usefulness(game)
    this.damage = new Damage(game, this.stamps)
  }

  begin(): void {
    this.stamp++
    this.depth++
    this.queued = this.points = 0
    this.wave = -1
    this.blastReport = undefined
    this.report = this.game.steps && {
      type: 'cleared',
      depth: this.depth,
      score: 0,
      removed: [],
      matches: [],
      blasts: [],
      damaged: [],
      created: [],
    }
    this.damage.begin(this.stamp, this.report)
  }

  /** Clears the matches, and runs every blast that they set off. */
  clearMatches(matches: MatchList): void {
    this.matches = matches
    for (let match = 0; match < matches.count; match++) this.clearMatch(matches, match)
    this.runBlasts()
  }

  /** Puts a new special into a cell that this step has emptied. */
  create(special: Special, cell: Cell, kind: number): void {
    const piece = special.colorless ? COLORLESS : kind
    this.board.setPiece(cell, piece)
    this.board.setSpecial(cell, this.board.specialId(special.name))
    this.report?.created.push({ cell, piece, special: special.name })
  }

  aim(effect: string, cell: Cell, strike: (blast: Blast) => void): void {
    this.openBlast(effect, cell, 0)
    strike(this)
  }

  /** The hits that follow are shown as one blast. */
  openBlast(effect: string, cell: Cell, wave = Math.max(0, this.wave)): void {
    this.wave = wave
    if (this.report) this.report.blasts.push((this.blastReport = { effect, cell, wave, hits: [] }))
  }

  finish(): void {
    this.runBlasts()
    const score = (this.points + this.damage.hits * this.game.numbers.pointsPerBlocker) * this.depth
    this.game.score += score
    if (this.report) this.game.emit({ ...this.report, score })
  }

  hit(cell: Cell): void {
    if (!this.board.shape.isFloor(cell)) return
    this.blastReport?.hits.push(cell)
    if (this.strike(cell, BLAST, 0, NO_MATCH)) this.points += this.game.numbers.pointsPerPiece
  }

  fire(special: string, cell: Cell): void {
    const id = this.board.specialId(special)
    if (!id) throw new InputError(`the special ${quote(special)} is not registered`)
    if (cell !== NOWHERE) this.enqueue(id, cell, 0)
  }

  mostUsefulCell(): Cell {
    return this.bestOf(this.board.cells, this.board.cells.length, true)
  }

  /** The most useful of the first `count` cells. Within a step, one that has been hit is of no use. */
  bestOf(cells: ArrayLike<Cell>, count: number, isInStep: boolean): Cell {
    return this.usefulness.bestCell(cells, count, this.stamps, isInStep ? this.stamp : -1)
  }

  /** Takes a special off the board without its own blast. */
  spend(cell: Cell): void {
    this.game.collection.addSpecial(this.board.special[cell])
    this.board.setSpecial(cell, 0)
    this.hit(cell)
  }

  enqueue(special: number, cell: Cell, kind: number): void {
    if (this.queued >= QUEUE_ENTRY * BLASTS_PER_CELL * this.board.cells.length) return
    this.queue[this.queued++] = special
    this.queue[this.queued++] = cell
    this.queue[this.queued++] = kind
    this.queue[this.queued++] = this.wave + 1
  }

  private clearMatch(matches: MatchList, match: number): void {
    const length = matches.lengthOf(match)
    const kind = matches.kindOf(match)
    const scoresShared = matches.scoresShared(match)
    let scoring = 0
    for (let index = 0; index < length; index++) {
      const cell = matches.cellOf(match, index)
      if (scoresShared || this.stamps[cell] !== this.stamp) scoring++
      this.strike(cell, matchOn(kind), kind, match)
      if (this.damage.reachesBeside) this.damage.beside(cell, matchBeside(kind), kind, match, this.wave)
    }
    const points = scoring * this.game.numbers.pointsPerPiece
    this.points += points
    if (this.report) this.report.matches.push({ cells: cellsOf(matches, match), score: points * this.depth })
  }

  /** Gives a cell its one hit of this step. Returns whether a piece went. */
  private strike(cell: Cell, cause: number, kind: number, match: number): boolean {
    const { board, game } = this
    if (this.stamps[cell] === this.stamp) return false
    this.stamps[cell] = this.stamp
    if (board.layers.length > 0 && this.damage.on(cell, cause, kind || board.kindAt(cell), match, this.wave))
      return false
    const piece = board.piece[cell]
    if (piece === EMPTY) return false
    const special = board.special[cell]
    if (special) {
      game.collection.addSpecial(special)
      this.enqueue(special, cell, board.kindAt(cell))
    }
    game.collection.addPiece(piece)
    board.removePiece(cell)
    this.report?.removed.push(cell)
    return true
  }

  /** Blockers answer their hits before the next special goes off. */
  private runBlasts(): void {
    const { queue, damage } = this
    for (let next = 0; ; next += QUEUE_ENTRY) {
      while (damage.isUnanswered) {
        this.wave = damage.nextWave
        damage.answerNext(this.turn)
      }
      if (next >= this.queued) break
      const special = this.board.specials[queue[next] - 1]
      this.openBlast(special.name, queue[next + 1], queue[next + 3])
      special.blast(this, queue[next + 1], queue[next + 2])
    }
    this.queued = 0
  }
}
