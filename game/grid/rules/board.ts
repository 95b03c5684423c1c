import type { CatalogBlocker, CatalogSpecial } from '../../core/catalog.ts'
import type { BoardView, Cell } from '../../core/mechanic.ts'
import { usualCauses } from './causes.ts'
import { counted, empty, howMany, indexOf, QUAD, quadAt } from './quads.ts'
import type { Shape } from './shape.ts'

export const EMPTY = 0
/** A piece that matches nothing: a colourless special, a blocker, or one that a bot may not see. */
export const COLORLESS = 9
/** A `?` that has not been dealt yet. */
export const UNDEALT = 10

export function isColor(piece: number): boolean {
  return piece !== EMPTY && piece < COLORLESS
}

/** Everything in one cell, as plain data. */
export interface Content {
  /** 0 for none, 1 to 8 for a kind, 9 for a colourless piece. */
  piece: number
  special?: string
  layers: Record<string, number>
}

export interface Layer {
  readonly blocker: CatalogBlocker
  readonly counts: Uint8Array
  readonly quads: DataView
  /** Whether it stands between a hit and the piece's cell. */
  readonly shields: boolean
  readonly hitBy: number
  /** What each one keeps for its own use. It starts at 0, and travels with it. */
  readonly memory: readonly Uint8Array[]
}

/** The pieces and blockers of a level, as flat arrays over one buffer, so that a copy is one `set`. */
export class Board implements BoardView {
  readonly width: number
  readonly height: number
  readonly cells: readonly Cell[]
  readonly piece: Readonly<Uint8Array>
  /** 0 for none, else one more than an index into `specials`. */
  readonly special: Uint8Array
  /** 1 where nothing moves in or out: no cell, an obstacle, a solid blocker or a pinned piece. */
  readonly fixed: Uint8Array
  /** Those three again, for reading four cells at a time. */
  readonly quads: DataView
  readonly specialQuads: DataView
  readonly fixedQuads: DataView
  readonly layers: readonly Layer[]
  /** The patches in which a match may begin, and those that may have an empty cell. Whoever finds none says so here. */
  mayMatch: number
  mayBeVacant: number
  private readonly pieces: Uint8Array
  private readonly riding: Uint8Array[] = []
  /** Those, and their memory. */
  private readonly travelling: Uint8Array[] = []
  private readonly leaving: Uint8Array[] = []
  private readonly data: Uint8Array

  constructor(
    readonly shape: Shape,
    readonly specials: readonly CatalogSpecial[],
    blockers: readonly CatalogBlocker[],
  ) {
    this.width = shape.width
    this.height = shape.height
    this.cells = shape.cells
    this.data = new Uint8Array(shape.length * blockers.reduce((planes, { memory = 0 }) => planes + 1 + memory, 3))
    const plane = (index: number): Uint8Array => this.data.subarray(index * shape.length, (index + 1) * shape.length)
    this.mayMatch = this.mayBeVacant = shape.patches.all
    this.piece = this.pieces = plane(0)
    this.quads = new DataView(this.data.buffer)
    this.special = plane(1)
    this.specialQuads = new DataView(this.data.buffer, shape.length)
    this.fixed = plane(2).fill(1)
    this.fixedQuads = new DataView(this.data.buffer, 2 * shape.length)
    for (const cell of shape.cells) this.fixed[cell] = 0
    // Not `map`: V8 changes the kind of array that it makes as code warms up, and recompiles all that reads these.
    const layers: Layer[] = (this.layers = [])
    let planes = 3
    for (const blocker of blockers) {
      const { place, hitBy = usualCauses(place) } = blocker
      const quads = new DataView(this.data.buffer, planes * shape.length)
      const counts = plane(planes++)
      const memory: Uint8Array[] = []
      while (memory.length < (blocker.memory ?? 0)) memory.push(plane(planes++))
      layers.push({ blocker, counts, quads, shields: place === 'solid' || place === 'over', hitBy, memory })
      if (place === 'carried' || place === 'piece') {
        this.riding.push(counts)
        this.travelling.push(counts, ...memory)
      }
      if (blocker.leavesByExit) this.leaving.push(counts)
    }
  }

  /** Whether any of its blockers leaves by an exit. */
  get usesExits(): boolean {
    return this.leaving.length > 0
  }

  clone(): Board {
    const blockers = this.layers.map(({ blocker }) => blocker)
    return new Board(this.shape, this.specials, blockers).copyFrom(this)
  }

  copyFrom(other: Board): this {
    this.data.set(other.data)
    this.mayMatch = other.mayMatch
    this.mayBeVacant = other.mayBeVacant
    return this
  }

  cellAt(column: number, row: number): Cell {
    return this.shape.cellAt(column, row)
  }

  columnOf(cell: Cell): number {
    return this.shape.columnOf(cell)
  }

  rowOf(cell: Cell): number {
    return this.shape.rowOf(cell)
  }

  nameOf(cell: Cell): string {
    return this.shape.nameOf(cell)
  }

  neighborsOf(cell: Cell): readonly Cell[] {
    return this.shape.neighborsOf(cell)
  }

  kindAt(cell: Cell): number {
    return isColor(this.piece[cell]) ? this.piece[cell] : 0
  }

  specialAt(cell: Cell): string | undefined {
    return this.special[cell] ? this.specials[this.special[cell] - 1].name : undefined
  }

