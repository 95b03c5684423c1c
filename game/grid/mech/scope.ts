import type { Cell, Turn } from '../../core/mechanic.ts'
import { blockFrom } from '../rules/blocks.ts'
import type { Board } from '../rules/board.ts'
import type { Layer } from '../rules/layer.ts'
import type { Shape } from '../rules/shape.ts'
import { NOWHERE } from '../rules/cell.ts'
import type { GridTurn } from '../rules/turn.ts'
import { CellSet } from './cell-set.ts'

/** What a mechanic needs to know of itself as it acts. */
export interface Actor {
  name: string
  isBlocker: boolean
  isMetered: boolean
}

const NO_CELLS: readonly Cell[] = []
const NOBODY: Actor = { name: '', isBlocker: false, isMetered: false }

/** One mechanic at work: where it is, and what set it off. */
export class Scope {
  readonly board: Board
  actor = NOBODY
  /** A blocker's own. */
  layer: Layer | undefined = undefined
  cell: Cell = NOWHERE
  /** Whether it stands for all of its name at once. */
  isTogether = false
  /** The colour at hand, or 0. */
  kind = 0
  cause = 0
  match = NO_CELLS
  partner = ''
  target: Cell = NOWHERE
  wasHit = false
  /** Whether it is only being asked what it would do. */
  isTrial = false
  /**
   * In a step of clearing, only hits happen at once: other changes wait for its end. `answering` is in a step that has
   * no blast of this mechanic yet, and `leading` in one that it began itself.
   */
  phase: 'idle' | 'answering' | 'blasting' | 'leading' = 'idle'
  private waiting: Scope | undefined = undefined

  constructor(
    readonly turn: GridTurn,
    readonly set: CellSet,
  ) {
    this.board = turn.board
  }

  get isSpent(): boolean {
    return this.actor.isMetered && this.turn.work <= 0
  }

  spend(work: number): void {
    if (this.actor.isMetered) this.turn.work -= work
  }

  start(actor: Actor, phase: Scope['phase'], cell: Cell, kind = this.board.kindAt(cell)): this {
    if (actor !== this.actor) this.layer = actor.isBlocker ? this.board.layerOf(actor.name) : undefined
    this.actor = actor
    this.phase = phase
    this.cell = cell
    this.kind = kind
    this.isTogether = this.wasHit = this.isTrial = false
    this.cause = 0
    this.match = NO_CELLS
    this.waiting = undefined
    return this
  }

  /** Ends the step that it began, if any. */
  close(): void {
    if (this.phase !== 'leading') return
    this.phase = 'idle'
    this.turn.clearing.finish()
  }

  /** Whether this mechanic lies in a cell. */
  isAt(cell: Cell): boolean {
    return this.layer ? this.layer.counts[cell] > 0 : this.board.specialAt(cell) === this.actor.name
  }

  /** Fills a set with every cell in which one of its name lies. */
  findAll(set: CellSet): void {
    const { board, layer } = this
    set.size = board.findAll(set.cells, layer)
    if (!layer) set.keepWhere(board.special, board.specialId(this.actor.name))
    this.spend(board.cells.length)
  }

  /** Fills the set with its own cells. */
  loadHere(): void {
    const { set, board, layer } = this
    if (this.isTogether) {
      this.findAll(set)
    } else if (layer?.blocker.size) {
      set.load(blockFrom(board, layer.blocker, this.cell))
    } else {
      set.cells[0] = this.cell
      set.size = 1
    }
  }

  /** Makes ready for hits, which are shown as one blast. */
  aim(): void {
    if (this.phase === 'blasting' || this.phase === 'leading') return
    if (this.phase === 'idle') {
      this.spend(this.board.cells.length)
      this.turn.beginStep()
    }
    this.turn.clearing.openBlast(this.actor.name, this.cell)
    this.phase = this.phase === 'idle' ? 'leading' : 'blasting'
  }

  /** Makes a change to the board as soon as no step is in progress. */
  change(make: (scope: Scope) => void): void {
    if (this.phase === 'idle') return make(this)
    const waiting = (this.waiting ??= this.copy())
    this.turn.afterStep.push({ cause: this.actor.name, run: () => waiting.isSpent || make(waiting) })
  }

  /** For what happens later. */
  copy(): Scope {
    return Object.assign(new Scope(this.turn, this.set), this, { phase: 'idle', waiting: undefined })
  }
}

interface Scopes {
  outer: Scope
  /** For the mechanics that a step sets off, while the outer one may be waiting for it to end. */
  inner: Scope
  /** Those of one name that are to act in turn. */
  actors: CellSet
}

/** A set holds nothing from one hook to the next, so all games on a board share the same two. */
const sets = new WeakMap<Shape, [CellSet, CellSet]>()

/** A game's own, which every hook uses again. */
export function scopesOf(turn: Turn): Scopes {
  const own = turn as GridTurn
  return (own.scopes ??= newScopes(own)) as Scopes
}

function newScopes(turn: GridTurn): Scopes {
  const { shape } = turn.board
  const [set, actors] = sets.get(shape) ?? [new CellSet(shape), new CellSet(shape)]
  sets.set(shape, [set, actors])
  return { outer: new Scope(turn, set), inner: new Scope(turn, set), actors }
}