  specialId(name: string | undefined): number {
    for (let index = 0; index < this.specials.length; index++) if (this.specials[index].name === name) return index + 1
    return 0
  }

  layerOf(blocker: string): Layer | undefined {
    for (const layer of this.layers) if (layer.blocker.name === blocker) return layer
    return undefined
  }

  layersAt(blocker: string, cell: Cell): number {
    return this.layerOf(blocker)?.counts[cell] ?? 0
  }

  cellsHolding(blocker: string): number {
    const quads = this.layerOf(blocker)?.quads
    if (!quads) return 0
    const { firstCell, lastCell } = this.shape
    let count = 0
    for (let first = firstCell; first <= lastCell; first += QUAD) count += howMany(counted(quadAt(quads, first)))
    return count
  }

  /** Lists the empty cells in reading order. Returns how many there are. */
  findVacancies(cells: Int16Array): number {
    const { patches } = this.shape
    let count = 0
    let left = this.mayBeVacant
    for (this.mayBeVacant = 0; left; left &= left - 1) {
      const start = patches.startOf(left)
      for (let first = start, end = patches.endOf(start); first <= end; first += QUAD) {
        let found = empty(quadAt(this.quads, first) | quadAt(this.fixedQuads, first))
        if (found) this.mayBeVacant |= left & -left
        for (; found; found &= found - 1) cells[count++] = first + indexOf(found & -found)
      }
    }
    return count
  }

  /** Lists, in reading order, the cells in which a plane is not 0. Returns how many there are. */
  findIn(plane: DataView, cells: Int16Array): number {
    const { firstCell, lastCell } = this.shape
    let count = 0
    for (let first = firstCell; first <= lastCell; first += QUAD) {
      for (let found = counted(quadAt(plane, first)); found; found &= found - 1) {
        cells[count++] = first + indexOf(found & -found)
      }
    }
    return count
  }

  isPlain(cell: Cell): boolean {
    if (!isColor(this.piece[cell]) || this.special[cell] || this.fixed[cell]) return false
    for (const counts of this.riding) if (counts[cell]) return false
    return true
  }

  leavesByExit(cell: Cell): boolean {
    for (let index = 0; index < this.leaving.length; index++) if (this.leaving[index][cell]) return true
    return false
  }

  /** What pins or rides a piece needs one, and what replaces a piece cannot share its cell with a pin or a solid. */
  canHold({ blocker, counts }: Layer, cell: Cell): boolean {
    if (counts[cell] || blocker.place === 'under') return true
    return blocker.place === 'over' || blocker.place === 'carried' ? this.piece[cell] !== EMPTY : !this.fixed[cell]
  }

  setLayers({ blocker, counts, memory }: Layer, cell: Cell, count: number): void {
    if (!counts[cell]) for (let index = 0; index < memory.length; index++) memory[index][cell] = 0
    if (blocker.place === 'piece' ? count || counts[cell] : blocker.place === 'solid' && count) this.removePiece(cell)
    if (blocker.place === 'piece' && count) this.pieces[cell] = COLORLESS
    counts[cell] = count
    this.mayBeVacant |= this.shape.patches.holding[cell]
    this.fixed[cell] = 0
    for (const other of this.layers) if (other.counts[cell] && other.shields) this.fixed[cell] = 1
  }

  setPiece(cell: Cell, piece: number): void {
    this.pieces[cell] = piece
    if (piece === EMPTY) this.mayBeVacant |= this.shape.patches.holding[cell]
    else this.mayMatch |= this.shape.patches.reaching[cell]
  }

  removePiece(cell: Cell): void {
    this.setPiece(cell, EMPTY)
    this.special[cell] = 0
    for (let index = 0; index < this.riding.length; index++) this.riding[index][cell] = 0
  }

  /** Trades two cells' pieces, with all that travels with them. Either may be empty. */
  exchange(a: Cell, b: Cell): void {
    const piece = this.piece[a]
    this.setPiece(a, this.piece[b])
    this.setPiece(b, piece)
    trade(this.special, a, b)
    for (let index = 0; index < this.travelling.length; index++) trade(this.travelling[index], a, b)
  }

  /** Moves many pieces at once. */
  rearrange(moves: readonly { from: Cell; to: Cell }[]): void {
    this.mayMatch = this.mayBeVacant = this.shape.patches.all
    for (const plane of [this.pieces, this.special, ...this.travelling]) {
      const values = moves.map(({ from }) => plane[from])
      for (const { from } of moves) plane[from] = 0
      moves.forEach(({ to }, index) => (plane[to] = values[index]))
    }
  }

  contentOf(cell: Cell): Content {
    const layers: Record<string, number> = {}
    for (const { blocker, counts } of this.layers) if (counts[cell]) layers[blocker.name] = counts[cell]
    return { piece: this.piece[cell], special: this.specialAt(cell), layers }
  }

  put(cell: Cell, { piece, special, layers }: Content): void {
    for (const layer of this.layers) this.setLayers(layer, cell, 0)
    for (const layer of this.layers)
      if (layers[layer.blocker.name]) this.setLayers(layer, cell, layers[layer.blocker.name])
    this.setPiece(cell, piece)
    this.special[cell] = this.specialId(special)
  }
}

function trade(plane: Uint8Array, a: Cell, b: Cell): void {
  const kept = plane[a]
  plane[a] = plane[b]
  plane[b] = kept
}
